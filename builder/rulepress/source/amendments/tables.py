"""Builds an amended table, and drops the computed cells that a base typed where they no longer hold."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from rulepress.expr import CellText, ExprError, Scope, show
from rulepress.findings import Location
from rulepress.game.rules.ranges import read_ranges
from rulepress.game.rules.rows import RowValue, TableValue
from rulepress.game.rules.rules import Rules
from rulepress.game.rules.tables import Cell, Column, Row, Table
from rulepress.game.text.numbers import read_number
from rulepress.game.text.printed_names import RenamedKey
from rulepress.game.text.wording import normalize_name, plain_text
from rulepress.snippet import Snippet
from rulepress.source.amendments.merging import report_unknown
from rulepress.source.markdown import MarkdownReader
from rulepress.source.schema.base import validate
from rulepress.source.schema.tables import RowChangesSpec, TableSpec
from rulepress.source.tables.grid_rows import RawRow
from rulepress.source.tables.reader import TableReader
from rulepress.source.tables.row_source import TableBudget
from rulepress.source.yaml.tree import Scalar, Tree
from rulepress.unchanging import unchanging


@unchanging()
class TableLayer:
    """A table's YAML after an amendment. Its rows count only if that amendment gave them."""

    tree: Tree
    has_rows: bool
    changes: RowChangesSpec


class AmendedTableReader(TableReader):
    """Each layer's rows are read by the columns and titles that the table had then, and laid over the earlier ones."""

    def __init__(
        self,
        name: Scalar,
        spec: TableSpec,
        markdown: MarkdownReader,
        scope: Scope,
        room: TableBudget,
        layers: Sequence[TableLayer],
    ) -> None:
        super().__init__(name, spec, markdown, scope, room)
        self._layers = layers
        self._key = str(next(iter(spec.columns)))
        self._names: dict[object, Scalar] = {}
        self._identities: dict[Snippet, object] = {}

    def read(self) -> Table:
        table = super().read()
        self._require_distinct_names(table)
        return replace(table, rows=tuple(map(self._renamed, table.rows)))

    def _require_distinct_names(self, table: Table) -> None:
        """A sheet finds a row by its key or its printed name, so neither may mean two rows."""
        owners = {key: key for key in (self._identity(row.cells[self._key].typed) for row in table.rows)}
        for key, name in self._names.items():
            if key in owners and owners.setdefault(self._identity(name.snippet), key) != key:
                message = f'another row of {self._name} is already called "{name}"'
                self._folder.report("duplicate-name", message, name.location, "choose another printed name")

    def _raw_rows(self, columns: list[Column]) -> list[RawRow]:
        rows: list[RawRow] = []
        for layer in self._layers:
            spec = validate(TableSpec, layer.tree, self._folder, self._name.location)
            if spec is None:
                raise ExprError(self._folder.findings[-1])
            rows = self._without(layer.changes.remove, rows)
            if layer.has_rows:
                rows = self._overlaid(rows, self._rows_of(spec, is_partial=layer is not self._layers[0]))
            self._names |= self._known(layer.changes.names, rows)
        self._require_cells(columns, rows)
        return rows

    def _rows_of(self, spec: TableSpec, is_partial: bool) -> list[RawRow]:
        reader, faults = (
            TableReader(self._name, spec, self._markdown, self._scope, self._room),
            self._folder.findings,
        )
        before = len(faults)
        rows = reader._raw_rows([column for column, _ in reader._declared()])
        if is_partial:
            faults[before:] = [each for each in faults[before:] if each.code != "missing-column" or not rows]
        self._source.key_lists += reader._source.key_lists
        self._source.delimiter = self._source.delimiter or reader._source.delimiter
        return rows

    def _overlaid(self, rows: list[RawRow], changes: list[RawRow]) -> list[RawRow]:
        places = {self._key_of(row): place for place, row in enumerate(rows) if self._key in row.cells}
        rows, count = list(rows), len(rows)
        for change in changes:
            # A key that is given twice is added the second time, and the check of tables reports it.
            if (place := places.pop(self._key_of(change), None)) is None:
                rows.append(change)
            else:
                old = rows[place]
                rows[place] = replace(
                    old, cells={**old.cells, **change.cells, self._key: old.cells[self._key]}
                )
        return self._in_order(rows) if 0 < count < len(rows) else rows

    def _in_order(self, rows: list[RawRow]) -> list[RawRow]:
        """A roll table's new rows go where their numbers belong."""
        spans = [read_ranges(row.cells[self._key].text) if self._key in row.cells else None for row in rows]
        starts = [each.spans[0][0] for each in spans if each and each.spans]
        if not self._spec.roll or len(starts) < len(rows):
            return rows
        # Among dice that start at 1, `0` and `00` are the top face.
        is_last = [row.cells[self._key].text in ("0", "00") and row is not rows[0] for row in rows]
        return [rows[place] for place in sorted(range(len(rows)), key=lambda at: (is_last[at], starts[at]))]

    def _without(self, keys: Sequence[Scalar], rows: list[RawRow]) -> list[RawRow]:
        removed = self._known({key: key for key in keys}, rows)
        return [row for row in rows if self._key_of(row) not in removed]

    def _known(self, named: Mapping[Scalar, Scalar], rows: list[RawRow]) -> dict[object, Scalar]:
        """The mapping, by each key's identity. A key that no row has gets a finding."""
        keys = {self._key_of(row): row.cells[self._key].text for row in rows if self._key in row.cells}
        for key in named:
            if self._identity(key.snippet) not in keys:
                advice = f"give a key from the first column of {self._name}"
                report_unknown(key, "row", keys.values(), advice, self._folder)
        return {self._identity(key.snippet): value for key, value in named.items()}

    def _key_of(self, row: RawRow) -> object:
        return self._identity(row.cells[self._key]) if self._key in row.cells else None

    def _identity(self, key: Snippet) -> object:
        """What two spellings of one key share, such as `2-4` and `2–4`, or `*Rope*` and `rope`."""
        if key not in self._identities:
            number = read_number(key.text)
            found = read_ranges(key.text) if number is None else number
            self._identities[key] = (
                normalize_name(plain_text(self._markdown.text(key))) if found is None else found
            )
        return self._identities[key]

    def _require_cells(self, columns: list[Column], rows: list[RawRow]) -> None:
        """A title for a column that the base has renamed would otherwise add an empty one."""
        first = validate(TableSpec, self._layers[0].tree, self._folder)
        known = first.columns if first else {}
        filled = {name for row in rows for name in row.cells}
        for name, column in self._spec.columns.items():
            if not (name in known or name in filled or column.formula or column.type):
                advice = "remove it or, to add it, give it a `type`, a `formula` or some cells"
                report_unknown(name, "column", known, advice, self._folder)

    def _renamed(self, row: Row) -> Row:
        cell = row.cells[self._key]
        if not (name := self._names.get(self._identity(cell.typed))):
            return row
        prose = self._markdown.text(name.snippet)
        is_name = isinstance(cell.value, str) and not isinstance(cell.value, CellText) and not cell.ranges
        value = RenamedKey.of(str(cell.value), plain_text(prose)) if is_name else cell.value
        return replace(row, cells={**row.cells, self._key: replace(cell, value=value, prose=prose)})


def computed_afresh(rules: Rules, base: Rules, is_own: Callable[[Location], bool]) -> Rules:
    """The rules without each computed cell that a base typed, unless its value is still what it was there."""
    tables = {
        name: _afresh(table, base.table_values[name], is_own) if name in base.tables else table.table
        for name, table in rules.table_values.items()
    }
    return replace(rules, tables=tables)


def _afresh(table: TableValue, before: TableValue, is_own: Callable[[Location], bool]) -> Table:
    columns = {column.name: column for column in table.table.columns}
    computed = [column for column in columns.values() if column.formula]
    rows = []
    for row in table.rows:
        cells = dict(row.row.cells)
        for column in computed:
            cell = cells.get(column.name)
            if cell and not is_own(cell.typed.location) and not _still_holds(row, column, before):
                del cells[column.name]
                columns[column.name] = _formatted_like(cell, columns[column.name])
        rows.append(replace(row.row, cells=cells))
    return replace(table.table, columns=tuple(columns.values()), rows=tuple(rows))


def _still_holds(row: RowValue, column: Column, before: TableValue) -> bool:
    try:
        old = before.item(row.key)
        return column.name in old.row.cells and show(old.member(column.name)) == show(row.value(column))
    except (KeyError, ExprError):
        return False


def _formatted_like(cell: Cell, column: Column) -> Column:
    """A column with no format shows its cells as they were typed, so new values keep the sign that those had."""
    typed = cell.typed.text
    name = "percent" if typed.endswith("%") else "signed" if typed.startswith("+") else None
    return replace(column, format=replace(column.format, name=column.format.name or name))
