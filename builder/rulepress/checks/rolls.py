"""Ranges do not overlap, and those of a roll table cover every outcome."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import groupby
from math import inf

from rulepress.checks.diagnostics import Diagnostics
from rulepress.expr import ExprError, Expression, OpenEnd, Roll, evaluate
from rulepress.findings import Finding, Location
from rulepress.game.game import Game
from rulepress.game.rules.ranges import describe, describe_span, within
from rulepress.game.rules.rules import Rules
from rulepress.unchanging import unchanging

# Rows far out on an endless roll are checked down to this chance.
_RAREST_CHECKED = Fraction(1, 10**12)
_OPEN_ROW_HINT = "this roll has no end, so leave the outermost row open, as in `13+` or `0 or less`"


@unchanging()
class _Span:
    low: float
    high: float
    location: Location


@unchanging()
class _Outcomes:
    """What a roll can give. Past those `listed`, an endless one goes on from `below` down and from `above` up."""

    listed: list[int]
    below: float = -inf
    above: float = inf

    def is_past_listed(self, low: float, high: float) -> bool:
        return low <= self.below > -inf or high >= self.above < inf


def check(game: Game, diagnostics: Diagnostics) -> None:
    for table in game.rules.tables.values():
        for column in table.columns:
            if column.type != "range" or not (column.roll or column is table.key):
                continue
            cells = [cell for row in table.rows if (cell := row.cells.get(column.name))]
            spans = [_Span(*span, c.typed.location) for c in cells if c.ranges for span in c.ranges.spans]
            spans.sort(key=lambda span: span.low)
            with diagnostics.guard():
                outcomes = _outcomes(column.roll, spans, game.rules) if column.roll else None
                diagnostics.add(*_overlaps(spans, outcomes))
                # A cell that could not be read would show as a gap as well.
                if column.roll and outcomes and not any(cell.fault for cell in cells):
                    diagnostics.checked += len(outcomes.listed)
                    diagnostics.add(
                        *_gaps(spans, outcomes, column.roll), *_unreachable(spans, outcomes, column.roll)
                    )


def _outcomes(roll: Expression, spans: list[_Span], rules: Rules) -> _Outcomes:
    value = evaluate(roll, rules)
    possible = list(value.odds()) if isinstance(value, Roll) else []
    edges = [edge for span in spans for edge in (span.low, span.high) if abs(edge) != inf]
    ends = [each for each in possible if isinstance(each, OpenEnd)]
    if isinstance(value, Roll) and any(end.holds(edge) for end in ends for edge in edges):
        possible = list(value.odds(_RAREST_CHECKED))
    listed = [each for each in possible if isinstance(each, int)]
    limits = {e.is_upper: e.limit for e in possible if isinstance(e, OpenEnd) and isinstance(e.limit, int)}
    if not listed or len(listed) + len(limits) != len(possible):
        message = f"{roll.source} is not a roll of whole numbers"
        raise ExprError(Finding("bad-value", message, roll.location, hint="write dice, such as 2d6"))
    return _Outcomes(sorted([*listed, *limits.values()]), limits.get(False, -inf), limits.get(True, inf))


def _overlaps(spans: list[_Span], outcomes: _Outcomes | None) -> Iterator[Finding]:
    furthest: _Span | None = None
    for span in spans:
        if furthest and span.low <= furthest.high:
            end = min(span.high, furthest.high)
            if outcomes and not outcomes.is_past_listed(span.low, end):
                shared = describe(within(outcomes.listed, span.low, end))
            else:
                shared = describe_span(span.low, end)
            first, second = sorted((furthest.location, span.location))
            if shared:
                notes = (f"the other row is at {first}",)
                hint = "change one of the two ranges"
                yield Finding(
                    "roll-overlap", f"two rows hold {shared}", second, found=shared, notes=notes, hint=hint
                )
        if furthest is None or span.high > furthest.high:
            furthest = span


def _gaps(spans: list[_Span], outcomes: _Outcomes, roll: Expression) -> Iterator[Finding]:
    listed = outcomes.listed
    least = listed[0] if outcomes.below == -inf else -inf
    most = listed[-1] if outcomes.above == inf else inf
    covered = {outcome for span in spans for outcome in within(listed, span.low, span.high)}
    runs = [list(run) for is_covered, run in groupby(listed, key=covered.__contains__) if not is_covered]
    gaps: list[tuple[float, str, str]] = []
    if least == -inf and spans and spans[0].low > -inf:
        end = runs.pop(0)[-1] if runs and listed[0] not in covered else spans[0].low - 1
        gaps.append((end, describe_span(-inf, end), _OPEN_ROW_HINT))
    if most == inf and spans and (top := max(span.high for span in spans)) < inf:
        start = runs.pop()[0] if runs and listed[-1] not in covered else top + 1
        gaps.append((inf, describe_span(start, inf), _OPEN_ROW_HINT))
    gaps += [(run[-1], describe(run), "widen a range, or add a row") for run in runs]
    for end, missing, hint in gaps:
        beside = next((span for span in spans if span.low > end), spans[-1] if spans else None)
        yield Finding(
            "roll-gap",
            f"no row holds a roll of {missing} on {roll.source}",
            beside.location if beside else roll.location,
            found=missing,
            expected="any number" if most == -least == inf else describe_span(least, most),
            notes=(f"the roll is given at {roll.location}",),
            hint=hint,
        )


def _unreachable(spans: list[_Span], outcomes: _Outcomes, roll: Expression) -> Iterator[Finding]:
    for span in spans:
        if not (within(outcomes.listed, span.low, span.high) or outcomes.is_past_listed(span.low, span.high)):
            found = describe_span(span.low, span.high)
            hint = "correct the range or the roll; if a modifier reaches it, leave `roll` out"
            message = f"{roll.source} cannot roll {found}"
            yield Finding("roll-unreachable", message, span.location, "warning", found=found, hint=hint)
