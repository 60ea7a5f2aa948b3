"""Holds typed text against a value: one rule for sentences, cells and character files."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from rulepress.checks.figures import Figure, read_figures
from rulepress.expr import ExprError, Expression, Number, Record, Roll, Value, show
from rulepress.findings import Finding, Location
from rulepress.game.formats import Format, decimal, format_value, percent
from rulepress.game.numbers import read_flag, rounded
from rulepress.game.rules import Rules
from rulepress.game.wording import loosely

_ABOUT = re.compile(r"\b(?:about|roughly|around|approximately)\b|[~≈]", re.IGNORECASE)
_LEEWAY = Fraction(1, 20)
_MOST_NOTES = 3


@dataclass(frozen=True)
class Typed:
    """Something that an author typed and the rules can work out. `subject` starts the message."""

    text: str
    location: Location
    code: str
    subject: str = "the text"
    format: Format = field(default_factory=Format)


def compare(typed: Typed, value: Value, notes: Sequence[str] = ()) -> Finding | None:
    value = value.key if isinstance(value, Record) else value
    if isinstance(value, bool) or not isinstance(value, int | Fraction):
        if _says(typed.text, value, typed.format):
            return None
        return _mismatch(typed, typed.text, format_value(value, Format(blank="nothing")), "", notes)
    figures = read_figures(typed.text)
    if len(figures) == 1 and _holds(figures[0], value, about=bool(_ABOUT.search(typed.text))):
        return None
    if typed.format != Format() and loosely(typed.text) == loosely(format_value(value, typed.format)):
        return None
    if len(figures) == 1:
        expected = _written_like(figures[0], value)
        unrounded = "" if figures[0].places is None or expected == show(value) else _unrounded(value)
        return _mismatch(typed, figures[0].text, expected, unrounded, notes)
    if typed.code != "claim-mismatch":
        return _mismatch(typed, typed.text, format_value(value, typed.format), "", notes)
    message = f'"{typed.text}" holds {len(figures) or "no"} numbers, and a claim needs one'
    hint = f"put only the number in the brackets; the rules give {show(value)}"
    return Finding(
        "claim-unreadable", message, typed.location, found=typed.text, expected=show(value), hint=hint
    )


def definitions(expression: Expression, rules: Rules) -> list[str]:
    """Notes on where the rules that an expression uses are defined."""
    places = {use.name: rules.defined_at(use.name) for use in expression.names()}
    return [f"{name} is defined at {place}" for name, place in places.items() if place][:_MOST_NOTES]


def printable(value: Value, location: Location) -> Value:
    """Raises ExprError for a roll that dice notation cannot say, which has no one value to print."""
    if isinstance(value, Roll) and value.notation is None:
        hint = "ask for a number with chance(...) or mean(...), or draw it with `::: chart`"
        raise ExprError(Finding("formula-error", "this is a roll, not a number", location, hint=hint))
    return value


def _holds(figure: Figure, value: Number, about: bool) -> bool:
    if figure.value == value or (
        about and abs(Fraction(figure.value - value)) <= abs(Fraction(value)) * _LEEWAY
    ):
        return True
    if figure.percent and figure.bound:
        return 0 < value < figure.value if figure.bound == "<" else figure.value < value < 1
    if figure.places is None or (figure.percent and figure.value in (0, 1) and 0 < value < 1):
        return False
    return rounded(value, figure.places + 2 * figure.percent) == figure.value


def _says(text: str, value: Value, style: Format) -> bool:
    if isinstance(value, bool):
        return read_flag(text) is value
    if value is None:
        return loosely(text) in ("-", "none", loosely(style.blank))
    if isinstance(value, Roll):
        return _as_dice(text) == _as_dice(show(value))
    if isinstance(value, tuple):
        return _as_list(text) == _as_list(format_value(value, style))
    return loosely(text) == loosely(show(value))


def _as_dice(text: str) -> str:
    return re.sub(r"\b1d", "d", loosely(text).replace(" ", "").replace("×", "*"))


def _as_list(text: str) -> list[str]:
    return [part for piece in re.split(r",|\band\b", loosely(text).strip("[]")) if (part := piece.strip())]


def _written_like(figure: Figure, value: Number) -> str:
    if figure.percent:
        return percent(value, figure.places or 0)
    return show(value) if figure.places is None else decimal(value, figure.places).replace("−", "-")


def _unrounded(value: Number) -> str:
    return f" ({show(value) if len(show(value)) <= 16 else decimal(value, 6) + '…'})"


def _mismatch(typed: Typed, found: str, expected: str, unrounded: str, notes: Sequence[str]) -> Finding:
    message = f"{typed.subject} says {found}, and the rules give {expected}{unrounded}"
    return Finding(typed.code, message, typed.location, found=found, expected=expected, notes=tuple(notes))
