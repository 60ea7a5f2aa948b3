"""A short cut past markdown-it's tokens, for the many paragraphs whose markup is simple and is not nested."""

import re
from collections.abc import Callable

from rulepress.expr import Expression
from rulepress.game.text.prose import Claim, Element, Link, Node, Prose, Words
from rulepress.snippet import Snippet
from rulepress.source.folder import GameFolder
from rulepress.source.markdown.inline_rules import CLAIMED, COMPUTED, MENTION
from rulepress.source.markdown.inlines import computed_node, link_location, mention_node

# Nothing in these starts markup or a picture, and Markdown drops none of their spaces.
_WORDS = r"(?:[^\n\\`*_~\[\]<&{]++|(?<![ \t])\n(?![ \t]))++(?<!!(?=\[))"
_PIECE = re.compile(
    rf"(?P<words>{_WORDS})|(?P<mention>{MENTION.pattern})|(?P<computed>{COMPUTED.pattern})"
    rf"|\[(?!\^)(?P<label>{_WORDS})\](?:(?P<claim>{CLAIMED.pattern})|\((?P<link>#[a-zA-Z0-9-]+)\))"
    # Only stars that stand round whole words are sure to pair with each other.
    rf"|(?<![^\s(“‘—])(?P<stars>\*\*?)(?=\w)(?P<stressed>{_WORDS})(?<!\s)(?P=stars)(?![^ \n.,;:!?)’”—])"
)


def simple_inlines(source: Snippet, folder: GameFolder, read: Callable[[Snippet], Prose]) -> Prose | None:
    """The nodes that `add_inlines` would make, or None if the text has markup of any other kind."""
    pieces, at = [], 0
    while piece := _PIECE.match(source.text, at):
        pieces.append(piece)
        at = piece.end()
    return tuple(_node(piece, source, folder, read) for piece in pieces) if at == len(source.text) else None


def _node(
    piece: re.Match[str], source: Snippet, folder: GameFolder, read: Callable[[Snippet], Prose]
) -> Node:
    start, end = piece.span()
    match piece.lastgroup:
        case "words":
            return _words(piece, source, "words")
        case "mention":
            return mention_node(_inside(piece, source, "mention"), source.locate(start, end), read)
        case "computed":
            return computed_node(_inside(piece, source, "computed"), source.locate(start, end), folder)
        case "claim":
            label, typed = _words(piece, source, "label"), _inside(piece, source, "claim")
            return Claim(
                location=label.snippet.location, children=(label,), expression=Expression(typed.strip())
            )
        case "link":
            label = _words(piece, source, "label")
            return Link(location=link_location(source, start), children=(label,), address=piece["link"])
    stressed, tag = _words(piece, source, "stressed"), "em" if piece["stars"] == "*" else "strong"
    return Element(location=source.locate(start, start + 1), children=(stressed,), tag=tag)


def _words(piece: re.Match[str], source: Snippet, group: str) -> Words:
    return Words.of(source.slice(*piece.span(group)))


def _inside(piece: re.Match[str], source: Snippet, group: str) -> Snippet:
    """What stands between the brackets, which is the one group of the pattern that this group holds."""
    return source.slice(*piece.span(_PIECE.groupindex[group] + 1))
