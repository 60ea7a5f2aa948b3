"""Has Pango shape each piece of text once, and keeps the glyphs for breaking lines and for drawing them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from types import SimpleNamespace
from typing import Any, NamedTuple

from weasyprint.css.properties import INITIAL_VALUES
from weasyprint.layout import inline, preferred
from weasyprint.text import line_break
from weasyprint.text.ffi import ffi, gobject, pango

from rulepress.pdf.engine.hooks import kept_on_style, replacing

ffi.cdef("PangoLayout *pango_layout_copy(PangoLayout *source);", override=True)

_split, _set_up = line_break.split_first_line, line_break.Layout.setup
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

_font_key = kept_on_style(lambda style: repr([style[name] for name in FONT_PROPERTIES]))
_text_key = kept_on_style(lambda style: _font_key(style) + repr([style[name] for name in TEXT_PROPERTIES]))


class GlyphRun(NamedTuple):
    """Glyphs of one of Pango's fonts, with their advances in its units, and where each starts in the UTF-8 `text`.

    A run that `is_plain` goes from left to right, and has no glyph that is missing, or moved as an accent is.
    """

    font: Any
    text: bytes
    offset: int
    glyphs: list[int]
    advances: list[int]
    starts: list[int]
    is_plain: bool


class Shaped:
    """The first line of one of WeasyPrint's layouts, which nothing may change afterwards."""

    def __init__(self, layout: Any) -> None:
        self.text: str = layout.text
        self._layout = layout.layout

    @cached_property
    def runs(self) -> list[GlyphRun]:
        runs, encoded = [], self.text.encode()
        link = pango.pango_layout_get_line_readonly(self._layout, 0).runs
        while link:
            item, string = link.data.item, link.data.glyphs
            count, offset, analysis = string.num_glyphs, item.offset, item.analysis
            numbers = ffi.unpack(ffi.cast("int *", string.glyphs), count * _FIELDS) if count else []
            glyphs, starts = numbers[::_FIELDS], ffi.unpack(string.log_clusters, count) if count else []
            is_moved = any(numbers[2::_FIELDS]) or any(numbers[3::_FIELDS]) or analysis.level % 2
            is_plain = not is_moved and max(glyphs, default=pango.PANGO_GLYPH_EMPTY) < pango.PANGO_GLYPH_EMPTY
            text = encoded[offset : offset + item.length]
            runs.append(GlyphRun(analysis.font, text, offset, glyphs, numbers[1::_FIELDS], starts, is_plain))
            link = link.next
        return runs


def shaped(text: str, style: Any) -> Shaped:
    """The text on one line, however long."""
    measured = inline.split_first_line(text, style, None, None, 0)[0]
    return getattr(measured, "shaped", None) or Shaped(line_break.create_layout(text, style, None, None, 0))


@contextmanager
def shaping_once() -> Iterator[None]:
    """For one document, since what is remembered holds only for its fonts."""
    split = _remembering_lines()
    with (
        replacing(inline, "split_first_line", split),
        replacing(preferred, "split_first_line", split),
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


def _remembering_lines() -> Callable[..., Any]:
    """A cell is measured three times, a line once for each trial of its column, and a running head on each page."""
    known: dict[object, Any] = {}

    def split(text: str, style: Any, context: Any, room: float | None, spacing: float, **how: bool) -> Any:
        is_free = room is None and not spacing
        key = (text, _text_key(style)) if is_free else (text, _text_key(style), room, spacing, *how.items())
        if (measured := known.get(key)) is None:
            measured = known[key] = (
                _whole_line(text, style) if is_free else _split(text, style, context, room, spacing, **how)
            )
        layout = object.__new__(line_break.Layout)
        layout.__dict__ = vars(measured[0]).copy()
        return layout, *measured[1:]

    return split


def _whole_line(text: str, style: Any) -> Any:
    """What `split_first_line` gives if there is no limit, with the glyphs in the layout's `shaped`."""
    layout = line_break.create_layout(text, style, None, None, 0)
    line, forced_break = layout.get_first_line()
    if forced_break is not None:
        return _split(text, style, None, None, 0)
    layout.shaped = Shaped(layout)
    return line_break.first_line_metrics(line, text, layout, None, False, style)
