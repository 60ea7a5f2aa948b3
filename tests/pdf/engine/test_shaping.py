"""Glyphs that are kept, or cut from a paragraph's, are those that Pango would give afresh."""

import random
import shutil

import pytest

from rulepress.pdf.engine import shaping
from rulepress.resources import bundled
from support.printables import printed

# Ligatures, accents, and letters that are kerned with a space.
WORDS = (
    "A",
    "AVATAR",
    "of",
    "staff",
    "office",
    "ferry,",
    "Wyvern’s",
    "“Toll”",
    "café",
    "q\u0303",
    "1,234",
    "♠",
)


@pytest.mark.parametrize(
    "look",
    [
        "font-family: 'Source Serif 4'",
        "font-family: 'Source Sans 3'; font-style: italic",
        "font-family: 'Source Serif 4'; font-variant: small-caps",
        "font-family: 'Source Serif 4'; letter-spacing: 1px",
    ],
)
def test_a_line_cut_from_its_paragraph_is_the_same(tmp_path, monkeypatch, look):
    dice = random.Random(look)
    texts = (" ".join(dice.choices(WORDS[:known], k=60)) for known in (9, 9, 9, 10, 11, 12))
    body = "".join(f'<p style="text-align: justify; hyphens: auto; {look}">{text}' for text in texts)
    runs, words_of = [], shaping._words_of
    monkeypatch.setattr(shaping, "_words_of", lambda *each: runs.append(words_of(*each)) or runs[-1])
    cut = printed(tmp_path, body)
    assert any(runs) == ("letter-spacing" not in look)

    monkeypatch.setattr(shaping, "_measured", {})
    monkeypatch.setattr(shaping, "_cut", lambda *_: None)
    assert printed(tmp_path, body) == cut


def test_text_is_shaped_again_for_another_font_of_the_same_name(tmp_path):
    css = "@font-face { font-family: Own; src: url(own.ttf) } p { font-family: Own }"
    pdfs = []
    for font in ("bitter/Bitter_400Regular.ttf", "courier-prime/CourierPrime_400Regular.ttf"):
        shutil.copy(bundled("styles") / "fonts" / font, tmp_path / "own.ttf")
        pdfs.append(printed(tmp_path, "<p>The ferry", css).data)
    shaping._measured.clear()
    assert pdfs[0] != pdfs[1] == printed(tmp_path, "<p>The ferry", css).data
