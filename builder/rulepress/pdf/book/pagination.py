"""Lays out every part of the book, and finds what number each page has."""

from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from itertools import takewhile

from markupsafe import Markup

from rulepress.pdf.book.part import Part, lay_out_part
from rulepress.render.book.folios import Folios
from rulepress.render.book.index import locators
from rulepress.render.book.plan import BookPlan, fill_blanks
from rulepress.render.printable import Printable


@dataclass(frozen=True)
class Pagination:
    """`leaves` has the empty pages for each blank of the furniture."""

    printables: list[Printable]
    parts: list[Part]
    leaves: list[Markup]
    folios: Folios

    @property
    def pages(self) -> int:
        return _count(self.parts)


def paginate(plan: BookPlan, pool: Executor) -> Pagination:
    printables = list(plan.parts)
    parts = lay_out_parts(printables, pool)
    leaves = [_empty_pages(part) for part in parts]
    front = plan.front_parts
    if _count(parts[:front]) % 2:
        # Page 1 is a right-hand page.
        printables.insert(front, plan.blank)
        parts[front:front] = lay_out_parts([plan.blank], pool)
        leaves[front - 1] += _empty_pages(parts[front])
        front += 1
    folios = Folios(_count(parts[:front]))
    if plan.index:
        page_of = page_numbers(parts)
        printables.append(fill_blanks(plan.index, [locators(each, page_of, folios) for each in plan.entries]))
        parts += lay_out_parts(printables[-1:], pool)
        leaves.append(_empty_pages(parts[-1]))
    if folios.front:
        leaves[-1] += Markup("<style>{}</style>").format(folios.css)
    return Pagination(printables, parts, leaves, folios)


def lay_out_parts(printables: Sequence[Printable], pool: Executor) -> list[Part]:
    """The longest go first, so that no worker is left with a long one at the end."""
    order = sorted(range(len(printables)), key=lambda place: -len(printables[place].html))
    jobs = {place: pool.submit(lay_out_part, printables[place]) for place in order}
    return [jobs[place].result() for place in range(len(printables))]


def page_numbers(parts: Sequence[Part]) -> dict[str, int]:
    """Each anchor's page, counted from the start of the file."""
    page_of: dict[str, int] = {}
    for number, page in enumerate((page for part in parts for page in part.pages), 1):
        for anchor in page.anchors:
            page_of.setdefault(anchor, number)
    return page_of


def _count(parts: Sequence[Part]) -> int:
    return sum(len(part.pages) for part in parts)


def _empty_pages(part: Part) -> Markup:
    """Pages of the same names as the part's, so that the same `@page` rules furnish them."""
    leaf = Markup('<div class="leaf" style="page: {}"></div>')
    names = [page.name or "auto" for page in part.pages]
    before = len(list(takewhile("art".__eq__, names[:-1])))
    leaves = [leaf.format(name) for name in names]
    # One element holds the rest, so that only the first of them is `:nth(1 of chapter)`.
    group = Markup('<div style="page: {}">{}</div>').format(names[before], Markup().join(leaves[before:]))
    return Markup().join([*leaves[:before], group])
