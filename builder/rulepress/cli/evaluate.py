"""`rulepress eval`, `rulepress odds` and `rulepress roll`"""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import accumulate
from pathlib import Path
from random import Random
from typing import Annotated, cast

import typer

import rulepress
from rulepress import expr
from rulepress.checks.claims.comparison import printable
from rulepress.checks.dice_slips import slips_in
from rulepress.checks.suppressions import apply_suppressions
from rulepress.cli.findings import print_findings
from rulepress.cli.games import GAME_HELP, readable
from rulepress.cli.options import Root
from rulepress.cli.streams import without_controls_in_lines
from rulepress.expr import Approximation, ExprError, Expression, Number, Roll, Value, is_dice_name, show
from rulepress.files import MARKDOWN_SUFFIXES
from rulepress.findings import RulepressError
from rulepress.game.game import Game
from rulepress.game.odds import Odds, at_least, is_numeric, require_numeric, side_by_side
from rulepress.game.rolling import Roller
from rulepress.game.rules.rules import Rules
from rulepress.game.text.formats import decimal, percent
from rulepress.snippet import Snippet
from rulepress.source.discovery import is_game

_MAX_BAR_LENGTH = 40
_MAX_FRACTION_LENGTH = 24
_GAME_HELP = f"{GAME_HELP} Default: the game here, if any."
GameOption = Annotated[str | None, typer.Option("--game", metavar="GAME", help=_GAME_HELP)]


def evaluate(
    first: Annotated[str | None, typer.Argument(metavar="[GAME]", help=_GAME_HELP)] = None,
    second: Annotated[
        str | None, typer.Argument(metavar="EXPR", help='In quotes: "chance(2d6 >= 7)".')
    ] = None,
    root: Root = None,
) -> None:
    """Print the exact value of an expression."""
    game, text = (None, first) if second is None else (first, second)
    if text is None:
        raise RulepressError('give an expression, in quotes: rulepress eval "chance(2d6 >= 7)"')
    expression = Expression.of(text)
    loaded = named_or_here(game, root)
    with reporting(loaded, text, [expression]):
        value = expr.evaluate(expression, loaded.rules if loaded else Rules())
        print(without_controls_in_lines(show(printable(value, expression.location))))


def odds(
    texts: Annotated[
        list[str],
        typer.Argument(metavar="EXPR...", help='In quotes: "highest(4d6, 3)". Several are compared.'),
    ],
    game: GameOption = None,
    cumulative: Annotated[
        bool, typer.Option("--at-least", help="Give the chance of each result or a higher one.")
    ] = False,
    root: Root = None,
) -> None:
    """Print the exact odds of a roll, or compare several."""
    loaded = named_or_here(game, root)
    # Each roll stands on a line of its own, so that a finding points into the right one.
    source = Snippet.at("\n".join(texts), Snippet("").location)
    starts = accumulate((len(text) + 1 for text in texts), initial=0)
    expressions = [
        Expression(source.slice(at, at + len(text))) for text, at in zip(texts, starts, strict=False)
    ]
    with reporting(loaded, source.text, expressions):
        rolls = [expr.evaluate(each, loaded.rules if loaded else Rules()) for each in expressions]
        tables = side_by_side(rolls)
        for table, expression in zip(tables, expressions, strict=True) if cumulative else ():
            require_numeric(table, expression)
        if len(rolls) == 1 and not cumulative:
            lines = _one_roll(rolls[0], tables[0])
        else:
            lines = _comparison(texts, rolls, tables, cumulative)
        print(without_controls_in_lines("\n".join(lines)))


def named_or_here(game: str | None, root: Path | None) -> Game | None:
    return readable(rulepress.load(game or ".", root=root)) if game or is_game(Path.cwd()) else None


@contextmanager
def reporting(game: Game | None, text: str, expressions: Sequence[Expression]) -> Iterator[None]:
    """Shows what may be why an expression fails or misleads: faults in reading the rules, and slips with dice."""
    read = apply_suppressions(game, game.findings) if game else ()
    faults = [each for each in read if each.location.file.suffix.lower() not in MARKDOWN_SUFFIXES]
    slips = [each for one in expressions for each in slips_in(one, game.rules if game else Rules())]
    faults += dict.fromkeys(apply_suppressions(game, slips) if game else slips)
    try:
        yield
    except ExprError as error:
        print_findings(dict.fromkeys([*faults, error.finding]), sys.stderr, text)
        raise typer.Exit(1) from None
    print_findings(faults, sys.stderr, text)


def _one_roll(roll: Value, chances: Odds) -> list[str]:
    columns = [["result", *map(show, chances)], ["chance", *map(_percent, chances.values())]]
    if all(map(_is_short_fraction, chances.values())):
        columns.append(["exact", *map(str, chances.values())])
    if is_numeric(chances):
        tails = at_least(chances)
        columns.append(["at least", *(_percent(tails[each]) if each in tails else "" for each in chances)])
    likeliest = max(chances.values())
    bars = ["", *("█" * round(chance / likeliest * _MAX_BAR_LENGTH) for chance in chances.values())]
    lines = [f"{line}  {bar}".rstrip() for line, bar in zip(_lined_up(columns), bars, strict=True)]
    if is_numeric(chances):
        mean = _mean(roll)
        exact = f" ({mean})" if mean is not None and _is_short_fraction(mean) else ""
        lines.append(f"mean {_decimal(mean)}{exact}")
    return lines


def _comparison(titles: list[str], rolls: list[Value], tables: list[Odds], cumulative: bool) -> list[str]:
    shown = [at_least(table) for table in tables] if cumulative else tables
    columns = [["at least" if cumulative else "result", *map(show, shown[0])]]
    for title, table in zip(titles, shown, strict=True):
        columns.append([" ".join(title.split()), *(_percent(p) if p else "–" for p in table.values())])
    if is_numeric(tables[0]):
        for column, last in zip(columns, ["mean", *(_decimal(_mean(roll)) for roll in rolls)], strict=True):
            column.append(last)
    return _lined_up(columns)


def _lined_up(columns: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in columns]
    return ["  ".join(map(str.rjust, row, widths)) for row in zip(*columns, strict=True)]


def _mean(roll: Value) -> Number | None:
    """None for an endless roll whose mean has no bound, though its odds are known."""
    try:
        return roll.mean() if isinstance(roll, Roll) else cast(Number, roll)
    except ExprError:
        return None


def _is_short_fraction(number: Number) -> bool:
    return not isinstance(number, Approximation) and len(str(number)) <= _MAX_FRACTION_LENGTH


def _percent(chance: Number) -> str:
    return "≈ " * isinstance(chance, Approximation) + percent(chance, 2)


def _decimal(mean: Number | None) -> str:
    return "unknown" if mean is None else "≈ " * isinstance(mean, Approximation) + decimal(mean, 2)


MAX_TIMES = 10_000


def roll(
    text: Annotated[
        str, typer.Argument(metavar="EXPR|TABLE", help='In quotes: "2d6 + 1", or a table\'s name or title.')
    ],
    game: GameOption = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="The same seed gives the same rolls.")] = None,
    times: Annotated[
        int, typer.Option(metavar="N", min=1, max=MAX_TIMES, help="How many rolls to make.")
    ] = 1,
    root: Root = None,
) -> None:
    """Roll an expression or a table, and show the dice."""
    loaded = named_or_here(game, root)
    rules, targets = (loaded.rules, loaded.targets) if loaded else (Rules(), None)
    titled = targets.tables_called(text) if targets and not (rules.knows(text) or is_dice_name(text)) else []
    expression, chance = Expression.of(titled[0] if titled else text), Random(seed)
    with reporting(loaded, text, [expression]):
        for number in range(times):
            lines = Roller(rules, targets, chance).expression(expression, rules)
            print(without_controls_in_lines("\n" * (number > 0 and len(lines) > 1) + "\n".join(lines)))
