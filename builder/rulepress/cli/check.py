"""`rulepress check`"""

from typing import Annotated

import typer

import rulepress
from rulepress.checks.coverage import coverage
from rulepress.cli.coverage import print_coverage
from rulepress.cli.findings import print_findings, summary
from rulepress.cli.formats import Output, OutputOption, print_for_programs
from rulepress.cli.games import Games, load_games
from rulepress.findings import Report


def check(
    games: Games = None,
    output: OutputOption = Output.TEXT,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    cover: Annotated[bool, typer.Option("--coverage", help="List the numbers that nothing checks.")] = False,
) -> None:
    """Check every number, name and link, and report each fault with its file and line."""
    reports = []
    for game in load_games(games):
        reports.append(rulepress.check(game))
        if output is Output.TEXT:
            print_findings(reports[-1].findings)
            if cover:
                print_coverage(coverage(game))
            print(f"{game.name}: {summary(reports[-1])}")
    whole = Report.of(
        (finding for each in reports for finding in each.findings), sum(r.checked for r in reports)
    )
    print_for_programs(whole, output)
    raise typer.Exit(int(bool(whole.findings if strict else whole.errors)))
