"""Lets a stylesheet choose a list's marker with `::marker { content }`, as in a browser."""

from collections.abc import Iterator
from contextlib import AbstractContextManager
from typing import Any

from weasyprint.formatting_structure import build
from weasyprint.formatting_structure.boxes import Box

from rulepress.pdf.engine.hooks import replacing

_make_markers = build.marker_to_box


def mending_markers() -> AbstractContextManager[None]:
    return replacing(build, "marker_to_box", _markers)


def _markers(element: Any, state: Any, item_style: Any, style_for: Any, *rest: Any) -> Iterator[Box]:
    own = style_for(element, "marker")
    # WeasyPrint takes `none` for `normal`.
    if own is not None and own.cascaded.get("content", [None])[0] == ("none",):
        return
    for marker in _make_markers(element, state, item_style, style_for, *rest):
        # It has taken the marker out of the flow by a style that the marker's text shares, and would fail on that text.
        if marker.is_outside_marker and own is not None and marker.style is own.anonymous_style:
            marker.style = marker.style.copy()
            own.anonymous_style["position"] = "static"
        yield marker
