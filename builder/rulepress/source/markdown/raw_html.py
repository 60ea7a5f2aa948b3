"""Raw HTML, through an allow-list, into the same nodes as Markdown."""

import re
from dataclasses import replace

from rulepress.findings import Location
from rulepress.game.text.prose import (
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
from rulepress.source.markdown.attributes import of_tag, report_dropped, report_removed, with_attributes
from rulepress.source.markdown.builder import Maker
from rulepress.source.markdown.state import DocumentState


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
    **dict.fromkeys(
        _names("center section article aside header footer main nav details dialog address"), "div"
    ),
}
_UNWRAPPED = _names(
    "thead tbody tfoot colgroup col font big wbr html body head picture source label time nobr"
)
_CODE = _names("code pre tt samp")
REMOVED_WHOLE = _names(
    "script style iframe object svg math video audio canvas noscript template title select textarea"
)
_REMOVED_TAG = _names("embed input link meta base form button frame frameset")
VOID_TAGS = _names("br hr img wbr source input embed link meta base")
_STRUCTURE = _names("a table tr td th h1 h2 h3 h4 h5 h6 img")
KNOWN_TAGS = _KEPT | _UNWRAPPED | _CODE | REMOVED_WHOLE | _REMOVED_TAG | _STRUCTURE | set(_RENAMED)
# HTML lets an author leave these open: the next one, or its parent's end, closes them.
IMPLIED_ENDS = {
    "li": (("li",), ("ul", "ol")),
    "dt": (("dt", "dd"), ("dl",)),
    "dd": (("dt", "dd"), ("dl",)),
    "td": (("td", "th"), ("table",)),
    "th": (("td", "th"), ("table",)),
    "tr": (("tr",), ("table",)),
    "p": (("p",), ("div", "td", "li", "blockquote")),
}


def add_tag(tag: Snippet, document: DocumentState) -> None:
    """An empty comment is left out. What only looks like a tag, such as `<name>`, is text."""
    match = re.match(r"<(/?)([A-Za-z][\w-]*)", tag.text)
    if not match:
        return
    name, tree = match[2].lower(), document.tree
    is_only_a_word = document.plain and name in REMOVED_WHOLE and tag.text == f"<{match[2]}>"
    if name not in KNOWN_TAGS or (is_only_a_word and not document.closes(name)):
        tree.add(Words.of(tag))
    elif match[1] and name != "br":
        tree.close_html((name,))
    elif name in REMOVED_WHOLE | _REMOVED_TAG:
        report_removed(f"<{name}>", tag.location, document.folder)
        if name in REMOVED_WHOLE and not tag.text.endswith("/>"):
            tree.open("html", name, tag.location, lambda _: ())
    elif name == "col" and tree.inside("table"):
        given = of_tag(tag.text)
        column = Element(location=tag.location, tag=name, attributes={"width": _take_share(given)})
        tree.add(*[column] * _span(given, "span"))
        report_dropped(given, tag.location, document)
    elif name in _UNWRAPPED:
        report_dropped(of_tag(tag.text), tag.location, document)
    else:
        _open(name, tag, document)


def _open(name: str, tag: Snippet, document: DocumentState) -> None:
    tree = document.tree
    if name in IMPLIED_ENDS:
        tree.close_html(*IMPLIED_ENDS[name])
    make = _maker(name, of_tag(tag.text), tag.location, document)
    tree.open("html", name, tag.location, make)
    if name in VOID_TAGS or tag.text.endswith("/>"):
        tree.close_html((name,))


def _maker(name: str, given: dict[str, str], at: Location, document: DocumentState) -> Maker:
    if name == "a" and "name" in given:
        given.setdefault("id", given.pop("name"))
    if name == "center":
        given.setdefault("align", "center")

    def make(children: Prose) -> Prose:
        before, children = _sorted_out(children) if name == "table" else ((), children)
        node = _node(name, given, children, at, document)
        # An id stays a place that links can reach, even where nothing can stand around the node.
        if name in ("table", "tr", "td", "th", "img") and (typed := given.pop("id", "")):
            anchor = Element(location=at, tag="span", attributes=document.element_id(typed))
            if isinstance(node, TypedRow | TypedCell):
                node = _with_anchor(node, anchor)
            else:
                before = (anchor, *before)
        if isinstance(node, TypedTable | TypedRow | TypedCell):
            report_dropped(given, at, document)
            return (*before, node)
        return (*before, with_attributes(node, given, at, document))

    return make


def _with_anchor(node: Node, anchor: Element) -> Node:
    """In a row, only a cell can hold it."""
    if isinstance(node, TypedRow):
        first = (_with_anchor(cell, anchor) for cell in node.children[:1])
        return replace(node, children=(*first, *node.children[1:]))
    return replace(node, children=(anchor, *node.children))


def _node(name: str, given: dict[str, str], children: Prose, at: Location, document: DocumentState) -> Node:
    """Takes the attributes that it uses out of `given`."""
    if name == "img":
        return document.image(given.pop("src", ""), given.pop("alt", ""), given.pop("title", ""), at)
    if name == "a" and "href" in given:
        return Link(location=at, children=children, address=given.pop("href").strip())
    if re.fullmatch("h[1-6]", name):
        return document.heading(int(name[1]), children, at, given.pop("id", None))
    if name in _CODE:
        return Code(location=at, text=_text(children), block=name == "pre")
    if name in ("td", "th"):
        is_aligned = given.get("align", "").lower() in ("left", "right", "center")
        return TypedCell(
            location=at,
            children=children,
            header=name == "th",
            align=given.pop("align").lower() if is_aligned else None,
            colspan=_span(given, "colspan"),
            rowspan=_span(given, "rowspan"),
            width=float(_take_share(given)),
        )
    if name == "tr":
        return TypedRow(location=at, children=_as_cells(children))
    if name == "table":
        return _table(children, at)
    return Element(location=at, children=children, tag="span" if name == "a" else _RENAMED.get(name, name))


def _table(children: Prose, at: Location) -> TypedTable:
    """A table, whose cells take the width of each `<col>`."""
    columns = [node for node in children if isinstance(node, Element) and node.tag == "col"]
    table = TypedTable(location=at, children=tuple(node for node in children if node not in columns))
    return table.with_widths([float(each.attributes["width"]) for each in columns])


def _take_share(given: dict[str, str]) -> str:
    """The percentage in `width`, or in a style that says nothing else. With none it is 0."""
    for name, prefix in (("width", ""), ("style", r"width\s*:")):
        if match := re.fullmatch(rf"\s*{prefix}\s*([0-9]{{1,3}}(?:\.[0-9]+)?)%[\s;]*", given.get(name, "")):
            del given[name]
            return match[1]
    return "0"


def _span(given: dict[str, str], name: str) -> int:
    return int(given.pop(name)) if re.fullmatch(r"\s*[1-9][0-9]{0,2}\s*", given.get(name, "")) else 1


def _text(children: Prose) -> str:
    return "".join(node.text for node in walk(children) if isinstance(node, Words | Code))


def _filled(children: Prose) -> list[Node]:
    return [node for node in children if not isinstance(node, Words) or node.text.strip()]


def _as_cells(children: Prose) -> Prose:
    return tuple(
        node if isinstance(node, TypedCell) else TypedCell(location=node.location, children=(node,))
        for node in _filled(children)
    )


def _sorted_out(children: Prose) -> tuple[Prose, Prose]:
    """What goes before a table, and what stays in it. A browser too moves out whatever is between rows."""
    inside: list[Node] = []
    before: list[Node] = []
    for node in _filled(children):
        belongs = isinstance(node, TypedRow) or (isinstance(node, Element) and node.tag in ("caption", "col"))
        (inside if belongs else before).append(node)
    return tuple(before), tuple(inside)
