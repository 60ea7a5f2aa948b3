"""Makes a PDF's text copy, search and read aloud as it was typed.

WeasyPrint gives each glyph the first text that it was drawn for, though one small capital serves both "E" and
"e". Here every further text gets a code of its own, which all viewers understand. Only what codes cannot say goes
in an ActualText span, which some viewers ignore and others place badly.
"""

import re
import struct
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import pydyf
from weasyprint import Document
from weasyprint.draw import text as drawing
from weasyprint.formatting_structure.boxes import TextBox
from weasyprint.pdf import stream as streams
from weasyprint.pdf.fonts import Font
from weasyprint.text.line_break import Layout

from rulepress.pdf.engine.fonts import EmbeddedFont
from rulepress.pdf.engine.glyph_runs import DrawnRun, Pen
from rulepress.pdf.engine.hooks import replacing
from rulepress.pdf.engine.shaping import Shaped, shaped
from rulepress.pdf.engine.source_text import SOFT_HYPHEN, LineEnd, line_ends, source_case

# A font, one of its glyphs, and the text that the glyph stands for this time.
_DrawnGlyph = tuple[Font, int, str]

_DRAW_LINE, _SHAPE_AGAIN = drawing.draw_first_line, Layout.reactivate
_GLYPH_STRING = re.compile(rb"<([0-9a-f]*)>")
_GAPS = re.compile(rb"(?<=[>[])[^<\]]+")
# Added codes count down from here, because WeasyPrint counts up from the last glyph for missing letters.
_MAX_CODE = 0xFFFE
# WeasyPrint draws no text below this size.
_SMALLEST = 1e-6


@contextmanager
def faithful_text(document: Document, tagged: bool) -> Iterator[None]:
    """Write the document inside this, with `map_codes` as the finisher."""
    layer = _TextLayer(line_ends(document, tagged), tagged)
    with (
        replacing(drawing, "draw_first_line", layer.draw_line),
        replacing(streams, "Font", layer.font),
        # WeasyPrint would shape every line again, and few need it.
        replacing(Layout, "reactivate", lambda layout, style: None),
        replacing(Layout, "deactivate", lambda layout: None),
    ):
        yield


def map_codes(document: Document, pdf: pydyf.PDF) -> None:
    """Leads each added code to its glyph."""
    fonts = {font.name: font for font in document.fonts.values() if font.to_unicode.added}
    for item in list(pdf.objects):
        if isinstance(item, dict) and "CIDToGIDMap" in item and (font := fonts.get(item["BaseFont"])):
            glyph_of = {code: code for code in font.widths if code < font.glyph_count}
            glyph_of |= {code: glyph for (glyph, _), code in font.to_unicode.added.items()}
            glyphs = bytearray(2 * (_MAX_CODE + 1))
            for code, glyph in glyph_of.items():
                struct.pack_into(">H", glyphs, 2 * code, glyph)
            table = pydyf.Stream([bytes(glyphs)], compress=True)
            pdf.add_object(table)
            item["CIDToGIDMap"] = table.reference


class _CodeTable(dict[int, str]):
    """A font's text for each code. It claims to hold none, so WeasyPrint reports every glyph that it draws."""

    def __init__(self, font: Font, drawn: list[DrawnRun]) -> None:
        self._font, self.drawn = font, drawn
        self.added: dict[tuple[int, str], int] = {}

    def __contains__(self, glyph: object) -> bool:
        return False

    def __setitem__(self, glyph: int, text: str) -> None:
        self.drawn.append(DrawnRun(self._font, [glyph], [text]))

    def code_for(self, glyph: int, text: str) -> int:
        """Only a TrueType font can have two codes for a glyph. In any other, the code may mean another text."""
        font = self._font
        if self.setdefault(glyph, text) == text or font.type == "otf" or font.bitmap:
            return glyph
        code = self.added.get((glyph, text), _MAX_CODE - len(self.added))
        if not glyph < font.glyph_count < code - len(font.missing):
            return glyph
        self.added[glyph, text], font.widths[code] = code, font.widths[glyph]
        self.setdefault(code, text)
        return code


class _TextLayer:
    def __init__(self, ends: Mapping[TextBox, LineEnd], tagged: bool) -> None:
        self._ends, self._tagged = ends, tagged
        self._drawn: list[DrawnRun] = []
        self._pen = Pen()

    def font(self, *arguments: object) -> Font:
        font = EmbeddedFont(*arguments)
        font.to_unicode = _CodeTable(font, self._drawn)
        return font

    def draw_line(self, stream: streams.Stream, box: TextBox, *arguments: Any) -> Any:
        layout, start, font_before = box.pango_layout, len(stream.stream), stream._current_font
        # The text of a page number's slot is chosen later, so it stays as it is drawn.
        is_slot = layout.text.strip() != box.text.strip()
        end = None if is_slot else self._ends.get(box)
        if end == "space" and not layout.text.endswith(" "):
            layout.text += " "
        runs, emojis = self._draw_glyphs(stream, box, *arguments)
        typed = layout.text if is_slot else source_case(box, layout.text)
        if end == "added hyphen" and self._tagged:
            typed = typed[:-1] + SOFT_HYPHEN
        elif end == "typed hyphen":
            # Viewers drop a line's last hyphen to join the word, so they are given one to drop.
            typed += SOFT_HYPHEN
        spacing = (
            0 if is_slot or box.style["letter_spacing"] == "normal" else max(box.style["letter_spacing"], 0)
        )
        tracked = getattr(box, "tracked", 0)
        if typed == layout.text and not (spacing or tracked) and all(map(_is_known, runs)):
            return emojis
        drawn = [(run.font, *each) for run in runs for each in zip(run.glyphs, run.texts, strict=True)]
        if typed != layout.text:
            drawn = list(_with_source_letters(drawn, layout.text, typed))
        is_known = all(font.to_unicode.get(glyph) == text for font, glyph, text in drawn)
        codes = [glyph if is_known else font.to_unicode.code_for(glyph, text) for font, glyph, text in drawn]
        # A bitmap font's codes are one byte long.
        if not drawn or any(font.bitmap for font in {font for font, _, _ in drawn}):
            return emojis
        operators = stream.stream[start:]
        # What `justification` added between the letters of a loose line. A space put at its end takes none.
        tracking = tracked / max(len(drawn) - len(layout.text) + len(box.text), 1)
        if spacing or not (is_known or codes == [glyph for _, glyph, _ in drawn]):
            size = font_before[1] if font_before else 1
            operators = list(_recoded(operators, codes, spacing, tracking, size))
        if tracking:
            operators = [b"%.4f Tc" % tracking, *operators, b"0 Tc"]
        misread = not is_known and any(
            font.to_unicode[code] != text for (font, _, text), code in zip(drawn, codes, strict=True)
        )
        if (misread and not is_slot) or len(typed) != len(layout.text):
            actual = typed.encode("utf-16-be").hex().encode()
            operators = [b"/Span <</ActualText <feff%b>>> BDC" % actual, *operators, b"EMC"]
        stream.stream[start:] = operators
        return emojis

    def _draw_glyphs(
        self, stream: streams.Stream, box: TextBox, overflow: str, ellipsis: object, matrix: object
    ) -> tuple[list[DrawnRun], list[object]]:
        """What was drawn, and the coloured glyphs that WeasyPrint draws afterwards."""
        layout = box.pango_layout
        # What `justification` added to each space. Given that, Pango would shape each word apart.
        # The text of a drawing has no such attribute.
        added = getattr(box, "justification_spacing", 0) - layout.justification_spacing
        is_whole = overflow != "ellipsis" and ellipsis == "none"
        if is_whole and box.text.strip() and box.style["font_size"] >= _SMALLEST:
            drawn = self._pen.draw(stream, _glyphs_of(layout, box.style), matrix, added)
            if drawn is not None:
                return drawn, []
        layout.justification_spacing = getattr(box, "justification_spacing", 0)
        _SHAPE_AGAIN(layout, box.style)
        self._drawn.clear()
        return self._drawn, _DRAW_LINE(stream, box, overflow, ellipsis, matrix)


def _glyphs_of(layout: Layout, style: Any) -> Shaped:
    """Those that it was measured by, unless its text or its spaces have changed since."""
    if layout.justification_spacing:
        _SHAPE_AGAIN(layout, style)
        return Shaped(layout.text, layout.layout)
    measured: Shaped | None = getattr(layout, "shaped", None)
    return measured if measured and measured.text == layout.text else shaped(layout.text, style)


def _is_known(run: DrawnRun) -> bool:
    """Nearly always, each glyph has stood for the same text before."""
    return list(map(run.font.to_unicode.get, run.glyphs)) == run.texts


def _with_source_letters(drawn: list[_DrawnGlyph], shown: str, typed: str) -> Iterator[_DrawnGlyph]:
    """Each glyph with the typed letters that it shows, if the two texts go letter for letter."""
    place = 0
    for font, glyph, text in drawn:
        if len(typed) == len(shown) and (found := shown.find(text, place)) >= 0:
            place = found + len(text)
            yield font, glyph, typed[found:place]
        else:
            yield font, glyph, text


def _recoded(
    operators: list[bytes], codes: list[int], spacing: float, tracking: float, size: float
) -> Iterator[bytes]:
    """A line's operators with these codes for its glyphs. `size` is that of the font in use before them.

    Letter spacing becomes the PDF's own, since viewers take a gap after each glyph for a space.
    """
    waiting = iter(codes)

    def recode(glyphs: re.Match[bytes]) -> bytes:
        back = b"%f" % (spacing * 1000 / size) if spacing else b""
        return b"".join(b"<%04x>%b " % (next(waiting), back) for _ in range(len(glyphs[1]) // 4)) or b" "

    for operator in operators:
        if operator.endswith(b" Tf"):
            size = float(operator.split()[1])
        if operator.endswith(b" TJ"):
            # On one line, because the book's page numbering moves a run by its lines.
            shown = _GAPS.sub(_summed, _GLYPH_STRING.sub(recode, operator))
            yield b"%f Tc %b" % (spacing + tracking, shown) if spacing else shown
        else:
            yield operator
    if spacing:
        yield b"0 Tc"


def _summed(gaps: re.Match[bytes]) -> bytes:
    return b"%.2f" % sum(map(float, gaps[0].split()))
