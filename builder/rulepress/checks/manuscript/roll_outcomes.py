"""Counts the rows that hold each outcome of a die."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import inf

from rulepress.checks.manuscript.dice_headers import HeaderDie, Outcomes
from rulepress.checks.manuscript.roll_columns import RollKey
from rulepress.game.rules.ranges import within
from rulepress.unchanging import unchanging

Span = tuple[float, float]
# Ten rows for each outcome of the largest die: the overlaps are plain long before that.
_MAX_HELD = 100_000


@unchanging(eq=False)
class RowsByOutcome:
    """The keys that hold each outcome. `beyond` is what the die cannot roll, apart from open ends."""

    outcomes: Outcomes
    holders: Mapping[int, Sequence[RollKey]]
    beyond: tuple[tuple[Span, RollKey], ...]

    @property
    def missing(self) -> list[int]:
        return [outcome for outcome in self.outcomes if outcome not in self.holders]

    @property
    def repeated(self) -> list[int]:
        return sorted(outcome for outcome, keys in self.holders.items() if len(keys) > 1)


def best_fit(die: HeaderDie, keys: Sequence[RollKey]) -> RowsByOutcome:
    """By the reading of the die that suits the keys best."""
    return min(
        (rows_by_outcome(outcomes, keys) for outcomes in die.readings), key=lambda each: _misfit(each, keys)
    )


def _misfit(found: RowsByOutcome, keys: Sequence[RollKey]) -> float:
    """Keys that the die cannot roll speak against a reading more than rolls that have no key."""
    used = {key for holders in found.holders.values() for key in holders} - {key for _, key in found.beyond}
    return 2 * (1 - len(used) / len(keys)) + (len(found.missing) + len(found.repeated)) / len(found.outcomes)


def rows_by_outcome(outcomes: Outcomes, keys: Sequence[RollKey]) -> RowsByOutcome:
    holders: dict[int, list[RollKey]] = defaultdict(list)
    beyond: list[tuple[Span, RollKey]] = []
    room = _MAX_HELD
    for key in keys:
        for low, high in spans(key, outcomes) if room > 0 else ():
            held = within(outcomes, low, high)
            room -= len(held)
            for outcome in held:
                holders[outcome].append(key)
            if low == -inf or high == inf:
                continue
            if not held:
                beyond.append(((low, high), key))
                continue
            if low < outcomes[0]:
                beyond.append(((low, outcomes[0] - 1), key))
            if high > outcomes[-1]:
                beyond.append(((outcomes[-1] + 1, high), key))
    return RowsByOutcome(outcomes, dict(holders), tuple(beyond))


def spans(key: RollKey, outcomes: Outcomes) -> list[Span]:
    """A range may be typed from high to low, and `00` may be the top face."""
    if not key.ranges:
        return []
    ranges = key.ranges
    if outcomes[0] == 1 and outcomes[-1] in (10, 100, 1000):
        ranges = ranges.with_top_face(outcomes[-1])
    return [(min(span), max(span)) for span in ranges.spans]
