"""The shortcuts give the bytes that WeasyPrint gives without them."""

import inspect
import re
from contextlib import nullcontext

from weasyprint.layout import percent
from weasyprint.text import fonts, line_break

from rulepress.pdf.engine import layout
from rulepress.pdf.engine.shaping import FONT_PROPERTIES, TEXT_PROPERTIES
from rulepress.pdf.engine.shortcuts import EDGE_PROPERTIES
from support.printables import printed

SAME = "The ferry of Oakstead 1234 crosses"
# The same words are measured in each of these, and must not be taken for one another.
LOOKS = (
    "font-weight: bold",
    "font-size: 9px",
    "font-variant: small-caps oldstyle-nums",
    "font-kerning: none",
    "letter-spacing: 1px",
    "word-spacing: 4px",
    "white-space: nowrap",
    "word-break: break-all",
    "hyphens: auto",
    "text-decoration: underline",
    "direction: rtl; margin-inline-start: 20px",
    "padding-inline: 9px; border-block-end: 1px solid",
    "display: flex",
    "display: grid",
    "page: wide",
    "outline: 1px solid; background: yellow; border-radius: 4px",
)
BODY = (
    "".join(f"<div style='width: 90px; {look}'>{SAME}</div>" for look in ("", *LOOKS))
    + f"<table style='border-collapse: collapse'><tr><td style='border: 2px solid'>{SAME}<td>{SAME}</table>"
    + f"<svg width='200' height='20'><text y='15' font-family='Source Sans 3'>{SAME}</text></svg>"
    + "<ol><li>Oar<li class='odd'>Sail<li>Rope<span style='float: footnote'>Of hemp</span></ol>"
    + "".join(f"<div style='width: {width}px'><p class='half'>{SAME}</p></div>" for width in (90, 200, 90))
    + f"<div style='display: flex'><p class='half'>Oar<p class='half'>{SAME}</div>"
    + "<p>An <b style='outline: 1px solid; background: silver; border: 1px solid'>oar</b>"
    + "<p title='a^]-\\' lang=en style='position: relative'>A &amp; B<b style='position: absolute'>C</b></p>"
    + f"<main><p style='float: left; page: wide'>Aside</p><p>{f'{SAME} <em>at</em> dawn. ' * 40}</main>"
)
CSS = """main { columns: 2; text-align: justify } @page wide { size: 500px 300px }
.odd::marker { color: red } ::footnote-call { color: blue }
.half { width: 50%; padding: 5%; border: 1px solid; box-sizing: border-box }
@page { @top-left { content: "Ferry"; padding: 2px } @bottom-right { content: counter(page) } }"""


def test_no_page_changes(tmp_path, monkeypatch):
    quick = printed(tmp_path, BODY, CSS)
    monkeypatch.setattr(layout, "taking_shortcuts", nullcontext)
    assert printed(tmp_path, BODY, CSS) == quick


def properties_read(*code):
    return set(re.findall(r"style\['(\w+)'\]", "".join(map(inspect.getsource, code))))


def test_weasyprint_measures_text_by_no_other_property():
    assert properties_read(line_break.Layout.setup, fonts.get_font_description) <= set(FONT_PROPERTIES)
    # Only the height of a whole line depends on that one.
    assert properties_read(line_break) - {*FONT_PROPERTIES, *TEXT_PROPERTIES} == {"line_height"}


def test_weasyprint_finds_edges_by_no_other_property():
    resolved = re.findall(r"\(box, '(\w+)', ", inspect.getsource(percent.resolve_percentages))
    read = properties_read(percent.resolve_percentages, percent.adjust_box_sizing)
    assert {*resolved, *read} == {name for name in EDGE_PROPERTIES if not name.endswith("_width")} | {
        "min_width",
        "max_width",
    }
