import pytest

import rulepress
from rulepress.checks.coverage import coverage
from rulepress.resources import bundled


@pytest.mark.parametrize(
    "file", sorted(bundled("content").glob("*/game.yaml")), ids=lambda file: file.parent.name
)
def test_a_bundled_game_checks_95_percent_of_its_numbers(file):
    found = coverage(rulepress.load(file.parent))
    assert found.findings == ()
    assert found.whole.total > 50
    assert found.whole.percent >= 95
