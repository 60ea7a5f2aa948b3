"""Where on a page each thing that the author typed was set."""

from collections.abc import Iterator, Sequence

from weasyprint import Page

from rulepress.findings import Location
from rulepress.pdf.audit.boxes import children
from rulepress.pdf.book.part import Spot
from rulepress.pdf.units import POINTS_PER_PIXEL


def spots_on(page: Page, sources: Sequence[Location]) -> Iterator[Spot]:
    """In reading order. What is broken over lines or columns has a spot for each piece."""
    waiting = [(page._page_box, None)]
    while waiting:
        box, outer = waiting.pop()
        # An element's lines and text are boxes of that element too.
        mark = "" if box.element is None or box.element is outer else box.element.get("data-src", "")
        if mark.isdecimal() and int(mark) < len(sources):
            left, top = box.border_box_x(), page.height - box.border_box_y()
            edges = left, top - box.border_height(), left + box.border_width(), top
            yield Spot(sources[int(mark)], tuple(round(edge * POINTS_PER_PIXEL, 2) for edge in edges))
        waiting += [(child, box.element) for child in reversed(children(box))]
