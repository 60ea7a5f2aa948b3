"""Numbers as people type them in a cell or a field."""

import re
from fractions import Fraction

from rulepress.expr import Number

ONES = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven"),
    *("twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
TENS = dict(enumerate(("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"), 2))
VULGAR_FRACTIONS = {
    sign: Fraction(value)
    for sign, value in zip(
        "½⅓⅔¼¾⅕⅙⅚⅛", ("1/2", "1/3", "2/3", "1/4", "3/4", "1/5", "1/6", "5/6", "1/8"), strict=True
    )
}
FLAG_WORDS = {
    **dict.fromkeys(("true", "yes", "on", "y", "x", "✓", "✔", "1"), True),
    **dict.fromkeys(("false", "no", "off", "n", "0", "-", "–", "—"), False),
}

_NUMERAL = rf"""
    (?:(?P<whole>[0-9]{{1,40}})\ ?)?(?P<vulgar>[{"".join(VULGAR_FRACTIONS)}])
  | (?:(?P<mixed>[0-9]{{1,40}})\ )?(?P<top>[0-9]{{1,40}})\ ?[/⁄]\ ?(?P<bottom>0*[1-9][0-9]{{0,40}})
  | (?P<digits>[1-9][0-9]{{0,2}}(?:[,\u202f\u2009][0-9]{{3}}){{1,12}}(?![0-9])|[0-9]{{1,40}}|(?=\.[0-9]))
    (?:\.(?P<places>[0-9]{{1,40}}))?
"""
_NUMBER = re.compile(rf"[×x]?(?P<sign>[-+−–])?\ ?(?:{_NUMERAL})\ ?(?P<percent>%)?", re.VERBOSE)


def exact(number: Number) -> Number:
    """A whole Fraction as an int."""
    return number.numerator if number.denominator == 1 else number


def rounded(number: Number, places: int = 0) -> Number:
    """Halves go away from zero."""
    if type(number) is int and places >= 0:
        return number
    return exact(Fraction(in_units(number, places), 10**places))


def in_units(number: Number, places: int) -> int:
    """The nearest count of tenths, hundredths or the like. Halves go away from zero."""
    top, bottom = number.as_integer_ratio()
    size: int = (2 * abs(top) * 10**places + bottom) // (2 * bottom)
    return -size if top < 0 else size


def _numeral_value(match: re.Match[str]) -> Number:
    """The value of a match of _NUMERAL."""
    if match["vulgar"]:
        return int(match["whole"] or 0) + VULGAR_FRACTIONS[match["vulgar"]]
    if match["top"]:
        return exact(int(match["mixed"] or 0) + Fraction(int(match["top"]), int(match["bottom"])))
    places = match["places"] or ""
    return exact(Fraction(int(re.sub(r"\D", "", match["digits"]) + places), 10 ** len(places)))


def is_short_integer(text: str) -> bool:
    """Most numbers are a few plain digits, which every language reads alike."""
    return len(text) < 5 and text.isascii() and text.isdigit()


def read_number(text: str) -> Number | None:
    """`1,000`, `+2`, `−1`, `3/4`, `1½`, `×1.5` or `25%`; None if the text is anything but one number."""
    if is_short_integer(text):
        return int(text)
    match = _NUMBER.fullmatch(text.replace("\u00a0", " ").strip())
    if not match:
        return None
    size = exact(Fraction(_numeral_value(match), 100 if match["percent"] else 1))
    return size if match["sign"] in (None, "+") else -size


def read_flag(text: str) -> bool | None:
    return FLAG_WORDS.get(text.strip().casefold())
