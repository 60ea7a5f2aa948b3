"""Markdown as a tree. Every node knows where it was typed.

Raw HTML is read into the same nodes, so no markup of the author's reaches a page unescaped.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import field, replace
from functools import cached_property
from pathlib import Path
from typing import Literal, TypeAlias

from rulepress.expr import Expression, Scope
from rulepress.findings import Finding, Location
from rulepress.snippet import Snippet
from rulepress.unchanging import unchanging


@unchanging(eq=False, kw_only=True)
class Node:
    """`scope` is set on a copy that `::: each` or a template made, and overrides that of the text around it."""

    location: Location
    children: "Prose" = ()
    scope: Scope | None = field(default=None, repr=False)


Prose: TypeAlias = tuple[Node, ...]


@unchanging(eq=False, kw_only=True)
class Words(Node):
    """Plain text, with quotes and dashes as typed. A line break in the source is kept as a newline."""

    snippet: Snippet

    @classmethod
    def of(cls, snippet: Snippet) -> "Words":
        """Words that are located by their snippet, and only if asked: most nodes are such, and few are asked."""
        made = cls.__new__(cls)
        object.__setattr__(made, "snippet", snippet)
        return made

    @cached_property  # type: ignore[misc]
    def location(self) -> Location:
        return self.snippet.location

    @property
    def text(self) -> str:
        return self.snippet.text


@unchanging(eq=False, kw_only=True)
class Element(Node):
    """Ordinary structure, by its HTML name: p, em, strong, ul, ol, li, blockquote, br, hr, div and so on."""

    tag: str
    attributes: Mapping[str, str] = field(default_factory=dict)


@unchanging(eq=False, kw_only=True)
class Code(Node):
    text: str
    block: bool


@unchanging(eq=False, kw_only=True)
class Heading(Node):
    """A heading. `slug` is what a link in the source says; `anchor` is the same made unique in the book."""

    level: int
    slug: str
    anchor: str
    classes: tuple[str, ...] = ()
    slug_is_typed: bool = False
    # Where the author files it in the index, as typed: "Combat: mounted; Horses", or "none".
    index: str = ""


@unchanging(eq=False, kw_only=True)
class Link(Node):
    address: str


@unchanging()
class EmbeddedPicture:
    """A raster picture that is kept inside a manuscript's file. `name` is a file name made from its content."""

    name: str
    data: bytes = field(repr=False, compare=False)


@unchanging(eq=False, kw_only=True)
class Image(Node):
    """A picture: a real `file` inside the game folder, or an `embedded` one. With neither, it is missing."""

    address: str
    file: Path | None
    alt: str
    caption: str = ""
    classes: tuple[str, ...] = ()
    # CSS lengths, or empty.
    width: str = ""
    height: str = ""
    embedded: EmbeddedPicture | None = None

    @property
    def is_missing(self) -> bool:
        return self.file is None and self.embedded is None


@unchanging(eq=False, kw_only=True)
class Footnote(Node):
    """A footnote, which stands at its mark in the text. The children are the note's blocks."""


@unchanging(eq=False, kw_only=True)
class Computed(Node):
    """`{{ expression | format }}`"""

    expression: Expression
    format: str | None = None


@unchanging(eq=False, kw_only=True)
class Claim(Node):
    """`[children]{= expression}`"""

    expression: Expression


@unchanging(eq=False, kw_only=True)
class Mention(Node):
    """`[[table:name|label]]`; the children are the words to print."""

    name: str
    has_label: bool = False


@unchanging(eq=False, kw_only=True)
class TypedCell(Node):
    header: bool = False
    align: str | None = None
    colspan: int = 1
    rowspan: int = 1
    # A percentage of the table's width, or 0.
    width: float = 0


@unchanging(eq=False, kw_only=True)
class TypedRow(Node):
    """A row of a typed table, which may have more or fewer cells than the header."""

    @property
    def cells(self) -> tuple[TypedCell, ...]:
        return tuple(child for child in self.children if isinstance(child, TypedCell))

    @property
    def is_header(self) -> bool:
        return bool(self.cells) and all(cell.header for cell in self.cells)


@unchanging(eq=False, kw_only=True)
class TypedTable(Node):
    """A pipe table or an HTML table. Its children are rows, and perhaps a `caption` element."""

    @property
    def rows(self) -> tuple[TypedRow, ...]:
        return tuple(child for child in self.children if isinstance(child, TypedRow))

    @property
    def widths(self) -> tuple[float, ...]:
        """Each column's percentage of the width, or 0. It is empty if no column has one."""
        widths = tuple(cell.width for cell in self._whole_row.cells) if self.rows else ()
        return widths if any(widths) else ()

    def with_widths(self, widths: Sequence[float]) -> "TypedTable":
        if not (self.rows and any(widths)):
            return self
        row, given = self._whole_row, iter(widths)
        sized = replace(row, children=tuple(replace(c, width=next(given, 0) or c.width) for c in row.cells))
        return replace(self, children=tuple(sized if child is row else child for child in self.children))

    @property
    def _whole_row(self) -> TypedRow:
        return max(self.rows, key=lambda row: len(row.cells))


@unchanging(eq=False, kw_only=True)
class Box(Node):
    """`::: note`, `example`, `read-aloud`, `wide` or a box of the game's own, with an optional title."""

    kind: str
    title: Prose = ()
    classes: tuple[str, ...] = ()


@unchanging(eq=False, kw_only=True)
class StatBlock(Box):
    """`::: stat-block`, or what `::: character` expands to. The title is its name."""

    kind: str = "stat-block"
    slug: str = ""
    anchor: str = ""
    slug_is_typed: bool = False
    # The level of the manuscript's heading that became its name, which keeps its place in the contents; or 0.
    level: int = 0
    # The sample character that it prints, if any.
    character: str | None = None


@unchanging(eq=False, kw_only=True)
class CharacterStats(Node):
    """The fields of a sample character, in a stat block whose sheet has no template."""

    character: str


@unchanging(eq=False, kw_only=True)
class IfBlock(Node):
    """`::: if`"""

    condition: Expression


@unchanging(eq=False, kw_only=True)
class EachBlock(Node):
    """`::: each`"""

    items: Expression
    where: Expression | None = None


@unchanging(eq=False, kw_only=True)
class Unexpanded(Node):
    """What stands for a block that could not be expanded, with the reason."""

    fault: Finding


@unchanging(eq=False, kw_only=True)
class RowsBlock(Node):
    """A block that prints rows of a rules table. No `columns` means all that are not hidden."""

    table: Snippet
    title: str | None = None
    columns: tuple[Snippet, ...] = ()
    where: Expression | None = None


@unchanging(eq=False, kw_only=True)
class TableBlock(RowsBlock):
    """`::: table`. A typed table among the children is printed instead; the other children are notes."""

    @property
    def typed(self) -> tuple[TypedTable, ...]:
        return tuple(child for child in self.children if isinstance(child, TypedTable))


@unchanging(eq=False, kw_only=True)
class EntriesBlock(RowsBlock):
    """`::: entries`. The children are printed before the entries."""


@unchanging(eq=False, kw_only=True)
class CharacterBlock(Node):
    """`::: character`. The children are printed at the foot of the stat block."""

    name: Snippet
    classes: tuple[str, ...] = ()


@unchanging()
class ChartSeries:
    """One roll of a chart, and its name in the legend."""

    expression: Expression
    label: str | None = None


@unchanging(eq=False, kw_only=True)
class ChartBlock(Node):
    """`::: chart`. The children are the caption, and `source` is the rest of its first line."""

    source: str
    series: tuple[ChartSeries, ...]
    at_least: bool = False


@unchanging(eq=False, kw_only=True)
class TermEntry(Node):
    """One term in a glossary. The children are a `dt` element for its name and a `dd` for its meaning."""

    name: str
    anchor: str


@unchanging(eq=False, kw_only=True)
class GlossaryBlock(Node):
    """`::: glossary`. Loading puts the game's terms after whatever was typed inside."""

    @property
    def entries(self) -> tuple[TermEntry, ...]:
        return tuple(child for child in self.children if isinstance(child, TermEntry))


@unchanging(eq=False, kw_only=True)
class Break(Node):
    """`::: page-break` or `::: column-break`. It is never inside another block."""

    kind: Literal["page", "column"]


def walk(prose: Prose) -> Iterator[Node]:
    """Every node, in reading order."""
    pending = list(reversed(prose))
    while pending:
        node = pending.pop()
        yield node
        if type(node) is not Words:
            pending += node.children[::-1]
            if isinstance(node, Box):
                pending += node.title[::-1]


def is_conditional(prose: Prose) -> bool:
    """Whether it holds an `::: if` or an `::: each`, so that what it says is known only once it is expanded."""
    return any(isinstance(node, IfBlock | EachBlock) for node in walk(prose))


def expressions_of(node: Node) -> tuple[Expression, ...]:
    """Those that the node itself prints or checks."""
    if isinstance(node, ChartBlock):
        return tuple(each.expression for each in node.series)
    if isinstance(node, IfBlock):
        return (node.condition,)
    return (node.expression,) if isinstance(node, Computed | Claim) else ()


def words(text: str, location: Location) -> Words:
    """Text that rulepress supplies itself, blamed on `location`."""
    return Words(location=location, snippet=Snippet.at(text, location))


ChapterKind = Literal["chapter", "appendix", "part", "front"]


@unchanging(eq=False, kw_only=True)
class Chapter:
    """A chapter. `slug` is unique in the book and safe as a file name. Headings in `body` are level 2 or deeper.

    In plain Markdown, links also reach a chapter by its `permalink`, and a part by the `folder` that it opens.
    """

    slug: str
    file: Path
    heading: Heading
    body: Prose
    kind: ChapterKind = "chapter"
    permalink: str | None = None
    folder: Path | None = None
