"""Finds and reads the runs of cells, down a column or along a row, that may hold the rolls of a table."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from rulepress.checks.manuscript.dice_headers import HeaderDie, is_plain_label, read_die
from rulepress.checks.manuscript.grids import Grid, Slot
from rulepress.checks.manuscript.reading import normalize_signs
from rulepress.findings import Location
from rulepress.game.rules.ranges import Ranges, read_ranges
from rulepress.unchanging import unchanging

_REWORDINGS = tuple(
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"(?<=[\d+]) ?(?:\([^)]*\)|[*†‡§¹²³]+|[.:)]|[.:)] \D.*)$", ""),
        (r"^(?:nat(?:ural|\.)?|roll(?: of)?|on an?) ?", ""),
        (r"(?<=\d)(?:--|~| ?through ?| ?thru ?| (?:bis|à|al?) )(?=\d)", "-"),
        (r"(?<=\d) (?:und|oder|et|ou|y|o) (?=\d)", ","),
        (r"(?<=\d) (?:und|oder|et|ou|y|o) (?:mehr|höher|darüber|plus|más|superior|mayor)$", "+"),
        (
            r"(?<=\d) (?:und|oder|et|ou|y|o) (?:weniger|niedriger|darunter|moins|menos|inferior|menor)$",
            " or less",
        ),
        (r"(?<=\d) ?(?:/|&|,? and |, or | ) ?(?=\d)", ","),
        (r"(?<=\d) ?(?:-|(?:and|&) (?:under|below|less|lower))$", " or less"),
        (r"(?<=\d) ?(?:(?:or|and|&) (?:over|better|up|higher|more))$", "+"),
        (r"^(?:at least|mindestens|ab|au moins|al menos) ", ">="),
        (r"^(?:at most|höchstens|bis(?: zu)?|au plus|jusqu['’]à|hasta) ", "<="),
    )
)
_STRICT = re.compile(
    r"(?:(?P<under><|less than|under|below|unter|weniger als|moins de|menos de)"
    r"|>|more than|over|above|über|mehr als|plus de|más de) ?(?P<number>-?\d{1,9})"
)


@lru_cache(maxsize=4096)
def read_key(cell: str) -> Ranges | None:
    text = normalize_signs(cell).lower().strip()
    for pattern, replacement in _REWORDINGS:
        text = pattern.sub(replacement, text)
    if match := _STRICT.fullmatch(text):
        number = int(match["number"])
        text = f"<={number - 1}" if match["under"] else f">={number + 1}"
    return read_ranges(text)


def is_blank(cell: str) -> bool:
    """A dash says that no roll gives this row."""
    return normalize_signs(cell).lower().strip("-. ") in ("", "n/a")


_DIGIT_PAIR = re.compile(r"([1-8]) ?[-–,./: ] ?([1-8])")


@unchanging(eq=False)
class RollKey:
    """A cell under a die. `ranges` is None if it cannot be read, and so may stand for any rolls."""

    slot: Slot
    ranges: Ranges | None
    row: int


@unchanging(eq=False, kw_only=True)
class RollColumn:
    """A column or row of rolls. With no `die` it continues an earlier one. `is_sure` if it can be nothing else."""

    die: HeaderDie | None
    header: Slot
    location: Location
    index: int
    keys: tuple[RollKey, ...]
    is_sure: bool = False


def roll_columns(grid: Grid) -> list[RollColumn]:
    """In reading order: each band of the table from left to right."""
    found = [rolls for column in range(grid.width) for rolls in _down(grid, column)]
    if not any(rolls.die for rolls in found):
        found = [*found, *_along(grid)]
    return found


def _along(grid: Grid) -> Iterator[RollColumn]:
    """A table that lists several dice down its side describes them, and is not rolled on."""
    dice = [read_die(row[0].text) if row else None for row in grid.rows]
    if grid.width < 3 or len(grid.rows) < 2 or any(one and other for one, other in pairwise(dice)):
        return
    if any(read_key(row[0].text) for row in grid.rows):
        return
    # Under "Armour | 9 | 8 | 7", the row of a die gives the roll that is needed.
    corner, *across = grid.rows[0]
    is_lookup = not (dice[0] or is_plain_label(corner.text)) and all(read_key(slot.text) for slot in across)
    turned = grid.turned()
    for number, (die, row) in enumerate(zip(dice, grid.rows, strict=True)):
        if number and is_lookup:
            continue
        if (die or is_plain_label(row[0].text)) and (keys := _keys(turned, number, 1, grid.width)):
            is_sure = bool(die and die.is_plain and not number)
            at = grid.locations[number]
            yield RollColumn(die=die, header=row[0], location=at, index=0, keys=keys, is_sure=is_sure)


def _down(grid: Grid, column: int) -> Iterator[RollColumn]:
    headers = list(_headers(grid, column))
    start = None if headers else _unheaded_start(grid, column)
    if start is not None and (keys := _keys(grid, column, start, len(grid.rows))):
        label = grid.rows[start - 1][column] if start else Slot()
        yield RollColumn(die=None, header=label, location=grid.locations[0], index=column, keys=keys)
    ends = [*(row for row, _ in headers[1:]), len(grid.rows)]
    for (row, die), end in zip(headers, ends, strict=False):
        keys = _keys(grid, column, row + 1, end)
        slot = grid.rows[row][column]
        # A table with no header of its own has a blank one, or its title, above the die.
        at = grid.locations[0 if row == 1 and not (slot.cell and slot.cell.header) else row]
        is_sure = die.is_plain and column == 0 and (row <= 1 or slot.stands_out or row > headers[0][0])
        rolls = RollColumn(die=die, header=slot, location=at, index=column, keys=keys, is_sure=is_sure)
        if keys and not _is_tens_of_a_grid(keys, grid.rows[row]):
            yield from parts(rolls, grid)


def _headers(grid: Grid, column: int) -> Iterator[tuple[int, HeaderDie]]:
    """A die among results is only a result, but under another die it starts a new table."""
    is_headed = is_passed = False
    for number, row in enumerate(grid.rows):
        slot = row[column]
        among_results = is_passed or (column and read_key(row[0].text))
        may_head = is_headed or not among_results or _is_heading(row) or (column == 0 and slot.stands_out)
        # A die in a title over the whole table speaks of the first column alone.
        is_borrowed = slot.down or (slot.across and _is_banner(row) and row[-1].across)
        if may_head and not is_borrowed and not _compares_dice(row) and (die := read_die(slot.text)):
            is_headed = True
            yield number, die
        elif slot.text and not _is_banner(row):
            is_passed = True


def _compares_dice(row: Sequence[Slot]) -> bool:
    """Under `d4 | d6 | d8` and nothing else, there is no result to roll for."""
    dice = (read_die(slot.own_text) for slot in row)
    return len(row) > 2 and all(die and die.is_plain for die in dice) and row[0].text != row[1].text


def _is_heading(row: Sequence[Slot]) -> bool:
    return all(slot.stands_out for slot in row if slot.text)


def _is_banner(row: Sequence[Slot]) -> bool:
    return len(row) > 1 and sum(bool(slot.own_text) for slot in row) <= 1


def _unheaded_start(grid: Grid, column: int) -> int | None:
    """Where the keys begin, if no header says that they are something else."""
    for number, row in enumerate(grid.rows):
        if read_key(row[column].own_text):
            return number
        if not is_plain_label(row[column].own_text) and not _is_banner(row):
            break
    return None


def _keys(grid: Grid, column: int, start: int, end: int) -> tuple[RollKey, ...]:
    keys = []
    for number in range(start, end):
        row = grid.rows[number]
        slot = row[column]
        is_note = len(row) > 1 and all(each.across for each in row[1:])
        if is_note or is_blank(slot.own_text):
            continue
        ranges = read_key(slot.text)
        if ranges or not (_is_banner(row) or _is_heading(row)):
            keys.append(RollKey(slot, ranges, number))
    readable = sum(key.ranges is not None for key in keys)
    return _as_digits(keys) if readable * 2 > len(keys) else ()


def _as_digits(keys: Sequence[RollKey]) -> tuple[RollKey, ...]:
    """`1-1, 1-2 … 6-6` are the two dice of a d66, and not ranges."""
    pairs = [match for key in keys if (match := _DIGIT_PAIR.fullmatch(key.slot.text))]
    if len(pairs) < max(len(keys), 9):
        return tuple(keys)
    numbers = (int(pair[1] + pair[2]) for pair in pairs)
    return tuple(replace(key, ranges=Ranges(((n, n),))) for key, n in zip(keys, numbers, strict=True))


def _is_tens_of_a_grid(keys: Sequence[RollKey], header: Sequence[Slot]) -> bool:
    """The units run across the top."""
    across = sum(read_key(slot.own_text) is not None for slot in header)
    singles = [key.ranges.single if key.ranges else None for key in keys]
    return across > 1 and None not in singles and len({(each or 0) % 10 for each in singles}) == 1


def parts(rolls: RollColumn, grid: Grid) -> Iterator[RollColumn]:
    """One header may serve several tables: under subheadings, or one for each row of an outer die."""
    keys = _without_repeats(rolls.keys)
    starts = [place for place in range(1, len(keys)) if _starts_a_table(keys, place, rolls, grid)]
    for start, end in pairwise([0, *starts, len(keys)]):
        yield replace(rolls, keys=keys[start:end])


def _starts_a_table(keys: Sequence[RollKey], place: int, rolls: RollColumn, grid: Grid) -> bool:
    first, last, key = keys[0], keys[place - 1], keys[place]
    if not (first.ranges and last.ranges and _low(key)) or _low(key) > min(_low(last), _low(first) + 1):
        return False
    if any(_is_banner(row) for row in grid.rows[last.row + 1 : key.row]):
        return True
    restarts = _low(key) <= _low(first) < _low(last) and place + 1 < len(keys)
    top = max(high for _, high in last.ranges.spans)
    is_finished = rolls.die is not None and top >= rolls.die.readings[0][-1]
    return restarts and (is_finished or _starts_a_group(last, key, rolls.index, grid))


def _starts_a_group(last: RollKey, key: RollKey, column: int, grid: Grid) -> bool:
    """The column to the left, which may be an outer die, has moved on."""
    if not column:
        return False
    return grid.rows[key.row][column - 1].own_text not in ("", grid.rows[last.row][column - 1].text)


def _low(key: RollKey) -> float:
    return key.ranges.spans[0][0] if key.ranges else 0


def _without_repeats(keys: Sequence[RollKey]) -> tuple[RollKey, ...]:
    """A pipe table cannot span rows, so it repeats a key beside each row of its group."""
    repeats = {key for last, key in pairwise(keys) if key.slot.text == last.slot.text}
    is_grouped = len(repeats) > 1 and len(repeats) * 3 > len(keys)
    return tuple(key for key in keys if not (is_grouped and key in repeats))
