"""A typed table as rows and columns of text, with its spans laid out."""

import re
from collections.abc import Iterator
from dataclasses import replace

from rulepress.findings import Location
from rulepress.game.text.prose import Element, Node, Prose, TypedCell, TypedTable, Words
from rulepress.game.text.wording import plain_text
from rulepress.source.markdown.limits import MAX_TYPED_TABLE_WIDTH
from rulepress.unchanging import unchanging

_NOTE_MARK = re.compile(r"[\d, ]+|[a-z]")


@unchanging(eq=False)
class Slot:
    """One square of a grid. A spanning cell fills several: those after its first are `across` or `down`."""

    text: str = ""
    cell: TypedCell | None = None
    across: bool = False
    down: bool = False

    @property
    def own_text(self) -> str:
        return "" if self.across or self.down else self.text

    @property
    def stands_out(self) -> bool:
        """Whether it is a header cell, or wholly bold or italic."""
        if not self.cell:
            return False
        return self.cell.header or all(
            isinstance(node, Element) and node.tag in ("strong", "em") for node in self.cell.children
        )


@unchanging(eq=False)
class Grid:
    """A table in which every row has the same number of slots. `locations` are those of the rows."""

    rows: tuple[tuple[Slot, ...], ...]
    locations: tuple[Location, ...]

    @property
    def width(self) -> int:
        return len(self.rows[0]) if self.rows else 0

    def turned(self) -> "Grid":
        """With its columns as rows."""
        rows = tuple(
            tuple(Slot(slot.text, slot.cell, across=slot.down, down=slot.across) for slot in column)
            for column in zip(*self.rows, strict=True)
        )
        return Grid(rows, self.locations[:1] * len(rows))


def grid_of(table: TypedTable) -> Grid:
    rows: list[dict[int, Slot]] = [{} for _ in table.rows]
    for number, row in enumerate(table.rows):
        column = 0
        for cell in row.cells:
            while column in rows[number]:
                column += 1
            text, span = _without_note_marks(cell), max(min(cell.colspan, MAX_TYPED_TABLE_WIDTH - column), 1)
            for down, covered in enumerate(rows[number : number + cell.rowspan]):
                for across in range(span):
                    covered[column + across] = Slot(text, cell, bool(across), bool(down))
            column += span
    return _squared(rows, [row.location for row in table.rows])


def _without_note_marks(cell: TypedCell) -> str:
    """`40<sup>1</sup>` is not 401."""

    def unmarked(prose: Prose) -> Prose:
        return tuple(
            replace(node, children=unmarked(node.children)) if isinstance(node, Element) else node
            for node in prose
            if not _is_note_mark(node)
        )

    return plain_text(unmarked(cell.children)) or plain_text(cell.children)


def _is_note_mark(node: Node) -> bool:
    is_raised = isinstance(node, Element) and node.tag == "sup"
    return is_raised and bool(_NOTE_MARK.fullmatch(plain_text(node.children)))


def loose_rows(paragraph: Node) -> Grid | None:
    """Rows that go on after a blank line, with no header, are a paragraph to Markdown."""
    first = paragraph.children[0] if paragraph.children else None
    if not (isinstance(first, Words) and first.text.startswith("|")):
        return None
    lines = [line.strip().strip("|").split("|") for line in "".join(_typed(paragraph)).split("\n")]
    if max(map(len, lines)) > MAX_TYPED_TABLE_WIDTH:
        return None
    rows = [{column: Slot(text.strip()) for column, text in enumerate(line)} for line in lines]
    return _squared(rows, [paragraph.location] * len(rows))


def _typed(paragraph: Node) -> Iterator[str]:
    for node in paragraph.children:
        is_break = isinstance(node, Element) and node.tag == "br"
        yield node.text if isinstance(node, Words) else "\n" if is_break else plain_text((node,))


def _squared(rows: list[dict[int, Slot]], locations: list[Location]) -> Grid:
    width = max((max(row, default=-1) + 1 for row in rows), default=0)
    empty = Slot()
    return Grid(tuple(tuple(row.get(at, empty) for at in range(width)) for row in rows), tuple(locations))
