"""Cuts blocks into the lines that a stat block might be made of, and says what each looks like."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise
from typing import Literal

from rulepress.game.text.prose import Element, Heading, Image, Link, Node, Prose, TypedTable, Words, walk
from rulepress.game.text.stat_blocks import LABELLED, SUBHEADING, has_class, labelled_line
from rulepress.game.text.stat_labels import key_of, pattern_of
from rulepress.game.text.wording import plain_text
from rulepress.unchanging import unchanging

# `stat` is a labelled line or scores, `section` is such as "Actions", and `entry` is a trait or an action.
# `title` is a bold line, `kind` is such as "Small beast", and `gap` is a rule or an empty anchor.
Role = Literal["stat", "section", "entry", "heading", "title", "kind", "gap", "text", "other"]

_BOLD = ("strong", "b")
_ITALIC = ("em", "i")
_BLOCKS = ("p", "div", "ul", "ol", "dl", "blockquote", "hr", "figure")
_MAX_TITLE_WORDS = 9
_MAX_KIND_WORDS = 16
_SEPARATORS = ",;|•·"
# Cutting a paragraph up takes the square of its length.
_MAX_PARAGRAPH_LENGTH = 12_000
_MAX_PARAGRAPH_LINES = 150
_MIN_ABILITIES = 3
_MAX_LAYOUT_COLUMNS = 3
_NUMBER = re.compile(r"[\s:.=]*[-+−–(]?[\d½¼]")
_AFTER_LABEL = re.compile(r"\s*[:.](?!\d)")
_FIGURES = re.compile(r"[\d\s()+−–—±/|,;:.-]*")
_RUN_IN = re.compile(r"(?P<name>[^\W\d][\w'’ /-]{1,40}(?:\([^()]{1,60}\))?)[.:]\s+\S")
# Stands for a node that is not text, so that it has a place in the line.
_OBJECT = "\ufffc"


@unchanging(eq=False)
class Line:
    """`node` is the line as a stat block holds it. `keys` are its labels, and `numbered` those with a number."""

    role: Role
    node: Node
    text: str = ""
    keys: frozenset[str] = frozenset()
    numbered: frozenset[str] = frozenset()


def lines_of(node: Node) -> list[Line]:
    """A paragraph, list or table is cut up only if a stat block could need it to be."""
    text = plain_text((node,))
    if isinstance(node, Heading) or has_class(node, SUBHEADING):
        return [Line("section" if _is_section(text) else "heading", node, text)]
    if isinstance(node, TypedTable):
        return _table_lines(node, text)
    if not isinstance(node, Element):
        return [Line("other" if text or not isinstance(node, Words) else "gap", node, text)]
    if not text:
        return [Line("other" if any(isinstance(each, Image) for each in walk((node,))) else "gap", node)]
    if has_class(node, LABELLED):
        key = _key(plain_text(node.children[:1]))
        return [_stat(node, key, plain_text(node.children[1:]))]
    if node.tag == "p":
        if len(text) > _MAX_PARAGRAPH_LENGTH or _text(node.children).count("\n") > _MAX_PARAGRAPH_LINES:
            return [Line("text", node, text)]
        lines = [each for line in _logical_lines(node.children) for each in _read_line(line)]
        if len(lines) == 1 and lines[0].role != "stat":
            return [replace(lines[0], node=node)]
        return [*_anchor(node), *lines]
    if node.tag in ("ul", "div", "li"):
        lines = _lines_inside(node)
        if node.tag == "li" or (node.tag == "ul" and any(line.role == "stat" for line in lines)):
            return lines
        if node.tag == "div" and all(line.role in ("stat", "gap") for line in lines):
            return lines
    return [Line("text" if node.tag in ("ul", "ol", "dl") else "other", node, text)]


def _lines_inside(node: Node) -> list[Line]:
    lines = _anchor(node)
    for is_block, run in groupby(node.children, _is_block):
        nodes = tuple(run)
        if is_block:
            lines += (line for each in nodes for line in lines_of(each))
        elif inline := _trimmed(nodes):
            lines += lines_of(_paragraph(inline))
    return lines


def _is_block(node: Node) -> bool:
    return (
        node.tag in (*_BLOCKS, "li") if isinstance(node, Element) else isinstance(node, Heading | TypedTable)
    )


def _anchor(node: Node) -> list[Line]:
    """What keeps the id of an element that is taken apart."""
    if isinstance(node, Element) and "id" in node.attributes:
        given = {name: value for name, value in node.attributes.items() if name.endswith("id")}
        return [Line("gap", Element(location=node.location, tag="div", attributes=given))]
    return []


def _key(label: str) -> str | None:
    return key_of(label, "lines") or key_of(label, "abilities")


def _is_section(text: str) -> bool:
    return bool(key_of(text.partition("(")[0], "sections"))


def _stat(node: Node, key: str | None, value: str) -> Line:
    keys = frozenset((key,) if key else ())
    return Line("stat", node, plain_text((node,)), keys, keys if _NUMBER.match(value) else frozenset())


def _table_lines(table: TypedTable, text: str) -> list[Line]:
    rows = [[plain_text(cell.children) for cell in row.cells] for row in table.rows]
    cells = [cell for row in rows for cell in row]
    if (abilities := _abilities(" ".join(cells))) and len(abilities) >= _MIN_ABILITIES:
        return [Line("stat", _with_header(table, rows), text, abilities, abilities)]
    if len(rows) == 2 and len(rows[0]) == len(rows[1]) and all(map(_key, rows[0])):
        pairs = [(_key(label) or "", value) for label, value in zip(*rows, strict=True)]
        numbered = frozenset(key for key, value in pairs if _NUMBER.match(value))
        return [Line("stat", _with_header(table, rows), text, frozenset(dict(pairs)), numbered)]
    # A table may only be there to lay the block out.
    if len(table.rows) == len(table.children) and any(pattern_of("lines").match(cell) for cell in cells):
        lines = [line for row in table.rows for line in _row_lines(row.cells)]
        keys = [key for line in lines for key in line.keys]
        if len(keys) == len(set(keys)) > 1 and all(
            len(row) <= _MAX_LAYOUT_COLUMNS or _abilities(" ".join(row)) is not None for row in rows
        ):
            return lines
    return [Line("other", table, text)]


def _row_lines(cells: Prose) -> list[Line]:
    if len(cells) == 2 and (key := _key(plain_text(cells[0].children))):
        label, value = (_inline(cell.children) for cell in cells)
        if not any(map(_is_block, label + value)):
            return [_stat(labelled_line(_unstyled(label), value, cells[0].location), key, plain_text(value))]
    return [line for cell in cells for line in _lines_inside(cell)]


def _inline(prose: Prose) -> Prose:
    prose = _trimmed(prose)
    return prose[0].children if len(prose) == 1 and _has_tag(prose[0], "p") else prose


def _with_header(table: TypedTable, rows: list[list[str]]) -> TypedTable:
    """Word and HTML often leave the row of labels unmarked."""
    first = table.rows[0]
    if first.is_header or not all(map(_key, filter(None, rows[0]))):
        return table
    header = replace(first, children=tuple(replace(cell, header=True) for cell in first.cells))
    return replace(table, children=tuple(header if row is first else row for row in table.children))


def _abilities(text: str) -> frozenset[str] | None:
    """The abilities that are named, or None if the text holds more than scores."""
    if _is_wordy(text) or not _FIGURES.fullmatch(pattern_of("abilities", "columns").sub("", text)):
        return None
    return frozenset(key_of(word, "abilities") or "" for word in pattern_of("abilities").findall(text))


def _is_wordy(text: str) -> bool:
    """A quick answer for most text, whose first word already rules scores out."""
    first = re.search(r"[^\W\d]", text)
    return first is not None and not pattern_of("abilities", "columns").match(text, first.start())


def _logical_lines(prose: Prose) -> Iterator[Prose]:
    """A line that was only wrapped stays with the one before it."""
    text = _text(prose)
    ends = [match.end() for match in re.finditer("\n", text)]
    typed = [_slice(prose, *span) for span in pairwise((0, *ends, len(text)))] if ends else [prose]
    held: Prose = ()
    for line in typed:
        if held and (_opens_line(_trimmed(line)) or _ends_line(held, _text(line).strip())):
            yield from filter(None, (_trimmed(held),))
            held = ()
        held += line
    yield from filter(None, (_trimmed(held),))


def _ends_line(held: Prose, following: str) -> bool:
    """A capital starts a new line after a typed break, and so does a plain "Bite." after figures or a full stop."""
    line = _trimmed(held)
    if not line or _stands_alone(line):
        return True
    last = [node for node in walk(held) if not (isinstance(node, Words) and node.text.isspace())][-1]
    if _has_tag(last, "br"):
        return following[:1].isupper()
    return _is_entry("", following) and (_text(line).endswith(".") or bool(_label(line)))


def _opens_line(line: Prose) -> bool:
    lead, text = _lead(line, *_BOLD, *_ITALIC), _text(line)
    is_entry = bool(_lead(line, *_BOLD)) and _is_entry(lead, text)
    return is_entry or _stands_alone(line) or bool(_label(line)) or _is_kind(text)


def _stands_alone(line: Prose) -> bool:
    text = _text(line)
    is_styled = _lead(line, *_BOLD, *_ITALIC) == text and text[:1].isupper() and text[-1] not in ":."
    return is_styled or _is_section(text) or bool(_abilities(text))


def _read_line(line: Prose) -> Iterator[Line]:
    text, node = _text(line), _paragraph(line)
    bold, lead = _lead(line, *_BOLD), _lead(line, *_BOLD, *_ITALIC)
    if not text:
        yield Line("gap", node)
    elif (abilities := _abilities(text)) is not None and (abilities or re.search(r"\d", text)):
        yield Line("stat", node, text, abilities, abilities)
    elif _label(line):
        yield from _labelled_lines(line)
    elif _is_section(text):
        yield Line("section", node, text)
    elif "     " in text:  # Columns that were lined up with spaces.
        yield Line("text", node, text)
    elif bold == text and len(text.split()) <= _MAX_TITLE_WORDS and text[-1] not in ".:":
        yield Line("title", node, text)
    elif _is_kind(text) or (lead == text and not bold and len(text.split()) <= _MAX_KIND_WORDS):
        yield Line("kind", node, text)
    else:
        yield Line("entry" if _is_entry(lead, text) else "text", node, text)


def _is_kind(text: str) -> bool:
    if len(text.split()) > _MAX_KIND_WORDS or text.endswith((".", ":")) or ". " in text:
        return False
    size = pattern_of("sizes").search(text)
    return (
        size is not None
        and text[0].isupper()
        and (not size.start() or ("," in text and not re.search(r"\d", text)))
    )


def _is_entry(lead: str, text: str) -> bool:
    """Whether the text opens with a name and a full stop. Unless it is set apart, the name must be capitalised."""
    if lead:
        return lead != text and bool(
            lead.endswith((".", ":")) or re.match(r"\s*(\(.*?\))?[.:]", text[len(lead) :])
        )
    name = _RUN_IN.match(text)
    words = name["name"].partition("(")[0].split() if name else []
    return 0 < len(words) <= 4 and words[0][0].isupper() and words[-1][0].isupper()


def _label(line: Prose) -> re.Match[str] | None:
    """The label that opens the line. "Speed Burst." and "Senses are keen in the dark." have none."""
    text, lead = _text(line), _lead(line, *_BOLD)
    match = pattern_of("lines", "abilities").match(text)
    if not match or not text[match.end() :].strip(" :.\n"):
        return None
    rest = text[match.end() :]
    if _NUMBER.match(rest) or rest.lstrip().startswith(":"):
        return match
    if key_of(match[0], "abilities") or (rest.startswith(".") and text.endswith(".")):
        return None
    is_label = _key(lead) if lead else text[0].isupper() and rest[0].isspace() and not text.endswith(".")
    return match if is_label else None


def _labelled_lines(line: Prose) -> Iterator[Line]:
    """One typed line may hold several, as in "AC 13, HP 9"."""
    text = _text(line)
    starts = [0]
    for match in pattern_of("lines").finditer(text, 1):
        before, rest = text[starts[-1] : match.start()], _slice(line, match.start(), len(text))
        is_apart = before.rstrip().endswith(tuple(_SEPARATORS)) and _NUMBER.match(text, match.end())
        is_outside = before.count("(") == before.count(")") and not _key(before + match[0])
        if is_outside and (is_apart or _key(_lead(rest, *_BOLD))) and _label(rest):
            starts.append(match.start())
    for start, end in pairwise((*starts, len(text))):
        if end < len(text):
            end = start + len(text[start:end].rstrip().rstrip(_SEPARATORS))
        part = _slice(line, start, end)
        label = pattern_of("lines", "abilities").match(text, start)
        assert label
        mark = _AFTER_LABEL.match(text, label.end())
        cut = (mark or label).end() - start
        name, value = _unstyled(_slice(part, 0, cut)), _trimmed(_slice(part, cut, end - start))
        yield _stat(labelled_line(name, value, _paragraph(part).location), _key(label[0]), _text(value))


def _has_tag(node: Node, *tags: str) -> bool:
    return isinstance(node, Element) and node.tag in tags


def _paragraph(line: Prose) -> Element:
    return Element(location=line[0].location, children=line, tag="p")


def _lead(line: Prose, *tags: str) -> str:
    """The text at the start of the line that has one of these styles."""
    lead = ""
    for node in line:
        text = _text((node,))
        inner = text if _has_tag(node, *tags) or not text.strip() else _lead(node.children, *tags)
        lead += inner
        if inner.strip() != text.strip():
            break
    return lead.strip()


def unstyled(line: Node) -> Prose:
    """The words of a bold or italic line, for a place that has a style of its own."""
    return _unstyled(line.children)


def _unstyled(prose: Prose) -> Prose:
    return tuple(
        inner
        for node in prose
        for inner in (
            _unstyled(node.children) if _has_tag(node, *_BOLD, *_ITALIC) and not _anchor(node) else (node,)
        )
    )


def _text(prose: Prose) -> str:
    """The text, with offsets that `_slice` understands."""
    return "".join(map(_text_of, prose))


def _text_of(node: Node) -> str:
    if isinstance(node, Words):
        return node.text
    if isinstance(node, Element | Link):
        return "\n" if _has_tag(node, "br") else _text(node.children)
    return plain_text((node,)).replace("\n", " ") or _OBJECT


def _slice(prose: Prose, start: int, end: int) -> Prose:
    """The nodes between two offsets. One that cannot be cut goes where it starts, and an id goes to one side."""
    kept: list[Node] = []
    at, total = 0, len(_text(prose))
    for node in prose:
        size = len(_text_of(node))
        low, high = max(start - at, 0), min(end - at, size)
        begins_here = start <= at < end or start < at == end == total
        if isinstance(node, Words) and low < high:
            snippet = node.snippet.slice(low, high)
            kept.append(replace(node, snippet=snippet, location=snippet.location))
        elif isinstance(node, Element | Link) and 0 < high - low < size:
            piece = replace(node, children=_slice(node.children, low, high))
            kept.append(
                replace(piece, attributes={})
                if isinstance(piece, Element) and low and _anchor(node)
                else piece
            )
        elif begins_here and not isinstance(node, Words):
            kept.append(node)
        at += size
    return tuple(kept)


def _trimmed(prose: Prose) -> Prose:
    """Without the spaces and line breaks at its ends. Empty anchors there are kept."""
    text = _text(prose)
    start, end = len(text) - len(text.lstrip()), len(text.rstrip())
    if (start, end) == (0, len(text)):
        return prose
    kept = _slice(prose, start, end) if start < end else ()
    held = {each.location for each in walk(kept) if _anchor(each)}
    return (
        *kept,
        *(replace(each, children=()) for each in walk(prose) if _anchor(each) and each.location not in held),
    )
