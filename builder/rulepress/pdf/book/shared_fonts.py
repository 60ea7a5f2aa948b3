"""Replaces the parts' subsets of a font with one that has all their glyphs.

WeasyPrint's subsets keep the glyph numbers of the whole font, so no text needs to be rewritten.
"""

from collections import defaultdict
from collections.abc import Sequence
from io import BytesIO

import pikepdf
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables._g_l_y_f import Glyph
from pikepdf import Dictionary, Name, Object


def share_fonts(pdf: pikepdf.Pdf) -> None:
    """Only TrueType outlines are joined; any other font stays as each part embedded it."""
    subsets: dict[str, list[Object]] = defaultdict(list)
    for font in pdf.objects:
        is_embedded = isinstance(font, Dictionary) and font.get(Name.Subtype) == Name.CIDFontType2
        if is_embedded and Name.FontFile2 in font.FontDescriptor:
            subsets[str(font.BaseFont)].append(font)
    for fonts in subsets.values():
        if len(fonts) > 1:
            data = _union(fonts)
            program = pdf.make_stream(data, Length1=len(data))
            for font in fonts:
                font.FontDescriptor.FontFile2 = program


def _union(fonts: Sequence[Object]) -> bytes:
    glyphs: dict[int, tuple[Glyph, tuple[int, int]]] = {}
    for font in fonts:
        if new := _glyph_numbers(font) - glyphs.keys():
            subset = _open(font)
            glyphs |= {
                number: _outline(subset, number) for number in new if number < subset["maxp"].numGlyphs
            }
    joined = _open(fonts[0])
    glyphs.setdefault(0, _outline(joined, 0))
    names = _names(max(glyphs) + 1)
    placed = {name: glyphs.get(number, (Glyph(), (0, 0))) for number, name in enumerate(names)}
    joined["glyf"].glyphs = {name: glyph for name, (glyph, _) in placed.items()}
    joined["hmtx"].metrics = {name: metrics for name, (_, metrics) in placed.items()}
    joined.setGlyphOrder(names)
    # A PDF reader needs no other tables, and the others still count the glyphs of the first subset.
    for table in set(joined.keys()) - {
        "GlyphOrder",
        "OS/2",
        "glyf",
        "head",
        "hhea",
        "hmtx",
        "loca",
        "maxp",
        "name",
    }:
        del joined[table]
    output = BytesIO()
    joined.save(output)
    return output.getvalue()


def _open(font: Object) -> TTFont:
    subset = TTFont(BytesIO(font.FontDescriptor.FontFile2.read_bytes()), recalcTimestamp=False)
    subset.setGlyphOrder(_names(subset["maxp"].numGlyphs))
    return subset


def _names(count: int) -> list[str]:
    return [f"g{number}" for number in range(count)]


def _outline(subset: TTFont, number: int) -> tuple[Glyph, tuple[int, int]]:
    """An accented letter is flattened, because each subset numbers its components differently."""
    name = subset.getGlyphName(number)
    glyph = subset["glyf"][name]
    if glyph.isComposite():
        outlines = subset.getGlyphSet()
        recording, pen = DecomposingRecordingPen(outlines), TTGlyphPen(None)
        outlines[name].draw(recording)
        recording.replay(pen)
        glyph = pen.glyph()
    return glyph, subset["hmtx"][name]


def _glyph_numbers(font: Object) -> set[int]:
    """The glyphs in use, from the list of widths: a first number, then the widths of a run, and so on."""
    widths = list(font.W.as_list())
    runs = zip(widths[::2], widths[1::2], strict=True)
    return {int(first) + step for first, run in runs for step in range(len(run))}
