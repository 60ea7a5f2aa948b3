"""Validates a YAML tree against a schema, and turns each complaint into a finding."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError, ValidationInfo, model_validator
from pydantic_core import ErrorDetails

from rulepress.findings import FindingCode, Location, did_you_mean
from rulepress.game.settings.sizes import NAMED_SIZES, Size, read_size
from rulepress.game.text.formats import FORMATS, Format
from rulepress.game.text.numbers import read_flag
from rulepress.source.folder import GameFolder
from rulepress.source.yaml.tree import Map, Scalar, Seq, Tree, is_blank

_EXAMPLES = {"format": " 1", "columns": " {name: Item, cost: Cost}"}


class Spec(BaseModel):
    """The keys of one YAML mapping. `shorthand` is the key that a bare value stands for, as in `cost: Cost`.

    The string under each field is the help that editors show for that key.
    """

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)
    shorthand: ClassVar[str | None] = None

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, data: Any, info: ValidationInfo) -> Any:
        if is_blank(data):
            return {}
        if isinstance(data, Scalar) and cls.shorthand:
            return {cls.shorthand: data}
        if not isinstance(data, Map) or not isinstance(info.context, GameFolder):
            return data
        known = [field.alias or name for name, field in cls.model_fields.items()]
        given = known_keys(data, known, info.context)
        return {key: value for key, value in given.items() if not is_blank(value)}


@lru_cache(maxsize=1024)
def plain_key(key: str) -> str:
    return "_".join(key.casefold().replace("-", " ").replace("colour", "color").split())


def known_keys(data: Map, known: Iterable[str], folder: GameFolder) -> dict[str, Tree]:
    """Keys match in any letter case. A misspelt one is reported, then read as meant, to spare follow-up errors."""
    spellings = {plain_key(name): name for name in known}
    exact = set(spellings.values()) | set(known)
    typed = {plain_key(key) for key in data}
    given: dict[str, Tree] = {}
    for key, value in data.items():
        name = str(key) if key in exact else spellings.get(plain_key(key))
        if name is None:
            close = get_close_matches(
                plain_key(key), [s for s in spellings if s not in typed], n=1, cutoff=0.75
            )
            _report_unknown(key, value, list(spellings.values()), folder)
            if close:
                given[spellings[close[0]]] = value
        elif name in given:
            folder.report("duplicate-key", f'"{name}" is given twice', key.location, "remove one of the two")
        else:
            given[name] = value
    return given


def _report_unknown(key: Scalar, value: Tree, known: list[str], folder: GameFolder) -> None:
    hint = did_you_mean(key, known) or f"the keys here are: {', '.join(known)}"
    if is_blank(value) and value.location.column <= key.location.column + len(key):
        hint = "inside { }, a comma ends a value: quote the value that holds it"
    folder.report("unknown-key", f'unknown key "{key}"', key.location, hint)


_Spec = TypeVar("_Spec", bound=Spec)


def validate(spec: type[_Spec], tree: Tree, folder: GameFolder, at: Location | None = None) -> _Spec | None:
    """The tree as its Spec. None comes with findings. `at` is the name of what the tree defines."""
    try:
        return spec.model_validate(tree, context=folder)
    except ValidationError as error:
        for details in error.errors():
            message, hint = _explain(details)
            code: FindingCode = "missing-key" if details["type"] == "missing" else "bad-value"
            folder.report(code, message, _locate(tree, details, at or tree.location), hint)
        return None


def _locate(tree: Tree, details: ErrorDetails, at: Location) -> Location:
    if isinstance(details["input"], Scalar | Map | Seq) and details["type"] != "missing":
        return details["input"].location
    for step in details["loc"]:
        if isinstance(tree, Map) and (
            key := next((k for k in tree if plain_key(k) == plain_key(str(step))), None)
        ):
            tree, at = tree[key], key.location
        elif isinstance(tree, Seq) and isinstance(step, int):
            tree = tree[step]
            at = tree.location
    return at


def _explain(details: ErrorDetails) -> tuple[str, str | None]:
    key = next((step for step in reversed(details["loc"]) if isinstance(step, str)), "this")
    kind = details["type"]
    if kind == "missing":
        return f"`{key}` is missing", f"add `{key}:{_EXAMPLES.get(key, '')}` here"
    if kind == "value_error":
        message, _, hint = str(details.get("ctx", {}).get("error")).partition("\n")
        return f"{key}: {message}", hint or None
    if kind == "is_instance_of":
        return f"{key} must be one value, not a list or mapping", "if it starts with `[` or `{`, quote it"
    if kind in ("dict_type", "model_type"):
        return f"{key} must be a mapping", "write it as `name: value` lines"
    if kind == "list_type":
        return f"{key} must be a list", "start each entry with `- `, or write [a, b]"
    return f"{key}: {details['msg'].replace('Input', 'this', 1)}", "correct the value"


@dataclass(frozen=True, eq=False, repr=False)
class Reader(BeforeValidator):
    """For editors: `choices` are offered, and `pattern` matches any other text. With neither, any text may do."""

    choices: tuple[str, ...] = ()
    pattern: str = ""


def reader(
    read: Callable[[str], Any],
    wanted: str,
    hint: Callable[[str], str],
    choices: Iterable[str] = (),
    pattern: str = "",
) -> Reader:
    """Reads a scalar with a function that gives None for text that it cannot read."""

    def check(text: Any) -> Any:
        value = read(text) if isinstance(text, str) else None
        if value is None:
            shown = f'"{text}"' if isinstance(text, str) else "a list or mapping"
            raise ValueError(f"{shown} is not {wanted}\n{hint(str(text))}")
        return value

    return Reader(check, choices=tuple(choices), pattern=pattern)


def one_of(*options: str) -> Reader:
    return reader(
        lambda text: text.lower() if text.lower() in options else None,
        "a known choice",
        lambda text: did_you_mean(text, options) or f"choose from: {', '.join(options)}",
        options,
    )


def size_hint(text: str) -> str:
    return did_you_mean(text, NAMED_SIZES) or "write a name such as a5, or 6x9 (inches), or 148x210mm"


Flag = Annotated[bool, reader(read_flag, "true or false", lambda _: "write true or false")]
# A width and a height, or something turned.
_OTHER_SIZES = r"[0-9].*[xX×] *[0-9]| ([Ll]andscape|LANDSCAPE|[Pp]ortrait|PORTRAIT)$"
SIZE = reader(read_size, "a size from 1 to 40 inches", size_hint, NAMED_SIZES, _OTHER_SIZES)
SizeSpec = Annotated[Size, SIZE]
_HEXADECIMAL = "^#?(?:[0-9a-fA-F]{3}){1,2}$"
Colour = Annotated[
    str,
    reader(
        lambda text: f"#{text.lstrip('#')}" if re.fullmatch(_HEXADECIMAL, text) else None,
        "a colour",
        lambda _: 'write it in hexadecimal, in quotes: "#1d4a63"',
        pattern=_HEXADECIMAL,
    ),
]
FormatName = Annotated[str, one_of(*FORMATS)]
Names = Annotated[
    list[Scalar], BeforeValidator(lambda value: [value] if isinstance(value, Scalar) else value)
]


class Formatted(Spec):
    """The options that say how a value is printed."""

    title: Scalar | None = None
    """The printed name. Without it, the key is used: `hit_points` gives Hit points."""
    format: FormatName | None = None
    """How a number is printed, such as `signed` for +2 or `percent` for 70%."""
    unit: Scalar | None = None
    """Printed after the number, such as kg."""
    blank: Scalar | None = None
    """Printed where there is no value."""

    def printed_as(self) -> Format:
        return Format(self.format, self.unit and str(self.unit), str(self.blank or Format().blank))
