"""Chooses a justified paragraph's line breaks all together, so that its spaces are as even as they can be.

This is Knuth and Plass's method: each line has a cost, and the cheapest way through the paragraph is taken.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from operator import itemgetter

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


@unchanging(slots=True)
class Place:
    """A place in the text: the width of all that is before it, and of the spaces alone."""

    offset: int
    x: float
    spaces: float


@unchanging(slots=True)
class Break:
    """Where a line may end, and where the next then starts. `hyphen` is the width of one that is added."""

    end: Place
    resume: Place
    hyphen: float = 0
    ends_in_hyphen: bool = False
    cost: float = 0


# A way through the paragraph: its cost, and the breaks that it takes.
_Way = tuple[float, tuple[Break, ...]]


def choose_breaks(
    breaks: Sequence[Break], start: Place, first_width: float, width: float, hyphens: int = 0
) -> tuple[Break, ...]:
    """The end of each line from `start`, after `hyphens` lines that ended in one.

    The last of `breaks` ends the paragraph. There are none if some word is too long for a line.
    """
    ends = [each.end.x for each in breaks]
    first = bisect_right(breaks, start.offset, key=lambda each: each.end.offset) - 1
    # The cheapest way to each break, for each number of hyphens running.
    ways: dict[int, dict[int, _Way]] = {first: {hyphens: (0, ())}}
    for place in range(first, len(breaks) - 1):
        if not (arrivals := ways.pop(place, None)):
            continue
        begin, room = (start, first_width) if place == first else (breaks[place].resume, width)
        for following, cost in _lines(breaks, ends, place, begin, room):
            chosen, onward = breaks[following], ways.setdefault(following, {})
            for run, (so_far, taken) in arrivals.items():
                total, running = so_far + cost, run + 1 if chosen.ends_in_hyphen else 0
                if running > 1:
                    total += _LADDER if running > _MAX_HYPHENS else _SECOND_HYPHEN
                if running not in onward or total < onward[running][0]:
                    onward[running] = total, (*taken, chosen)
    return min(ways.get(len(breaks) - 1, {}).values(), key=itemgetter(0), default=(0, ()))[1]


def _lines(
    breaks: Sequence[Break], ends: list[float], after: int, start: Place, room: float
) -> Iterator[tuple[int, float]]:
    """Each break that could end a line from `start`, the furthest first, with the line's cost."""
    last = len(breaks) - 1
    for place in range(bisect_right(ends, start.x + room * (1 + SHRINK / 2)) - 1, after, -1):
        each = breaks[place]
        length, spaces = each.end.x + each.hyphen - start.x, each.end.spaces - start.spaces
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
