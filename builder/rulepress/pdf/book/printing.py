"""The steps of printing a book."""

from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from io import BytesIO

import pikepdf
from markupsafe import Markup

from rulepress.findings import Finding, Location
from rulepress.pdf.book.binding import BoundPage, bind, fill_slots
from rulepress.pdf.book.navigation import add_metadata, add_navigation
from rulepress.pdf.book.part import Part, lay_out_part
from rulepress.pdf.book.shared_fonts import share_fonts
from rulepress.pdf.book.shared_images import share_images
from rulepress.pdf.printed import Printed
from rulepress.render.book.index import locators
from rulepress.render.book.plan import BookPlan, fill_blanks
from rulepress.render.printable import Printable


def print_book(plan: BookPlan, pool: Executor) -> Printed:
    """Every layout is one `lay_out_part` job on the pool, and no part is laid out twice."""
    printables = list(plan.parts)
    parts = _lay_out(printables, pool)
    if plan.index:
        page_of = _page_numbers(parts)
        printables.append(fill_blanks(plan.index, [locators(entry, page_of) for entry in plan.entries]))
        parts += _lay_out(printables[-1:], pool)
    [furniture] = _lay_out([fill_blanks(plan.furniture, [_empty_pages(part) for part in parts])], pool)

    with bind(parts, furniture) as (pdf, pages):
        locations = [each.location for each, part in zip(printables, parts, strict=True) for _ in part.pages]
        findings = [finding for part in [*parts, furniture] for finding in part.findings]
        findings += _number_pages(pages, locations, _page_numbers(parts))
        add_navigation(pdf, pages, plan.bookmarks)
        add_metadata(pdf, plan.metadata)
        share_images(pdf)
        share_fonts(pdf)
        return Printed(data=_save(pdf), pages=len(pages), findings=tuple(dict.fromkeys(findings)))


def _lay_out(printables: Sequence[Printable], pool: Executor) -> list[Part]:
    """The longest go first, so that no worker is left with a long one at the end."""
    order = sorted(range(len(printables)), key=lambda place: -len(printables[place].html))
    jobs = {place: pool.submit(lay_out_part, printables[place]) for place in order}
    return [jobs[place].result() for place in range(len(printables))]


def _page_numbers(parts: Sequence[Part]) -> dict[str, int]:
    page_of: dict[str, int] = {}
    for number, page in enumerate((page for part in parts for page in part.pages), 1):
        for anchor in page.anchors:
            page_of.setdefault(anchor, number)
    return page_of


def _empty_pages(part: Part) -> Markup:
    """Pages of the same names as the part's, so that the same `@page` rules furnish them."""
    leaf = Markup('<div class="leaf" style="page: {}"></div>')
    leaves = Markup().join(leaf.format(page.name or "auto") for page in part.pages)
    return Markup('<div style="page: {}">{}</div>').format(part.pages[0].name or "auto", leaves)


def _number_pages(
    pages: Sequence[BoundPage], locations: Sequence[Location], page_of: Mapping[str, int]
) -> list[Finding]:
    return [
        Finding(
            "page-number-missing",
            f"page {number} refers to #{anchor}, and the number of that page could not be printed",
            location,
            hint="see that no style hides the target, or makes the link transparent",
        )
        for number, (page, location) in enumerate(zip(pages, locations, strict=True), 1)
        for anchor in fill_slots(page, page_of)
    ]


def _save(pdf: pikepdf.Pdf) -> bytes:
    output = BytesIO()
    pdf.save(
        output, min_version="1.7", deterministic_id=True, object_stream_mode=pikepdf.ObjectStreamMode.generate
    )
    return output.getvalue()
