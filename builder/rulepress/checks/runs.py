"""Prose as runs of text, so that a number is read with the words around it, whatever the markup."""

from bisect import bisect_right
from collections.abc import Iterator

from rulepress.expr import ExprError, Scope
from rulepress.game.text.prose import (
    Box,
    Claim,
    Code,
    Computed,
    Element,
    Footnote,
    Link,
    Mention,
    Node,
    Prose,
    Words,
)
from rulepress.game.text.wording import plain_text
from rulepress.unchanging import unchanging

_INLINE_TAGS = {
    "em", "strong", "i", "b", "u", "s", "del", "ins", "mark", "small", "span", "abbr", "cite", "q",
}  # fmt: skip
_PIECES = (Words, Code, Claim, Computed, Mention)
# An erratum quotes these from an older printing.
_QUOTED = {"erratum-where", "erratum-said"}


@unchanging(eq=False)
class Piece:
    """One node's share of a run's text, from `start`."""

    node: Node
    start: int
    text: str


@unchanging(eq=False)
class Run:
    """The text of one paragraph, heading or cell, which is its `block`."""

    block: Node | None
    text: str
    pieces: tuple[Piece, ...]

    def piece_at(self, offset: int) -> Piece:
        return self.pieces[bisect_right(self.pieces, offset, key=lambda piece: piece.start) - 1]


def runs(prose: Prose, scope: Scope | None, block: Node | None = None) -> Iterator[Run]:
    line: list[Node] = []
    notes: list[Node] = []
    for node in _unwrapped(prose):
        if isinstance(node, _PIECES):
            line.append(node)
        elif isinstance(node, Footnote):
            notes.append(node)
        elif not (isinstance(node, Element) and node.attributes.get("class") in _QUOTED):
            if line:
                yield _joined(line, scope, block)
                line = []
            if isinstance(node, Box):
                yield from runs(node.title, scope, node)
            yield from runs(node.children, scope, node)
    if line:
        yield _joined(line, scope, block)
    for note in notes:
        yield from runs(note.children, scope, note)


def _unwrapped(prose: Prose) -> Iterator[Node]:
    for node in prose:
        if isinstance(node, Words):
            yield node
            continue
        labelled = isinstance(node, Mention) and not node.name.endswith(plain_text(node.children))
        if labelled or isinstance(node, Link) or (isinstance(node, Element) and node.tag in _INLINE_TAGS):
            yield from _unwrapped(node.children)
        else:
            yield node


def _joined(line: list[Node], scope: Scope | None, block: Node | None) -> Run:
    pieces, start = [], 0
    for node in line:
        pieces.append(Piece(node, start, _printed(node, scope)))
        start += len(pieces[-1].text)
    return Run(block, "".join(piece.text for piece in pieces), tuple(pieces))


def _printed(node: Node, scope: Scope | None) -> str:
    if isinstance(node, Words):
        return node.text
    try:
        return plain_text((node,), scope)
    except ExprError:
        return "…"  # The check of claims reports why.
