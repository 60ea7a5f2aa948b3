"""Shared styles have the values that WeasyPrint works out for each element and page by itself."""

import re
from contextlib import nullcontext

from weasyprint.css.properties import INITIAL_VALUES

from rulepress.pdf.engine import shortcuts
from rulepress.pdf.engine.layout import lay_out
from support.printables import printable, printed, summary

# WeasyPrint reads the logical ones only through those that they stand for.
PROPERTIES = [name for name in INITIAL_VALUES if not re.search("block_|inline_|_start_|_end_", name)]
CSS = """
    @layer under { p { color: teal; text-indent: 3px !important } .loud { font-size: 30px } }
    p { color: navy; text-indent: 1em } p + p { margin-top: 2em } .loud { font-weight: bold !important }
    #quay p { font-style: italic } #quay { font-size: 14px; --gap: 5px } b { padding: var(--gap, 1px) }
    p::before { content: attr(title); color: red } .loud::before { color: green } li::marker { color: blue }
    p::first-letter { font-size: 2em } td:first-child { padding: inherit } table { border-collapse: collapse }
    .wide { page: wide } .next { break-before: page } aside { float: footnote }
    @page { @top-left { content: "Ferry" } @bottom-right { content: counter(page) } }
    @page :first { margin-top: 60px; @top-left { content: none } } @page :left { @top-left { color: red } }
    @page wide { size: 500px 300px } @page :nth(4) { counter-increment: page 5 }
"""
PASSAGE = """
    <p title=A>Oar <b>and</b> sail<p title=B class=loud style="font-weight: normal; color: gray">Rope
    <p lang=fr style="margin-left: 10%">Quai <a name=name{0}>du</a> bac<ol><li id=item{0}>Tide<li>Toll</ol>
    <table style="padding: 3px"><tr><td id=cell{0}>1<td style="width: 20%">2</table><aside>Hemp</aside>
"""
OPENINGS = (
    "",
    "id=quay",
    "id=slip class=next",
    "class=wide",
    "class=next style='font-size: 9px'",
    "class=next",
)
BODY = "".join(f"<div {opening}>{PASSAGE.format(place)}</div>" for place, opening in enumerate(OPENINGS))


def boxes(folder, body=BODY):
    pages = lay_out(printable(folder, body, CSS)).document.pages
    return [box for page in pages for box in page._page_box.descendants(placeholders=True)]


def values(folder):
    return [(box.element_tag, {name: repr(box.style[name]) for name in PROPERTIES}) for box in boxes(folder)]


def test_every_box_has_weasyprints_values(tmp_path, monkeypatch):
    shared = values(tmp_path), printed(tmp_path, BODY, CSS)
    monkeypatch.setattr(shortcuts, "sharing_styles", nullcontext)
    assert shared == (values(tmp_path), printed(tmp_path, BODY, CSS))


def test_an_id_or_an_equal_attribute_parts_no_styles_and_nor_does_a_page(tmp_path):
    body = "".join(f"<div id=a{place} class=next style='color: red'><i>Oar</i></div>" for place in range(3))
    found = boxes(tmp_path, body)
    assert len({id(box.style) for box in found if box.element_tag == "i" and not hasattr(box, "text")}) == 1
    assert [box.style["anchor"] for box in found if box.style["anchor"]] == ["a0", "a1", "a2"]
    pages = [box.style for box in boxes(tmp_path, body * 2) if type(box).__name__ == "PageBox"]
    assert pages[2] is pages[4]
    assert pages[1] is not pages[2]


def test_a_bad_attribute_is_reported_as_weasyprint_reports_it(tmp_path, monkeypatch):
    body = (
        "<p style='colour: red' id='a\"b'>Oar<p style='colour: red; }' id='c\\'>Sail<p id=d>Rope<p id=d>Tide"
    )
    shared = summary(printed(tmp_path, body))
    monkeypatch.setattr(shortcuts, "sharing_styles", nullcontext)
    assert shared
    assert shared == summary(printed(tmp_path, body))
