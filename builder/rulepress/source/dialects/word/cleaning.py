"""Rewrites Word's XML as it would print with every change accepted, in the forms that mammoth reads."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import zip_longest
from xml.etree.ElementTree import Element, SubElement

from rulepress.source.dialects.word.styles import (
    VAL,
    ListMark,
    Numbering,
    Styles,
    W,
    find,
    first,
    first_value,
    is_on,
    number,
    value,
)
from rulepress.unchanging import unchanging

# Where a page number stood, a bookmark's name is this and then the name of the place that it counted to.
PAGE_OF = "page of "
_DROPPED = {"del", "moveFrom", "commentReference", "rt", "Choice", "sdtPr"}
_WRAPPERS = {"ins", "moveTo", "customXml", "smartTag", "dir", "bdo", "ruby", "rubyBase", "Fallback"}
_GENERATED_STYLE = re.compile(r"(?:toc|index) ?(?:\d|heading)|table of (?:figures|authorities)")
_GENERATED_FIELD = re.compile(r"\s*(?:TOC|INDEX|TOA)\b", re.IGNORECASE)
_PAGE_FIELD = re.compile(r"\s*PAGEREF\s+(\S+)", re.IGNORECASE)
_SWITCHES = ("b", "i", "strike")
_MAX_FIELD_DEPTH = 20
_EMU_PER_POINT = 12700
# How the parts of an equation are joined on one line.
_EQUATIONS = {"f": "{}/{}", "sSup": "{}^{}", "rad": "{}√{}"}


@unchanging()
class Role:
    """What a paragraph is. `level` is a heading's, with 0 for the title. `is_generated` marks Word's own contents."""

    level: int | None = None
    mark: ListMark | None = None
    is_quotation: bool = False
    is_generated: bool = False


@unchanging()
class Picture:
    """A picture, or a chart if it has no `part`. `crop` has the shares cut from its left, top, right and bottom."""

    part: str | None
    alt: str = ""
    points: float = 0
    crop: tuple[float, ...] = ()


@dataclass
class _Field:
    """A field that is open, with the runs and paragraphs of its result so far."""

    code: str = ""
    runs: list[Element] = field(default_factory=list)
    paragraphs: list[str] = field(default_factory=list)


def local_name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


class Cleaner:
    """What mammoth has no place for is kept here, under a key that it does pass on.

    A paragraph's style is a key of `roles`. A bookmark's name may be a key of `pictures`.
    """

    def __init__(self, styles: Styles, numbering: Numbering) -> None:
        self.roles: dict[str, Role] = {}
        self.pictures: dict[str, Picture] = {}
        self.languages: Counter[str] = Counter()
        self._styles = styles
        self._numbering = numbering
        self._fields: list[_Field] = []
        self._parts: dict[str, str] = {}

    def clean(self, root: Element, parts: dict[str, str]) -> None:
        """`parts` gives the part of the package that each of the root's relationships leads to."""
        self._parts, self._fields = parts, []
        root[:] = self._inside(root, [])
        for parent in root.iter():
            if local_name(parent) in ("body", "tc", "footnote", "endnote"):
                _keep_last_marks(parent)

    def _inside(self, parent: Element, styles: list[Element]) -> list[Element]:
        return [each for child in parent for each in self._cleaned(child, styles)]

    def _cleaned(self, element: Element, styles: list[Element]) -> list[Element]:
        """`styles` are those of the paragraph or table around it."""
        name = local_name(element)
        if name in _DROPPED:
            return []
        if name in _WRAPPERS or name in ("AlternateContent", "oMathPara"):
            return self._inside(element, styles)
        if name == "sdt" and _is_contents(element):
            return [self._paragraph_of(Role(is_generated=True))]
        if name == "fldSimple":
            return self._cleaned(_as_complex_field(element), styles)
        if name == "oMath":
            return self._cleaned(_run_of("t", text=_equation(element)), styles)
        if name == "altChunk":  # Another file, which Word merges in when it opens this one.
            placeholder = self._paragraph_of(Role())
            placeholder.append(self._mark_of(Picture(None)))
            return [placeholder]
        if name == "p":
            return [self._paragraph(element, styles)]
        if name == "r":
            return self._run(element, styles)
        if name == "tbl":
            return self._table(element)
        if not name.endswith("Pr"):
            element[:] = self._inside(element, styles)
        return [element]

    def _paragraph_of(self, role: Role) -> Element:
        key, paragraph = str(len(self.roles)), Element(f"{W}p")
        self.roles[key] = role
        SubElement(SubElement(paragraph, f"{W}pPr"), f"{W}pStyle", {VAL: key})
        return paragraph

    def _paragraph(self, typed: Element, around: list[Element]) -> Element:
        style = value(typed, "pPr/pStyle")
        styles = self._styles.chain(style or self._styles.usual)
        names = [value(each, "name").lower() for each in styles] or [style.lower()]
        if _GENERATED_STYLE.fullmatch(names[0]):
            self._inside(typed, styles)  # A field may begin or end here.
            return self._paragraph_of(Role(is_generated=True))
        is_gone = any(find(typed, f"pPr/rPr/{each}") is not None for each in ("del", "moveFrom"))
        layers = [typed, *styles]
        is_counted = not (
            is_gone or is_on(first(layers, "rPr/vanish")) or is_on(find(typed, "pPr/rPr/vanish"))
        )
        mark = self._numbering.next_mark(layers) if is_counted else None
        paragraph = self._paragraph_of(Role(_heading_level(layers, names), mark, "quote" in names[0]))
        if is_gone:  # mammoth joins what is left of it to the next.
            SubElement(SubElement(paragraph[0], f"{W}rPr"), f"{W}del")
        for each in self._fields[:_MAX_FIELD_DEPTH]:
            each.paragraphs.append(value(paragraph, "pPr/pStyle"))
        paragraph.extend(each for each in self._inside(typed, styles + around) if local_name(each) != "pPr")
        return paragraph

    def _run(self, typed: Element, styles: list[Element]) -> list[Element]:
        layers = [typed, *self._styles.chain(value(typed, "rPr/rStyle")), *styles, *self._styles.defaults]
        run = Element(f"{W}r")
        look = SubElement(run, f"{W}rPr")
        for name in _SWITCHES:
            if is_on(first(layers, f"rPr/{name}")):
                SubElement(look, W + name)
        for name in ("sz", "vertAlign"):
            SubElement(look, W + name, {VAL: first_value(layers, f"rPr/{name}")})
        # A link's style underlines it, and the book has its own look for links.
        SubElement(look, f"{W}u", {VAL: value(typed, "rPr/u") or "none"})
        is_hidden = is_on(first(layers, "rPr/vanish"))
        for child in typed:
            name = local_name(child)
            if name in ("fldChar", "instrText"):
                run.extend(self._field_step(child))
            elif not (is_hidden or name == "rPr"):
                run.extend(self._content(child, styles))
        self.languages[first_value(layers, "rPr/lang")[:2].lower()] += len(run.findtext(f"{W}t", ""))
        for each in self._fields[:_MAX_FIELD_DEPTH]:
            each.runs.append(run)
        return [run]

    def _content(self, child: Element, styles: list[Element]) -> list[Element]:
        name = local_name(child)
        if name in ("drawing", "pict", "object", "AlternateContent"):
            return list(self._drawn(child, Picture(None)))
        if name in ("cr", "ptab"):
            return [Element(f"{W}br" if name == "cr" else f"{W}tab")]
        return self._cleaned(child, styles)

    def _field_step(self, step: Element) -> list[Element]:
        """Nothing is taken out until a field ends, so one that never does loses no text."""
        kind = step.get(f"{W}fldCharType")
        if kind == "begin":
            self._fields.append(_Field())
        elif self._fields and kind is None:
            self._fields[-1].code += step.text or ""
        elif self._fields and kind == "end":
            ended = self._fields.pop()
            page = _PAGE_FIELD.match(ended.code)
            if page or _GENERATED_FIELD.match(ended.code):
                for run in ended.runs:
                    run[:] = [each for each in run if local_name(each) in ("fldChar", "instrText")]
                # The last paragraph may go on with the author's words.
                self.roles.update(dict.fromkeys(ended.paragraphs[:-1], Role(is_generated=True)))
            if page:
                return [step, Element(f"{W}bookmarkStart", {f"{W}name": PAGE_OF + page[1]})]
        return [step]

    def _drawn(self, element: Element, frame: Picture) -> Iterator[Element]:
        """The pictures and text boxes in a drawing. `frame` has what the drawing around it says of them."""
        name, parts = local_name(element), {local_name(each): each for each in element}
        about = parts.get("docPr", element)
        # In a group, each shape and picture has properties of its own.
        own = (about, *element.iterfind("{*}cNvPr"), *element.iterfind("{*}nvPicPr/{*}cNvPr"))
        is_hidden = any(each.get("hidden") in ("1", "true") for each in own)
        if is_hidden or re.search(r"visibility: *hidden", element.get("style", "")):
            return
        if name in ("inline", "anchor"):
            points = number(parts.get("extent", element).get("cx", "")) / _EMU_PER_POINT
            frame = Picture(None, about.get("descr") or about.get("title", ""), points)
        elif name == "shape" and (width := re.search(r"\bwidth:(\d{1,4})[\d.]*pt", element.get("style", ""))):
            frame = Picture(None, element.get("alt", ""), int(width[1]))
        if name in ("txbxContent", "txBody", "textpath"):
            box = Element(f"{W}pict")
            cell = SubElement(SubElement(SubElement(box, f"{W}tbl"), f"{W}tr"), f"{W}tc")
            cell.extend(self._inside(element if name == "txbxContent" else _as_text_box(element), []))
            yield box
        elif name in ("blipFill", "imagedata", "chart", "relIds"):
            source = parts.get("blip", element)
            ids = [given for key, given in source.items() if key.endswith(("}embed", "}id"))]
            part = self._parts.get(ids[0]) if ids and name in ("blipFill", "imagedata") else None
            crop = tuple(number(parts.get("srcRect", element).get(side, "")) / 100_000 for side in "ltrb")
            if name == "imagedata":
                crop = tuple(
                    _share(element.get(f"crop{side}", "")) for side in ("left", "top", "right", "bottom")
                )
            yield self._mark_of(Picture(part, frame.alt, frame.points, crop if any(crop) else ()))
        else:
            # The alternatives show the same thing, and the first says most about it.
            for child in element[:1] if name == "AlternateContent" else element:
                yield from self._drawn(child, frame)

    def _mark_of(self, picture: Picture) -> Element:
        key = f"picture {len(self.pictures)}"
        self.pictures[key] = picture
        return Element(f"{W}bookmarkStart", {f"{W}name": key})

    def _table(self, table: Element) -> list[Element]:
        styles = self._styles.chain(value(table, "tblPr/tblStyle"))
        rows = [row for row in _members(table, "tr") if find(row, "trPr/del") is None and not _is_hidden(row)]
        is_headed = _has_styled_header(table, rows, styles)
        table[:] = [self._row(row, styles, is_headed and row is rows[0]) for row in rows]
        return [table]

    def _row(self, typed: Element, styles: list[Element], is_header: bool) -> Element:
        row = Element(f"{W}tr")
        if is_header or is_on(find(typed, "trPr/tblHeader")):
            SubElement(SubElement(row, f"{W}trPr"), f"{W}tblHeader")
        if skipped := number(value(typed, "trPr/gridBefore")):
            SubElement(SubElement(SubElement(row, f"{W}tc"), f"{W}tcPr"), f"{W}gridSpan", {VAL: str(skipped)})
        for cell in _members(typed, "tc"):
            if find(cell, "tcPr/cellDel") is None:
                row.extend(self._cleaned(cell, styles))
        return row


def _keep_last_marks(parent: Element) -> None:
    """With no paragraph after it to join, mammoth would drop or move the words before a deleted mark."""
    blocks = [each for each in parent if local_name(each) in ("p", "tbl", "sdt")]
    for block, after in zip_longest(blocks, blocks[1:]):
        if (after is None or local_name(after) == "tbl") and (mark := find(block, "pPr/rPr")) is not None:
            mark.clear()


def _as_text_box(shape: Element) -> Element:
    """The words of WordArt, or of a drawn shape, as paragraphs."""
    lines = ["".join(t.text or "" for t in line.iterfind(".//{*}t")) for line in shape.iterfind("{*}p")]
    box = Element(f"{W}txbxContent")
    for line in lines or shape.get("string", "").split("\n"):
        SubElement(box, f"{W}p").append(_run_of("t", line))
    return box


def _share(text: str) -> float:
    """A fraction in an old-style picture, where `f` counts in 65,536ths."""
    if text.endswith("f"):
        return number(text[:-1]) / 65536
    return float(text) if re.fullmatch(r"0?\.[0-9]+", text) else 0


def _members(parent: Element, name: str) -> Iterator[Element]:
    """A table's rows or a row's cells, out of whatever wraps them."""
    for child in parent:
        if local_name(child) == name:
            yield child
        elif local_name(child) in (*_WRAPPERS, "sdt", "sdtContent"):
            yield from _members(child, name)


def _is_hidden(row: Element) -> bool:
    runs = list(row.iter(f"{W}r"))
    return is_on(find(row, "trPr/hidden")) or bool(runs and all(is_on(find(r, "rPr/vanish")) for r in runs))


def _has_styled_header(table: Element, rows: list[Element], styles: list[Element]) -> bool:
    """Whether the first row is set off by the table's style, or by a shade that no other row has."""
    fills = [value(row, "tc/tcPr/shd", "fill").lower() for row in rows]
    if len(fills) > 2 and fills[0] not in ("", "auto", "ffffff", *fills[1:]):
        return True
    is_designed = any(each.find(f"{W}tblStylePr[@{W}type='firstRow']") is not None for each in styles)
    return is_designed and value(table, "tblPr/tblLook", "firstRow") in ("1", "true")


def _heading_level(layers: list[Element], names: list[str]) -> int | None:
    if names[0] == "subtitle":
        return None
    if named := re.fullmatch(r"title|heading ?([1-9])", names[0]):
        return int(named[1] or 0)
    outline = number(first_value(layers, "pPr/outlineLvl"), 9)
    return outline + 1 if outline < 9 else None


def _is_contents(control: Element) -> bool:
    return value(control, "sdtPr/docPartObj/docPartGallery") == "Table of Contents"


def _run_of(tag: str, text: str = "", **attributes: str) -> Element:
    run = Element(f"{W}r")
    SubElement(run, W + tag, {W + name: given for name, given in attributes.items()}).text = text
    return run


def _as_complex_field(simple: Element) -> Element:
    """mammoth would drop the words of a simple field."""
    begin, separate, end = (_run_of("fldChar", fldCharType=each) for each in ("begin", "separate", "end"))
    wrapper = Element(f"{W}smartTag")
    wrapper.extend([begin, _run_of("instrText", simple.get(f"{W}instr", "")), separate, *simple, end])
    return wrapper


def _equation(element: Element) -> str:
    """An equation on one line."""
    name = local_name(element)
    if name in _DROPPED or is_on(find(element, "rPr/vanish")):
        return ""
    parts = [_equation(each) for each in element if not local_name(each).endswith("Pr")]
    if name in _EQUATIONS and len(parts) == 2:
        return _EQUATIONS[name].format(*(f"({p})" if re.search(r"[-−+×*/ ]", p) else p for p in parts))
    if name == "d":
        signs = {local_name(each): "".join(each.attrib.values()) for each in element.iterfind("{*}dPr/*")}
        return signs.get("begChr", "(") + ", ".join(parts) + signs.get("endChr", ")")
    return element.text or "" if name == "t" else "".join(parts)
