"""Has WeasyPrint skip and report a value that it fails on, such as `calc(1pt +)`, as it does any other bad one."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import SimpleNamespace
from typing import Any

from tinycss2.ast import Node
from weasyprint import LOGGER
from weasyprint.css import ComputedStyle, validation
from weasyprint.css.properties import INHERITED, INITIAL_VALUES
from weasyprint.css.tokens import InvalidValues, Pending
from weasyprint.css.validation.expanders import EXPANDERS, PendingExpander
from weasyprint.css.validation.properties import PendingProperty

from rulepress.pdf.engine.hooks import replacing

_compute = ComputedStyle.__missing__


@contextmanager
def skipping_faulty_values() -> Iterator[None]:
    with (
        replacing(validation, "EXPANDERS", SimpleNamespace(get=_validator)),
        # A value with `var()` in it is validated only where it is used.
        replacing(PendingProperty, "validate", _guarded(PendingProperty.validate)),
        replacing(PendingExpander, "validate", _guarded(PendingExpander.validate)),
    ):
        yield


def computed_or_default(style: Any, name: str) -> Any:
    """Some values fail only when they are worked out for an element."""
    try:
        value = _compute(style, name)
        # A size of type with a percentage inside `calc()` comes back as it was typed.
        if name != "font_size" or not isinstance(value, Node):
            return value
    except (ArithmeticError, LookupError, TypeError, ValueError):
        if name not in style.cascaded:
            raise
    typed = style.cascaded[name][0]
    # WeasyPrint has reported a variable's faulty sum before it fails on it.
    if not name.startswith("__"):
        _report(name.replace("_", "-"), typed.tokens[0] if isinstance(typed, Pending) else typed)
    if style.parent_style is not None and (name in INHERITED or name.startswith("__")):
        style[name] = style.parent_style[name]
    else:
        style[name] = INITIAL_VALUES.get(name, [])
    return style[name]


def _report(name: str, token: Any) -> None:
    """In the words that WeasyPrint has for a bad value."""
    if isinstance(token, Node):
        place = token.source_line, token.source_column
        LOGGER.warning("Ignored `%s: %s` at %d:%d, invalid value.", name, token.serialize(), *place)
    else:
        LOGGER.warning("Ignored an invalid value of `%s`.", name)


def _validator(name: str, of_longhands: Callable[..., Any]) -> Callable[..., Any]:
    return _guarded(lambda *arguments: list(EXPANDERS.get(name, of_longhands)(*arguments)))


def _guarded(validate: Callable[..., Any]) -> Callable[..., Any]:
    def guarded(*arguments: Any) -> Any:
        try:
            return validate(*arguments)
        except InvalidValues:
            raise
        except Exception as error:
            raise InvalidValues("invalid value") from error

    return guarded
