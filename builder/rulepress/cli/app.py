"""The commands. Each is one function in a module of its own."""

from typing import Annotated

import typer

from rulepress.cli.build import build
from rulepress.cli.character import character
from rulepress.cli.check import check
from rulepress.cli.diff import diff
from rulepress.cli.evaluate import evaluate, odds
from rulepress.cli.preflight import preflight

app = typer.Typer(
    no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None
)
# An expression may start with a minus sign, which is not an option.
_TAKES_EXPRESSION = {"ignore_unknown_options": True}

app.command()(build)
app.command()(check)
app.command()(diff)
app.command()(preflight)
app.command("eval", context_settings=_TAKES_EXPRESSION)(evaluate)
app.command(context_settings=_TAKES_EXPRESSION)(odds)
app.add_typer(character, name="character")


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"rulepress {version('rulepress')}")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Check every number in a tabletop rulebook, then print its book, reference, cards and sheets."""
