"""Puts a function of ours in the place of one of WeasyPrint's, for a while, and keeps what it works out."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any


@contextmanager
def replacing(owner: object, name: str, replacement: object) -> Iterator[None]:
    original, is_own = getattr(owner, name), name in vars(owner)
    setattr(owner, name, replacement)
    try:
        yield
    finally:
        if is_own:
            setattr(owner, name, original)
        else:
            delattr(owner, name)


def kept_on_style(work: Callable[[Any], Any]) -> Callable[[Any], Any]:
    """`work` must read only what does not change in a style."""
    name = f"worked_out_{id(work)}"

    def kept(style: Any) -> Any:
        if (known := getattr(style, name, None)) is None:
            setattr(style, name, known := work(style))
        return known

    return kept
