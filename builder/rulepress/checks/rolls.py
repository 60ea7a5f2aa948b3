"""Ranges do not overlap, and those of a roll table cover every outcome."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from rulepress.checks.ledger import Ledger
from rulepress.expr import ExprError, Expression, Roll, evaluate
from rulepress.findings import Finding, Location
from rulepress.game.game import Game
from rulepress.game.ranges import describe, describe_span, within
from rulepress.game.rules import Rules


@dataclass(frozen=True)
class _Span:
    low: float
    high: float
    location: Location


def check(game: Game, ledger: Ledger) -> None:
    for table in game.rules.tables.values():
        for column in table.columns:
            if column.type != "range" or not (column.roll or column is table.key):
                continue
            cells = [cell for row in table.rows if (cell := row.cells.get(column.name))]
            spans = [_Span(*span, c.typed.location) for c in cells if c.ranges for span in c.ranges.spans]
            spans.sort(key=lambda span: span.low)
            with ledger.guard():
                outcomes = _outcomes(column.roll, game.rules) if column.roll else None
                ledger.add(*_overlaps(spans, outcomes))
                # A cell that could not be read would show as a gap as well.
                if column.roll and outcomes and not any(cell.fault for cell in cells):
                    ledger.checked += len(outcomes)
                    ledger.add(
                        *_gaps(spans, outcomes, column.roll), *_unreachable(spans, outcomes, column.roll)
                    )


def _outcomes(roll: Expression, rules: Rules) -> list[int]:
    value = evaluate(roll, rules)
    possible = list(value.odds()) if isinstance(value, Roll) else []
    outcomes = [outcome for outcome in possible if isinstance(outcome, int)]
    if not outcomes or outcomes != possible:
        message = f"{roll.source} is not a roll of whole numbers"
        raise ExprError(Finding("bad-value", message, roll.location, hint="write dice, such as 2d6"))
    return outcomes


def _overlaps(spans: list[_Span], outcomes: list[int] | None) -> Iterator[Finding]:
    furthest: _Span | None = None
    for span in spans:
        if furthest and span.low <= furthest.high:
            end = min(span.high, furthest.high)
            shared = describe(within(outcomes, span.low, end)) if outcomes else describe_span(span.low, end)
            first, second = sorted((furthest.location, span.location))
            if shared:
                notes = (f"the other row is at {first}",)
                hint = "change one of the two ranges"
                yield Finding(
                    "roll-overlap", f"two rows hold {shared}", second, found=shared, notes=notes, hint=hint
                )
        if furthest is None or span.high > furthest.high:
            furthest = span


def _gaps(spans: list[_Span], outcomes: list[int], roll: Expression) -> Iterator[Finding]:
    covered = {outcome for span in spans for outcome in within(outcomes, span.low, span.high)}
    for is_covered, run in groupby(outcomes, key=covered.__contains__):
        if is_covered:
            continue
        missing = list(run)
        beside = next((span for span in spans if span.low > missing[-1]), spans[-1] if spans else None)
        yield Finding(
            "roll-gap",
            f"no row holds a roll of {describe(missing)} on {roll.source}",
            beside.location if beside else roll.location,
            found=describe(missing),
            expected=describe_span(outcomes[0], outcomes[-1]),
            notes=(f"the roll is given at {roll.location}",),
            hint="widen a range, or add a row",
        )


def _unreachable(spans: list[_Span], outcomes: list[int], roll: Expression) -> Iterator[Finding]:
    for span in spans:
        if not within(outcomes, span.low, span.high):
            found = describe_span(span.low, span.high)
            hint = "correct the range or the roll; if a modifier reaches it, leave `roll` out"
            message = f"{roll.source} cannot roll {found}"
            yield Finding("roll-unreachable", message, span.location, "warning", found=found, hint=hint)
