"""Has WeasyPrint end each justified line where `line_breaks` chose, and stretch or shrink it to the measure.

On its own it fills one line at a time, never shrinks a space, and leaves some lines very loose. Any line that
is plain, justified or not, is built by `plain_lines`.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from math import inf
from typing import Any

from weasyprint.formatting_structure.boxes import Box, InlineBox, LineBox, TextBox
from weasyprint.layout import inline

from rulepress.pdf.engine.hooks import replacing
from rulepress.pdf.engine.line_breaks import EASY_STRETCH, TRACKING, Break, choose_breaks
from rulepress.pdf.engine.paragraphs import NotPlain, Paragraph
from rulepress.pdf.engine.plain_lines import PlainLine, is_clear
from rulepress.pdf.engine.shaping import box_of_words
from rulepress.pdf.engine.slots import is_slot
from rulepress.unchanging import unchanging

_JOINED = re.compile("[\u0900-\u109f]")
_ENDLESS, _HAIR = 1e7, 0.01  # CSS pixels
_ROUNDING = 1e-9


@contextmanager
def even_spacing() -> Iterator[None]:
    setter = _LineSetter()
    with (
        replacing(inline, "get_next_linebox", setter.set_line),
        replacing(inline, "split_inline_box", setter.fill_line),
        replacing(inline, "split_text_box", setter.take_text),
        replacing(inline, "text_align", setter.align),
    ):
        yield


class _Plan:
    """The breaks chosen for one paragraph. They are chosen again from any line that has other room."""

    def __init__(self, paragraph: Paragraph) -> None:
        self.paragraph = paragraph
        self._chosen: dict[tuple[int, float], Break | None] = {}
        self._hyphens: dict[int, int] = {}

    def line_end(self, start: int, room: float, width: float) -> Break | None:
        if (key := (start, round(room, 2))) not in self._chosen:
            self._chosen[key], at, hyphens = None, key, self._hyphens.get(start, 0)
            breaks, ruler = self.paragraph.breaks, self.paragraph.ruler
            for each in choose_breaks(breaks, ruler, start, room, width, hyphens):
                self._chosen[at], at = each, (each.resume, round(width, 2))
                hyphens = self._hyphens[each.resume] = hyphens + 1 if each.ends_in_hyphen else 0
        return self._chosen[key]


@unchanging(slots=True)
class _Cut:
    """A line ends after so many letters of `box`, which a last line lacks. `spaces` is its spaces' own width."""

    spaces: float
    box: Box | None = None
    letters: int = 0
    hyphen: bool = False


@unchanging(slots=True)
class _Filled:
    """A line that waits to be aligned. `hidden` is the part of its width that WeasyPrint is not told of."""

    line: LineBox
    room: float
    hidden: float
    cut: _Cut | None


class _LineSetter:
    """The hooks for one document, and the breaks chosen for each of its paragraphs."""

    def __init__(self) -> None:
        self._fill, self._take = inline.split_inline_box, inline.split_text_box
        self._set, self._align = inline.get_next_linebox, inline.text_align
        self._plans: dict[LineBox, _Plan | None] = {}
        self._cut: _Cut | None = None
        self._filled: _Filled | None = None

    def set_line(
        self, context: Any, box: LineBox, top: float, gap: float, skip: Any, holder: Box, *rest: Any
    ) -> Any:
        *_, first_letter_style, first_line_style = rest
        is_whole = box.text_overflow == "clip" and holder.style["block_ellipsis"] == "none"
        if is_whole and not (first_letter_style or first_line_style) and is_clear(context, top):
            outer = self._cut  # An inline block has lines of its own.
            try:
                return self._set_plain(context, box, top, skip, holder)
            except NotPlain:
                pass
            finally:
                self._cut = outer
        return self._set(context, box, top, gap, skip, holder, *rest)

    def _set_plain(self, context: Any, box: LineBox, top: float, skip: Any, holder: Box) -> Any:
        if (skip := inline.skip_first_whitespace(box, skip)) == "continue":
            return None, None
        box.position_x = left = holder.content_box_x()
        box.position_y, right = top, left + holder.width
        start = left + box.text_indent
        cut = self._cut = (
            self._next_cut(context, box, holder, skip, start, right) if _is_justified(box) else None
        )
        plain = PlainLine(context, holder, self.take_text, inf if cut else right + _ROUNDING)
        line, resume = plain.fill(box, start, skip)
        plain.place(line, self._spread(context, line, right - left, resume is None, cut), top)
        return line, resume

    def fill_line(self, context: Any, box: Box, left: float, right: float, *rest: Any) -> Any:
        if not isinstance(box, LineBox):
            return self._fill(context, box, left, right, *rest)
        _, skip_stack, block, *_, first_letter_style, first_line_style = rest
        cut, is_justified = None, _is_justified(box)
        if is_justified and not (first_letter_style or first_line_style):
            with suppress(NotPlain):
                cut = self._next_cut(context, box, block, skip_stack, left, right)
        with replacing(self, "_cut", cut):
            result = self._fill(context, box, left, _ENDLESS if cut else right, *rest)
        if is_justified:
            # A line that looked too long would be moved below a picture beside it.
            line, room = result[0], right - box.position_x
            self._filled = _Filled(line, room, max(line.width - room + _HAIR, 0) if cut else 0, cut)
            line.width -= self._filled.hidden
        return result

    def take_text(self, context: Any, box: TextBox, room: float | None, skip: int, **named: Any) -> Any:
        cut = self._cut
        if cut is None:
            return self._take(context, box, room, skip, **named)
        if cut.box is None or box is not cut.box:
            if skip and (rest := box.text.encode()[skip:].decode()):
                return box_of_words(context, box, skip, rest), None, False
            return self._take(context, box, None, skip, **named)
        taken = box.text[: cut.letters].encode()
        text = taken[skip:].decode().rstrip(" ") + (box.style["hyphenate_character"] if cut.hyphen else "")
        return box_of_words(context, box, skip, text) if text else None, len(taken), False

    def align(self, context: Any, line: LineBox, room: float, last: bool) -> Any:
        filled = self._filled
        if filled is None or line is not filled.line:
            return self._align(context, line, room, last)
        line.width += filled.hidden
        return self._spread(context, line, filled.room, last, filled.cut)

    def _spread(self, context: Any, line: LineBox, room: float, last: bool, cut: _Cut | None) -> Any:
        """Gives how far the line must then move to the right."""
        lack = room - line.width
        if cut is None or (last and lack >= 0):
            return self._align(context, line, room, last)
        if spaces := inline.count_expandable_spaces(line):
            tracking, tracked = _tracking(line, lack, cut.spaces)
            _space_out(line, (lack - tracked) / spaces, tracking, 0)
        line.width = min(line.width, room - _HAIR)
        return 0

    def _next_cut(
        self, context: Any, box: LineBox, block: Box, skip_stack: Any, left: float, right: float
    ) -> _Cut | None:
        if box not in self._plans:
            self._plans[box] = None
            self._plans[box] = _Plan(Paragraph(context, box, block))
        plan = self._plans[box]
        if plan is None:
            return None
        start = plan.paragraph.start_of(skip_stack)
        if (chosen := plan.line_end(start, right - left, right - box.position_x)) is None:
            return None
        spaces = plan.paragraph.ruler.spaces[chosen.end] - plan.paragraph.ruler.spaces[start]
        if chosen is plan.paragraph.breaks[-1]:
            return _Cut(spaces)
        return _Cut(spaces, *plan.paragraph.cut_at(chosen), hyphen=bool(chosen.hyphen))


def _is_justified(box: LineBox) -> bool:
    return bool(box.style["text_align_all"] == "justify" and box.style["direction"] == "ltr")


def _tracking(line: LineBox, lack: float, spaces: float) -> tuple[float, float]:
    """What to add after each letter of a loose line, and what that comes to."""
    wanted = min(lack - EASY_STRETCH * spaces, TRACKING * (line.width - spaces))
    texts = list(_texts(line)) if wanted > 0 else []
    # A page number's line is tracked when the book is bound, and the letters of some scripts are joined.
    if not texts or any(is_slot(box) or _JOINED.search(box.text) for box in texts):
        return 0, 0
    return wanted / sum(len(box.text) for box in texts), wanted


def _texts(parent: Box) -> Iterator[TextBox]:
    for child in parent.children:
        if isinstance(child, TextBox):
            yield child
        elif isinstance(child, InlineBox):
            yield from _texts(child)


def _space_out(box: Box, extra: float, tracking: float, moved: float) -> float:
    """Adds `extra` to each space and `tracking` to each letter, and gives how far the box's end has moved.

    WeasyPrint's own way shapes the text again. Here `text_layer` moves the glyphs as it draws them.
    """
    if not isinstance(box, TextBox | InlineBox | LineBox):
        box.translate(moved, 0)
        return moved
    box.position_x += moved
    end = moved
    if isinstance(box, TextBox):
        box.justification_spacing = extra
        box.tracked = tracking * len(box.text)  # `text_layer` shares it among the glyphs.
        end += extra * inline.count_expandable_spaces(box) + box.tracked
    else:
        for child in box.children:
            end = _space_out(child, extra, tracking, end)
    box.width += end - moved
    return end
