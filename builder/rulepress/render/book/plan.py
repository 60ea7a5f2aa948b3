"""The book as plain data: documents that can be laid out apart, and what is needed to join them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from rulepress.render.printable import Printable

_BLANK = re.compile(r"<!--blank (\d+)-->")


@dataclass(frozen=True)
class Bookmark:
    """A heading as plain text. Level 1 is a chapter."""

    title: str
    anchor: str
    level: int


@dataclass(frozen=True)
class IndexEntry:
    """`homes` are the anchors where the term is explained, `mentions` those where it is used."""

    term: str
    homes: tuple[str, ...]
    mentions: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Metadata:
    title: str
    authors: tuple[str, ...]
    description: str
    language: str


@dataclass(frozen=True, kw_only=True)
class BookPlan:
    """`parts` hold no page numbers, so none depends on the length of another.

    `index` has a blank for the page numbers of each of `entries`. `furniture` is what lies under the text
    (backgrounds, running heads, folios); it has a blank for the pages of each part, and then of the index.
    """

    parts: tuple[Printable, ...]
    index: Printable | None
    entries: tuple[IndexEntry, ...]
    furniture: Printable
    bookmarks: tuple[Bookmark, ...]
    metadata: Metadata


def fill_blanks(printable: Printable, fillings: Sequence[str]) -> Printable:
    """Put `fillings[n]`, which is HTML, where the template has `<!--blank n-->`."""
    return replace(printable, html=_BLANK.sub(lambda blank: fillings[int(blank[1])], printable.html))
