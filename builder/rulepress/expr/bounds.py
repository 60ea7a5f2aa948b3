"""Numbers that are known only to lie between two bounds, and arithmetic on them.

They stand for the far end of an endless roll ("41 or more"), and for odds that could not be made exact.
"""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from math import ceil, floor, inf
from typing import TypeAlias

from rulepress.expr.errors import Undecided
from rulepress.expr.limits import MAX_BITS, spend, too_many_digits
from rulepress.unchanging import unchanging

Exact: TypeAlias = int | Fraction
# The only floats are the two infinities.
End: TypeAlias = Exact | float
# Arithmetic on bounds takes about as long as this many simple steps.
_STEPS = 20
# Bounds with a longer denominator are moved outwards, or each product would double their length.
_GRID = 1 << 1000


@unchanging(slots=True)
class Interval:
    """A number from `low` to `high`.

    Over the falls of the dice that it stands for, `mean` is its exact average, if that is known, and `size` is
    at least the average of its absolute value. Each operation gives a mean and a size that are linear in
    those of its operands, which recursion.py relies on. `faces` are the dice that it is the total of.
    """

    low: End
    high: End
    mean: Exact | None = None
    size: End = inf
    faces: tuple["Exact | Interval", ...] | None = None

    def __bool__(self) -> bool:
        if self.low <= 0 <= self.high:
            raise Undecided
        return True

    @property
    def is_endless(self) -> bool:
        return self.low == -inf or self.high == inf

    @property
    def mean_bounds(self) -> tuple[End, End]:
        if self.mean is not None:
            return self.mean, self.mean
        return max(self.low, -self.size), min(self.high, self.size)


Estimate: TypeAlias = Exact | Interval
# A condition that may or may not hold.
MAYBE = Interval(0, 1, size=1)


def between(low: End, high: End, mean: Exact | None = None, size: End = inf) -> Estimate:
    bits = max(map(_bits, (low, high, mean or 0, size)))
    spend(_STEPS + bits // 16)
    if low != high:
        low, high = _shortened(low, floor), _shortened(high, ceil)
    if max(_bits(low), _bits(high)) > MAX_BITS:
        raise too_many_digits()
    if isinstance(low, float) or isinstance(high, float):
        return Interval(low, high, mean, size)
    if low == high:
        return low.numerator if low.denominator == 1 else low
    return Interval(low, high, mean, max(-low, high))


def _bits(end: End) -> int:
    return 0 if isinstance(end, float) else max(end.numerator.bit_length(), end.denominator.bit_length())


def _shortened(end: End, rounding: Callable[[Fraction], int]) -> End:
    is_long = isinstance(end, Fraction) and end.denominator > _GRID
    return Fraction(rounding(Fraction(end) * _GRID), _GRID) if is_long else end


def widened(number: Estimate) -> Interval:
    return number if isinstance(number, Interval) else Interval(number, number, number, max(number, -number))


def plus(one: End, other: End) -> End:
    """Python would make a float of the finite one, which may overflow."""
    return one if isinstance(one, float) else other if isinstance(other, float) else one + other


def times(one: End, other: End) -> End:
    if not (one and other):
        return 0
    if isinstance(one, float) or isinstance(other, float):
        return inf if (one > 0) == (other > 0) else -inf
    return one * other


def _total(ends: Iterable[End]) -> End:
    total: End = 0
    for end in ends:
        total = plus(total, end)
    return total


def add(one: Interval, other: Interval) -> Estimate:
    mean = None if one.mean is None or other.mean is None else one.mean + other.mean
    return between(plus(one.low, other.low), plus(one.high, other.high), mean, plus(one.size, other.size))


def negated(number: Interval) -> Interval:
    return Interval(-number.high, -number.low, None if number.mean is None else -number.mean, number.size)


def multiply(one: Interval, other: Interval) -> Estimate:
    if one.is_endless or other.low == other.high:
        one, other = other, one
    ends = [times(a, b) for a in (one.low, one.high) for b in (other.low, other.high)]
    is_linear = one.low == one.high
    mean = one.mean * other.mean if is_linear and one.mean is not None and other.mean is not None else None
    return between(min(ends), max(ends), mean, times(max(-one.low, one.high), other.size))


def multiply_independent(one: Interval, other: Interval) -> Estimate:
    """For numbers that come from different dice, whose means multiply."""
    ends = widened(multiply(one, other))
    mean = None if one.mean is None or other.mean is None else one.mean * other.mean
    return between(ends.low, ends.high, mean, times(one.size, other.size))


def divide(one: Interval, other: Interval) -> Estimate:
    if other.low <= 0 <= other.high:
        raise Undecided
    low, high = (0 if isinstance(end, float) else 1 / Fraction(end) for end in (other.high, other.low))
    return multiply(one, widened(between(low, high)))


def rounded(number: Estimate, rounding: Callable[[Exact], Exact], most: Exact = 1) -> Estimate:
    """`rounding` keeps numbers in order, and moves none by more than `most`."""
    number = widened(number)
    low, high = (end if isinstance(end, float) else rounding(end) for end in (number.low, number.high))
    return between(low, high, size=plus(number.size, most))


def _remainder(one: Interval, other: Interval) -> Estimate:
    quotient = rounded(divide(one, other), floor)
    if isinstance(quotient, Interval):
        return between(min(other.low, 0), max(other.high, 0), size=other.size)
    return add(one, negated(widened(multiply(widened(quotient), other))))


def _power(base: Interval, exponent: Interval) -> Estimate:
    if exponent.low != exponent.high or not isinstance(exponent.low, int):
        raise Undecided
    result: Estimate = 1
    for _ in range(abs(exponent.low)):
        result = multiply(widened(result), base)
    return divide(widened(1), widened(result)) if exponent.low < 0 else result


def _less(one: Interval, other: Interval) -> bool | Interval:
    return True if one.high < other.low else False if one.low >= other.high else MAYBE


def _not_more(one: Interval, other: Interval) -> bool | Interval:
    return True if one.high <= other.low else False if one.low > other.high else MAYBE


def order(one: Interval, other: Interval) -> int:
    if one.high < other.low or one.low > other.high:
        return -1 if one.high < other.low else 1
    raise Undecided


def descending(numbers: Sequence[Estimate]) -> tuple[Estimate, ...]:
    """Where bounds overlap, nobody knows which number comes first, but each place still has its bounds."""
    every = [widened(number) for number in numbers]
    lows, highs = (sorted(ends, reverse=True) for ends in ([n.low for n in every], [n.high for n in every]))
    spend(len(every) ** 2)

    def at(low: End, high: End) -> Estimate:
        rivals = [each for each in every if each.low <= high and each.high >= low]
        mean = rivals[0].mean if len(rivals) == 1 else None
        return between(low, high, mean, _total(each.size for each in rivals))

    return tuple(map(at, lows, highs))


def any_of(numbers: Sequence[tuple[Estimate, Fraction]]) -> Estimate:
    """One of several numbers, where it is not known which. Each comes with the chance that it is in the running."""
    every = [(widened(number), chance) for number, chance in numbers]
    size = _total(times(each.size, chance) for each, chance in every)
    return between(min(each.low for each, _ in every), max(each.high for each, _ in every), size=size)


def merged(numbers: Sequence[tuple[Interval, int]]) -> Interval:
    """One number that stands for all of these, each in its share of the cases."""
    total = sum(cases for _, cases in numbers)
    spend(len(numbers) * (_STEPS + total.bit_length() // 16))
    known = [each.mean * cases for each, cases in numbers if each.mean is not None]
    return Interval(
        min(each.low for each, _ in numbers),
        max(each.high for each, _ in numbers),
        Fraction(sum(known), total) if len(known) == len(numbers) else None,
        times(_total(times(each.size, cases) for each, cases in numbers), Fraction(1, total)),
    )


OPERATORS: dict[str, Callable[[Interval, Interval], Estimate]] = {
    "+": add,
    "-": lambda one, other: add(one, negated(other)),
    "*": multiply,
    "/": divide,
    "//": lambda one, other: rounded(divide(one, other), floor),
    "%": _remainder,
    "**": _power,
    "<": _less,
    "<=": _not_more,
    ">": lambda one, other: _less(other, one),
    ">=": lambda one, other: _not_more(other, one),
}
