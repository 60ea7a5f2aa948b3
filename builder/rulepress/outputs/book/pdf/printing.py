"""The steps of printing a book, with what a commercial printer needs of it."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from io import BytesIO
from math import ceil

import pikepdf

from rulepress.findings import Finding, Location
from rulepress.game.settings.printers import Printer
from rulepress.game.settings.sizes import Size
from rulepress.outputs.book.html.geometry import KERN, Geometry
from rulepress.outputs.book.html.plan import BookPlan, Folios, with_geometry
from rulepress.outputs.book.pdf.binding import BoundPage, bind, fill_slots
from rulepress.outputs.book.pdf.navigation import add_metadata, add_navigation, add_page_labels
from rulepress.outputs.book.pdf.notes import layout_notes
from rulepress.outputs.book.pdf.pagination import Pagination, lay_out_running_heads, page_numbers, paginate
from rulepress.outputs.book.pdf.tagging import add_tags
from rulepress.pdf.printed import Printed, Segment, Skeleton, Trace
from rulepress.pdf.shared_resources import share_fonts, share_images


@dataclass(frozen=True)
class BoundBook:
    """A whole book that is not yet saved."""

    pdf: pikepdf.Pdf
    pages: Sequence[BoundPage]
    folios: Folios
    findings: Sequence[Finding]


def print_book(plan: BookPlan, pool: Executor, amend: Callable[[BoundBook], None] | None = None) -> Printed:
    """Every layout is one `lay_out_segment` job on the pool."""
    plan, book = _with_gutter(plan, paginate(plan, pool), pool)
    running_heads = lay_out_running_heads(plan, book, pool)

    with bind(book.segments, running_heads, book.banners) as (pdf, pages):
        laid_out = [*book.segments, *book.banners.values(), running_heads]
        findings = [finding for segment in laid_out for finding in segment.findings]
        findings += _number_pages(pages, book, pool)
        if plan.printer:
            findings += fit_to_press(pdf, plan.printer, plan.geometry, plan.running_heads.location)
        else:
            add_navigation(pdf, pages, plan.bookmarks)
        add_page_labels(pdf, book.folios)
        add_metadata(pdf, plan.metadata)
        if any(segment.structure for segment in book.segments):
            add_tags(pdf, pages, book.segments)
        if amend:
            amend(BoundBook(pdf, pages, book.folios, findings))
        share_images(pdf)
        share_fonts(pdf, pool)
        unique, notes = tuple(dict.fromkeys(findings)), tuple(layout_notes(book))
        trace = _trace(plan, book, running_heads, pages) if plan.blank.traced else None
        return Printed(data=_save(pdf), pages=len(pdf.pages), findings=unique, notes=notes, trace=trace)


def _trace(plan: BookPlan, book: Pagination, running_heads: Segment, pages: Sequence[BoundPage]) -> Trace:
    places: dict[str, tuple[int, ...]] = {}
    tightenings: dict[int, str] = {}
    start = 0
    for segment in book.segments:
        order = segment.in_order(range(len(segment.pages)))
        own = tuple(start + order.index(place) for place in range(len(order)))
        places |= {anchor: own for page in segment.pages for anchor in page.anchors}
        tightenings |= dict.fromkeys(own, segment.tightening)
        start += len(own)
    skeleton = Skeleton(
        running_heads=running_heads,
        banners={number - 1: banner for number, banner in book.banners.items()},
        places=places,
        tightenings=tightenings,
        folios=_folios(book),
        base_pages=plan.base_pages,
    )
    return Trace(tuple(page.source_rects for page in pages), skeleton)


def folios_of_anchors(plan: BookPlan, pool: Executor) -> dict[str, str]:
    """The printed number of each anchor's page, for another book to refer to. Nothing is bound."""
    return _folios(_with_gutter(plan, paginate(plan, pool), pool)[1])


def _folios(book: Pagination) -> dict[str, str]:
    return {anchor: book.folios.of(page) for anchor, page in page_numbers(book.segments).items()}


def _with_gutter(plan: BookPlan, book: Pagination, pool: Executor) -> tuple[BookPlan, Pagination]:
    """A thick book needs a wider gutter. It is laid out again only if that makes its lines shorter."""
    while plan.printer:
        pages = padded_count(book.pages, plan.printer, plan.geometry.size)
        before = plan.geometry
        plan = with_geometry(plan, before.for_printer(plan.printer, pages))
        if plan.geometry.sets_text_as(before):
            break
        book = paginate(plan, pool)
    return plan, book


def _number_pages(pages: Sequence[BoundPage], book: Pagination, pool: Executor) -> list[Finding]:
    unfilled = fill_slots(pages, _folios(book), pool)
    sources = zip(book.printables, book.segments, strict=True)
    locations = [printable.location for printable, segment in sources for _ in segment.pages]
    return [
        Finding(
            "page-number-missing",
            f"page {book.folios.of(number)} refers to #{anchor}, and the number of that page could not be printed",
            location,
            hint="see that no style hides the target, or makes the link transparent",
        )
        for number, (anchors, location) in enumerate(zip(unfilled, locations, strict=True), 1)
        for anchor in anchors
    ]


def _save(pdf: pikepdf.Pdf) -> bytes:
    output = BytesIO()
    pdf.save(
        output,
        min_version="1.7",
        deterministic_id=True,
        fix_metadata_version=False,
        object_stream_mode=pikepdf.ObjectStreamMode.generate,
    )
    return output.getvalue()


def padded_count(pages: int, printer: Printer, size: Size) -> int:
    """Blanks only fill the last sheet. A book that is too short stays so, and preflight reports it."""
    multiple = printer.multiple_for(size)
    return ceil((pages + printer.last_page_blank) / multiple) * multiple


def fit_to_press(pdf: pikepdf.Pdf, printer: Printer, geometry: Geometry, location: Location) -> list[Finding]:
    size, pages = geometry.size, len(pdf.pages)
    for _ in range(padded_count(pages, printer, size) - pages):
        pdf.add_blank_page()
    for place, page in enumerate(pdf.pages):
        spine = printer.bleed if printer.bleed_at_spine else 0
        left, right = (printer.bleed, spine) if place % 2 else (spine, printer.bleed)
        sheet = [-left, -printer.bleed, size.width + right, size.height + printer.bleed]
        page.MediaBox = page.BleedBox = [round(edge, 2) for edge in sheet]
        page.TrimBox = [0, 0, round(size.width, 2), round(size.height, 2)]
    return _widened(geometry, printer, location)


def _widened(geometry: Geometry, printer: Printer, location: Location) -> list[Finding]:
    asked = geometry.asked
    widened = [
        f"{name} {ceil(used / 72 * 25.4)}mm"
        for name, wanted, used in (
            ("top", asked.top, geometry.top),
            ("bottom", asked.bottom, geometry.bottom),
            ("inner", asked.inner, geometry.inner),
            ("outer", asked.outer, geometry.outer),
        )
        if wanted is not None and used > wanted + KERN + 0.01
    ]
    if not widened:
        return []
    message = f"margins were widened to keep text where {printer.title} can print it: {', '.join(widened)}"
    hint = "give these in `page: {margins:}`, and the screen and print books will have the same pages"
    return [Finding("margin-widened", message, location, "warning", hint=hint)]
