"""Text that was laid out where it cannot be read: off the page, clipped, or over its neighbour."""

import math
from collections.abc import Iterator, Sequence, Set
from dataclasses import replace
from xml.etree.ElementTree import Element

from weasyprint.formatting_structure import boxes
from weasyprint.formatting_structure.boxes import Box
from weasyprint.matrix import Matrix

from rulepress.findings import Finding, Location, Severity
from rulepress.pdf.engine.boxes import children, excerpt, is_generated
from rulepress.pdf.engine.sourcemap import SourceMap
from rulepress.unchanging import unchanging

_SLACK = 1.5  # CSS pixels
_MM_PER_PIXEL = 25.4 / 96
# A line's box is taller than its letters. These are the parts of an em that surely hold ink.
_ABOVE_BASELINE, _BELOW_BASELINE = 0.6, 0.1


@unchanging(slots=True)
class _Area:
    left: float = -math.inf
    top: float = -math.inf
    right: float = math.inf
    bottom: float = math.inf

    def holds(self, other: "_Area") -> bool:
        across = self.left - _SLACK <= other.left and other.right <= self.right + _SLACK
        return across and self.top - _SLACK <= other.top and other.bottom <= self.bottom + _SLACK

    def moved(self, matrix: Matrix | None) -> "_Area":
        if matrix is None:
            return self
        corners = [
            matrix.transform_point(x, y) for x in (self.left, self.right) for y in (self.top, self.bottom)
        ]
        across, down = zip(*corners, strict=True)
        return _Area(min(across), min(down), max(across), max(down))


_ANYWHERE = _Area()
_SAME_ROOM = (boxes.LineBox, boxes.InlineBox, boxes.PageBox)


@unchanging(slots=True)
class _Room:
    """Where the text in a box may go. Only `page` and `clips` are in the page's coordinates.

    Text may leave its `block` or its `column` on purpose, but not both. It never reaches a `neighbour`.
    """

    page: _Area
    column: _Area = _ANYWHERE
    block: _Area = _ANYWHERE
    neighbour: _Area = _ANYWHERE
    clips: tuple[_Area, ...] = ()
    matrix: Matrix | None = None


@unchanging(slots=True)
class _Overflow:
    happening: str
    hint: str
    severity: Severity = "error"


_BREAK_IT = "shorten the word, or give it a place to break with a soft hyphen (&shy;)"
_OFF_PAGE = _Overflow(
    "runs off the page", "shorten it, or let the box that holds it break across lines and pages"
)
_CLIPPED = _Overflow("is cut off by the box that holds it", "shorten it, or give the box more room")
_COLLIDES = _Overflow("runs out of its column or cell, into the next", _BREAK_IT)
_STICKS_OUT = _Overflow("runs out of its column, into the margin", _BREAK_IT, "warning")


def stray_text(pages: Sequence[Box], audited: Set[Element], sources: SourceMap) -> list[Finding]:
    """One finding of each kind for each source line."""
    finder = _OverflowFinder(audited, sources)
    for page in pages:
        room = _Room(_Area(0, 0, page.margin_width(), page.margin_height()), column=_content_width(page))
        finder.visit(page, room)
    return list(finder.findings.values())


class _OverflowFinder:
    def __init__(self, audited: Set[Element], sources: SourceMap) -> None:
        self._audited = audited
        self._sources = sources
        self.findings: dict[tuple[Location, str], Finding] = {}

    def visit(self, box: Box, room: _Room) -> None:
        if isinstance(box, boxes.TextBox):
            self._check_text(box, room)
            return
        room = _room_inside(box, room)
        if isinstance(box, boxes.TableBox):
            room = self._check_table(box, room)
        for child, child_room in _with_rooms(children(box), room):
            self.visit(child, child_room)

    def _check_text(self, text: boxes.TextBox, room: _Room) -> None:
        if text.element not in self._audited or is_generated(text) or not text.text.strip():
            return
        if text.style["visibility"] == "visible" and (overflow := _overflow(_ink(text), room)):
            location = self._sources.locate(text.element)
            message = f"{excerpt(text.text)} {overflow.happening}"
            finding = Finding("text-off-page", message, location, overflow.severity, hint=overflow.hint)
            self.findings.setdefault((location, overflow.severity), finding)

    def _check_table(self, table: boxes.TableBox, room: _Room) -> _Room:
        """A table that is too wide is one finding, and not one for each of its cells."""
        area = _border_width(table)
        if table.element not in self._audited or (room.column.holds(area) and room.neighbour.holds(area)):
            return room
        excess = max(area.right - room.column.right, 0) + max(room.column.left - area.left, 0)
        message = f"the table is {math.ceil(excess * _MM_PER_PIXEL)} mm too wide"
        if area.right > room.page.right:
            message += ", and is cut off at the edge of the page"
        location = self._sources.locate_first(table.element)
        hint = "split it, leave out columns, or shorten their titles"
        finding = Finding("table-too-wide", message, location, "warning", hint=hint)
        self.findings.setdefault((location, finding.code), finding)
        page = _Area(top=room.page.top, bottom=room.page.bottom)
        return _Room(page, clips=room.clips, matrix=room.matrix)


def _overflow(ink: _Area, room: _Room) -> _Overflow | None:
    on_page = ink.moved(room.matrix)
    if not all(clip.holds(on_page) for clip in room.clips):
        return _CLIPPED
    if not room.page.holds(on_page):
        return _OFF_PAGE
    if not room.neighbour.holds(ink):
        return _COLLIDES
    return None if room.block.holds(ink) or room.column.holds(ink) else _STICKS_OUT


def _room_inside(box: Box, room: _Room) -> _Room:
    if isinstance(box, _SAME_ROOM):
        return room
    if matrix := box.transformation_matrix:
        room = _Room(room.page, clips=room.clips, matrix=matrix @ room.matrix if room.matrix else matrix)
    elif box.is_absolutely_positioned() or isinstance(box, boxes.MarginBox):
        room = _Room(room.page, clips=room.clips, matrix=room.matrix)
    if box.style["overflow"] != "visible":
        left, top = box.padding_box_x(), box.padding_box_y()
        clip = _Area(left, top, left + box.padding_width(), top + box.padding_height())
        room = replace(room, clips=(*room.clips, clip.moved(room.matrix)))
    if isinstance(box, boxes.TableCellBox):
        return replace(room, column=_border_width(box), neighbour=_border_width(box))
    if isinstance(box, boxes.BlockBox) and not box.is_table_wrapper:
        # Negative margins on both sides are meant: that is how a wide table reaches into spare margin.
        overhangs = box.margin_left < 0 and box.margin_right < 0
        return replace(
            room, block=_content_width(box), column=_content_width(box) if overhangs else room.column
        )
    return room


def _with_rooms(siblings: Sequence[Box], room: _Room) -> Iterator[tuple[Box, _Room]]:
    for box in siblings:
        if not box.is_column:
            yield box, room
            continue
        column = _content_width(box)
        beside = [
            _content_width(other)
            for other in siblings
            if other.is_column and other.position_y == box.position_y
        ]
        left = max((other.right for other in beside if other.left < column.left), default=room.neighbour.left)
        right = min(
            (other.left for other in beside if other.left > column.left), default=room.neighbour.right
        )
        yield box, replace(room, column=column, neighbour=_Area(left=left, right=right))


def _ink(text: boxes.TextBox) -> _Area:
    baseline, size = text.position_y + text.baseline, text.style["font_size"]
    top, bottom = baseline - _ABOVE_BASELINE * size, baseline + _BELOW_BASELINE * size
    return _Area(text.position_x, top, text.position_x + text.width, bottom)


def _content_width(box: Box) -> _Area:
    return _Area(left=box.content_box_x(), right=box.content_box_x() + box.width)


def _border_width(box: Box) -> _Area:
    return _Area(left=box.border_box_x(), right=box.border_box_x() + box.border_width())
