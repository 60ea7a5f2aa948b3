"""Dataclasses for the packages that every command imports, where both classes and objects must be quick to make."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from operator import attrgetter
from reprlib import recursive_repr
from typing import Any, TypeVar, dataclass_transform

_Class = TypeVar("_Class")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def unchanging(
    *, eq: bool = True, order: bool = False, kw_only: bool = False, slots: bool = False
) -> Callable[[type[_Class]], type[_Class]]:
    """A dataclass that mypy holds to be frozen.

    Python compiles six methods for each class that it freezes itself, and takes five times as long to make an object.
    """

    def make(given: type[_Class]) -> type[_Class]:
        given.__doc__ = given.__doc__ or given.__name__  # Or one would be worked out from its signature.
        made = dataclass(eq=order, order=order, repr=False, kw_only=kw_only, slots=slots)(given)
        for name, method in {"__repr__": _repr, **(_by_value(made) if eq else {})}.items():
            if not vars(made).get(name):
                setattr(made, name, method)
        return made

    return make


def _by_value(kind: Any) -> dict[str, object]:
    values = attrgetter("__class__", *(each.name for each in fields(kind) if each.compare))
    return {
        "__eq__": lambda one, other: (
            values(one) == values(other) if type(one) is type(other) else NotImplemented
        ),
        "__hash__": lambda one: hash(values(one)),
    }


@recursive_repr()
def _repr(self: Any) -> str:
    shown = (f"{each.name}={getattr(self, each.name)!r}" for each in fields(self) if each.repr)
    return f"{type(self).__qualname__}({', '.join(shown)})"
