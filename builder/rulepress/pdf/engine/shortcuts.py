"""Quicker ways to the answers that WeasyPrint asks for most often. None changes a page."""

import re
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import cache
from math import inf
from operator import itemgetter
from typing import Any

import pyphen
from tinyhtml5 import inputstream
from weasyprint import css, draw, stacking
from weasyprint.css.properties import INHERITED, INITIAL_NOT_COMPUTED, INITIAL_VALUES
from weasyprint.formatting_structure.boxes import Box, LineBox, MarginBox, PageBox, ParentBox, TextBox
from weasyprint.layout import background, block, inline, page, table
from weasyprint.text import line_break

from rulepress.pdf.engine.cascade import sharing_styles
from rulepress.pdf.engine.faulty_css import computed_or_default
from rulepress.pdf.engine.hooks import kept_on_style, replacing
from rulepress.pdf.engine.shaping import shaping_once

_resolve = inline.resolve_percentages
_is_in_flow, _dispatch = Box.is_in_normal_flow, stacking._dispatch
_backgrounds, _border, _outline = background.layout_box_backgrounds, draw.draw_border, draw.draw_outline
_BARE = (TextBox, LineBox, MarginBox)
_SIDES = ("top", "right", "bottom", "left")
_NO_EDGES = {
    **{edge.format(side): 0 for edge in ("margin_{}", "padding_{}", "border_{}_width") for side in _SIDES},
    **{"width": "auto", "min_width": 0, "max_width": inf},
    **{"height": "auto", "min_height": 0, "max_height": inf},
}
_BORDERS = tuple(f"border_{side}_width" for side in _SIDES)
# All that WeasyPrint reads of a style to find a box's edges.
EDGE_PROPERTIES = (*_NO_EDGES, "border_collapse", "box_sizing")
_edge_values = itemgetter(*EDGE_PROPERTIES)


@contextmanager
def taking_shortcuts() -> Iterator[None]:
    with (
        replacing(css.ComputedStyle, "__missing__", _computed_value),
        replacing(ParentBox, "page_values", _page_names),
        replacing(inline, "resolve_percentages", _resolve_edges),
        replacing(page, "resolve_percentages", _resolve_edges),
        replacing(block, "resolve_percentages", _resolve_edges),
        replacing(table, "resolve_percentages", _resolve_edges),
        replacing(inline, "strut", _strut),
        replacing(Box, "is_in_normal_flow", _is_in_normal_flow),
        replacing(pyphen, "language_fallback", _hyphenation_language),
        replacing(background, "layout_box_backgrounds", _place_backgrounds),
        replacing(draw, "draw_border", _draw_border),
        replacing(draw, "draw_outline", _draw_outlines),
        replacing(stacking, "_dispatch", _stack),
        sharing_styles(),
        shaping_once(),
        _keeping_patterns(),
    ):
        yield


_strut = kept_on_style(line_break.strut)
_known_edges = kept_on_style(lambda style: {})
_hyphenation_language = cache(pyphen.language_fallback)


class _Patterns(dict[tuple[Any, bool], re.Pattern[str]]):
    """What finds a run of HTML that has none of some letters, or only those."""

    def __missing__(self, key: tuple[Any, bool]) -> re.Pattern[str]:
        letters, only = key
        return self.setdefault(key, re.compile(f"[{'' if only else '^'}{re.escape(''.join(letters))}]+"))


def _keeping_patterns() -> AbstractContextManager[None]:
    """The HTML parser stores each pattern under the wrong key, and so builds it again for each word of a tag."""
    name = "characters_until_regex"
    return replacing(inputstream, name, _Patterns()) if hasattr(inputstream, name) else nullcontext()


def _computed_value(style: Any, name: str) -> Any:
    """Most properties are set by no rule, and have their parent's value or the initial one."""
    setters = _setters(name)
    if setters is None or style.parent_style is None or not setters.isdisjoint(style.cascaded):
        return computed_or_default(style, name)
    value = style[name] = style.parent_style[name] if name in INHERITED else INITIAL_VALUES[name]
    return value


@cache
def _setters(name: str) -> frozenset[str] | None:
    """The properties that can set this one. None if it needs working out even so."""
    is_special = name in ("display", "float", "page", "position") or name.startswith("text_decoration_")
    if is_special or name not in INITIAL_VALUES or (name in INITIAL_NOT_COMPUTED and name not in INHERITED):
        return None
    logical = css.PHYSICAL_FUNCTIONS.get(name)
    return frozenset([name, *(logical(block="ttb", inline=way) for way in ("ltr", "rtl") if logical)])


def _page_names(box: ParentBox) -> tuple[str, str]:
    """The names of the pages on which a box starts and ends. WeasyPrint looks at each child, at every level."""
    own = box.style["page"]
    first = next(filter(_takes_room, box.children), None)
    if first is None:
        return own, own
    last = next(filter(_takes_room, reversed(box.children)))
    start, end = first.page_values()
    return start or own, (end if last is first else last.page_values()[1]) or own


def _is_in_normal_flow(box: Box) -> bool:
    style = box.style
    return (style["float"] == "none" and style["position"] in ("static", "relative")) or _is_in_flow(box)


def _takes_room(box: Box) -> bool:
    return bool(box.is_in_normal_flow() or box.is_floated())


def _resolve_edges(box: Box, containing_block: Any) -> None:
    if _is_bare(box):
        vars(box).update(_NO_EDGES)
    elif isinstance(box, PageBox):
        _resolve(box, containing_block)
    else:
        _resolve_as_before(box, containing_block)


def _resolve_as_before(box: Box, holder: Any) -> None:
    """Boxes of one style have the same edges in the same room. Flex, grid and tables may alter a style."""
    style = box.style
    room = (holder.width, holder.height) if isinstance(holder, Box) else tuple(holder)
    if style["border_collapse"] == "collapse":
        room += tuple(getattr(box, name, None) for name in _BORDERS)
    values, known = _edge_values(style), _known_edges(style)
    if room in known and known[room][0] == values:
        vars(box).update(known[room][1])
    else:
        _resolve(box, holder)
        known[room] = values, {name: getattr(box, name) for name in _NO_EDGES}


def _is_bare(box: Box) -> bool:
    """No rule reaches a text, a line, or a margin of the page that holds nothing."""
    return type(box) in _BARE and type(box.style) is css.AnonymousStyle


def _place_backgrounds(sheet: PageBox, box: Box, *rest: Any, **named: Any) -> None:
    if not _is_bare(box):
        _backgrounds(sheet, box, *rest, **named)
        return
    box.background = None
    for child in box.children:
        _place_backgrounds(sheet, child, *rest)


def _draw_border(stream: Any, box: Box) -> None:
    if not _is_bare(box):
        _border(stream, box)


def _draw_outlines(stream: Any, box: Box) -> None:
    if box.style["outline_width"]:
        _outline(stream, box)
        return
    for child in box.children:
        if isinstance(child, Box):
            _draw_outlines(stream, child)


def _stack(box: Box, *rest: Any) -> Any:
    """A text is painted in its line."""
    return box if type(box) is TextBox and box.style["position"] == "static" else _dispatch(box, *rest)
