"""A Word document's paragraphs and tables as the common nodes. None of its text is read as markup."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from io import BytesIO
from itertools import groupby
from pathlib import Path

from PIL import Image as Raster

from rulepress.findings import Location
from rulepress.game.text.prose import (
    Box,
    Element,
    EmbeddedPicture,
    Heading,
    Image,
    Link,
    Node,
    Prose,
    TypedCell,
    TypedRow,
    TypedTable,
    Words,
    words,
)
from rulepress.game.text.wording import slugify
from rulepress.snippet import Snippet
from rulepress.source.dialects.word import tables
from rulepress.source.dialects.word.cleaning import Picture
from rulepress.source.dialects.word.document import WORD, WordDocument
from rulepress.source.dialects.word.paragraphs import (
    Block,
    Cell,
    Flattener,
    NoteMark,
    PageNumber,
    Paragraph,
    Span,
    Table,
    heading_levels,
    paragraphs_in,
)
from rulepress.source.embedded_pictures import embedded_picture
from rulepress.source.markdown.footnotes import Footnotes
from rulepress.source.markdown.limits import oversize_table
from rulepress.source.markdown.resolver import Resolver, unused_name

MAX_PRINTED_PICTURE_BYTES = 500 * 2**20
_MAX_HEADING_QUOTED = 80


class BlockReader:
    """Makes the nodes of one file. In a location, the line is the number of the paragraph."""

    def __init__(self, file: Path, document: WordDocument, resolver: Resolver) -> None:
        self._file, self._document, self._resolver = file, document, resolver
        self._folder = resolver.folder
        self._footnotes = Footnotes(self._folder, prints_unused=False)
        self._notes: set[NoteMark] = set()
        self._pictures: dict[tuple[str, tuple[float, ...]], EmbeddedPicture | None] = {}
        self._in_note = False
        self._picture_room = MAX_PRINTED_PICTURE_BYTES
        self._line, self._heading = 0, ""
        self._body = Flattener(document).blocks(document.tree.children)
        self._levels = heading_levels(self._body)
        used: dict[str, int] = {}
        self._slugs = {
            each: unused_name(slugify(each.text) or "section", used)
            for each in paragraphs_in(self._body)
            if each in self._levels
        }
        # For each bookmark, its paragraph and the heading that it stands under.
        self._targets: dict[str, Paragraph] = {}
        self._titles: dict[str, str] = {}
        title = file.stem
        for each in paragraphs_in(self._body):
            title = each.text if each in self._levels else title
            self._targets |= dict.fromkeys(each.bookmarks, each)
            self._titles |= dict.fromkeys(each.bookmarks, title)

    def read(self) -> Prose:
        return self._footnotes.attach(self._blocks(self._body), "")

    def _blocks(self, blocks: Sequence[Block]) -> Prose:
        nodes: list[Node] = []
        for kind, alike in groupby(blocks, self._kind):
            run = list(alike)
            lines = [each for each in run if isinstance(each, Paragraph)]
            if kind == "list":
                nodes += self._lists(lines)
            elif kind == "quotation":
                inside = tuple(map(self._paragraph, lines))
                nodes.append(Element(location=inside[0].location, tag="blockquote", children=inside))
            else:
                for each in run:
                    nodes += self._table(each) if isinstance(each, Table) else [self._paragraph(each)]
        return tuple(nodes)

    def _kind(self, block: Block) -> str:
        if isinstance(block, Table) or block in self._levels:
            return ""
        return "list" if block.role.mark else "quotation" if block.role.is_quotation else ""

    def _next_source(self, text: str) -> Snippet:
        """Text that starts at the next paragraph."""
        line, quoted = self._line + 1, text.replace("\n", " ")
        return Snippet(text, self._file, ((0, line, 1),), self._heading or f"paragraph {line}", quoted)

    def _paragraph(self, paragraph: Paragraph, tag: str = "p") -> Node:
        spans, slug = paragraph.spans, self._slugs.get(paragraph)
        if slug:
            self._heading = " ".join(paragraph.text.split())[:_MAX_HEADING_QUOTED]
            # How a heading looks is for the theme to say.
            shared = {"strong", "u"} | set.intersection(*(set(s.tags) for s in spans if s.text.strip()))
            spans = tuple(replace(s, tags=tuple(t for t in s.tags if t not in shared)) for s in spans)
        source = self._next_source(paragraph.text)
        self._line += 1
        at, children = source.location, tuple(self._inlines(spans, source))
        if slug:
            level, anchor = self._levels[paragraph], self._resolver.anchor(slug)
            return Heading(location=at, children=children, level=level, slug=slug, anchor=anchor)
        attributes = {}
        if paragraph.bookmarks:
            name = paragraph.bookmarks[0]
            attributes = {"id": self._resolver.anchor(slugify(name) or "place"), "data-typed-id": name}
        return Element(location=at, children=children, tag=tag, attributes=attributes)

    def _lists(self, items: list[Paragraph]) -> Iterator[Node]:
        """An item holds the deeper ones after it. A new list starts where the marks change, or start again."""
        groups: list[list[Paragraph]] = []
        for item in items:
            if groups and _depth(item) > _depth(groups[-1][0]):
                groups[-1].append(item)
            else:
                groups.append([item])
        marked = [(mark, group) for group in groups if (mark := group[0].role.mark)]
        for (kind, _), run in groupby(
            enumerate(marked), lambda each: (each[1][0].kind, each[1][0].kind and each[1][0].number - each[0])
        ):
            marks, members = zip(*(each for _, each in run), strict=True)
            children = tuple(map(self._item, members))
            attributes = {"type": kind} if kind not in ("", "1") else {}
            attributes |= {"start": str(marks[0].number)} if kind and marks[0].number != 1 else {}
            tag = "ol" if kind else "ul"
            yield Element(location=children[0].location, tag=tag, attributes=attributes, children=children)

    def _item(self, group: list[Paragraph]) -> Node:
        item = self._paragraph(group[0], "li")
        return replace(item, children=(*item.children, *self._lists(group[1:])))

    def _table(self, table: Table) -> list[Node]:
        rows, marked = tables.squared(table), table.marked
        at = self._next_source(_row_text(rows[0])).location
        if len(rows) == len(rows[0]) == 1:
            return [Box(location=at, kind="note", children=self._blocks(rows[0][0].blocks))]
        children: list[Node] = []
        if tables.has_title_row(rows):
            children.append(self._paragraph(rows[0][0].paragraphs[0], "caption"))
            rows, marked = rows[1:], marked - 1
        depth = tables.header_depth(rows, marked)
        for number, row in enumerate(rows):
            start = self._next_source(_row_text(row)).location
            cells = tuple(self._cell(cell, number < depth) for cell in row)
            children.append(TypedRow(location=start, children=cells))
        node = TypedTable(location=at, children=tuple(children))
        if fault := oversize_table(node):
            self._folder.findings.append(fault)
        return [] if fault else [node]

    def _cell(self, cell: Cell, header: bool) -> TypedCell:
        at, inside = self._next_source(cell.text).location, self._blocks(cell.blocks)
        self._line += not inside
        match inside:
            case [Element(tag="p") as only] if not only.attributes:
                inside = only.children
        match inside:
            case [Element(tag="strong") as bold] if header:
                inside = bold.children
        return TypedCell(
            location=at, children=inside, header=header, colspan=cell.colspan, rowspan=cell.rowspan
        )

    def _inlines(self, spans: Sequence[Span], source: Snippet) -> Iterator[Node]:
        """`source` is the text of the spans. Neighbours share the link or tag that is outermost in both."""
        end = 0
        for (address, tags), alike in groupby(spans, lambda s: (s.address, () if s.address else s.tags[:1])):
            for run in [list(alike)] if address or tags else ([span] for span in alike):
                start, end = end, end + sum(len(span.text) for span in run)
                text = source.slice(start, end)
                if address:
                    inside = tuple(self._inlines([replace(span, address="") for span in run], text))
                    yield Link(location=text.location, children=inside, address=self._address(address))
                elif tags:
                    inside = tuple(self._inlines([replace(span, tags=span.tags[1:]) for span in run], text))
                    yield Element(location=text.location, children=inside, tag=tags[0])
                else:
                    yield from self._leaves(run[0], text)

    def _leaves(self, span: Span, source: Snippet) -> Iterator[Node]:
        at = source.location
        if isinstance(span.item, Picture):
            yield self._image(span.item, at)
        elif isinstance(span.item, NoteMark):
            yield self._note(span.item, at)
        elif isinstance(span.item, PageNumber):
            name = span.item.bookmark
            title = () if span.item.is_aside else (words(self._titles.get(name, "…"), at),)
            yield Link(location=at, children=title, address=self._address(f"#{name}"))
        for found in re.finditer(r"[^\n]+|\n", span.text):
            line = source.slice(*found.span())
            if line.text == "\n":
                yield Element(location=line.location, tag="br")
            else:
                yield Words.of(line)

    def _address(self, address: str) -> str:
        target = self._targets.get(address[1:]) if address.startswith("#") else None
        if target is None:
            return "#top" if address == "#_top" else address
        return f"#{self._slugs.get(target) or target.bookmarks[0]}"

    def _note(self, mark: NoteMark, at: Location) -> Node:
        label = f"{mark.kind}-{mark.name}"
        if mark not in self._notes and not self._in_note:  # `Footnotes` reports a note inside a note.
            self._notes.add(mark)
            self._in_note = True
            text = Flattener(self._document).blocks(self._document.note(mark.kind, mark.name))
            self._footnotes.define(label, self._blocks(text), at)
            self._in_note = False
        return self._footnotes.mark(label, at)

    def _image(self, picture: Picture, at: Location) -> Image:
        key = (picture.part or "", picture.crop)
        if picture.part is None:
            message = (
                "this is a chart, a diagram, an inserted file or a link to a picture, so it is not printed"
            )
            hint = "insert it as a picture that is kept in the file; until then a placeholder is printed"
            self._folder.report("missing-image", message, at, hint, "warning")
        elif key not in self._pictures:
            data = self._document.picture_data(picture.part)
            self._spend(len(data))
            whole = embedded_picture(data, at, self._folder)
            if whole and picture.crop:
                whole = embedded_picture(self._cropped(data, picture.crop), at, self._folder)
            self._pictures[key] = whole
        elif again := self._pictures[key]:
            self._spend(len(again.data))
        return Image(
            location=at,
            address="picture",
            file=None,
            alt=" ".join(picture.alt.split()),
            width=f"{picture.points:.0f}pt" if picture.points >= 1 else "",
            embedded=self._pictures.get(key),
        )

    def _spend(self, size: int) -> None:
        self._picture_room -= size
        if self._picture_room < 0:
            raise WORD.over_limit(
                f"{MAX_PRINTED_PICTURE_BYTES // 2**20} MB of pictures, each as often as it is used"
            )

    def _cropped(self, data: bytes, crop: tuple[float, ...]) -> bytes:
        """Word keeps what was cut off, which the author does not mean to show. Damage gives no bytes."""
        (left, top, right, bottom), output = crop, BytesIO()
        try:
            with Raster.open(BytesIO(data)) as image:
                width, height = image.size
                self._spend(width * height)
                box = (left * width, top * height, (1 - right) * width, (1 - bottom) * height)
                kind = "JPEG" if image.format in ("JPEG", "MPO") or image.mode == "CMYK" else "PNG"
                image.crop(box).save(output, kind, quality=95, icc_profile=image.info.get("icc_profile"))
        except (OSError, ValueError, SyntaxError, SystemError):
            return b""
        return output.getvalue()


def _depth(item: Paragraph) -> int:
    return item.role.mark.depth if item.role.mark else 0


def _row_text(row: Sequence[Cell]) -> str:
    return " | ".join(cell.text for cell in row)
