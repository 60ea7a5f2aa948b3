"""How any table is set: what lines up, and how it is made to fit."""

import re
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from math import sqrt

from markupsafe import Markup, escape

from rulepress.findings import Location
from rulepress.game.text.languages import language_for
from rulepress.render.context import Context, Drawn
from rulepress.render.measure import Measure, line_count, text_width
from rulepress.render.table_rolls import TableRoll
from rulepress.unchanging import unchanging

# These three mirror content.css: the size of table type, and a cell's padding in its own ems.
_TYPE_SIZE = 0.92
_PADDING, _TIGHT_PADDING = 0.9, 0.4
_MIN_SCALE = 0.6
_SHORT_LABEL = 7.5
# A wider word, such as a web address, may break anywhere; and no text needs a wider column.
_MAX_COLUMN_WIDTH = 18
_FIGURE = re.compile(
    r"[\W\d]*(?:\d(?:[a-z]{0,2}|\.º)|[dw]\d+|\d (?:or|to|oder|bis|ou|à|o|a) \w+)?[\W\d]*|yes|no|n/a|ja|nein|oui|non|sí",
    re.IGNORECASE,
)


@unchanging()
class Cell:
    """A drawn cell, measured by its `text`. `shift` moves a centred number, in digits.

    `holder` is what stands for it among the keys of the page's rolls.
    """

    html: Markup
    text: str
    location: Location
    header: bool = False
    align: str | None = None
    colspan: int = 1
    rowspan: int = 1
    role: str = ""
    shift: float = 0
    wide: bool = False
    holder: Hashable = None

    @property
    def attributes(self) -> Markup:
        """Its look and its spans, as HTML. A template would take several times as long over each cell."""
        classes = " ".join(filter(None, (self.align, self.role)))
        return Markup(
            (f' class="{escape(classes)}"' if classes else "")
            + (f' style="text-indent: {self.shift}ch"' if self.shift else "")
            + (f' colspan="{self.colspan}"' if self.colspan > 1 else "")
            + (f' rowspan="{self.rowspan}"' if self.rowspan > 1 else "")
        )


@unchanging()
class Row:
    """One row of drawn cells."""

    cells: tuple[Cell, ...]
    anchor: str | None = None


@dataclass(frozen=True, kw_only=True)
class Grid:
    """A table whose cells are drawn but not yet fitted. It is `wide` if its title is."""

    location: Location
    head: tuple[Row, ...]
    body: tuple[Row, ...]
    title: str = ""
    notes: str = ""
    wide: bool = False
    anchor: str | None = None
    # The percentage that the author gave each column, or 0.
    widths: tuple[float, ...] = ()
    rolls: tuple[TableRoll, ...] = ()


@dataclass(frozen=True)
class _Column:
    """Widths in ems: the least that breaks no word, the least that reads well, and all on one line."""

    figures: bool
    whole: bool
    least: float
    easy: float
    natural: float
    lead: float
    tail: float
    number: re.Pattern[str]


@dataclass(frozen=True)
class Fit:
    """How a table is made to fit: across the columns, with less padding, or in smaller type."""

    spans: bool = False
    tight: bool = False
    scale: float = 1


def draw_grid(grid: Grid, r: Context) -> Drawn:
    head, body = placed(grid.head), placed(grid.body)
    count = max((start + cell.colspan for row in (*head, *body) for start, cell in row), default=0)
    pattern = _number_pattern(language_for(r.game.settings.language).point)
    columns = [_column(_texts(head, number), _texts(body, number), pattern) for number in range(count)]
    fit = _fit(columns, r.measure) if r.medium.paged else Fit()
    room = (r.measure.page if fit.spans else r.measure.column) / _TYPE_SIZE
    lines = 1 + sum(
        1.1 * line_count("    ".join(c.text for c in row.cells), room) for row in (*grid.head, *grid.body)
    )
    looks = {
        "short": r.measure.is_short(lines * 0.62),
        "tight": fit.tight,
        "slim": not grid.widths
        and room > 38
        and count < 5
        and sum(column.natural + _PADDING for column in columns) < room * 0.4,
        "headless": not head,
        "grid": _is_grid(columns),
    }
    html = r.template(
        "blocks/table.html",
        grid=replace(
            grid, head=_lined_up(grid.head, columns, False), body=_lined_up(grid.body, columns, True)
        ),
        classes=[name for name, applies in looks.items() if applies],
        scale=fit.scale,
        shares=grid.widths or _even_shares(columns, room / fit.scale),
        least_width=round(sum(column.easy + _PADDING for column in columns)),
        best_width=round(
            sum(max(min(c.natural, _MAX_COLUMN_WIDTH), c.easy) + _PADDING for c in columns) * 1.1
        ),
    )
    cells = (cell for row in (*grid.head, *grid.body) for cell in row.cells)
    return Drawn(html, fit.spans or grid.wide or any(cell.wide for cell in cells))


def placed(rows: Sequence[Row]) -> list[list[tuple[int, Cell]]]:
    """Each cell with the number of the column in which it starts, allowing for spans."""
    taken_until: dict[int, int] = {}
    result = []
    for number, row in enumerate(rows):
        start, cells = 0, []
        for cell in row.cells:
            while taken_until.get(start, 0) > number:
                start += 1
            cells.append((start, cell))
            taken_until.update(dict.fromkeys(range(start, start + cell.colspan), number + cell.rowspan))
            start += cell.colspan
        result.append(cells)
    return result


def _texts(rows: list[list[tuple[int, Cell]]], number: int) -> list[str]:
    return [
        cell.text
        for row in rows
        for start, cell in row
        if start == number and cell.colspan == 1 and cell.text
    ]


def _number_pattern(point: str) -> re.Pattern[str]:
    """A number's whole part, and the rest of it."""
    whole = rf"[<>~×+−–-]?\d+(?:(?![{point}])[,.’\s]\d{{3}})*"
    return re.compile(rf"({whole})((?:[{point}]\d+)?(?:\s?%|\s[^\W\d]{{1,6}})?[*†]?)")


def _column(headers: list[str], texts: list[str], number: re.Pattern[str]) -> _Column:
    longest = max(map(text_width, texts), default=0)
    figures = sum(_is_figure(text, number) for text in texts) >= len(texts) * 0.7 and longest <= _SHORT_LABEL
    whole = longest <= (_SHORT_LABEL if figures else _SHORT_LABEL / 2)
    words = [text_width(word) * 1.05 for text in (*headers, *texts) for word in text.split()]
    least = min(max([*words, longest if whole else 0]), _MAX_COLUMN_WIDTH)
    # Longer text needs a wider column, though not in proportion: it may also take more lines.
    easy = max(least, min(longest, 1.75 * sqrt(longest), _MAX_COLUMN_WIDTH))
    numbers = [number.fullmatch(text) for text in texts if text.lstrip("<>~×+−–-")[:1].isdigit()]
    parts = [(_digits(match[1]), _digits(match[2])) for match in numbers if match] if all(numbers) else []
    lead, tail = (max(side) for side in zip((0, 0), *parts, strict=True))
    return _Column(figures, whole, least, easy, max([longest, *map(text_width, headers)]), lead, tail, number)


def _is_figure(text: str, number: re.Pattern[str]) -> bool:
    is_code = len(text) <= 3 and text.isupper()
    return is_code or (len(text) < 20 and bool(number.fullmatch(text) or _FIGURE.fullmatch(text)))


def _digits(text: str) -> float:
    return text_width(text) / text_width("0")


def _fit(columns: list[_Column], measure: Measure) -> Fit:
    """Tries, in turn: as it is, less padding, across the columns, and smaller type."""
    easy = sum(column.easy for column in columns)
    for spans, room in ((False, measure.column), (True, measure.page)):
        for tight, padding in ((False, _PADDING), (True, _TIGHT_PADDING)):
            if (easy + padding * len(columns)) * _TYPE_SIZE <= room:
                return Fit(spans, tight)
    least = sum(column.least + _TIGHT_PADDING for column in columns) * _TYPE_SIZE
    scale = min(max(measure.page / least, _MIN_SCALE), 0.92)
    return Fit(measure.page > measure.column, tight=True, scale=round(scale, 2))


def _is_grid(columns: list[_Column]) -> bool:
    return len(columns) > 3 and all(column.figures for column in columns[1:])


def _even_shares(columns: list[_Column], room: float) -> list[float]:
    """Percentages that give a grid of figures columns of one width, if there is room; else none."""
    if not _is_grid(columns):
        return []
    first, count = columns[0].natural + _PADDING, len(columns) - 1
    each = min((room - first) / count, room / len(columns))
    if each < max(column.least for column in columns[1:]) + _TIGHT_PADDING:
        return []
    return [round(100 * width / room, 2) for width in (room - each * count, *[each] * count)]


def _lined_up(rows: Sequence[Row], columns: list[_Column], in_body: bool) -> tuple[Row, ...]:
    return tuple(
        replace(row, cells=tuple(_aligned(cell, columns[start], in_body) for start, cell in cells))
        for row, cells in zip(rows, placed(rows), strict=True)
    )


def _aligned(cell: Cell, column: _Column, in_body: bool) -> Cell:
    """Figures are centred under their header, each shifted so that the units stand in one line."""
    if cell.colspan > 1:
        return cell if in_body else replace(cell, align=cell.align or "center")
    align = cell.align or ("center" if column.figures else None)
    if not in_body:
        return replace(cell, align=align, role=cell.role or ("whole" if len(cell.text) <= 5 else ""))
    if column.least == _MAX_COLUMN_WIDTH:
        return replace(cell, role="anywhere")
    number = column.number.fullmatch(cell.text) if align == "center" and column.lead else None
    shift = (column.lead - _digits(number[1])) - (column.tail - _digits(number[2])) if number else 0
    return replace(cell, align=align, role="whole" if column.whole else cell.role, shift=round(shift, 2))
