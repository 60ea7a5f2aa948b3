"""Has Pango shape each piece of text once, and keeps the glyphs for breaking lines and for drawing them."""

from array import array
from bisect import bisect_left
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from types import SimpleNamespace
from typing import Any, NamedTuple, cast

from weasyprint.css.properties import INITIAL_VALUES
from weasyprint.formatting_structure.boxes import TextBox
from weasyprint.layout import inline, preferred
from weasyprint.text import line_break
from weasyprint.text.ffi import FROM_UNITS, ffi, gobject, pango

from rulepress.pdf.engine.hooks import kept_on_style, replacing

ffi.cdef("PangoLayout *pango_layout_copy(PangoLayout *source);", override=True)

_split, _set_up = line_break.split_first_line, line_break.Layout.setup
_split_text_box = inline.split_text_box
# All that WeasyPrint reads of a style to choose a font, and then to measure a text.
FONT_PROPERTIES = (
    *(name for name in INITIAL_VALUES if name.startswith("font_")),
    *("direction", "lang", "text_decoration_line"),
)
TEXT_PROPERTIES = (
    *(name for name in INITIAL_VALUES if name.startswith("hyphen")),
    *("letter_spacing", "overflow_wrap", "tab_size", "white_space", "word_break", "word_spacing"),
)
# The integers of a PangoGlyphInfo: the glyph, its advance, its two offsets, and flags.
_FIELDS = 5
# About two chapters' worth, since a chapter that is tightened or previewed is set again at once.
_KEPT = 3000

_font_key = kept_on_style(lambda style: repr([style[name] for name in FONT_PROPERTIES]))
_text_key = kept_on_style(lambda style: _font_key(style) + repr([style[name] for name in TEXT_PROPERTIES]))

# What `split_first_line` gave: a layout, two lengths in bytes, then a width, a height and a baseline.
_Measured = tuple[Any, ...]
_measured: dict[tuple[object, ...], _Measured] = {}


class GlyphRun(NamedTuple):
    """Glyphs of one of Pango's fonts, with their advances in its units, and where each starts in the UTF-8 `text`.

    A run that `is_plain` goes from left to right, and has no glyph that is missing, or moved as an accent is.
    """

    font: Any
    text: bytes
    offset: int
    glyphs: "array[int]"
    advances: "array[int]"
    starts: "array[int]"
    is_plain: bool


class Shaped:
    """A text on the first line of one of Pango's layouts, which nothing may change afterwards."""

    def __init__(self, text: str, layout: Any) -> None:
        self.text, self.layout = text, layout

    @cached_property
    def runs(self) -> list[GlyphRun]:
        runs, encoded = [], self.text.encode()
        link = pango.pango_layout_get_line_readonly(self.layout, 0).runs
        while link:
            item, string = link.data.item, link.data.glyphs
            count, offset, analysis = string.num_glyphs, item.offset, item.analysis
            numbers, starts = _integers(string.glyphs, count * _FIELDS), _integers(string.log_clusters, count)
            glyphs = numbers[::_FIELDS]
            is_moved = any(numbers[2::_FIELDS]) or any(numbers[3::_FIELDS]) or analysis.level % 2
            is_plain = not is_moved and max(glyphs, default=pango.PANGO_GLYPH_EMPTY) < pango.PANGO_GLYPH_EMPTY
            text = encoded[offset : offset + item.length]
            runs.append(GlyphRun(analysis.font, text, offset, glyphs, numbers[1::_FIELDS], starts, is_plain))
            link = link.next
        return runs


def _integers(pointer: Any, count: int) -> "array[int]":
    """A long chapter has millions, which would take ten times the room in a list."""
    return array("i", ffi.buffer(pointer, count * ffi.sizeof("int"))[:] if count else b"")


def shaped(text: str, style: Any) -> Shaped:
    """The text on one line, however long."""
    layout = _measure(text, style)[0]
    if not hasattr(layout, "shaped"):
        layout = line_break.create_layout(text, style, None, None, 0)
        return Shaped(layout.text, layout.layout)
    return cast(Shaped, layout.shaped)


def box_of_words(context: Any, box: TextBox, start: int, words: str) -> TextBox | None:
    """A box for some of this one's words, from the byte `start`. They keep the glyphs that they have in the whole."""
    # Kept apart from the same words as Pango shapes them, so that no page depends on what was set before it.
    if (key := (*_key(box.text, box.style), start, words)) not in _measured:
        _measured[key] = _cut(box.text, start, words, box.style) or _measure(words, box.style)
    with replacing(inline, "split_first_line", lambda *_, **__: _own_copy(_measured[key])):
        return _split_text_box(context, box.copy_with_text(words), None, 0)[0]


def _cut(whole: str, start: int, words: str, style: Any) -> _Measured | None:
    if style["word_spacing"] or style["letter_spacing"] != "normal":
        return None
    source = shaped(whole, style)
    if len(source.runs) != 1 or not (run := _words_of(source.runs[0], start, words.encode(), style)):
        return None
    layout, _, _, _, height, baseline = _own_copy(_measure(whole, style))
    layout.text, layout.shaped = words, Shaped(words, source.layout)
    layout.shaped.runs = [run]
    return layout, len(run.text), None, sum(run.advances) * FROM_UNITS, height, baseline


def _words_of(run: GlyphRun, start: int, words: bytes, style: Any) -> GlyphRun | None:
    """Only beside a space do letters not change one another, and even there the last may have been kerned."""
    end = start + len(words)
    beside = run.text[max(start - 1, 0) : start] + run.text[end : end + 1]
    if not run.is_plain or run.text[start:end] != words or beside.strip():
        return None
    first, after = bisect_left(run.starts, start), bisect_left(run.starts, end)
    if first == after or run.starts[first] != start:
        return None
    glyphs, advances = run.glyphs[first:after], run.advances[first:after]
    alone = shaped(run.text[run.starts[after - 1] : end].decode(), style).runs
    if [(each.font, each.glyphs) for each in alone] != [(run.font, glyphs[-1:])]:
        return None
    advances[-1:] = alone[0].advances
    starts = array("i", [each - start for each in run.starts[first:after]])
    return GlyphRun(run.font, words, 0, glyphs, advances, starts, True)


@contextmanager
def shaping_once() -> Iterator[None]:
    if len(_measured) > _KEPT:
        _measured.clear()
    with (
        replacing(inline, "split_first_line", _split_as_before),
        replacing(preferred, "split_first_line", _split_as_before),
        replacing(line_break.Layout, "setup", _copying_layouts()),
    ):
        yield


def _copying_layouts() -> Callable[..., None]:
    """Each piece of text needs a Pango layout, and to copy an empty one is quicker than to describe its font."""
    empty: dict[str, Any] = {}

    def set_up(layout: Any, style: Any) -> None:
        if (key := _font_key(style)) not in empty:
            _set_up(empty.setdefault(key, SimpleNamespace()), style)
        copied = ffi.gc(pango.pango_layout_copy(empty[key].layout), gobject.g_object_unref)
        vars(layout).update(vars(empty[key]), style=style, layout=copied)

    return set_up


def _split_as_before(
    text: str, style: Any, context: Any, room: float | None, spacing: float, **how: bool
) -> Any:
    """A cell is measured three times, a line once for each trial of its column, and a running head on each page."""
    if room is None and not spacing:
        return _own_copy(_measure(text, style))
    if (key := (*_key(text, style), room, spacing, *how.items())) not in _measured:
        _measured[key] = _split(text, style, context, room, spacing, **how)
    return _own_copy(_measured[key])


def _measure(text: str, style: Any) -> _Measured:
    """With no limit. Unless the text has a forced break, its glyphs are in the layout's `shaped`."""
    if (key := _key(text, style)) not in _measured:
        layout = line_break.create_layout(text, style, None, None, 0)
        line, forced_break = layout.get_first_line()
        if forced_break is None:
            layout.shaped = Shaped(layout.text, layout.layout)
            _measured[key] = line_break.first_line_metrics(line, text, layout, None, False, style)
        else:
            _measured[key] = _split(text, style, None, None, 0)
    return _measured[key]


def _key(text: str, style: Any) -> tuple[object, ...]:
    return text, _text_key(style), style.font_config


def _own_copy(measured: _Measured) -> _Measured:
    """Each box may change its layout."""
    layout = object.__new__(line_break.Layout)
    layout.__dict__ = vars(measured[0]).copy()
    return layout, *measured[1:]
