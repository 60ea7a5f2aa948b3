"""Matches a table typed in Markdown with the rules table that it repeats."""

from functools import cached_property

from rulepress.expr import ExprError, show
from rulepress.findings import Finding
from rulepress.game.rules.ranges import read_ranges
from rulepress.game.rules.rows import RowValue, TableValue
from rulepress.game.rules.rules import Rules
from rulepress.game.rules.selection import column_named
from rulepress.game.rules.tables import Column
from rulepress.game.text.languages import language_for
from rulepress.game.text.numbers import read_number
from rulepress.game.text.prose import TableBlock, TypedCell, TypedRow, TypedTable
from rulepress.game.text.wording import normalize_name, plain_text
from rulepress.snippet import Snippet
from rulepress.unchanging import unchanging


@unchanging(eq=False)
class MatchedRow:
    typed: TypedRow
    row: RowValue
    cells: tuple[tuple[Column, TypedCell], ...]


@unchanging(eq=False)
class TableMatch:
    """The rows of a typed table that match the rules, and findings for the rows and columns that do not."""

    rows: tuple[MatchedRow, ...]
    findings: tuple[Finding, ...]


def match_table(block: TableBlock, rules: Rules) -> TableMatch:
    table = rules.table(block.table)
    finder = _RowFinder(table)
    rows: list[MatchedRow] = []
    findings: list[Finding] = []
    for typed in block.typed:
        columns = _columns(typed, table, findings)
        if table.table.key not in columns:
            continue
        for typed_row in typed.rows[1:]:
            cells = tuple((c, cell) for c, cell in zip(columns, typed_row.cells, strict=False) if c)
            key = next((cell for column, cell in cells if column is table.table.key), None)
            text = plain_text(key.children, rules) if key else ""
            if row := finder.row(text):
                rows.append(MatchedRow(typed_row, row, cells))
            elif plain_text(typed_row.children):
                hint = table.suggest(text) or f"add it to the rules at {table.table.location}"
                message = f'{table.label} has no row "{text}"'
                findings.append(
                    Finding("unknown-name", message, (key or typed_row).location, found=text, hint=hint)
                )
    return TableMatch(tuple(rows), tuple(findings))


def _columns(typed: TypedTable, table: TableValue, findings: list[Finding]) -> list[Column | None]:
    columns: list[Column | None] = []
    for cell in typed.rows[0].cells if typed.rows else ():
        title = plain_text(cell.children, table.rules)
        try:
            in_grid = table.grid_column(read_number(language_for(table.rules.language).in_english(title)))
            corner = table.table.key if not title and not columns else None
            columns.append(in_grid or corner or column_named(table.table, Snippet.at(title, cell.location)))
        except ExprError as error:
            findings.append(error.finding)
            columns.append(None)
    if table.table.key not in columns and None not in columns:
        message = f'the typed table needs the column "{table.table.key.title}", by which its rows are matched'
        findings.append(Finding("missing-column", message, typed.location, hint="add it as the first column"))
    return columns


class _RowFinder:
    """Finds the row that a typed key stands for. Of two that fit, the first wins."""

    def __init__(self, table: TableValue) -> None:
        self._table = table

    def row(self, text: str) -> RowValue | None:
        is_range = self._table.table.key.type == "range"
        if not is_range and (named := self._named(text)):
            return named
        # A typed range must be the whole range: `2-3` does not stand for the row `2-4`, and nor does `3`.
        spellings = (normalize_name(text), read_ranges(text) if is_range else None)
        places = [self._places[each] for each in spellings if each in self._places]
        return self._table.rows[min(places)] if places else None

    def _named(self, text: str) -> RowValue | None:
        """A key that is text is typed as it stands. One that is a number is typed in the book's language."""
        row = self._table.named(text)
        in_english = language_for(self._table.rules.language).in_english(text)
        return row if row and isinstance(row.key, str) else self._table.named(in_english)

    @cached_property
    def _places(self) -> dict[object, int]:
        key = self._table.table.key
        places: dict[object, int] = {}
        for place, row in enumerate(self._table.rows):
            cell = row.row.cells[key.name]
            if key.type == "range":
                for ranges in filter(None, (cell.ranges, read_ranges(cell.typed.text))):
                    places.setdefault(ranges, place)
            places.setdefault(normalize_name(show(row.key) if key.type == "range" else row.title), place)
        return places
