import pytest

import rulepress
from rulepress.diff import update_note
from support.games import SAMPLE, copy_game, edit


@pytest.fixture
def new(tmp_path):
    return copy_game(SAMPLE, tmp_path)


@pytest.fixture
def note(new):
    """The lines of the note from the sample game to `new`, after edits of (file, old, new)."""

    def lines(*edits):
        for file, was, now in edits:
            edit(new / file, was, now)
        text = update_note(rulepress.load(SAMPLE), rulepress.load(new))
        return [line for line in text.splitlines()[1:] if line]

    return lines
