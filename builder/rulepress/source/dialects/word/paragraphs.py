"""mammoth's runs as whole paragraphs, and which of those are headings."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import groupby
from typing import Any

from mammoth import documents

from rulepress.files import normalize_text
from rulepress.source.dialects.word.cleaning import PAGE_OF, Picture, Role
from rulepress.source.dialects.word.document import WordDocument
from rulepress.source.markdown.limits import MAX_TYPED_TABLE_WIDTH
from rulepress.unchanging import unchanging

_MAX_HEADING_LENGTH = 80
_USUAL_SIZE = 11
# Word breaks a line at a hyphen or not, and the checks must see one word either way.
_CHARACTERS = str.maketrans({"\n": " ", "\r": " ", "\t": " ", "\u00ad": None, "\u2011": "-"})
_PAGE_WORDS = re.compile(
    r"(?:(?P<bracket> ?\()|(?P<on>,? on |, ))?\b(?P<page>page|pg?\.?|seite|página)\s?$", re.I
)
_NOT_A_HEADING = re.compile(r"[.,;:]$|: *[-+]?\d|\n|^\W*$|^[•*–-] ")


@unchanging()
class NoteMark:
    """The mark of a footnote or an endnote."""

    kind: str
    name: str


@unchanging()
class PageNumber:
    """Where Word printed the page of a bookmark. One that is no aside needs the title of that place as its words."""

    bookmark: str
    is_aside: bool = False


@unchanging()
class Span:
    """Text in one look, where a newline is a line break, or else one `item`. `tags` are HTML's, outermost first."""

    text: str = ""
    tags: tuple[str, ...] = ()
    address: str = ""
    size: float = 0
    item: Picture | NoteMark | PageNumber | None = None


@unchanging(eq=False)
class Paragraph:
    """A paragraph that prints something."""

    role: Role
    spans: tuple[Span, ...]
    bookmarks: tuple[str, ...]

    @cached_property
    def text(self) -> str:
        return "".join(span.text for span in self.spans)

    @property
    def is_bold(self) -> bool:
        return {"strong" in span.tags for span in self.spans if span.text.strip()} == {True}

    @property
    def size(self) -> float:
        return min((span.size for span in self.spans if span.text.strip()), default=0)


@unchanging()
class Cell:
    """A cell of a table."""

    blocks: "Sequence[Block]"
    colspan: int = 1
    rowspan: int = 1

    @property
    def paragraphs(self) -> list[Paragraph]:
        return list(paragraphs_in(self.blocks))

    @property
    def text(self) -> str:
        return " ".join(each.text for each in self.paragraphs)


@unchanging()
class Table:
    """`marked` counts the rows at its top that Word knows as headers."""

    rows: Sequence[Sequence[Cell]]
    marked: int


Block = Paragraph | Table


def paragraphs_in(blocks: Sequence[Block]) -> Iterator[Paragraph]:
    for block in blocks:
        if isinstance(block, Paragraph):
            yield block
        else:
            yield from (each for row in block.rows for cell in row for each in cell.paragraphs)


class Flattener:
    """Turns mammoth's elements into blocks. A bookmark in an empty paragraph passes to the next."""

    def __init__(self, document: WordDocument) -> None:
        self._document = document
        self._bookmarks: list[str] = []

    def blocks(self, elements: Sequence[Any]) -> list[Block]:
        found: list[Block] = []
        for element in elements:
            if isinstance(element, documents.Table):
                found += self._table(element)
            elif isinstance(element, documents.Bookmark):
                self._bookmarks.append(element.name)
            elif isinstance(element, documents.Paragraph):
                role = self._document.roles[element.style_id]
                if spans := _joined(list(self._spans(element.children, Span()))):
                    found.append(Paragraph(role, spans, tuple(self._bookmarks)))
                    self._bookmarks = []
                elif role.is_generated and found and _titles_contents(found[-1]):
                    found.pop()
        return found

    def _table(self, table: Any) -> list[Table]:
        rows = [
            [
                Cell(
                    self.blocks(cell.children), min(max(cell.colspan, 1), MAX_TYPED_TABLE_WIDTH), cell.rowspan
                )
                for cell in row.children
            ]
            for row in table.children
        ]
        if not any(cell.blocks for row in rows for cell in row):
            return []
        marked = [*(row.is_header for row in table.children), False].index(False)
        return [Table(rows, marked)]

    def _spans(self, elements: Sequence[Any], look: Span) -> Iterator[Span]:
        for element in elements:
            if isinstance(element, documents.Run):
                size = element.font_size or _USUAL_SIZE
                yield from self._spans(element.children, replace(look, tags=_tags(element), size=size))
            elif isinstance(element, documents.Hyperlink):
                address = element.href or f"#{element.anchor}"
                yield from self._spans(element.children, replace(look, address=address))
            elif isinstance(element, documents.NoteReference):
                yield Span(item=NoteMark(element.note_type, element.note_id))
            elif not isinstance(element, documents.Bookmark):
                tags = tuple(tag for tag in look.tags if tag != "u" or not look.address)
                yield replace(look, text=_text(element), tags=tags)
            elif element.name in self._document.pictures:
                yield Span(item=self._document.pictures[element.name])
            elif element.name.startswith(PAGE_OF):
                yield Span(item=PageNumber(element.name.removeprefix(PAGE_OF)))
            else:
                self._bookmarks.append(element.name)


def _titles_contents(block: Block) -> bool:
    titles = r"(table of )?contents|index|inhalt(sverzeichnis)?|sommaire|table des matières|índice|contenido"
    return isinstance(block, Paragraph) and bool(re.fullmatch(f"({titles}):?", block.text, re.IGNORECASE))


def _tags(run: Any) -> tuple[str, ...]:
    looks = {
        "strong": run.is_bold,
        "em": run.is_italic,
        "u": run.is_underline,
        "s": run.is_strikethrough,
        "sup": run.vertical_alignment == "superscript",
        "sub": run.vertical_alignment == "subscript",
    }
    return tuple(tag for tag, is_on in looks.items() if is_on)


def _text(element: Any) -> str:
    if isinstance(element, documents.Text):
        return str(element.value).translate(_CHARACTERS)
    if isinstance(element, documents.Checkbox):
        return "☑" if element.checked else "☐"
    return "\n" if isinstance(element, documents.Break) else " "


def _joined(spans: list[Span]) -> tuple[Span, ...]:
    """Word splits runs anywhere, even inside `2d6`. This joins those that look alike, and trims the ends."""
    joined: list[Span] = []
    solid = [index for index, span in enumerate(spans) if span.item or span.text.strip()]
    kept = [span for span in spans[solid[0] : solid[-1] + 1] if span.item or span.text] if solid else []
    for (tags, address, _), alike in groupby(kept, lambda s: (s.tags, s.address, s.item and id(s))):
        run = list(alike)
        text = re.sub(" ?\n[ \n]*", "\n", re.sub(" +", " ", normalize_text("".join(s.text for s in run))))
        size = min((span.size for span in run if span.text.strip()), default=0)
        joined.append(Span(text, tags if text.strip() else (), address, size, run[0].item))
    for place, span in enumerate(joined):
        if isinstance(span.item, PageNumber) and place:
            _drop_page_words(joined, place, span.item)
    if joined:
        joined[0] = replace(joined[0], text=joined[0].text.lstrip())
        joined[-1] = replace(joined[-1], text=joined[-1].text.rstrip())
    return tuple(joined)


def _drop_page_words(spans: list[Span], place: int, number: PageNumber) -> None:
    """The book writes "(page 12)" after a link, so the author's own "on page" or "(p. )" would say it twice."""
    before, after = spans[place - 1], spans[place + 1 : place + 2]
    if not (found := _PAGE_WORDS.search(before.text)):
        return
    is_bracketed = bool(found["bracket"] and after and after[0].text.startswith(")"))
    is_aside = is_bracketed or bool(found["on"])
    spans[place - 1] = replace(before, text=before.text[: found.start(0 if is_aside else "page")])
    spans[place] = Span(item=replace(number, is_aside=is_aside))
    if is_bracketed:
        spans[place + 1] = replace(after[0], text=after[0].text[1:])


def heading_levels(blocks: Sequence[Block]) -> dict[Paragraph, int]:
    """The headings outside tables, from level 1 with no gaps. With no heading styles, they go by their look."""
    lines = [each for each in blocks if isinstance(each, Paragraph) and each.text.strip()]
    ranks = {each: (0, float(each.role.level)) for each in lines if each.role.level is not None}
    if not any(each.role.level for each in lines):
        sizes: Counter[float] = Counter()
        for each in paragraphs_in(blocks):
            sizes[each.size] += 0 if each.is_bold else len(each.text)
        usual = max(sizes, key=sizes.__getitem__, default=0)
        ranks = {each: (1, -each.size) for each in lines if _looks_like_a_heading(each, usual)} | ranks
    order = sorted(set(ranks.values()))
    return {each: min(order.index(rank) + 1, 6) for each, rank in ranks.items()}


def _looks_like_a_heading(line: Paragraph, usual_size: float) -> bool:
    if line.role.mark or len(line.text) > _MAX_HEADING_LENGTH:
        return False
    if line.size >= usual_size + 3:
        return not _NOT_A_HEADING.search(line.text.removesuffix(":"))
    return line.is_bold and line.size >= usual_size and not _NOT_A_HEADING.search(line.text)
