import random
from contextlib import nullcontext

import pytest
from PIL import Image
from weasyprint.layout import block, inline

from rulepress.pdf.engine import layout
from support.printables import printable

CSS = """
    main { columns: 2; text-align: justify; orphans: 2; widows: 2 }
    h2 { break-after: avoid } tr, .whole { break-inside: avoid } td { padding: 3px }
    aside { padding: 6px; border: 1px solid; box-decoration-break: clone }
    .note { float: footnote } .beside { float: left } .alone { display: block }
    .across { column-span: all } .turn { break-before: column }
"""
WORDS = ("oar", "ferry", "a", "lantern", "of", "crossing", "tide", "the", "harbourmaster")


def document(seed):
    dice = random.Random(seed)

    def words(most):
        return " ".join(dice.choices(WORDS, k=dice.randint(1, most)))

    def several(shape):
        return "".join(shape.format(words(8)) for _ in range(dice.randint(1, 9)))

    blocks = [
        lambda: f"<p>{words(70)}</p>",
        lambda: f"<h2>{words(2)}</h2><p>{words(30)} <b>{words(4)}</b></p>",
        lambda: f"<ol>{several('<li>{}')}</ol>",
        lambda: f"<table><thead><tr><th>Head<tbody>{several('<tr><td>{}<td>1')}</table>",
        lambda: f'<aside class="{dice.choice(["whole", ""])}">{words(40)}</aside>',
        lambda: f'<p><img class="{dice.choice(["beside", "alone", ""])}" src="a.png">{words(30)}</p>',
    ]
    rare = [
        lambda: f'<p>{words(20)}<span class="note">{words(12)}</span></p>',
        lambda: f'<p class="across">{words(9)}</p>',
        lambda: f'<p class="turn">{words(9)}</p>',
        lambda: f"</main><p>{words(9)}</p><main>",
    ]
    return "<main>" + "".join(dice.choice(blocks * 3 + rare)() for _ in range(16)) + "</main>"


def places(folder, body):
    pages = layout.lay_out(printable(folder, body, CSS)).document.pages
    return [
        (number, getattr(box, "text", box.element_tag), pytest.approx((box.position_x, box.position_y)))
        for number, page in enumerate(pages)
        for box in page._page_box.descendants(placeholders=True)
    ]


def unaided(monkeypatch):
    monkeypatch.setattr(layout, "reusing_trials", nullcontext)


@pytest.mark.parametrize("seed", range(12))
def test_every_box_is_where_weasyprint_alone_puts_it(tmp_path, monkeypatch, seed):
    Image.new("RGB", (30, 45)).save(tmp_path / "a.png")
    ours = [(page, what, place.expected) for page, what, place in places(tmp_path, document(seed))]
    unaided(monkeypatch)
    assert ours == places(tmp_path, document(seed))


@pytest.mark.parametrize(
    ("body", "share"),
    [("<p>" + "ferry tide " * 1200, 0.7), ('<p class="whole">' + "ferry tide " * 35, 0.25)],
    ids=["full pages", "a block that cannot be balanced"],
)
def test_fewer_lines_are_set(tmp_path, monkeypatch, body, share):
    lines, finish_line = [], inline.handle_leader
    monkeypatch.setattr(inline, "handle_leader", lambda *each: lines.append(1) or finish_line(*each))
    places(tmp_path, f"<main>{body}")
    ours = len(lines)
    unaided(monkeypatch)
    places(tmp_path, f"<main>{body}")
    assert ours < (len(lines) - ours) * share


def test_weasyprint_is_left_as_it_was(tmp_path):
    places(tmp_path, "<main>ferry")
    assert {block.columns_layout.__module__, block.block_box_layout.__module__} == {
        "weasyprint.layout.column",
        "weasyprint.layout.block",
    }
