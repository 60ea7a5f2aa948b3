"""Builds the boxes of a plain line as WeasyPrint would, but sooner.

A plain line has only text, on one baseline and clear of any float, and needs no search for a place to break.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from weasyprint.css import AnonymousStyle
from weasyprint.formatting_structure.boxes import Box, InlineBox, LineBox, TextBox
from weasyprint.layout import inline

from rulepress.pdf.engine.hooks import kept_on_style
from rulepress.pdf.engine.paragraphs import NotPlain

# In ems, less than the mean width of a letter.
_NARROW = 1 / 3

_is_plain = kept_on_style(
    lambda style: (
        (style["direction"], style["vertical_align"]) == ("ltr", "baseline")
        and (style["float"], style["position"]) == ("none", "static")
        and style["white_space"] in ("normal", "nowrap")
        and style["font_size"] > 0
    )
)


def is_clear(context: Any, top: float) -> bool:
    """Whether every float ends above a line that starts here."""
    return all(each.position_y + max(each.margin_height(), 0) < top for each in context.excluded_shapes)


@dataclass
class PlainLine:
    """`take` is WeasyPrint's `split_text_box`, or ends the line sooner. Nothing may pass `limit`."""

    context: Any
    holder: Box
    take: Callable[..., Any]
    limit: float
    _inside: list[Box] = field(default_factory=list)

    def fill(self, box: LineBox, start: float, skip: Any) -> tuple[LineBox, Any]:
        """The line with its text from `start`, and where the next resumes. Raises `NotPlain`."""
        line, resume = self._fill(box, start, skip)
        if not any(isinstance(each, TextBox) for each in self._inside):
            raise NotPlain
        inline.remove_last_whitespace(self.context, line)
        return line, resume

    def place(self, line: LineBox, indent: float, top: float) -> None:
        """Stands everything on one baseline, `indent` to the right of where it was filled."""
        boxes = [line, *self._inside]
        above = max(each.baseline for each in boxes)
        below = max(each.margin_height() - each.baseline for each in boxes)
        for each in boxes:
            each.position_x += indent
            each.position_y = top + above - each.baseline
        line.position_y, line.baseline, line.height = top, above, below + above
        line.margin_top = line.margin_bottom = 0

    def _fill(self, box: Box, x: float, skip: Any) -> tuple[Box, Any]:
        if not _is_plain(box.style) or box.is_leader:
            raise NotPlain
        [(first, inner)] = skip.items() if skip else [(0, None)]
        children, resume = [], None
        for index in range(first, len(box.children)):
            child = box.children[index]
            fill = self._fill_text if type(child) is TextBox else self._fill_span
            piece, rest = fill(child, x, inner, box)
            if piece is not None:
                children.append(piece)
                x = piece.position_x + piece.width
            if rest is not None:
                resume = {index: rest}
                break
            inner = None
        filled = box.copy_with_children(children)
        filled.width = x - filled.position_x if children else 0
        inline._adjust_line_height(filled)
        return filled, resume

    def _fill_span(self, box: Box, x: float, skip: Any, parent: Box) -> tuple[Box, Any]:
        if type(box) is not InlineBox:
            raise NotPlain
        inline.resolve_percentages(box, self.holder)
        if box.margin_left or box.margin_right or box.padding_left or box.padding_right:
            raise NotPlain
        if box.border_left_width or box.border_right_width:
            raise NotPlain
        box.position_x, box.position_y = x, parent.position_y
        span, resume = self._fill(box, x, skip)
        if skip or resume:
            span.remove_decoration(start=bool(skip), end=bool(resume))
        self._inside.append(span)
        return span, resume

    def _fill_text(self, box: TextBox, x: float, skip: Any, parent: Box) -> tuple[TextBox | None, Any]:
        style, start = box.style, next(iter(skip)) if skip else 0
        if type(style) is not AnonymousStyle or not _is_plain(style):
            raise NotPlain
        if x + (len(box.text) - start) * _NARROW * style["font_size"] > self.limit:
            raise NotPlain
        inline.resolve_percentages(box, self.holder)
        box.position_x, box.position_y = x, parent.position_y
        piece, end, is_forced = self.take(self.context, box, None, start)
        if is_forced or (piece is not None and x + piece.width > self.limit):
            raise NotPlain
        if piece is not None:
            self._inside.append(piece)
        return piece, None if end is None else {end: None}
