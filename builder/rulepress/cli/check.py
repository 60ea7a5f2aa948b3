"""`rulepress check`"""

from enum import StrEnum
from typing import Annotated

import typer

import rulepress
from rulepress.cli.findings import as_json, print_findings, summary
from rulepress.cli.games import Games, load_games
from rulepress.findings import Report


class Output(StrEnum):
    TEXT = "text"
    JSON = "json"


def check(
    games: Games = None,
    output: Annotated[Output, typer.Option("--format", help="How to print the findings.")] = Output.TEXT,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
) -> None:
    """Check every number, name and link, and report each fault with its file and line."""
    reports = []
    for game in load_games(games):
        reports.append(rulepress.check(game))
        if output is Output.TEXT:
            print_findings(reports[-1].findings)
            print(f"{game.name}: {summary(reports[-1])}")
    whole = Report.of(
        (finding for each in reports for finding in each.findings), sum(r.checked for r in reports)
    )
    if output is Output.JSON:
        print(as_json(whole))
    raise typer.Exit(int(bool(whole.findings if strict else whole.errors)))
