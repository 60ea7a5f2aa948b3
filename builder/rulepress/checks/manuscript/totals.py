"""A row or column that is called Total holds the sum of the others."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import accumulate, combinations

from rulepress.checks.manuscript.grids import Grid, Slot
from rulepress.checks.manuscript.reading import Manuscript, normalize_signs
from rulepress.checks.manuscript.results import CheckResult, mismatch
from rulepress.checks.manuscript.roll_columns import is_blank
from rulepress.checks.manuscript.typed_dice import written
from rulepress.game.text.languages import DIGITS, Language, language_for
from rulepress.game.text.numbers import VULGAR_FRACTIONS
from rulepress.unchanging import unchanging

_TOTAL = re.compile(
    r"\b(?:(?:sub-?)?total(?:s|e|es)?|sum|(?:zwischen)?summe|(?:ins)?gesamt\w*|somme|suma)\b", re.IGNORECASE
)
# Beside "Total", these only say what is added up. "Total cover" is a row like any other.
_FILLER = re.compile(
    r"\b(?:grand|overall|in|all|of|the|cost|price|value|weight|xp|experience|points?|hp|hit|damage|treasure|gold"
    r"|slots|bonus|party|encounter|hoard|number|spent|carried|haul|loot|général|general)\b|\(.*\)|\W",
    re.IGNORECASE,
)
_KINDS_OF_TOTAL = frozenset({"cover", "concealment", "defense", "defence", "darkness", "failure", "success"})
_AMOUNT = re.compile(
    rf"(?P<sign>[-+]?)(?P<coin>[$£€]?)(?:(?P<top>\d)/(?P<bottom>[1-9])|(?P<digits>{DIGITS})?"
    rf"(?P<part>[{''.join(VULGAR_FRACTIONS)}])?)(?<=[^-+$£€]) ?(?P<unit>%|[^\W\d]+(?: [^\W\d]+)?)?\.?[*†]*"
    r"(?: \([^()]*\))?"
)
_COPPER_VALUES = {"cp": 1, "sp": 10, "ep": 50, "gp": 100, "pp": 1000}
# Armour class and the like start from a number that a table of bonuses may leave out.
_UNSAID_BASES = (8, 10)
_MAX_COLUMNS = 16


@unchanging()
class _Amount:
    value: Fraction
    unit: str = ""
    is_signed: bool = False


_Amounts = Sequence[_Amount | None]


def check(manuscript: Manuscript) -> Iterator[CheckResult]:
    local = language_for(manuscript.language)
    for table in manuscript.tables:
        grid = table.grid
        if table.repeats_rules or not any(_TOTAL.search(slot.text) for row in grid.rows for slot in row):
            continue
        amounts = [[_amount(slot, local) for slot in row] for row in grid.rows]
        yield from _total_rows(grid, amounts, local)
        for column, header in enumerate(grid.rows[0][:_MAX_COLUMNS]):
            if _TOTAL.search(header.own_text):
                yield from _total_column(grid, amounts, column, local)


def _amount(slot: Slot, local: Language) -> _Amount | None:
    """A blank or a dash counts as nothing."""
    if is_blank(slot.own_text):
        return _Amount(Fraction())
    match = _AMOUNT.fullmatch(normalize_signs(slot.text))
    if not match or not (read := local.read_digits(match["digits"] or "0")):
        return None
    value = Fraction(int(match["top"]), int(match["bottom"])) if match["top"] else Fraction(read[0])
    value += VULGAR_FRACTIONS.get(match["part"], 0)
    unit = (match["unit"] or match["coin"]).lower().removesuffix("s")
    return _Amount(-value if match["sign"] == "-" else value, unit, bool(match["sign"]))


def _in_unit(amounts: _Amounts, unit: str) -> list[Fraction] | None:
    """None unless all are numbers in one unit."""
    read = [each for each in amounts if each]
    units = {unit, *(each.unit for each in read)} - {""}
    if len(read) < len(amounts):
        return None
    if len(units) < 2:
        return [each.value for each in read]
    if unit and units <= _COPPER_VALUES.keys():
        return [each.value * _COPPER_VALUES[each.unit or unit] / _COPPER_VALUES[unit] for each in read]
    return None


def _is_total_row(row: Sequence[Slot], headers: Sequence[Slot]) -> bool:
    label = next((slot for slot in row if not is_blank(slot.text)), Slot())
    if not _TOTAL.search(label.text):
        return False
    rest = _FILLER.sub(" ", _TOTAL.sub("", label.text)).lower().split()
    if label.text.lower().startswith("total") and (label.stands_out or rest[:1] in (["per"], ["for"])):
        return _KINDS_OF_TOTAL.isdisjoint(rest)
    return all(any(word in header.text.lower() for header in headers[1:]) for word in rest)


def _total_rows(grid: Grid, amounts: Sequence[_Amounts], local: Language) -> Iterator[CheckResult]:
    totals = [at for at, row in enumerate(grid.rows) if at and _is_total_row(row, grid.rows[0])]
    # Among other rows, as in a list of a creature's figures, a total is not of those above it.
    if not totals or any(each and each.value for row in amounts[totals[-1] + 2 :] for each in row):
        return
    items = [at for at in range(1, len(grid.rows)) if at not in totals]
    for last, at in zip([0, *totals], totals[:_MAX_COLUMNS], strict=False):
        above = [amounts[row] for row in items if row < at]
        section = [amounts[row] for row in items if last < row < at]
        groups = [section, above, [amounts[last], *section]] if last else [above]
        sums = {
            column: found
            for column, total in enumerate(amounts[at][:_MAX_COLUMNS])
            if total and total.value
            if (found := [each for rows in groups for each in _column_sums(rows, column, total)])
        }
        wrong = [
            column for column in sums if (total := amounts[at][column]) and total.value not in sums[column]
        ]
        for column, found in sums.items():
            expected = found[0] if column in wrong else None
            is_sure = len(wrong) == 1 and len(sums) > 2
            yield _result(grid.rows[at][column], expected, "the rows above add up to", is_sure, local)


def _column_sums(rows: Sequence[_Amounts], column: int, total: _Amount) -> list[Fraction]:
    """What a total may rightly be, the plain sum first."""
    cells = [row[column] for row in rows]
    values = _in_unit(cells, total.unit)
    if not values or sum(map(bool, values)) < 2:
        return []
    plain = sum(values, Fraction())
    found = [plain, plain / len(values)]
    for other in range(min(len(rows[0]), _MAX_COLUMNS)):
        counts = [row[other] for row in rows]
        if other != column and all(counts):  # It may say how many there are of each.
            found.append(
                sum((v * (n.value or 1) for v, n in zip(values, counts, strict=True) if n), Fraction())
            )
    if all(cell and (cell.is_signed or not cell.value) for cell in cells) and not total.is_signed:
        found += [plain + base for base in _UNSAID_BASES]
    is_rounded = total.unit == "%" and total.value == 100 and any(value % 5 for value in values)
    slack = Fraction(len(values), 2) if is_rounded else Fraction(9, 10) if plain.denominator > 1 else 0
    return [*found, total.value] if abs(plain - total.value) <= slack else found


def _total_column(
    grid: Grid, amounts: Sequence[_Amounts], column: int, local: Language
) -> Iterator[CheckResult]:
    """The rows themselves show how the column is made: as a sum, a product or a running total."""
    rows = [
        (slots[column], total, row)
        for slots, row in zip(grid.rows[1:], amounts[1:], strict=True)
        if (total := row[column]) and not is_blank(slots[column].own_text)
        if not _is_total_row(slots, grid.rows[0])
    ]
    numeric = [at for at in range(min(grid.width, _MAX_COLUMNS)) if all(row[at] for _, _, row in rows)]
    values = {at: [_priced(row[at], total) for _, total, row in rows] for at in numeric if at != column}
    names = {at: grid.rows[0][at].text or f"column {at + 1}" for at in values}
    ways: dict[str, Sequence[Fraction]] = {}
    for first, last in combinations(values, 2):
        run = [at for at in values if first <= at <= last]
        added = zip(*(values[at] for at in run), strict=True)
        ways[f"{' + '.join(names[at] for at in run)} is"] = [sum(each, Fraction()) for each in added]
        ways[f"{names[first]} × {names[last]} is"] = [
            a * b for a, b in zip(values[first], values[last], strict=True)
        ]
    ways |= {f"{names[at]} so far adds up to": list(accumulate(values[at])) for at in values}
    misses = {
        way: sum(total.value != value for (_, total, _), value in zip(rows, found, strict=True))
        for way, found in ways.items()
    }
    best = min(misses, key=misses.__getitem__, default=None)
    if best is None or len(rows) < 2 or misses[best] > max(len(rows) // 3, 1):
        return
    for (slot, total, _), value in zip(rows, ways[best], strict=True):
        is_sure = misses[best] == 1 and len(rows) > 3 and total.value > value
        yield _result(slot, None if value == total.value else value, best, is_sure, local)


def _priced(amount: _Amount | None, total: _Amount) -> Fraction:
    """In the total's coin, if both are money."""
    converted = _in_unit([amount], total.unit)
    return converted[0] if converted else amount.value if amount else Fraction()


def _result(slot: Slot, value: Fraction | None, working: str, is_sure: bool, local: Language) -> CheckResult:
    """`value` is None if the total is right."""
    if not slot.cell:
        return CheckResult()
    if value is None:
        return CheckResult(1, (slot.cell.location,))
    expected = written(value, local)
    finding = mismatch(
        "sum-mismatch",
        f"the total says {slot.text}, and {working} {expected}",
        slot.cell.location,
        found=slot.text,
        expected=expected,
        source="what it adds up",
        is_sure=is_sure,
    )
    return CheckResult(1, (slot.cell.location,), (finding,))
