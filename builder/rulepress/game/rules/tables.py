"""Tables as the author defined them. `rows.py` works out their values."""

import re
from collections.abc import Mapping
from dataclasses import field
from functools import cached_property
from typing import Literal

from rulepress.expr import CellText, Expression, Value
from rulepress.findings import Finding, Location
from rulepress.game.rules.ranges import Ranges
from rulepress.game.text.formats import Format
from rulepress.game.text.numbers import read_flag, read_number
from rulepress.game.text.prose import Prose
from rulepress.snippet import Snippet
from rulepress.unchanging import unchanging

ColumnType = Literal["text", "number", "roll", "range", "formula", "flag", "list", "row"]
_AROUND_THE_NUMBER = re.compile(r"(\D*).*\d(\D*)")


@unchanging(eq=False, kw_only=True)
class Column:
    """A table's column. `source` names the table whose rows the cells name. `across` is a grid column's key."""

    name: str
    title: str
    location: Location
    type: ColumnType = "text"
    format: Format = field(default_factory=Format)
    formula: Expression | None = None
    roll: Expression | None = None
    source: Snippet | None = None
    hidden: bool = False
    across: Value = None


@unchanging(eq=False, kw_only=True)
class Cell:
    """What was typed, and its reading by the column's type. `fault` says why it could not be read."""

    typed: Snippet
    value: Value = None
    prose: Prose = ()
    expression: Expression | None = None
    ranges: Ranges | None = None
    fault: Finding | None = None


@unchanging(eq=False)
class Row:
    """A row's cells by column name. Blank cells are left out."""

    cells: Mapping[str, Cell]
    location: Location


@unchanging(eq=False, kw_only=True)
class Table:
    """A rules table. A grid's columns come last; `across_name` is what their formula calls the column's key.

    `key_lists` are the expressions that generated its rows or its grid.
    """

    name: str
    title: str
    location: Location
    columns: tuple[Column, ...]
    rows: tuple[Row, ...]
    across_name: str | None = None
    across_title: str | None = None
    note: Prose = ()
    prints_header: bool = True
    key_lists: tuple[Expression, ...] = ()

    @property
    def key(self) -> Column:
        return self.columns[0]

    @cached_property
    def by_name(self) -> Mapping[str, Column]:
        return {column.name: column for column in self.columns}


@unchanging()
class CellForms:
    """How a column writes flags and amounts. An amount is the text before and after its number, and its unit."""

    has_flags: bool
    amounts: tuple[tuple[str, str, str], ...]

    def read(self, text: str) -> CellText | None:
        """The twin of `ownCell` in records.js."""
        for before, after, unit in self.amounts:
            if text.startswith(before) and text.endswith(after):
                number = read_number(text.removeprefix(before).removesuffix(after))
                if number is not None:
                    return CellText.of(text, number, unit)
        flag = read_flag(text) if self.has_flags else None
        return None if flag is None else CellText.of(text, flag)


def cell_forms(table: Table, column: Column) -> CellForms:
    values = (cell.value for row in table.rows if (cell := row.cells.get(column.name)))
    cells = [value for value in values if isinstance(value, CellText)]
    around = ((_AROUND_THE_NUMBER.fullmatch(cell), cell.unit) for cell in cells if cell.unit)
    amounts = {(parts[1].strip("-+−–. "), parts[2].strip(), unit) for parts, unit in around if parts}
    return CellForms(any(isinstance(cell.meaning, bool) for cell in cells), tuple(sorted(amounts)))
