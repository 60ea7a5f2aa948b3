"""Sets the pages round one edit, and puts them under the running heads of the book as it was last bound."""

from collections.abc import Sequence
from dataclasses import replace
from io import BytesIO

from rulepress.outputs.book.pdf.binding import bind, fill_slots
from rulepress.outputs.book.pdf.typesetting import lay_out_tightly
from rulepress.pdf.engine.early_stop import stopping_early
from rulepress.pdf.engine.filling.pages import Filling, filling_pages
from rulepress.pdf.engine.layout import Layout, collector_paused, lay_out
from rulepress.pdf.printed import Printed, Segment, Skeleton, Trace
from rulepress.render.printable import Printable

# A chapter this short is tightened afresh, and this many last pages may share out their lines.
_SHORT_CHAPTER, _ENDING = 6, 3


@collector_paused()
def print_draft(
    chapter: Printable, mark: int, places: Sequence[int], skeleton: Skeleton
) -> tuple[list[int], Printed] | None:
    """The spreads that show `chapter.sources[mark]`, and their places in the book, where the chapter had `places`.

    None if they have no place there yet.
    """
    layout = _lay_out_to(chapter, mark, places, skeleton.tightenings[places[0]])
    pages = [page.prepare_for_binding(chapter.sources) for page in layout.pages]
    spreads = {
        _spread(place)
        for place, page in zip(places, pages, strict=False)
        if any(rect.location == chapter.sources[mark] for rect in page.source_rects)
    }
    heads = skeleton.running_heads
    chosen = [
        at
        for at, (place, page) in enumerate(zip(places, pages, strict=False))
        if _spread(place) in spreads and page.name == heads.pages[place].name
    ]
    if not chosen:
        return None
    layout.document.pages = [layout.document.pages[at] for at in chosen]
    text = Segment(layout.write(), tuple(pages[at] for at in chosen), ())
    own = [places[at] for at in chosen]
    heads = replace(heads, pages=tuple(heads.pages[place] for place in own), order=tuple(own))
    banners = {at: skeleton.banners[place] for at, place in enumerate(own, 1) if place in skeleton.banners}
    with bind([text], heads, banners) as (pdf, bound):
        fill_slots(bound, skeleton.folios)
        pdf.save(output := BytesIO())
    trace = Trace(tuple(page.source_rects for page in bound))
    return own, Printed(data=output.getvalue(), pages=len(own), trace=trace)


def _lay_out_to(chapter: Printable, mark: int, places: Sequence[int], tightening: str) -> Layout:
    if len(places) <= _SHORT_CHAPTER:
        return lay_out_tightly(chapter)[0]
    seen = False

    def is_last(at: int, marks: list[int]) -> bool:
        nonlocal seen
        # The engine may go through the pages again.
        seen = (seen and at > 0) or mark in marks
        ends_spread = at < len(places) - _ENDING and places[at] % 2 == 0
        return seen and ends_spread and marks[-1:] != [mark]

    with stopping_early(is_last), filling_pages(Filling()):
        return lay_out(chapter.styled(tightening) if tightening else chapter, audit=False)


def _spread(place: int) -> int:
    return (place + 1) // 2
