"""Raw HTML, through an allow-list, into the same nodes as Markdown."""

import re
from collections.abc import Mapping
from dataclasses import replace
from html.parser import HTMLParser
from typing import TYPE_CHECKING

from rulepress.findings import Location
from rulepress.game.prose import (
    Code,
    Element,
    Link,
    Node,
    Prose,
    TypedCell,
    TypedRow,
    TypedTable,
    Words,
    walk,
)
from rulepress.snippet import Snippet
from rulepress.source.markdown.builder import Maker

if TYPE_CHECKING:
    from rulepress.source.markdown.document import Document


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


_KEPT = _names(
    "p div span em strong u s sub sup small mark kbd abbr cite q blockquote ul ol li dl dt dd "
    "figure figcaption caption br hr"
)
_RENAMED = {
    **{
        "b": "strong",
        "i": "em",
        "var": "em",
        "dfn": "em",
        "del": "s",
        "strike": "s",
        "ins": "u",
        "summary": "p",
    },
    **dict.fromkeys(_names("center section article aside header footer main nav details address"), "div"),
}
_UNWRAPPED = _names(
    "thead tbody tfoot colgroup col font big wbr html body head picture source label time nobr"
)
_CODE = _names("code pre tt samp")
_REMOVED = _names(
    "script style iframe object svg math video audio canvas noscript template title select textarea"
)
_REMOVED_TAG = _names("embed input link meta base form button frame frameset")
_VOID = _names("br hr img")
_STRUCTURE = _names("a table tr td th h1 h2 h3 h4 h5 h6 img")
_KNOWN = _KEPT | _UNWRAPPED | _CODE | _REMOVED | _REMOVED_TAG | _STRUCTURE | set(_RENAMED)
_ATTRIBUTES = _names("id class title lang start")
# HTML lets an author leave these open: the next one, or its parent's end, closes them.
_IMPLIED_ENDS = {
    "li": (("li",), ("ul", "ol")),
    "dt": (("dt", "dd"), ("dl",)),
    "dd": (("dt", "dd"), ("dl",)),
    "td": (("td", "th"), ("table",)),
    "th": (("td", "th"), ("table",)),
    "tr": (("tr",), ("table",)),
    "p": (("p",), ("div", "td", "li", "blockquote")),
}


class _Attributes(HTMLParser):
    def __init__(self, tag: str) -> None:
        super().__init__()
        self.found: dict[str, str] = {}
        self.feed(tag)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.found = {name: value or "" for name, value in attrs}


def add_tag(tag: Snippet, document: "Document") -> None:
    """Comments are left out. What only looks like a tag, such as `<name>`, is text."""
    match = re.match(r"<(/?)([A-Za-z][\w-]*)", tag.text)
    if not match:
        return
    name, tree = match[2].lower(), document.tree
    is_only_a_word = document.plain and name in _REMOVED and tag.text == f"<{match[2]}>"
    if name not in _KNOWN or (is_only_a_word and not document.closes(name)):
        tree.add(Words(location=tag.location, snippet=tag))
    elif match[1] and name != "br":
        tree.close_html((name,))
    elif name in _REMOVED | _REMOVED_TAG:
        _warn(f"<{name}>", tag.location, document)
        if name in _REMOVED and not tag.text.endswith("/>"):
            tree.open("html", name, tag.location, lambda _: ())
    elif name not in _UNWRAPPED:
        _open(name, tag, document)


def _open(name: str, tag: Snippet, document: "Document") -> None:
    tree = document.tree
    attributes = _Attributes(tag.text).found
    for attribute in attributes:
        if attribute == "style" or attribute.startswith("on"):
            _warn(f"the attribute {attribute}", tag.location, document)
    if name in _IMPLIED_ENDS:
        tree.close_html(*_IMPLIED_ENDS[name])
    make = _anchored(name, attributes, tag.location, document)
    tree.open("html", name, tag.location, make)
    if name in _VOID or tag.text.endswith("/>"):
        tree.close_html((name,))


def _warn(what: str, location: Location, document: "Document") -> None:
    hint = "remove it; for looks, give the element a class and put the CSS in styles/"
    document.folder.report(
        "html-removed", f"{what} is not allowed, and is left out", location, hint, "warning"
    )


def _anchored(name: str, given: Mapping[str, str], at: Location, document: "Document") -> Maker:
    """An id stays a place that links can reach, even on a tag whose node has no attributes."""
    make = _maker(name, given, at, document)
    typed = given.get("id") or (given.get("name") if name == "a" else None)
    if not typed or re.fullmatch("h[1-6]", name):
        return make
    attributes = document.element_id(typed)
    anchor = Element(location=at, tag="span", attributes=attributes)

    def made(children: Prose) -> Prose:
        result = make(children)
        nodes = result if isinstance(result, tuple) else (result,)
        if isinstance(nodes[0], Element) and name != "table":
            return (replace(nodes[0], attributes={**nodes[0].attributes, **attributes}),)
        return (_with_anchor(nodes[0], anchor),) if name in ("tr", "td", "th") else (anchor, *nodes)

    return made


def _with_anchor(node: Node, anchor: Element) -> Node:
    """In a row, only a cell can hold it."""
    if isinstance(node, TypedRow):
        first = (_with_anchor(cell, anchor) for cell in node.children[:1])
        return replace(node, children=(*first, *node.children[1:]))
    return replace(node, children=(anchor, *node.children))


def _maker(name: str, given: Mapping[str, str], at: Location, document: "Document") -> Maker:
    if name == "img":
        return lambda _: document.image(
            given.get("src", ""), given.get("alt", ""), given.get("title", ""), at
        )
    if name == "a" and "href" in given:
        return lambda children: Link(location=at, children=children, address=given["href"].strip())
    if re.fullmatch("h[1-6]", name):
        return lambda children: document.heading(int(name[1]), children, at, given.get("id"))
    if name in _CODE:
        return lambda children: Code(location=at, text=_text(children), block=name == "pre")
    if name in ("td", "th"):
        align = given.get("align", "").lower()
        return lambda children: TypedCell(
            location=at,
            children=children,
            header=name == "th",
            align=align if align in ("left", "right", "center") else None,
            colspan=_span(given.get("colspan", "")),
            rowspan=_span(given.get("rowspan", "")),
        )
    if name == "tr":
        return lambda children: TypedRow(location=at, children=_as_cells(children))
    if name == "table":
        return lambda children: _table(children, at)
    attributes = {key: value for key, value in given.items() if key in _ATTRIBUTES}
    tag = "span" if name == "a" else _RENAMED.get(name, name)
    return lambda children: Element(location=at, children=children, tag=tag, attributes=attributes)


def _span(text: str) -> int:
    return max(int(text), 1) if re.fullmatch("[0-9]{1,3}", text.strip()) else 1


def _text(children: Prose) -> str:
    return "".join(node.text for node in walk(children) if isinstance(node, Words | Code))


def _filled(children: Prose) -> list[Node]:
    return [node for node in children if not isinstance(node, Words) or node.text.strip()]


def _as_cells(children: Prose) -> Prose:
    return tuple(
        node if isinstance(node, TypedCell) else TypedCell(location=node.location, children=(node,))
        for node in _filled(children)
    )


def _table(children: Prose, at: Location) -> Prose:
    """Whatever stands between the rows goes before the table, as a browser puts it."""
    inside: list[Node] = []
    before: list[Node] = []
    for node in _filled(children):
        belongs = isinstance(node, TypedRow) or (isinstance(node, Element) and node.tag == "caption")
        (inside if belongs else before).append(node)
    return (*before, TypedTable(location=at, children=tuple(inside)))
