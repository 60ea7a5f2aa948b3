"""A plain line has the boxes that WeasyPrint builds for it."""

import random

import pytest

from rulepress.pdf.engine import justification
from rulepress.pdf.engine.layout import lay_out
from rulepress.pdf.engine.plain_lines import PlainLine
from support.printables import printable

WORDS = ("a", "of", "oar", "tide", "ferry", "office", "café", "harbourmaster", "toll-free", "cros&shy;sing")
RARE = ("<br>", "5&nbsp;gp", "♠", "שלום")
SPANS = (
    "font-weight: bold",
    "font-size: 1.7em",
    "font-size: 0",
    "line-height: 3",
    "letter-spacing: 1px; word-spacing: 2px",
    "white-space: nowrap",
    "white-space: pre-wrap",
    "text-decoration: underline",
    "text-transform: uppercase",
    "background: silver; padding: 2px 0; border-bottom: 1px solid; border-radius: 3px",
    "padding: 0 4px",
    "margin: 0 auto",
    "border-left: 2px solid",
    "vertical-align: super",
    "position: relative; top: 2px",
    "display: inline-block",
    "float: left; height: 40px",
    "float: footnote",
    "direction: rtl",
)
BLOCKS = (
    "",
    "text-align: center",
    "text-align: right; text-indent: 9px",
    "text-align: justify; hyphens: auto; text-indent: 12px",
    "text-align: justify; text-align-last: right",
    "text-align-all: justify; text-align-last: justify",
    "text-align: justify; --baseline-grid: on",
    "width: max-content",
    "width: 60px; white-space: nowrap; overflow: hidden; text-overflow: ellipsis",
    "display: table-cell; padding: 3px",
    "display: list-item; margin-left: 20px",
)
NESTED = f"<p style='text-align: justify'>An <b style='display: inline-block'>oar</b> {'and a sail ' * 20}"
MEASURES = ("position_x", "position_y", "width", "height", "baseline", "margin_top", "margin_bottom")


def phrase(dice, words, depth=0):
    pieces = []
    for _ in range(words):
        if depth < 2 and dice.random() < 0.12:
            inside = phrase(dice, dice.randrange(4), depth + 1)
            pieces.append(f"<span style='{dice.choice(SPANS)}'>{inside}</span>")
        else:
            pieces.append(dice.choice(RARE if dice.random() < 0.05 else WORDS))
    return "".join(piece + dice.choice((" ", " ", " ", "")) for piece in pieces)


def set_out(folder, body):
    layout = lay_out(printable(folder, body))
    boxes = [box for page in layout.document.pages for box in page._page_box.descendants(placeholders=True)]
    texts = [(type(box).__name__, getattr(box, "text", "")) for box in boxes]
    sizes = [getattr(box, name, 0) or 0 for box in boxes for name in MEASURES]
    return texts, sizes, layout.findings


@pytest.mark.parametrize("seed", range(6))
def test_every_box_is_where_weasyprint_puts_it(tmp_path, monkeypatch, seed):
    dice, placed, place = random.Random(seed), [], PlainLine.place
    body = NESTED + "".join(
        f"<p style='{look}'>{phrase(dice, words)}</p>" for look in BLOCKS for words in (1, 4, 9, 30)
    )
    monkeypatch.setattr(PlainLine, "place", lambda *each: placed.append(place(*each)))
    texts, sizes, findings = set_out(tmp_path, body)
    assert len(placed) > 20
    monkeypatch.setattr(justification, "is_clear", lambda *_: False)
    assert set_out(tmp_path, body) == (texts, pytest.approx(sizes, abs=1e-6), findings)
