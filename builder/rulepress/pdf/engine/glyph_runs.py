"""Draws a plain line of text as WeasyPrint would, but sooner: a run of glyphs at a time."""

from collections.abc import Iterable, Sequence
from itertools import groupby, repeat
from operator import add, itemgetter
from typing import Any, NamedTuple

from weasyprint.pdf.fonts import Font
from weasyprint.pdf.stream import Stream
from weasyprint.text.ffi import FROM_UNITS, TO_UNITS, ffi, pango

from rulepress.pdf.engine.shaping import GlyphRun, Shaped

# Before this version, Pango misreports the size of a font.
_OLDEST_PANGO = 14802


class DrawnRun(NamedTuple):
    """Glyphs of one font, and the text that each stands for this time."""

    font: Font
    glyphs: Sequence[int]
    texts: list[str]


class _Codes(dict[tuple[int, float], str]):
    """For a glyph and its advance: its code, and the thousandths of an em by which the next is moved back."""

    def __init__(self, stream: Stream, pango_font: Any, holder: Shaped) -> None:
        self.font, size = stream.add_font(pango_font)
        self.choice = self.font.hash, size
        self.is_plain = not (self.font.bitmap or self.font.svg or self.font.png or self.font.colr)
        # While `holder` lives, so does the font, and no other can take its address.
        self._pango_font, self._holder, self._scale = pango_font, holder, 1000 * FROM_UNITS / size

    def __missing__(self, key: tuple[int, float]) -> str:
        (glyph, advance), widths = key, self.font.widths
        if glyph not in widths:
            extents = ffi.new("PangoRectangle *")
            pango.pango_font_get_glyph_extents(self._pango_font, glyph, ffi.NULL, extents)
            widths[glyph] = round(extents.width * self._scale)
        back = int(widths[glyph] - advance * self._scale)
        return self.setdefault(key, f"{glyph:04x}>{back}<" if back else f"{glyph:04x}")


class Pen:
    """Draws the plain lines of one document."""

    def __init__(self) -> None:
        self._codes: dict[Any, _Codes] = {}

    def draw(self, stream: Stream, line: Shaped, matrix: Any, word_spacing: float) -> list[DrawnRun] | None:
        """Adds `word_spacing` to each space. None, with nothing drawn, if the line needs WeasyPrint's own way."""
        if pango.pango_version() < _OLDEST_PANGO:
            return None
        for run in line.runs:
            if run.is_plain and run.font not in self._codes:
                self._codes[run.font] = _Codes(stream, run.font, line)
            if not (run.is_plain and self._codes[run.font].is_plain):
                return None
        extras = dict.fromkeys(" \xa0", word_spacing * TO_UNITS)
        drawn, shown = [], []
        for run in line.runs:
            codes, texts = self._codes[run.font], _texts(run)
            advances: Iterable[float] = run.advances
            if word_spacing:
                advances = map(add, advances, map(extras.get, texts, repeat(0)))
            shown.append(
                (codes.choice, "".join(map(codes.__getitem__, zip(run.glyphs, advances, strict=True))))
            )
            drawn.append(DrawnRun(codes.font, run.glyphs, texts))
        stream.set_text_matrix(*matrix.values)
        for choice, alike in groupby(shown, key=itemgetter(0)):
            stream.set_font_size(*choice)
            stream.show_text(f"<{''.join(map(itemgetter(1), alike))}>".removesuffix("<>"))
        return drawn


def _texts(run: GlyphRun) -> list[str]:
    if run.text.isascii() and run.starts.tolist() == list(range(len(run.text))):
        return list(run.text.decode())
    places = map(slice, run.starts, [*run.starts[1:], None])
    return list(map(bytes.decode, map(run.text.__getitem__, places)))
