import pytest

from support.strangers import baited


@pytest.fixture
def bait(tmp_path):
    """A test fails if it ends with anything taken."""
    with baited(tmp_path) as each:
        yield each
        assert each.taken() == set()
