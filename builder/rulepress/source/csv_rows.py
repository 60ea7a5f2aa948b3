"""A table's rows from a CSV file, as spreadsheets save them."""

import csv
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from rulepress.findings import Location, did_you_mean
from rulepress.game.tables import Column
from rulepress.game.wording import loosely
from rulepress.snippet import Snippet
from rulepress.source.files import LARGEST_TEXT_FILE, GameFolder
from rulepress.source.schema.base import plain_key

_DELIMITERS = ",;\t|"
_HEADER_WITHIN = 20


@dataclass(frozen=True)
class RawRow:
    """A row's cells by column name, before they are read by type."""

    cells: Mapping[str, Snippet]
    location: Location
    decimal_comma: bool = False


def header_key(text: str) -> str:
    return plain_key(loosely(text))


def read_csv(file: Path, wanted: Sequence[Column], folder: GameFolder) -> list[RawRow] | None:
    """A header may give a column's name or its title. None comes with a finding."""
    titles = {column.name: column.title for column in wanted}
    text = folder.read(file)
    if text is None:
        return None
    csv.field_size_limit(LARGEST_TEXT_FILE)
    lines = [line + "\n" for line in text.split("\n")]
    names = {header_key(title): name for name, title in titles.items()} | {header_key(n): n for n in titles}
    _, header_line, delimiter = max(_headers(lines, names), key=lambda found: found[0], default=(0, 0, ""))
    if not delimiter:
        hint = f"its first row must name the columns: {', '.join(titles)}"
        folder.report(
            "missing-column", f"{file.name} has no header row that names a column", Location(file), hint
        )
        return None
    try:
        header, *body = _records(lines, header_line, delimiter, file)
    except _QuoteError as error:
        hint = 'put "quotes" round the whole cell, and double any quote inside it'
        folder.report(
            "csv-syntax", "a quote in this row is misplaced or never closed", Location(file, error.line), hint
        )
        return None
    columns = _columns(header, names, folder)
    absent = [column.name for column in wanted if column.name not in columns and not column.formula]
    if absent and all(name or not cell.text for name, cell in zip(columns, header, strict=True)):
        message = f"{file.name} has no column for {', '.join(absent)}, so those cells are blank"
        folder.report("missing-column", message, header[0].location, "add it to the header", "warning")
    rows = []
    for record in body:
        if [cell.text for cell in record] == [cell.text for cell in header]:
            continue
        for index, cell in enumerate(record):
            if cell.text and (index >= len(header) or not header[index].text):
                hint = f'if a cell holds "{delimiter}", put "quotes" round it'
                folder.report("ragged-row", "this cell has no column in the header", cell.location, hint)
                break
        cells = {name: cell for name, cell in zip(columns, record, strict=False) if name}
        rows.append(RawRow(cells, record[0].location, decimal_comma=delimiter == ";"))
    return rows


def _headers(lines: list[str], names: Mapping[str, str]) -> Iterator[tuple[int, int, str]]:
    """Each way to read an early line as the header, with the number of columns that it names."""
    for number, line in enumerate(lines[:_HEADER_WITHIN]):
        for delimiter in _DELIMITERS:
            cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
            if named := {names[key] for cell in cells if (key := header_key(cell)) in names}:
                yield len(named), number, delimiter


class _QuoteError(Exception):
    def __init__(self, line: int) -> None:
        self.line = line


def _records(lines: list[str], start: int, delimiter: str, file: Path) -> Iterator[list[Snippet]]:
    # Strict reading catches an unclosed quote, which would swallow the rows below; spaces after one are harmless.
    padding = re.compile(rf'(?<=[^"]") +(?={re.escape(delimiter)}|$)')
    tidy = (padding.sub("", line) for line in lines[start:])
    reader = csv.reader(tidy, delimiter=delimiter, skipinitialspace=True, strict=True)
    line = start
    try:
        for cells in reader:
            end = start + reader.line_num
            if any(cell.strip() for cell in cells):
                yield _placed(cells, Snippet.at("".join(lines[line:end]), Location(file, line + 1)))
            line = end
    except csv.Error as error:
        raise _QuoteError(line + 1) from error


def _placed(cells: list[str], record: Snippet) -> list[Snippet]:
    placed, cursor = [], 0
    for cell in map(str.strip, cells):
        quoted = cell.replace('"', '""') if cell not in record.text else cell
        start = min(max(record.text.find(quoted, cursor), cursor), len(record.text))
        placed.append(Snippet.at(cell, record.locate(start, start)))
        cursor = start + len(quoted) + 1
    return placed


def _columns(header: list[Snippet], names: Mapping[str, str], folder: GameFolder) -> list[str | None]:
    columns: list[str | None] = []
    for cell in header:
        name = names.get(header_key(cell.text))
        if name is None and cell.text:
            hint = (
                did_you_mean(cell.text, names.values())
                or "add it to the table's `columns`, or remove it here"
            )
            folder.report("unknown-key", f'the table has no column "{cell.text}"', cell.location, hint)
        elif name and name in columns:
            folder.report(
                "duplicate-key", f'the column "{name}" is repeated', cell.location, "remove one of the two"
            )
        columns.append(name)
    return columns
