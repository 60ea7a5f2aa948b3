"""What Word's styles and numbering make of a paragraph or a run. mammoth sees only direct formatting."""

import re
from xml.etree.ElementTree import Element

from rulepress.unchanging import unchanging

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
VAL = f"{W}val"
_MAX_BASES = 20
_LIST_TYPES = {"lowerLetter": "a", "upperLetter": "A", "lowerRoman": "i", "upperRoman": "I"}


def find(parent: Element | None, path: str) -> Element | None:
    """The element at a path of Word's tags, such as `pPr/pStyle`."""
    for tag in path.split("/"):
        parent = None if parent is None else parent.find(W + tag)
    return parent


def value(parent: Element | None, path: str, attribute: str = "val") -> str:
    found = find(parent, path)
    return "" if found is None else found.get(W + attribute, "")


def number(text: str, default: int = 0) -> int:
    return int(text) if re.fullmatch("[0-9]{1,9}", text) else default


def is_on(switch: Element | None) -> bool:
    return switch is not None and switch.get(VAL) not in ("0", "false", "off")


def first(layers: list[Element], path: str) -> Element | None:
    """The setting in the nearest layer that has it."""
    return next((found for layer in layers if (found := find(layer, path)) is not None), None)


def first_value(layers: list[Element], path: str) -> str:
    found = first(layers, path)
    return "" if found is None else found.get(VAL, "")


class Styles:
    """The styles of one document."""

    def __init__(self, root: Element) -> None:
        styles = root.findall(f"{W}style")[::-1]
        self._styles = {each.get(f"{W}styleId"): each for each in styles}
        usual = (each for each in styles if each.get(f"{W}default") in ("1", "true"))
        self.usual = next((s.get(f"{W}styleId", "") for s in usual if s.get(f"{W}type") == "paragraph"), "")
        self.defaults = root.findall(f"{W}docDefaults/{W}rPrDefault")

    def chain(self, style: str) -> list[Element]:
        """A style, and then those that it is based on."""
        found: list[Element] = []
        while style in self._styles and len(found) < _MAX_BASES:
            found.append(self._styles[style])
            style = value(found[-1], "basedOn")
        return found


@unchanging()
class ListMark:
    """A bullet or a number. `kind` is HTML's `type` of a numbered list, and empty for a bullet."""

    depth: int
    kind: str
    number: int


class Numbering:
    """Counts the items of a document's lists, which go on across any text between them."""

    def __init__(self, root: Element) -> None:
        self._lists = {each.get(f"{W}numId"): each for each in root.findall(f"{W}num")}
        self._designs = {each.get(f"{W}abstractNumId"): each for each in root.findall(f"{W}abstractNum")}
        self._by_style = {value(each, "styleLink"): each for each in self._designs.values()}
        self._counts: dict[Element, dict[int, int]] = {}
        self._begun: set[tuple[Element, int]] = set()

    def next_mark(self, layers: list[Element]) -> ListMark | None:
        """The mark of a paragraph with these layers of formatting, if it is an item."""
        used = self._lists.get(first_value(layers, "pPr/numPr/numId"))
        design = self._designs.get(value(used, "abstractNumId"))
        if link := value(design, "numStyleLink"):
            design = self._by_style.get(link)
        if used is None or design is None:
            return None
        depth = min(number(first_value(layers, "pPr/numPr/ilvl")), 8)
        override = used.find(f"{W}lvlOverride[@{W}ilvl='{depth}']")
        levels = [find(override, "lvl"), design.find(f"{W}lvl[@{W}ilvl='{depth}']")]
        level = [each for each in levels if each is not None]
        counts = {at: count for at, count in self._counts.get(design, {}).items() if at <= depth}
        counts[depth] = counts[depth] + 1 if depth in counts else number(first_value(level, "start"), 1)
        if (used, depth) not in self._begun:
            counts[depth] = number(value(override, "startOverride"), counts[depth])
        self._begun.add((used, depth))
        self._counts[design] = counts
        form = first_value(level, "numFmt")
        kind = "" if form == "bullet" else _LIST_TYPES.get(form, "1")
        return None if form == "none" else ListMark(depth, kind, counts[depth])
