"""Lays out one part of the book. This is the job that runs in a worker."""

from contextlib import suppress
from dataclasses import dataclass, replace

from weasyprint import Page

from rulepress.findings import Finding, RulepressError
from rulepress.pdf.book.salvage import simpler_settings
from rulepress.pdf.book.slots import SlotLine, open_slots
from rulepress.pdf.book.tagging.reading import Tagger
from rulepress.pdf.book.tagging.structure import Tag
from rulepress.pdf.book.tightening import lay_out_tightly
from rulepress.pdf.spots import Spot, spots_on
from rulepress.render.printable import Printable

_POINTS_PER_PIXEL = 0.75


@dataclass(frozen=True)
class PageLink:
    """`target` is an anchor or a web address. `area` is left, bottom, right and top."""

    target: str
    internal: bool
    area: tuple[float, float, float, float]


@dataclass(frozen=True, kw_only=True)
class PartPage:
    """`name` is the CSS page name, and `left` is where the text begins. Lengths are PDF points."""

    name: str
    left: float
    anchors: dict[str, tuple[float, float]]
    links: tuple[PageLink, ...]
    slot_lines: tuple[SlotLine, ...]
    spots: tuple[Spot, ...] = ()


@dataclass(frozen=True)
class Part:
    """A PDF with no links or bookmarks, whose page-number slots are still open."""

    data: bytes
    pages: tuple[PartPage, ...]
    findings: tuple[Finding, ...]
    structure: Tag | None = None


def lay_out_part(printable: Printable) -> Part:
    """The result depends only on `printable` and the files that it names, never on its place in the book."""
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
        return round(x * _POINTS_PER_PIXEL, 2), round((page.height - y) * _POINTS_PER_PIXEL, 2)

    links = tuple(
        PageLink(target, kind == "internal", (*point(left, bottom), *point(right, top)))
        for kind, target, (left, top, right, bottom), box in page.links
        # An inline box inside a link is listed too, though the link already covers it.
        if box.link and kind != "attachment" and not target.lower().startswith("file:")
    )
    return PartPage(
        name=page._page_box.page_type.name,
        left=page._page_box.content_box_x() * _POINTS_PER_PIXEL,
        anchors={name: point(x, y) for name, (x, y, _, _) in page.anchors.items()},
        links=links,
        spots=tuple(spots_on(page, printable.sources)) if printable.traced else (),
        slot_lines=open_slots(page._page_box),
    )
