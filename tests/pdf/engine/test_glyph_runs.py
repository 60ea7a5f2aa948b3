"""Plain lines are drawn where WeasyPrint would draw them, as PDFium reads them back."""

import pypdfium2
import pytest
from weasyprint.text.ffi import ffi

from rulepress.pdf.engine import glyph_runs
from support.printables import printed

WORDS = "The office staff waived the toll, and the naïve ferryman took “AVATAR” to Wyvern Fjord at 5×2. "
DRAWING = "<svg width='90' height='20'><text y='15' font-family='Source Sans 3'>Old quay</text></svg>"


def letters(data):
    """Each letter, and where it starts."""
    with pypdfium2.PdfDocument(data) as pdf:
        text = pdf[0].get_textpage()
        found = [(text.get_text_range(at, 1), text.get_charbox(at)[0]) for at in range(text.count_chars())]
    return [(letter, left) for letter, left in found if letter.strip()]


@pytest.mark.parametrize(
    "look",
    [
        "",
        "font-variant: small-caps; letter-spacing: 0.1em",
        # WeasyPrint does not kern beside a space that has been widened.
        "text-align: justify; hyphens: auto; font-kerning: none",
    ],
)
def test_each_letter_stands_where_weasyprint_puts_it(tmp_path, monkeypatch, look):
    body = f"<p style='{look}'>{WORDS * 2}<em>{WORDS}</em> q\u0303 ♠ {WORDS}{DRAWING}"
    quick = letters(printed(tmp_path, body).data)
    monkeypatch.setattr(glyph_runs.Pen, "draw", lambda *_: None)
    usual = letters(printed(tmp_path, body).data)

    assert "Oldquay" in "".join(letter for letter, _ in quick)
    assert [letter for letter, _ in quick] == [letter for letter, _ in usual]
    assert [left for _, left in quick] == pytest.approx([left for _, left in usual], abs=0.3)


def test_a_glyph_is_five_integers():
    assert ffi.sizeof("PangoGlyphInfo") == 5 * ffi.sizeof("int")
    assert ffi.offsetof("PangoGlyphInfo", "geometry") == ffi.sizeof("int")
