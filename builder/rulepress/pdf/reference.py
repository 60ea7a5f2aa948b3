"""Prints the quick reference in the largest type that takes no more pages than the smallest would."""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import replace

from rulepress.pdf.engine.layout import Layout, lay_out, print_plain
from rulepress.pdf.printed import Printed
from rulepress.render.printable import Printable

_LEAST_TYPE, _LARGEST_TYPE, _STEP = 8, 15, 0.25
# Balancing columns is most of the work of a layout, and at the very end it cannot change the count of pages.
_UNBALANCED = ".in-columns:last-child { column-fill: auto }"


def print_reference(printable: Printable) -> Printed:
    least = lay_out(_set_in(printable, _LEAST_TYPE, _UNBALANCED))

    def fits(size: float) -> bool:
        layout = lay_out(_set_in(printable, size, _UNBALANCED))
        return len(layout.document.pages) <= len(least.document.pages) and spills(layout) <= spills(least)

    return print_plain(_set_in(printable, largest_type(_LEAST_TYPE, _LARGEST_TYPE, fits)))


def largest_type(least: float, most: float, fits: Callable[[float], bool]) -> float:
    """A size that was seen to fit, or else `least`."""
    sizes = [least + step * _STEP for step in range(int((most - least) / _STEP) + 1)]
    return sizes[bisect_left(sizes, True, lo=1, key=lambda size: not fits(size)) - 1]


def spills(layout: Layout) -> int:
    """How many things are too wide for their place, or lost."""
    return sum(each.code in ("text-off-page", "table-too-wide", "text-lost") for each in layout.findings)


def _set_in(printable: Printable, size: float, more: str = "") -> Printable:
    style = f"<style>html {{ --type-size: {size:g}pt }} {more}</style></head>"
    return replace(printable, html=printable.html.replace("</head>", style, 1))
