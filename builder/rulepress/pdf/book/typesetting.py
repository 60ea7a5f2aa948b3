"""Lays out one part of the book, and describes its pages."""

from contextlib import suppress
from dataclasses import replace

from weasyprint import Page
from weasyprint.formatting_structure.boxes import MarginBox

from rulepress.findings import RulepressError
from rulepress.pdf.book.part import PageLink, Part, PartPage
from rulepress.pdf.book.salvage import simpler_settings
from rulepress.pdf.book.slot_opening import open_slots
from rulepress.pdf.book.spots import spots_on
from rulepress.pdf.book.tagging.reading import Tagger
from rulepress.pdf.book.tightening import lay_out_tightly
from rulepress.pdf.engine.layout import collector_paused
from rulepress.pdf.units import POINTS_PER_PIXEL
from rulepress.render.printable import Printable


@collector_paused()
def typeset(printable: Printable) -> Part:
    try:
        return _lay_out(printable)
    except RulepressError:
        for simpler, warning in simpler_settings(printable) if printable.may_simplify else ():
            with suppress(RulepressError):
                part = _lay_out(simpler)
                return replace(part, findings=(warning, *part.findings))
        raise


def _lay_out(printable: Printable) -> Part:
    layout = lay_out_tightly(printable)
    tagger = Tagger(layout) if printable.tagged else None
    pages = tuple(_describe(page, printable) for page in layout.document.pages)
    for page in layout.document.pages:
        # These may lead to other parts, so they are made after the merge.
        page.links, page.bookmarks, page.anchors = [], [], {}
    data = layout.write()
    if tagger:
        return Part(data, pages, (*layout.findings, *tagger.findings()), tagger.structure())
    return Part(data, pages, tuple(layout.findings))


def _describe(page: Page, printable: Printable) -> PartPage:
    def point(x: float, y: float) -> tuple[float, float]:
        return round(x * POINTS_PER_PIXEL, 2), round((page.height - y) * POINTS_PER_PIXEL, 2)

    links = tuple(
        PageLink(target, kind == "internal", (*point(left, bottom), *point(right, top)))
        for kind, target, (left, top, right, bottom), box in page.links
        # An inline box inside a link is listed too, though the link already covers it.
        if box.link and kind != "attachment" and not target.lower().startswith("file:")
    )
    return PartPage(
        name=page._page_box.page_type.name,
        left=page._page_box.content_box_x() * POINTS_PER_PIXEL,
        anchors={name: point(x, y) for name, (x, y, _, _) in page.anchors.items()},
        links=links,
        spots=tuple(spots_on(page, printable.sources)) if printable.traced else (),
        counts_pages=_counts_pages(page),
        slot_lines=open_slots(page._page_box),
    )


def _counts_pages(page: Page) -> bool:
    """A margin may use `counter(pages)` itself, or through a string that some element sets."""
    if not any(isinstance(child, MarginBox) for child in page._page_box.children):
        return False
    styles = (box.style for box in page._page_box.descendants())
    return any("'pages'" in repr((style["content"], style["string_set"])) for style in styles)
