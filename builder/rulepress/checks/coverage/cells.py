"""Which rule a cell of a typed table may stand for, from its row and its column."""

from collections.abc import Iterator

from rulepress.checks.coverage.guesses import Guess
from rulepress.checks.coverage.names import (
    COINS,
    NameIndex,
    column_phrases,
    column_synonyms,
    column_unit,
    stems,
    unbracketed,
)
from rulepress.game.rules.rows import RowValue
from rulepress.game.text.numbers import read_number
from rulepress.game.text.prose import TypedCell, TypedTable
from rulepress.game.text.wording import plain_text
from rulepress.unchanging import unchanging


@unchanging()
class CellPosition:
    """A cell by its index in the texts of its `row` and of the table's `headers`."""

    headers: tuple[str, ...]
    row: tuple[str, ...]
    index: int


def cell_positions(table: TypedTable) -> Iterator[tuple[TypedCell, CellPosition]]:
    if not table.rows or any(cell.colspan * cell.rowspan > 1 for row in table.rows for cell in row.cells):
        return
    headers, *rows = (tuple(plain_text(cell.children) for cell in row.cells) for row in table.rows)
    for row, texts in zip(table.rows[1:], rows, strict=True):
        for index, cell in enumerate(row.cells[: len(headers)]):
            yield cell, CellPosition(headers, texts, index)


def cell_guesses(place: CellPosition, unit: str, names: NameIndex) -> Iterator[Guess]:
    """`unit` is what the cell holds besides its number."""
    header = place.headers[place.index]
    # The nearest name to the left, since two tables may stand side by side.
    keyed = (_rows(place.headers[index], place.row[index], names) for index in reversed(range(place.index)))
    for row in next(filter(None, keyed), []):
        yield from _in_row(row, header, unit)
    if place.index:
        for row in names.rows(stems(header)):  # The table lies on its side.
            yield from _in_row(row, place.row[0], unit)
        for name in names.values(stems(place.row[0])):
            yield Guess(name, sure=len(place.row) == 2)


def _rows(header: str, key: str, names: NameIndex) -> list[RowValue]:
    """A number is a row's key only under the title of the key column."""
    if read_number(key) is None:
        return names.rows(stems(key))
    tables = (table for table in names.tables if stems(header) in column_phrases(table.table.key))
    return [row for table in tables if table.table.key.type != "range" and (row := table.named(key))]


def _in_row(row: RowValue, header: str, unit: str) -> Iterator[Guess]:
    if in_grid := row.owner.grid_column(header if (number := read_number(header)) is None else number):
        yield Guess((row, in_grid), sure=not unit)
    for column in row.table.columns[1:]:
        titles = column_phrases(column) | column_synonyms(column)
        if column.across is None and {stems(header), unbracketed(header)} & titles:
            typed_unit = stems(unit) or stems(header)[len(unbracketed(header)) + 1 : -1]
            typed_unit = typed_unit or (stems(header) if COINS.issuperset(stems(header)) else ())
            is_same = typed_unit == column_unit(column) or not typed_unit
            yield Guess((row, column), is_same or (len(typed_unit) == 1 and not column_unit(column)))
