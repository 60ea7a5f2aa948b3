"""Range keys: `2-4`, `11+`, `1, 3, 5`, `-3..-1`, `96–00`."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from math import inf

from rulepress.expr import Number
from rulepress.unchanging import unchanging

_INTEGER = r"[-+]?[0-9]{1,18}"
_BETWEEN = re.compile(rf"({_INTEGER})(?:\s*(?:\.\.\.?|…|-|to)\s*({_INTEGER}))?")
_FROM = re.compile(
    rf"({_INTEGER})\s*(?:\+|\.\.|or (?:more|higher|above|greater)|and (?:up|above))|(?:≥|>=)\s*({_INTEGER})"
)
_UP_TO = re.compile(rf"({_INTEGER})\s*or (?:less|lower|below|fewer|under)|(?:≤|<=|\.\.|up to)\s*({_INTEGER})")
_DASHES = str.maketrans("−–—‑‒\u00a0", "----- ")


@unchanging(slots=True)
class Ranges:
    """Inclusive (low, high) spans. An open end is infinite."""

    spans: tuple[tuple[float, float], ...]

    def __contains__(self, number: Number) -> bool:
        return any(low <= number <= high for low, high in self.spans)

    @property
    def single(self) -> int | None:
        """The number, if this holds only one."""
        low, high = self.spans[0]
        return int(low) if len(self.spans) == 1 and low == high else None

    @property
    def backwards(self) -> bool:
        return any(low > high for low, high in self.spans)

    def with_top_face(self, top: int) -> "Ranges":
        """Read a closing `0` or `00` as the top face, for a roll that cannot give zero."""
        return Ranges(
            tuple(
                (top if low == high else low, top) if high == 0 <= low else (low, high)
                for low, high in self.spans
            )
        )


def read_ranges(text: str) -> Ranges | None:
    spans: list[tuple[float, float]] = []
    for part in re.split(r"[,;]| or (?=[-+0-9])", text.translate(_DASHES).lower()):
        if match := _BETWEEN.fullmatch(part.strip()):
            spans.append((int(match[1]), int(match[2] or match[1])))
        elif match := _FROM.fullmatch(part.strip()):
            spans.append((int(match[1] or match[2]), inf))
        elif match := _UP_TO.fullmatch(part.strip()):
            spans.append((-inf, int(match[1] or match[2])))
        else:
            return None
    return Ranges(tuple(spans))


def within(outcomes: Sequence[int], low: float, high: float) -> Sequence[int]:
    """`outcomes` are in order."""
    return outcomes[bisect_left(outcomes, low) : bisect_right(outcomes, high)]


def merge_spans(spans: Iterable[tuple[float, float]]) -> tuple[tuple[float, float], ...]:
    """The spans in order, with those that touch or overlap joined: `1, 2, 3` is `1-3`."""
    runs: list[tuple[float, float]] = []
    for low, high in sorted(spans):
        if runs and low <= runs[-1][1] + 1:
            runs[-1] = runs[-1][0], max(high, runs[-1][1])
        else:
            runs.append((low, high))
    return tuple(runs)


def describe(numbers: Iterable[int]) -> str:
    """Runs of numbers, as `6-10,16-20`."""
    return ",".join(describe_span(*span) for span in merge_spans((number, number) for number in numbers))


def describe_span(low: float, high: float) -> str:
    if high == inf:
        return f"{low}+"
    if low == -inf:
        return f"{high} or less"
    if low == high:
        return str(low)
    return f"{low}..{high}" if low < 0 else f"{low}-{high}"
