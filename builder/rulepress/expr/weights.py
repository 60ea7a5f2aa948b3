"""The odds of a roll while they are worked out: each outcome with its whole number of cases."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from fractions import Fraction
from math import inf, lcm
from typing import Any, TypeAlias

from rulepress.expr import bounds
from rulepress.expr.bounds import Interval
from rulepress.expr.limits import check_outcomes, spend
from rulepress.expr.values import Record, Value, meaning_of
from rulepress.unchanging import unchanging


class Unknown:
    """The outcome of falls so unlikely that they were not followed. Whatever depends on it is unknown too."""


UNKNOWN = Unknown()


@unchanging(slots=True)
class Pending:
    """The outcome of a roll that is still being weighed, because it leads back to itself.

    `then` is what remains to be done with that roll's odds, once they are known.
    """

    roll: Hashable
    then: tuple[Callable[["Weights"], "Weights"], ...] = ()


# A Value, UNKNOWN, a Pending, or whatever a `ChainedRoll` passes to its own continuation.
Outcome: TypeAlias = Any
Weights: TypeAlias = Mapping[Outcome, int]


class Mixture:
    """A running sum of outcomes and of whole rolls' odds, in which every weight stays whole."""

    def __init__(self) -> None:
        self.weights: dict[Outcome, int] = {}
        self.scale = 1

    def add(self, outcome: Outcome, share: int) -> None:
        if isinstance(outcome, tuple):
            spend(len(outcome) // 4)
        if share.bit_length() > 256:
            spend(share.bit_length() // 128)
        self.weights[outcome] = self.weights.get(outcome, 0) + share * self.scale
        check_outcomes(len(self.weights))

    def add_roll(self, odds: Weights, share: int) -> None:
        weights, total = self.weights, sum(odds.values())
        if self.scale % total:
            self._rescale(lcm(self.scale, total))
        share *= self.scale // total
        spend(len(odds) * (1 + (share.bit_length() + total.bit_length()) // 128))
        for outcome, cases in odds.items():
            weights[outcome] = weights.get(outcome, 0) + share * cases
        check_outcomes(len(weights))

    def _rescale(self, scale: int) -> None:
        spend(len(self.weights) * (1 + scale.bit_length() // 128))
        factor, self.scale = scale // self.scale, scale
        for outcome in self.weights:
            self.weights[outcome] *= factor


def sum_weights(pairs: Iterable[tuple[Outcome, int]]) -> dict[Outcome, int]:
    weights: dict[Outcome, int] = {}
    for outcome, cases in pairs:
        weights[outcome] = weights.get(outcome, 0) + cases
    return weights


def from_chances(chances: Mapping[Outcome, Fraction]) -> Weights:
    total = lcm(*(chance.denominator for chance in chances.values()))
    spend(len(chances) * (5 + total.bit_length() // 32))
    return {outcome: p.numerator * (total // p.denominator) for outcome, p in chances.items() if p}


def is_exact(outcome: Outcome) -> bool:
    if isinstance(outcome, tuple):
        return all(map(is_exact, outcome))
    return not isinstance(outcome, Interval | Unknown | Pending)


def with_tails_merged(weights: Weights) -> Weights:
    """One outcome for all that have no upper bound, and so on. Otherwise each sum would multiply them."""
    kept: dict[Outcome, int] = {}
    tails: dict[tuple[bool, ...], list[tuple[Interval, int]]] = defaultdict(list)
    for outcome, cases in weights.items():
        is_boxed = type(outcome) is tuple and len(outcome) == 1
        number = outcome[0] if is_boxed else outcome
        if isinstance(number, Interval) and number.is_endless:
            tails[is_boxed, number.low == -inf, number.high == inf].append((number, cases))
        else:
            kept[outcome] = cases
    for (is_boxed, *_), alike in tails.items():
        tail = bounds.merged(alike) if len(alike) > 1 else alike[0][0]
        kept[(tail,) if is_boxed else tail] = sum(cases for _, cases in alike)
    return kept


def rank(value: Value) -> tuple[int, Any]:
    """An order over outcomes of any kind."""
    if isinstance(value, Record):
        return rank(value.key)
    if isinstance(size := meaning_of(value), int | Fraction):
        return 1, (size, "")
    if isinstance(value, str):
        # The rows of a roll table are 1-8, 9-14, 15-19 and 20.
        start = re.match(r"-?[0-9]{1,9}", value)
        return (1, (int(start[0]), value)) if start else (2, value)
    return (3, [rank(item) for item in value]) if isinstance(value, tuple) else (0, 0)
