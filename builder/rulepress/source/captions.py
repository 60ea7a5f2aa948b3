"""The plain words that tables, sheets and cards print, with where they were typed."""

from collections.abc import Iterator
from dataclasses import replace

from rulepress.snippet import Snippet
from rulepress.source.schema.base import Spec
from rulepress.source.yaml_tree import Scalar

_PRINTED_KEYS = {"title", "help", "options", "unit", "blank"}


def captions(name: Scalar | None, spec: Spec) -> Iterator[Snippet]:
    """Whatever has no title is printed under its name."""
    given = vars(spec)
    if given.get("hidden"):
        return
    if name and "title" in given and not given["title"]:
        yield replace(name.snippet, text=name[:1].upper() + name[1:].replace("_", " "))
    for key, value in given.items():
        values = value if isinstance(value, list) else [value]
        for inner_name, inner in value.items() if isinstance(value, dict) else ((None, v) for v in values):
            if isinstance(inner, Spec):
                yield from captions(inner_name, inner)
            elif isinstance(inner, Scalar) and key in _PRINTED_KEYS:
                yield inner.snippet
