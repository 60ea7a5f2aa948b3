"""Prose as plain text."""

import re
import unicodedata
from collections.abc import Iterator

from rulepress.expr import Scope, evaluate
from rulepress.game.formats import Format, format_value
from rulepress.game.prose import Code, Computed, Element, Footnote, Node, Prose, Words

_BREAKING_TAGS = {"br", "p", "li", "div", "dt", "dd"}


def plain_text(prose: Prose, scope: Scope | None = None) -> str:
    """The words without markup or footnotes. Without a scope, `{{ }}` stays as it was typed."""
    return " ".join("".join(piece for node in prose for piece in _pieces(node, scope)).split())


def _pieces(node: Node, scope: Scope | None) -> Iterator[str]:
    if isinstance(node, Words | Code):
        yield node.text
    elif isinstance(node, Computed):
        if scope is None:
            yield "{{ " + node.expression.source + " }}"
        else:
            yield format_value(evaluate(node.expression, scope), Format(node.format))
    elif not isinstance(node, Footnote):
        for child in node.children:
            yield from _pieces(child, scope)
        if isinstance(node, Element) and node.tag in _BREAKING_TAGS:
            yield " "


_TYPOGRAPHY = str.maketrans("‘’“”–—−‑", "''\"\"----")


def loosely(text: str) -> str:
    """The form in which names are matched: letter case, spacing and typography make no difference."""
    return " ".join(unicodedata.normalize("NFC", text).translate(_TYPOGRAPHY).casefold().split())


def slugify(text: str) -> str:
    """A heading's anchor, by GitHub's rule, so that links written for GitHub work."""
    return re.sub(r"[^\w\- ]", "", unicodedata.normalize("NFC", text).strip().lower()).replace(" ", "-")


def title_from(name: str) -> str:
    """The title of something that has only a name: `hit_points` gives `Hit points`."""
    spaced = re.sub(r"[_\-]+", " ", name).strip()
    return spaced[:1].upper() + spaced[1:]
