import shutil
from pathlib import Path

import pytest

from support.games import copy_game
from support.manual import DOCS, ROOT, examples, write_yaml


@pytest.fixture
def game(tmp_path, monkeypatch):
    """my-game/ with the examples of format.md, as the current folder. `../v1` is a copy of it."""
    game = copy_game(Path(__file__).parent / "my-game", tmp_path)
    shutil.copy(ROOT / "styles/profiles/coated-236.icc", game / "art/printer.icc")
    for example in examples(DOCS / "format.md"):
        if example.language == "yaml":
            write_yaml(example.text, game)
    shutil.copytree(game, tmp_path / "v1")
    monkeypatch.chdir(game)
    return game
