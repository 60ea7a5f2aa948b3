"""The book as plain data: documents that can be laid out apart, and what is needed to join them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from markupsafe import Markup, escape

from rulepress.game.settings.printers import Printer
from rulepress.outputs.book.html.geometry import Geometry
from rulepress.render.index import IndexEntry
from rulepress.render.outline import Bookmark, roman
from rulepress.render.printable import Printable

ROMAN_LETTERS = "ivxlcdm"


@dataclass(frozen=True)
class Folios:
    """How pages are numbered. The first `front` pages have roman numerals, and the next is page 1."""

    front: int = 0

    def of(self, page: int) -> str:
        """`page` counts from 1 at the start of the file."""
        return roman(page) if page <= self.front else str(page - self.front)

    @property
    def css(self) -> str:
        """The rules by which `counter(page, var(--folio))` gives these numbers."""
        if not self.front:
            return ""
        return (
            f"@page :nth(-n+{self.front}) {{ --folio: lower-roman }}"
            f" @page :nth({self.front + 1}) {{ counter-reset: page 1 }}"
        )


_FROM_ONE = Folios()


def locators(entry: IndexEntry, page_of: Mapping[str, int], folios: Folios = _FROM_ONE) -> Markup:
    """`4, 7–9, 12`, each a link. A main page is bold, and so is never part of a run."""
    homes = _first_on_each_page(entry.homes, page_of)
    mentions = _first_on_each_page(entry.mentions, page_of)
    links = {page: _link("main", anchor, folios.of(page)) for page, anchor in homes.items()}
    for first, last in _runs(sorted(mentions.keys() - homes.keys()), folios):
        links[first] = _link("other", mentions[first], "–".join(map(folios.of, sorted({first, last}))))
    return Markup(", ").join(links[page] for page in sorted(links))


def _link(kind: str, anchor: str, text: str) -> Markup:
    return Markup(f'<a class="locator {kind}" href="#{escape(anchor)}">{escape(text)}</a>')


def _first_on_each_page(anchors: Sequence[str], page_of: Mapping[str, int]) -> dict[int, str]:
    return {page_of[anchor]: anchor for anchor in reversed(anchors) if anchor in page_of}


def _runs(pages: Iterable[int], folios: Folios) -> Iterable[tuple[int, int]]:
    for _, group in groupby(enumerate(pages), key=lambda pair: (pair[1] - pair[0], pair[1] > folios.front)):
        run = [page for _, page in group]
        yield run[0], run[-1]


_BLANK = re.compile(r"<!--blank (\d+)-->")


@dataclass(frozen=True, kw_only=True)
class Metadata:
    """What the PDF's properties say of the book."""

    title: str
    authors: tuple[str, ...]
    description: str
    language: str


@dataclass(frozen=True, kw_only=True)
class BookPlan:
    """A book to lay out. `segments` hold no page numbers, so none depends on the length of another.

    `index` has a blank for the page numbers of each of `entries`. `running_heads` is what lies under the text
    (backgrounds and folios too); it has a blank for the pages of each segment, and then of the index.
    The first `front_segments` are numbered in roman numerals. There is a `printer` in the print profile only.
    `banners` has a page of art to lay under the opener, by the place of its segment. With `opens_right`,
    every segment opens on a right-hand page.
    """

    segments: tuple[Printable, ...]
    index: Printable | None
    entries: tuple[IndexEntry, ...]
    running_heads: Printable
    bookmarks: tuple[Bookmark, ...]
    metadata: Metadata
    blank: Printable
    front_segments: int
    geometry: Geometry
    printer: Printer | None
    banners: Mapping[int, Printable] = field(default_factory=dict)
    opens_right: bool = False
    back_cover: Printable | None = None
    base_pages: Mapping[tuple[int, str], str] = field(default_factory=dict)


def with_geometry(plan: BookPlan, geometry: Geometry) -> BookPlan:
    def restyled(printable: Printable) -> Printable:
        return replace(printable, html=printable.html.replace(plan.geometry.css, geometry.css, 1))

    return replace(
        plan,
        segments=tuple(map(restyled, plan.segments)),
        index=plan.index and restyled(plan.index),
        running_heads=restyled(plan.running_heads),
        blank=restyled(plan.blank),
        geometry=geometry,
    )


def fill_blanks(printable: Printable, fillings: Sequence[str]) -> Printable:
    """Put `fillings[n]`, which is HTML, where the template has `<!--blank n-->`."""
    return replace(printable, html=_BLANK.sub(lambda blank: fillings[int(blank[1])], printable.html))
