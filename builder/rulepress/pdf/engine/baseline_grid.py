"""Keeps body text on a baseline grid, so that lines stand level across columns and facing pages.

The grid starts at the head of the text area, and has the pitch of the text's own lines. Headings, boxes and
pictures take whatever height they take. The first line after them moves to the grid, and takes its heading along.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import takewhile
from math import ceil
from typing import Any

from weasyprint.formatting_structure.boxes import BlockBox, Box, LineBox
from weasyprint.layout import block, inline

from rulepress.pdf.engine.hooks import kept_on_style, replacing

_TEXT = ("p", "li", "dt", "dd")
# The share of the space above that text may give up to reach the grid line before, rather than the next.
_SQUEEZE = 1 / 3
# A heading keeps at least this many times as much space above it as below.
_NEARER = 2
# In lines: a space that an indent or a bullet makes needless, how far a heading may rise at the head of a column,
# and how far a symbol or another font may stand out of its line without opening it up.
_NEEDLESS, _RISE, _OVERSHOOT = 0.3, 0.15, 0.3
_ROUNDING = 1e-3


@contextmanager
def on_the_grid() -> Iterator[None]:
    """Applies to the text in any element with `--baseline-grid: on`."""
    grid = _Grid()
    with (
        replacing(block, "_in_flow_layout", grid.set_child),
        replacing(inline, "get_next_linebox", grid.set_line),
    ):
        yield


@dataclass
class _Level:
    """A box that is being set, and the children that it has so far.

    A child may be set more than once, so `moved` has how far each of those before it has been moved for its sake.
    """

    box: Box
    children: list[Box]
    moved: dict[Box, float] = field(default_factory=dict)


@dataclass(frozen=True)
class _Placed:
    """A box that has been set, where it stood before any move."""

    level: _Level
    box: Box

    @property
    def top(self) -> float:
        return float(self.box.border_box_y() - self.level.moved.get(self.box, 0))

    @property
    def bottom(self) -> float:
        return float(self.top + self.box.border_height())

    def move(self, context: Any, distance: float) -> None:
        """Unless that would take it off the page. A list's marker has no size as yet."""
        if self.box.is_outside_marker or not context.overflows_page(0, self.bottom + distance):
            self.box.translate(0, distance - self.level.moved.get(self.box, 0))
            self.level.moved[self.box] = distance


class _Grid:
    """The hooks for one document, and the boxes that WeasyPrint is in the middle of setting."""

    def __init__(self) -> None:
        self._set_child, self._set_line = block._in_flow_layout, inline.get_next_linebox
        self._levels: list[_Level] = []
        self._latest: tuple[Box | None, float] = (None, 0)

    def set_child(
        self, context: Any, box: Box, index: int, child: Box, children: list[Box], *rest: Any
    ) -> Any:
        self._levels.append(_Level(box, children))
        # A footnote is set between two lines of its paragraph, which must then go on where it was.
        latest, self._latest = self._latest, (None, 0)
        try:
            return self._set_child(context, box, index, child, children, *rest)
        finally:
            self._levels.pop()
            self._latest = latest

    def set_line(
        self, context: Any, box: LineBox, top: float, gap: float, skip: Any, holder: Box, *rest: Any
    ) -> Any:
        levels = self._flow() if holder.element_tag in _TEXT and _is_bare(holder) else []
        pitch, baseline = inline.strut(box.style) if levels else (0, 0)
        if pitch <= 0:
            return self._set_line(context, box, top, gap, skip, holder, *rest)
        if self._latest != (box, top):
            top += self._reach_grid(context, levels, holder, top, pitch)
        line, resume_at = self._set_line(context, box, top, gap, skip, holder, *rest)
        if line is not None and line.height:
            # A line with a tall picture takes whole lines, and so does one that had to clear a float.
            above = line.position_y + line.baseline - top - baseline
            below = line.height - line.baseline - (pitch - baseline)
            before, after = (max(ceil(excess / pitch - _OVERSHOOT), 0) * pitch for excess in (above, below))
            if abs(before - above) > _ROUNDING:
                line.translate(0, before - above, ignore_floats=True)
            line.position_y, line.baseline, line.height = top, before + baseline, before + pitch + after
            self._latest = box, top + line.height
        return line, resume_at

    def _flow(self) -> list[_Level]:
        """What is being set, from the inside out to the column. Nothing, for text in a box or a table."""
        levels = []
        for level in reversed(self._levels):
            if not _has_grid(level.box.style):
                break
            if not _is_bare(level.box):
                return []
            levels.append(level)
            if level.box.is_column:
                break
        return levels

    def _reach_grid(self, context: Any, levels: list[_Level], holder: Box, top: float, pitch: float) -> float:
        """Moves what belongs with a block's first line, and gives how far the line itself must move."""
        before = [_Placed(level, box) for level in levels for box in reversed(level.children) if _shows(box)]
        leading = list(takewhile(lambda each: _leads_in(each.box), before))
        above = before[len(leading) : len(leading) + 2]
        headings = [each for each in leading if each.box.is_in_normal_flow()]
        if not above:
            give = _RISE * pitch if headings else 0
        elif headings:
            space, under = headings[-1].top - above[0].bottom, top - headings[0].bottom
            give = min(_SQUEEZE * space, space - _NEARER * under)
        else:
            space = top - above[0].bottom
            is_marked = getattr(holder.style["text_indent"], "value", 1) or any(
                each.box.is_outside_marker for each in leading
            )
            give = space if is_marked and space <= _NEEDLESS * pitch else _SQUEEZE * space
        origin = self._levels[0].box.position_y
        distance = origin + ceil((top - max(give, 0) - origin) / pitch - _ROUNDING) * pitch - top
        for each in leading:
            each.move(context, distance)
        # A box, a table or a picture between two texts gets half of the added space on each side.
        if not headings and [_is_text(each.box) for each in above] == [False, True]:
            above[0].move(context, 0 if _keeps_with_next(above[1].box) else max(distance, 0) / 2)
        return float(distance)


@kept_on_style
def _has_grid(style: Any) -> bool:
    return any(getattr(token, "lower_value", None) == "on" for token in style["__baseline_grid"])


def _is_bare(box: Box) -> bool:
    """Whether it is an ordinary block, with no panel or border."""
    is_ordinary = isinstance(box, BlockBox) and not (box.is_table_wrapper or box.is_flex_item)
    return bool(is_ordinary and box.is_in_normal_flow() and _has_no_panel(box.style))


@kept_on_style
def _has_no_panel(style: Any) -> bool:
    borders = any(style[f"border_{side}_width"] for side in ("top", "right", "bottom", "left"))
    return not borders and style["background_color"] != "currentcolor" and not style["background_color"].alpha


def _shows(box: Box) -> bool:
    """Not an empty block that only makes space, nor something that is placed elsewhere."""
    return bool(box.is_outside_marker if box.is_absolutely_positioned() else box.border_height())


def _is_text(box: Box) -> bool:
    """Whether any of it is on the grid."""
    if not (_is_bare(box) and _has_grid(box.style)):
        return False
    return box.element_tag in _TEXT or any(map(_is_text, box.children))


def _keeps_with_next(box: Box) -> bool:
    return bool(box.style["break_after"].startswith("avoid"))


def _leads_in(box: Box) -> bool:
    """A heading, a list's marker, or a picture that the text runs round."""
    return not box.is_in_normal_flow() or (_keeps_with_next(box) and not _is_text(box))
