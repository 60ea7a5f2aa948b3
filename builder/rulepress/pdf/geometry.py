"""Lengths and fitting: CSS pixels against points, bleed boxes, and the largest type that fits."""

from bisect import bisect_left
from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # A worker that only lays out pages does without it.
    from pikepdf import Page

POINTS_PER_PIXEL = 0.75


def set_bleed(page: "Page", bleed: float) -> None:
    """WeasyPrint's own BleedBox stops at 10 pt, however wide the bleed."""
    left, bottom, right, top = (float(edge) for edge in page.TrimBox.as_list())
    box = [left - bleed, bottom - bleed, right + bleed, top + bleed]
    page.MediaBox = page.BleedBox = [round(edge, 3) for edge in box]


_STEP = 0.25


def largest_type(least: float, most: float, fits: Callable[[float], bool]) -> float:
    """A size that was seen to fit, or else `least`."""
    sizes = [least + step * _STEP for step in range(int((most - least) / _STEP) + 1)]
    return sizes[bisect_left(sizes, True, lo=1, key=lambda size: not fits(size)) - 1]
