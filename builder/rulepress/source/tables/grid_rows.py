"""A table's rows from a grid of cells, as people lay one out in a spreadsheet."""

import re
from collections.abc import Iterable, Mapping, Sequence

from rulepress.findings import Location, did_you_mean
from rulepress.game.rules.tables import Column
from rulepress.game.text.numbers import read_number
from rulepress.game.text.wording import normalize_name
from rulepress.snippet import Snippet
from rulepress.source.folder import GameFolder
from rulepress.source.schema.base import plain_key
from rulepress.unchanging import unchanging

MAX_ROWS = 50_000
MAX_CELLS = 500_000
MAX_COLUMNS = 500
HEADER_WITHIN = 20
_ASIDE = re.compile(r"\s*(?:\([^()]*\)|\[[^\[\]]*\]|[:*?])$")
_MAX_HEADER_LENGTH = 200
_TOTAL = re.compile(r"(?i)(?:grand |sub-? ?)?(?:totals?|totale|totaal|sum|summe|gesamt):?")
_REMARK = re.compile(r"##? (?!(?:of|per|de|der)\s)")
_SPREADSHEET_ERROR = re.compile(r"#(?:[A-ZÀ-Ü¡¿/0_]{3,12}[!?]|N/A|NV|####+)|Err:5\d\d")

Record = Mapping[int, Snippet]
"""The cells of a row that hold text, by their place from the left."""


@unchanging()
class RawRow:
    """A row's cells by column name, before they are read by type."""

    cells: Mapping[str, Snippet]
    location: Location


class Headers:
    """Matches headers to columns. A header gives a name or a title, perhaps with an aside: `Cost (gp)`."""

    def __init__(self, columns: Sequence[Column]) -> None:
        self.columns = columns
        self._names = {_key(each.title): each.name for each in columns}
        self._names |= {_key(each.name): each.name for each in columns}

    def names(self, texts: Mapping[int, str]) -> dict[int, str]:
        """The column that each of these cells names, where it names one."""
        short = {place: text for place, text in texts.items() if len(text) <= _MAX_HEADER_LENGTH}
        exact = {place: name for place, text in short.items() if (name := self._names.get(_key(text)))}
        taken = set(exact.values())
        near = ((place, self._names.get(_key(_ASIDE.sub("", text)))) for place, text in short.items())
        return {place: name for place, name in near if name and name not in taken} | exact

    def count(self, texts: Mapping[int, str]) -> int:
        return len(set(self.names(texts).values()))

    def report_missing(self, what: str, at: Location, folder: GameFolder) -> None:
        hint = f"one of its first {HEADER_WITHIN} rows must name the columns: "
        hint += ", ".join(column.name for column in self.columns)
        folder.report("missing-column", f"{what} has no header row that names a column", at, hint)


def _key(text: str) -> str:
    return plain_key(normalize_name(text))


def texts_of(record: Record) -> dict[int, str]:
    return {place: cell.text for place, cell in record.items()}


def is_remark(record: Record) -> bool:
    """Whether a row is a comment. In `# of arrows` the sign is a word, so that is not one."""
    return bool(_REMARK.match(record[min(record)].text))


def rows_under(
    above: Iterable[Record], header: Record, body: Iterable[Record], headers: Headers, folder: GameFolder
) -> list[RawRow]:
    """The rows under a header, which `above` precede. Cells under no header are the caller's to report."""
    names, titles, rows = _columns(header, headers, folder), texts_of(header), []
    for record in body:
        cells = {names[place]: cell for place, cell in record.items() if place in names}
        if is_remark(record):
            if len(cells) > 1 and record.keys() <= header.keys():
                _check_remark(record[min(record)], folder)
        elif cells and texts_of(record) != titles:
            rows.append(RawRow(cells, next(iter(cells.values())).location))
    for row in rows:
        _check_row(row, headers.columns[0].name, folder)
    _check_title_rows(above, names, rows, folder)
    return rows


def _check_remark(first: Snippet, folder: GameFolder) -> None:
    """For one that has cells, as a row has."""
    if first.text.startswith("# ") and not _TOTAL.match(first.text, 2):
        message = f'"{first.text}" starts with #, so this row is left out'
        hint = "if it is a row, write `\\#`; if it is to be left out, write `##`"
        folder.report("doubtful-cell", message, first.location, hint, "warning")


def _check_title_rows(
    above: Iterable[Record], names: Mapping[int, str], rows: Sequence[RawRow], folder: GameFolder
) -> None:
    """Sorting a sheet can put its header among its rows."""

    def shape(cells: Mapping[str, Snippet]) -> frozenset[tuple[str, bool]]:
        return frozenset((name, read_number(cell.text) is None) for name, cell in cells.items())

    shapes = {shape(row.cells) for row in rows[:HEADER_WITHIN] if len(row.cells) > 1}
    for record in above:
        cells = {names[place]: cell for place, cell in record.items() if place in names}
        if len(cells) == len(record) and shape(cells) in shapes and not is_remark(record):
            message = "this looks like a row of the table, but it stands above the header and is left out"
            hint = "move the header to the top; if this is a title, start it with `## `"
            folder.report("doubtful-cell", message, record[min(record)].location, hint, "warning")
            return


def _columns(header: Record, headers: Headers, folder: GameFolder) -> dict[int, str]:
    names = headers.names(texts_of(header))
    _report_unmatched(header, names, headers, folder)
    first: dict[str, int] = {}
    for place, name in sorted(names.items()):
        if first.setdefault(name, place) != place:
            message = f'the column "{name}" is repeated'
            folder.report("duplicate-key", message, header[place].location, "remove one of the two")
    return {place: name for name, place in first.items()}


def _report_unmatched(header: Record, names: dict[int, str], headers: Headers, folder: GameFolder) -> None:
    """Headers that name no column, and columns that have no header."""
    unseen = [column.name for column in headers.columns if column.name not in names.values()]
    absent = [column.name for column in headers.columns if column.name in unseen and not column.formula]
    unknown = [cell for at, cell in header.items() if at not in names and not cell.text.startswith("#")]
    for cell in unknown:
        message = f'the table has no column "{cell.text}"'
        if (meant := did_you_mean(cell.text, unseen)) or absent:
            hint = meant or f"rename it, or add the missing {', '.join(absent)} to the header"
            folder.report("unknown-key", message, cell.location, hint)
        else:
            hint = "add it to the table's `columns`, or start its header with # if it is only for you"
            folder.report("unknown-key", f"{message}, so it is not read", cell.location, hint, "warning")
    if absent and not unknown:
        at = header[min(header)].location
        message = f"{at.file.name} has no column for {', '.join(absent)}, so those cells are blank"
        folder.report("missing-column", message, at, "add it to the header", "warning")


def _check_row(row: RawRow, key: str, folder: GameFolder) -> None:
    if key in row.cells and _TOTAL.fullmatch(row.cells[key].text):
        message = f'"{row.cells[key].text}" looks like a spreadsheet\'s totals, and is read as a row'
        hint = "remove the row, or start it with `## ` to have it passed over"
        folder.report("doubtful-cell", message, row.cells[key].location, hint, "warning")
    for cell in row.cells.values():
        if _SPREADSHEET_ERROR.fullmatch(cell.text):
            message = f"this cell holds the spreadsheet error {cell.text}"
            folder.report("bad-value", message, cell.location, "mend it in the spreadsheet, and save again")
