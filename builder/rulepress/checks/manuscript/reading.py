"""A game's text as the checks of a manuscript read it: once, and without working anything out."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from itertools import takewhile
from pathlib import Path

from rulepress.checks.manuscript.grids import Grid, grid_of, loose_rows
from rulepress.checks.manuscript.typed_dice import HAS_DIE
from rulepress.checks.passages import passages
from rulepress.checks.runs import Run, runs
from rulepress.findings import Location
from rulepress.game.game import Game
from rulepress.game.text.prose import (
    Code,
    Computed,
    Element,
    Heading,
    Node,
    Prose,
    StatBlock,
    TableBlock,
    TypedTable,
    Words,
    walk,
)
from rulepress.unchanging import unchanging

# One character for one, so that offsets stay true.
_ASCII_SIGNS = str.maketrans("−–—‑‒‐－＋×\n\t\u00a0\u2009\u202f\u2002\u2007\u200a", "-------+x        ")
_OTHER_SIGN = re.compile(f"[{''.join(map(chr, _ASCII_SIGNS))}]")
_DIGIT = re.compile(r"\d")
_HIDDEN = "\ufffc"
_NEIGHBOURS = 2


@unchanging(eq=False)
class Line:
    """A paragraph, heading or cell, with plain dashes and spaces. Code and `{{ }}` are blotted out.

    `column` is the header over a cell, and `previous` the text of the line before.
    """

    text: str
    run: Run
    column: str
    previous: str

    @property
    def is_heading(self) -> bool:
        return isinstance(self.run.block, Heading)

    @property
    def has_digit(self) -> bool:
        """Far quicker to ask than to search for a figure."""
        return _DIGIT.search(self.text) is not None

    @property
    def file(self) -> Path:
        return self.run.pieces[0].node.location.file

    def locate(self, start: int, end: int) -> Location:
        return self.places(start, end)[0]

    def places(self, start: int, end: int) -> tuple[Location, ...]:
        """Markup may cut one stretch of text into several."""
        return tuple(
            piece.node.snippet.locate(max(start - piece.start, 0), min(end - piece.start, len(piece.text)))
            if isinstance(piece.node, Words)
            else piece.node.location
            for piece in self.run.pieces
            if piece.start < end and start < piece.start + len(piece.text)
        )


@unchanging(eq=False)
class ManuscriptTable:
    """A table in the text. `typed` is None for loose rows. `around` is its caption and the blocks beside it.

    `before` are those of them that lead up to it, with no other table between.
    """

    grid: Grid
    typed: TypedTable | None
    around: Prose
    repeats_rules: bool
    before: Prose = ()


@unchanging(eq=False)
class Manuscript:
    lines: tuple[Line, ...]
    tables: tuple[ManuscriptTable, ...]
    rule_names: frozenset[str]
    language: str
    stat_blocks: tuple[StatBlock, ...]

    @cached_property
    def lines_with_dice(self) -> list[Line]:
        return [line for line in self.lines if HAS_DIE.search(line.text)]


def normalize_signs(text: str) -> str:
    """With plain dashes and spaces. On a paragraph this is several times quicker than `translate` alone."""
    if text.isascii():
        return text.replace("\n", " ").replace("\t", " ")
    return _OTHER_SIGN.sub(lambda sign: sign[0].translate(_ASCII_SIGNS), text)


def read(game: Game) -> Manuscript:
    lines: list[Line] = []
    tables: list[ManuscriptTable] = []
    blocks: list[StatBlock] = []
    for prose in _texts(game):
        found = list(tables_in(prose))
        tables += found
        columns = dict(pair for table in found for pair in _column_headers(table.grid))
        lines += lines_of(prose, columns)
        blocks += (node for node in walk(prose) if isinstance(node, StatBlock))
    names = frozenset(() if game.plain else game.rules.names())
    return Manuscript(tuple(lines), tuple(tables), names, game.rules.language, tuple(blocks))


def lines_of(prose: Prose, columns: Mapping[Node | None, str]) -> Iterator[Line]:
    previous = ""
    for run in _unbroken(runs(prose, None)):
        text = "".join(
            _HIDDEN * len(piece.text) if isinstance(piece.node, Code | Computed) else piece.text
            for piece in run.pieces
        )
        text = normalize_signs(text)
        if text.strip():
            yield Line(text, run, columns.get(run.block, ""), previous)
            previous = text


def _unbroken(found: Iterable[Run]) -> list[Run]:
    """A `<br>` may stand between a number and its brackets."""
    joined: list[Run] = []
    for run in found:
        if joined and joined[-1].block is run.block and run.text.lstrip().startswith("("):
            first = joined.pop()
            moved = (replace(piece, start=piece.start + len(first.text)) for piece in run.pieces)
            run = Run(run.block, first.text + run.text, (*first.pieces, *moved))
        joined.append(run)
    return joined


def _texts(game: Game) -> list[Prose]:
    """A deck's text is typed once, however many cards print it."""
    return list(dict.fromkeys(prose for prose, _ in passages(game)))


def tables_in(prose: Prose, parent: Node | None = None) -> Iterator[ManuscriptTable]:
    for place, node in enumerate(prose):
        if isinstance(node, Words):
            continue
        if isinstance(node, TypedTable):
            near = (
                *prose[max(place - _NEIGHBOURS, 0) : place],
                *node.children,
                *prose[place + 1 : place + 2],
            )
            around = tuple(each for each in near if isinstance(each, Element | Heading))
            above = takewhile(around.__contains__, reversed(prose[max(place - _NEIGHBOURS, 0) : place]))
            before = (*reversed([*above]), *(each for each in node.children if each in around))
            yield ManuscriptTable(grid_of(node), node, around, isinstance(parent, TableBlock), before)
        elif isinstance(node, Element) and node.tag == "p" and (grid := loose_rows(node)):
            yield ManuscriptTable(grid, None, (), isinstance(parent, TableBlock))
        if node.children:
            yield from tables_in(node.children, node)


def _column_headers(grid: Grid) -> Iterator[tuple[Node | None, str]]:
    """A row that stands out is a new header for those under it."""
    headers = [""] * grid.width
    for row in grid.rows:
        for header, slot in zip(headers, row, strict=True):
            if slot.cell and header:
                yield from ((node, header) for node in walk((slot.cell,)))
        if not any(headers) or (any(slot.text for slot in row) and all(slot.stands_out for slot in row)):
            headers = [slot.text for slot in row]
