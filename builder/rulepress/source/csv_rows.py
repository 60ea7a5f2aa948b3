"""A table's rows from a CSV file, as spreadsheets save them."""

import csv
import re
from collections.abc import Iterator
from pathlib import Path

from rulepress.findings import Location
from rulepress.snippet import Snippet
from rulepress.source.files import LARGEST_TEXT_FILE, GameFolder
from rulepress.source.raw_rows import (
    HEADER_WITHIN,
    MOST_CELLS,
    MOST_COLUMNS,
    MOST_ROWS,
    Headers,
    RawRow,
    Record,
    is_remark,
    rows_under,
)

_DELIMITERS = ",;\t|"
_DECLARED = re.compile(r'(?i)"?sep=([^\w"])"?[,;\t]*\n')


def read_csv(file: Path, headers: Headers, folder: GameFolder) -> tuple[list[RawRow], str] | None:
    """The rows, and the delimiter. None comes with a finding."""
    text = folder.read(file)
    if text is None:
        return None
    csv.field_size_limit(LARGEST_TEXT_FILE)
    lines = [line + "\n" for line in text.split("\n")]
    named, header_line, delimiter = max(_readings(lines, headers), key=lambda found: found[0])
    if not named:
        headers.report_missing(file.name, Location(file), folder)
        return None
    if _is_too_large(lines[header_line:], delimiter):
        message = f"{file.name} is over the limit of {MOST_ROWS:,} rows or {MOST_CELLS:,} cells"
        folder.refuse_whole(message, Location(file), "split it into several tables")
        return None
    try:
        header, *body = _records(lines, header_line, delimiter, file)
    except _QuoteError as error:
        hint = 'put "quotes" round the whole cell, and double any quote inside it'
        folder.report(
            "csv-syntax", "a quote in this row is misplaced or never closed", Location(file, error.line), hint
        )
        return None
    if max(header) >= MOST_COLUMNS:
        message = f"{file.name} is over the limit of {MOST_COLUMNS} columns"
        folder.refuse_whole(message, header[max(header)].location, "remove the unused columns")
        return None
    for record in body:
        stray = next((cell for place, cell in record.items() if place not in header), None)
        if stray and not is_remark(record):
            hint = f'if a cell holds "{delimiter}", put "quotes" round it; if not, give the column a header'
            folder.report("ragged-row", "this cell has no column in the header", stray.location, hint)
    return rows_under(header, body, headers, folder), delimiter


def _readings(lines: list[str], headers: Headers) -> Iterator[tuple[int, int, str]]:
    """Each way to read an early line as the header, with the number of columns that it names."""
    declared = _DECLARED.fullmatch(lines[0])
    for number, line in enumerate(lines[:HEADER_WITHIN]):
        # A header's cell may run over several lines.
        record = lines[number : number + HEADER_WITHIN] if line.count('"') % 2 else [line]
        for delimiter in declared[1] if declared else _DELIMITERS:
            cells = next(csv.reader(record, delimiter=delimiter, skipinitialspace=True), [])
            yield headers.count(dict(enumerate(cells[:MOST_COLUMNS]))), number, delimiter


def _is_too_large(lines: list[str], delimiter: str) -> bool:
    """Counting cells is many times quicker than placing them."""
    records = filter(None, csv.reader(lines, delimiter=delimiter, skipinitialspace=True))
    sizes = [size for cells in records if (size := len(cells) - cells.count(""))]
    return len(sizes) - 1 > MOST_ROWS or sum(sizes) > MOST_CELLS


class _QuoteError(Exception):
    def __init__(self, line: int) -> None:
        self.line = line


def _records(lines: list[str], start: int, delimiter: str, file: Path) -> Iterator[Record]:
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


def _placed(cells: list[str], record: Snippet) -> Record:
    placed, cursor = {}, 0
    for place, cell in enumerate(map(str.strip, cells)):
        if cell:
            quoted = cell.replace('"', '""') if '"' in cell and cell not in record.text else cell
            start = min(max(record.text.find(quoted, cursor), cursor), len(record.text))
            placed[place] = Snippet.at(cell, record.locate(start, start))
            cursor = start + len(quoted)
        cursor += 1
    return placed
