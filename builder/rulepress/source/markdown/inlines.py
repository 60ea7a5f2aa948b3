"""Inline tokens to nodes."""

import re
from collections.abc import Callable

from markdown_it.token import Token

from rulepress.expr import Expression
from rulepress.findings import Location, did_you_mean
from rulepress.game.text.formats import FORMATS
from rulepress.game.text.prose import Claim, Code, Computed, Element, Link, Mention, Node, Prose, Words, words
from rulepress.snippet import Snippet
from rulepress.source.folder import GameFolder
from rulepress.source.markdown import attributes
from rulepress.source.markdown.builder import Maker
from rulepress.source.markdown.raw_html import add_tag
from rulepress.source.markdown.state import DocumentState

_FORMAT = re.compile(r"\\?\|\s*(\w*)\s*$")
_STRAY = {
    "{{": ("this `{{` is never closed", "end it with `}}`; to print the braces, write `\\{\\{`"),
    "{=": ("this `{=` is not part of a claim", "write `[text]{= expression}`, with no space after the `]`"),
}


def add_inlines(
    tokens: list[Token], source: Snippet, document: DocumentState, read: Callable[[Snippet], Prose]
) -> None:
    """Adds the tokens to the document's tree. `read` reads the Markdown of a mention's label."""
    at = 0
    for token in tokens:
        at = token.meta.get("at", at)
        if token.nesting < 0:
            document.tree.close_markdown()
        elif token.nesting > 0:
            document.tree.open("markdown", token.tag, source.locate(at, at + 1), _maker(token, source, at))
        elif token.type == "html_inline":
            add_tag(source.slice(at, at + len(token.content)), document)
        elif token.type == "attributes" and (node := document.tree.take_last()):
            if not attributes.hides(given := attributes.of_braces(token.content)):
                location = source.locate(at, at + len(token.content))
                document.tree.add(attributes.with_attributes(node, given, location, document))
        elif token.type == "mention":
            document.tree.add(
                mention_node(source.slice(*token.meta["span"]), _locate(token, source, at), read)
            )
        elif token.type != "text" or token.content:
            document.tree.add(_leaf(token, source, at, document))


def _maker(token: Token, source: Snippet, at: int) -> Maker:
    if token.type == "claim_open":
        expression = Expression(source.slice(*token.meta["span"]).strip())
        label = source.locate(*token.meta["label"])
        return lambda children: Claim(location=label, children=children, expression=expression)
    if token.type == "link_open":
        whole = link_location(source, at if token.markup == "autolink" else at - 1)
        return lambda children: Link(location=whole, children=children, address=str(token.attrs["href"]))
    return lambda children: Element(location=source.locate(at, at + 1), children=children, tag=token.tag)


def link_location(source: Snippet, start: int) -> Location:
    return source.locate(start, source.text.find(")", start) + 1)


def _locate(token: Token, source: Snippet, at: int) -> Location:
    return source.locate(at, token.meta.get("end", at + len(token.content)))


def _leaf(token: Token, source: Snippet, at: int, document: DocumentState) -> Node:
    location = _locate(token, source, at)
    match token.type:
        case "computed":
            return computed_node(source.slice(*token.meta["span"]), location, document.folder)
        case "stray":
            opener = source.text[at : at + 2]
            if not (document.plain and opener == "{{"):
                document.folder.report("bad-markup", _STRAY[opener][0], location, _STRAY[opener][1])
            return words(opener, location)
        case "image":
            alt = "".join(
                child.content or " " * (child.type == "softbreak") for child in token.children or ()
            )
            return document.image(str(token.attrs["src"]), alt, str(token.attrs.get("title", "")), location)
        case "footnote_ref":
            # This rule replaces the token's meta, so its offset is lost.
            start = max(source.text.find(f"[^{token.meta['label']}]", at), 0)
            return document.footnotes.mark(token.meta["label"], source.locate(start, start + 2))
        case "code_inline":
            # In a table the backslash only keeps the pipe from ending the cell.
            text = token.content.replace("\\|", "|") if document.in_pipe_table else token.content
            return Code(location=location, text=text, block=False)
        case "hardbreak":
            return Element(location=location, tag="br")
        case "softbreak":
            return Words.of(source.slice(at, at + 1))
    if source.text.startswith(token.content, at):
        return Words.of(source.slice(at, at + len(token.content)))
    return words(token.content, location)


def mention_node(inside: Snippet, location: Location, read: Callable[[Snippet], Prose]) -> Mention:
    typed = inside.text.partition("|")[0]
    name = " ".join(typed.removesuffix("\\").split())
    label = inside.slice(min(len(typed) + 1, len(inside.text))).strip()
    shown = read(label) if label.text else (words(re.sub(r"^\w+:(?=\S)|^#", "", name), location),)
    return Mention(location=location, children=shown, name=name, has_label=bool(label.text))


def computed_node(inside: Snippet, location: Location, folder: GameFolder) -> Computed:
    match = _FORMAT.search(inside.text)
    name = match[1].lower() if match else None
    if match and name not in FORMATS:
        hint = did_you_mean(match[1], FORMATS) or f"the formats are: {', '.join(FORMATS)}"
        folder.report("unknown-name", f'there is no format "{match[1]}"', inside.locate(*match.span(1)), hint)
        name = None
    expression = Expression(inside.slice(0, match.start() if match else None).strip())
    return Computed(location=location, expression=expression, format=name)
