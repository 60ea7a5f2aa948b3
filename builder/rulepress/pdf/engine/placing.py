"""Lays out a page of many like boxes, each put in its place by `data-place="left top width"`, in points.

Elements share a style only if they are alike, and so is each element around them. So a place is added after
the cascade, and is no `style` attribute.
"""

from typing import Any

from weasyprint import HTML, document
from weasyprint.css.properties import Dimension
from weasyprint.css.units import LENGTHS_TO_PIXELS

from rulepress.pdf.engine.hooks import replacing
from rulepress.pdf.engine.layout import Layout, collector_paused, lay_out
from rulepress.render.printable import Printable

_cascade = document.get_all_computed_styles


def lay_out_placed(printable: Printable, *, audit: bool = True) -> Layout:
    with collector_paused(), replacing(document, "get_all_computed_styles", _placed_styles):
        return lay_out(printable, audit=audit)


def _placed_styles(html: HTML, *arguments: object) -> Any:
    style_for = _cascade(html, *arguments)
    styles = style_for.get_computed_styles()
    for element in html.etree_element.iterfind(".//*[@data-place]"):
        style = styles[element, None] = styles[element, None].copy()
        for name, points in zip(("left", "top", "width"), element.get("data-place").split(), strict=True):
            style[name] = Dimension(float(points) * LENGTHS_TO_PIXELS["pt"], "px")
    return style_for
