"""Finds `[text][label]` links whose label is never defined, which Markdown leaves as text."""

import re
from collections.abc import Iterable

from rulepress.findings import did_you_mean
from rulepress.game.prose import Prose, Words, walk
from rulepress.source.files import GameFolder

# Not `grid[row][column]`, nor a row of boxes or tags.
_REFERENCE = re.compile(r"(?<![\w\]])\[(\w[^\[\]]+)\]\[([\w -]*)\](?!\[)")


def report_undefined(prose: Prose, typed: str, labels: Iterable[str], folder: GameFolder) -> None:
    """For a file that defines some labels. It is only a warning, since the brackets may be meant."""
    for node in (each for each in walk(prose) if isinstance(each, Words)):
        for match in _REFERENCE.finditer(node.text):
            if match[0] in typed:
                label = match[2] or match[1]
                hint = did_you_mean(label, [each.lower() for each in labels]) or f"add `[{label}]: ADDRESS`"
                message = f"this file does not define the link [{label}]"
                folder.report("broken-link", message, node.snippet.locate(*match.span()), hint, "warning")
