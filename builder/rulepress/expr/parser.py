"""Text to a syntax tree."""

from functools import lru_cache

from rulepress.expr.limits import MAX_NESTING, MAX_SOURCE, exceeded
from rulepress.expr.paths import read_path
from rulepress.expr.syntax_errors import ParseError
from rulepress.expr.tree import Node


@lru_cache(maxsize=8192)
def parse(text: str) -> Node:
    """The syntax tree of the text. Raises ParseError."""
    if len(text) > MAX_SOURCE:
        message = f"this expression is longer than the limit of {MAX_SOURCE:,} characters"
        raise ParseError(exceeded(message, "split it into formulas"), 0, len(text))
    if not (root := read_path(text)):
        from rulepress.expr.grammar import parse_by_grammar  # Slow to import.

        root = parse_by_grammar(text)
    if len(text) >= MAX_NESTING:  # Each level takes a character or more.
        _check_nesting(root)
    return root


def _check_nesting(root: Node) -> None:
    level = [root]
    for _ in range(MAX_NESTING):
        level = [child for node in level for child in node.children()]
        if not level:
            return
    message = f"this expression is nested deeper than the limit of {MAX_NESTING} levels"
    raise ParseError(exceeded(message, "split it into formulas"), root.start, root.end)
