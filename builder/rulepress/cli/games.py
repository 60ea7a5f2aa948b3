"""Which games a command works on."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import rulepress
from rulepress.cli.findings import print_findings
from rulepress.source.places import bundled_games, is_game

if TYPE_CHECKING:
    from rulepress.game.game import Game

GAME_HELP = "A game folder, the name of a bundled game, or plain Markdown."
Games = Annotated[
    list[str] | None,
    typer.Argument(metavar="[GAME]...", help=f"{GAME_HELP} Default: the game here, else all bundled games."),
]


def game_paths(names: list[str] | None) -> list[str | Path]:
    if names:
        return list(dict.fromkeys(names))
    return [Path.cwd()] if is_game(Path.cwd()) else list(bundled_games().values())


def load_games(names: list[str] | None) -> list["Game"]:
    return [rulepress.load(path) for path in game_paths(names)]


def readable(game: "Game") -> "Game":
    """For commands that do not report a game's findings: one in a later format would pass for empty."""
    from rulepress.source.settings import is_later_format  # Slow to import.

    if is_later_format(game):
        print_findings(game.findings, sys.stderr)
        raise typer.Exit(1)
    return game
