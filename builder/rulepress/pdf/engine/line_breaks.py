"""Chooses a justified paragraph's line breaks all together, so that its spaces are as even as they can be.

This is Knuth and Plass's method: each line has a cost, and the cheapest way through the paragraph is taken.
"""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from math import inf
from operator import attrgetter, itemgetter
from typing import NamedTuple

from rulepress.unchanging import unchanging

# The share of its width that a space may lose, and how many lines running may end in a hyphen.
SHRINK, _MAX_HYPHENS = 0.2, 2
# Once spaces have grown by half, letters move apart too, by up to this share of their width.
EASY_STRETCH, TRACKING = 0.5, 0.03
# A line's cost grows with the cube of its stretch, and jumps where its spaces are doubled.
_LINE, _TIGHTEST, _VERY_LOOSE = 0.05, 0.3, 1.5
_SECOND_HYPHEN, _LADDER, _LAST_WORD_BROKEN = 0.3, 1e4, 1.5
# A last line that is no longer than this share of the measure looks left over.
_STUB, _STUB_COST = 0.1, 0.4
# Beyond this stretch, an earlier break is tried only to get out of a ladder of hyphens.
_WORTH_TRYING = 2.5
_ROUNDING = 1e-6


class Ruler(NamedTuple):
    """For each offset in a text: the width of all that is before it, and of the spaces alone."""

    x: Sequence[float]
    spaces: Sequence[float]


@unchanging(slots=True)
class Break:
    """The offsets at which a line may end, and the next then start. `hyphen` is the width of one that is added."""

    end: int
    resume: int
    hyphen: float = 0
    ends_in_hyphen: bool = False
    cost: float = 0


# A way through the paragraph: its cost, and the breaks that it takes.
_Way = tuple[float, tuple[Break, ...]]


def choose_breaks(
    breaks: Sequence[Break], ruler: Ruler, start: int, first_width: float, width: float, hyphens: int = 0
) -> tuple[Break, ...]:
    """The end of each line from the offset `start`, after `hyphens` lines that ended in one.

    The last of `breaks` ends the paragraph. There are none if some word is too long for a line.
    """
    ends, last = [ruler.x[each.end] for each in breaks], len(breaks) - 1
    first = bisect_right(breaks, start, key=attrgetter("end")) - 1

    @cache
    def lines_after(place: int) -> list[tuple[int, float]]:
        begin, room = (start, first_width) if place == first else (breaks[place].resume, width)
        return list(_lines(breaks, ruler, ends, place, begin, room))

    # Most ways soon cost more than the whole of an obvious one, and need not be followed.
    bound = _greedy_cost(breaks, lines_after, first, hyphens) + _ROUNDING
    # The cheapest way to each break, for each number of hyphens running.
    ways: dict[int, dict[int, _Way]] = {first: {hyphens: (0, ())}}
    for place in range(first, last):
        for following, cost in lines_after(place) if place in ways else ():
            chosen = breaks[following]
            for run, (so_far, taken) in ways[place].items():
                running = run + 1 if chosen.ends_in_hyphen else 0
                if (total := so_far + cost + _ladder_cost(running)) <= bound:
                    onward = ways.setdefault(following, {})
                    if running not in onward or total < onward[running][0]:
                        onward[running] = total, (*taken, chosen)
    return min(ways.get(last, {}).values(), key=itemgetter(0), default=(0, ()))[1]


def _greedy_cost(
    breaks: Sequence[Break], lines_after: Callable[[int], list[tuple[int, float]]], place: int, run: int
) -> float:
    """That of taking the cheapest line each time."""
    total = 0.0
    while place < len(breaks) - 1:
        if not (lines := lines_after(place)):
            return inf
        place, cost = min(lines, key=itemgetter(1))
        run = run + 1 if breaks[place].ends_in_hyphen else 0
        total += cost + _ladder_cost(run)
    return total


def _ladder_cost(running: int) -> float:
    return _LADDER if running > _MAX_HYPHENS else _SECOND_HYPHEN * (running > 1)


def _lines(
    breaks: Sequence[Break], ruler: Ruler, ends: list[float], after: int, start: int, room: float
) -> Iterator[tuple[int, float]]:
    """Each break that could end a line from `start`, the furthest first, with the line's cost."""
    last, left, earlier_spaces = len(breaks) - 1, ruler.x[start], ruler.spaces[start]
    for place in range(bisect_right(ends, left + room * (1 + SHRINK / 2)) - 1, after, -1):
        each = breaks[place]
        length, spaces = ends[place] + each.hyphen - left, ruler.spaces[each.end] - earlier_spaces
        if length - room > spaces * SHRINK:
            continue
        # A line with no space cannot be stretched, and what it lacks shows at its end.
        stretch = (room - length) / (spaces or room / 20)
        if stretch < 0:
            cost = _TIGHTEST * (stretch / SHRINK) ** 2
        elif place == last:
            cost = _STUB_COST * (length < _STUB * room)
        else:
            eased = stretch - (length - 3 * spaces) * TRACKING / spaces if spaces else stretch
            cost = stretch**3 / 2 + _VERY_LOOSE * (eased > 0.97)
        if place == last and after >= 0 and breaks[after].hyphen and not spaces:
            cost += _LAST_WORD_BROKEN
        yield place, _LINE + cost + each.cost
        if stretch > _WORTH_TRYING and not each.ends_in_hyphen:
            return
