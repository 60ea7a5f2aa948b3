"""Which games a command works on."""

from pathlib import Path
from typing import Annotated

import typer

from rulepress.game.game import Game
from rulepress.source.load import load
from rulepress.source.places import bundled_games, is_game

GAME_HELP = "A game folder, the name of a bundled game, or plain Markdown."
Games = Annotated[
    list[str] | None,
    typer.Argument(metavar="[GAME]...", help=f"{GAME_HELP} Default: the game here, else all bundled games."),
]


def load_games(names: list[str] | None) -> list[Game]:
    if names:
        return [load(name) for name in dict.fromkeys(names)]
    return [load(folder) for folder in ([Path.cwd()] if is_game(Path.cwd()) else bundled_games().values())]
