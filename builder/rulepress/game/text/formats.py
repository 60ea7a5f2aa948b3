"""How values are printed."""

from collections.abc import Callable
from fractions import Fraction
from math import floor

from rulepress.expr import Approximation, Number, OpenEnd, Record, Roll, Value, show
from rulepress.game.text.languages import Language, language_for
from rulepress.game.text.numbers import in_units, rounded
from rulepress.game.text.printed_names import RenamedKey
from rulepress.unchanging import unchanging

MINUS = "−"
_MAX_PLACES = 6
# An Approximation is proven to this many places.
_PROVEN_PLACES = 12
_ROUNDING_FORMATS = ("percent", "percent1", "percent2", "whole", "decimal", "decimal1", "decimal2")
_SIGNS = ("%", "°", "+", "×", "d", "′", "″")


@unchanging(slots=True)
class Format:
    """How a value is printed. `name` is a key of FORMATS; `unit` follows a number; `blank` stands for none."""

    name: str | None = None
    unit: str | None = None
    blank: str = "–"

    def with_unit(self, number: str) -> str:
        """A sign such as % or ° touches its number; a word stands apart."""
        if not self.unit:
            return number
        return number + ("" if self.unit in _SIGNS else "\u00a0") + self.unit


def format_value(value: Value, style: Format | None = None, language: str = "en") -> str:
    """`language` is the book's, for prose. Data, such as a character file, is always written in English."""
    style, local = style or Format(), language_for(language)
    if value is None:
        return style.blank
    if isinstance(value, bool):
        return local.yes if value else local.no
    if isinstance(value, OpenEnd):
        limit = format_value(value.limit, style, language)
        return f"{limit} {local.or_more if value.is_upper else local.or_less}"
    if isinstance(value, Approximation):
        return style.with_unit(local.number(_approximate(value, style.name)))
    if isinstance(value, int | Fraction):
        return style.with_unit(_number(value, style.name, local))
    if isinstance(value, tuple):
        items = [format_value(item, style, language) for item in value]
        # `1,5, 2` would read as three numbers.
        has_commas = local.point == "," and any(isinstance(item, Fraction) for item in value)
        return ("; " if has_commas else ", ").join(items) or style.blank
    if isinstance(value, Record):
        return format_value(value.key, style, language)
    if isinstance(value, RenamedKey):
        return value.printed
    if isinstance(value, Roll) and style.name == "average":
        mean = format_value(floor(value.mean()), style, language)
        dice = format_value(value, None, language).replace("+", " + ").replace(MINUS, f" {MINUS} ").strip()
        return f"{mean} ({dice.replace(' ', chr(0xA0))})" if value.notation else mean
    if isinstance(value, Roll) and value.notation:
        return local.dice(value.notation).replace("-", MINUS)
    return show(value)


def _number(number: Number, name: str | None, local: Language) -> str:
    if name == "words" and isinstance(number, int) and 0 <= number < 100:
        return local.spelled(number)
    if name == "ordinal" and isinstance(number, int) and local.ordinals:
        return local.number(_default_format(number)) + local.ordinals[number != 1]
    return local.number(FORMATS[name](number) if name else _default_format(number))


def _approximate(number: Approximation, name: str | None) -> str:
    """A format that rounds prints it like any number. Any other gives a decimal after ≈."""
    proven = rounded(number, _PROVEN_PLACES)
    if name in _ROUNDING_FORMATS:
        # A half rounds as a half, on whichever side of it the middle fell. A near certainty stays one.
        return FORMATS[name](number if proven in (0, 1) else proven)
    shown = rounded(number, _MAX_PLACES)
    digits = decimal(proven, _PROVEN_PLACES) if shown in (0, 1) else decimal(shown, _MAX_PLACES)
    sign = "×" if name == "times" else "+" if name == "signed" and proven >= 0 else ""
    return f"≈\u00a0{sign}{digits.rstrip('0').rstrip('.')}"


def decimal(number: Number, places: int) -> str:
    scaled = in_units(number, places)
    whole, part = divmod(abs(scaled), 10**places)
    # Four digits stand without a comma, so that a year prints as one.
    digits = f"{whole:,}" if whole >= 10_000 else str(whole)
    return (MINUS if scaled < 0 else "") + digits + (f".{part:0{places}}" if places else "")


def percent(number: Number, places: int) -> str:
    """What can happen is never printed as 0%, nor what can fail as 100%."""
    if in_units(number, places + 2) in (0, 100 * 10**places) and 0 < number < 1:
        step = Fraction(1, 10**places)
        return f"<{decimal(step, places)}%" if 2 * number < 1 else f">{decimal(100 - step, places)}%"
    return decimal(number * 100, places) + "%"


def _default_format(number: Number) -> str:
    for places in range(_MAX_PLACES + 1):
        if (number * 10**places).denominator == 1:
            return decimal(number, places)
    return _fraction(number)


def _fraction(number: Number) -> str:
    return str(number).replace("-", MINUS)


def _ordinal(number: Number) -> str:
    if not isinstance(number, int):
        return _default_format(number)
    ending = {1: "st", 2: "nd", 3: "rd"}.get(abs(number) % 10, "th")
    return _default_format(number) + ("th" if abs(number) % 100 in (11, 12, 13) else ending)


# Each gives English digits. `_number` turns them into words, or gives them the language's marks.
FORMATS: dict[str, Callable[[Number], str]] = {
    "signed": lambda number: ("+" if number >= 0 else "") + _default_format(number),
    "percent": lambda number: percent(number, 0),
    "percent1": lambda number: percent(number, 1),
    "percent2": lambda number: percent(number, 2),
    "whole": lambda number: decimal(number, 0),
    "decimal": lambda number: decimal(number, 1),
    "decimal1": lambda number: decimal(number, 1),
    "decimal2": lambda number: decimal(number, 2),
    "thousands": lambda number: (
        f"{number:,}".replace("-", MINUS) if isinstance(number, int) else _default_format(number)
    ),
    "fraction": _fraction,
    "average": _default_format,
    "times": lambda number: "×" + _default_format(number),
    "words": _default_format,
    "ordinal": _ordinal,
}
