"""Every theme lays out every block at every trim, with nothing lost or out of place."""

import pytest

import rulepress
from rulepress.resources import themes
from support.games import SAMPLE, copy_game, edit
from support.pdfs import Pdf

TRIMS = {"letter": 612, "a4": 595.3, "a5": 419.5, "6x9": 432, "5.5x8.5": 396, "190x210mm": 538.6}


@pytest.mark.parametrize("trim", TRIMS)
@pytest.mark.parametrize("theme", themes())
def test_a_theme_at_a_trim(tmp_path, theme, trim):
    game = copy_game(SAMPLE, tmp_path)
    (game / "reference.md").unlink()
    edit(game / "game.yaml", "page: {size: a5, columns: 1}", f"theme: {theme}\npage: {{size: {trim}}}")
    result = rulepress.build(rulepress.load(game), tmp_path / "out", only=["book"], jobs=1)
    assert result.report.findings == ()
    assert Pdf(result.folder / "rulebook.pdf").size(1)[0] == pytest.approx(TRIMS[trim], abs=0.1)
