"""Gives one style to all the elements, pseudo-elements and pages that the same rules reach in the same place.

WeasyPrint shares styles too, but not below an `id` or a `style` attribute, and never among pages.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from math import inf
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

import tinycss2
from weasyprint import HTML, css
from weasyprint.css import ComputedStyle, InitialStyle, StyleFor
from weasyprint.layout import page

from rulepress.pdf.engine.hooks import replacing

# A property's value, and the weight of the rule that gave it.
_Cascaded = dict[str, tuple[Any, Any]]


@contextmanager
def sharing_styles() -> Iterator[None]:
    with (
        replacing(css, "StyleFor", _SharedStyles),
        replacing(page, "set_page_type_computed_styles", lambda kind, _, styles: styles.add_page(kind)),
    ):
        yield


class _Rule(NamedTuple):
    pseudo: str | None
    declarations: Iterable[tuple[str, Any, bool]]
    origin: str
    layer: float | None
    specificity: tuple[int, int, int]


_ByElement = dict[Element, list[_Rule]]


@dataclass
class _Look:
    """What elements that are alike have in common. A pseudo-element is styled only once it is wanted."""

    style: ComputedStyle
    rules: dict[str | None, list[_Rule]]
    pseudo_styles: dict[str, ComputedStyle] = field(default_factory=dict)


class _Anchored(ComputedStyle):  # type: ignore[misc]
    """A shared style with an anchor added. That is not inherited, so what is inside can do without it."""

    def __init__(self, shared: ComputedStyle, anchors: list[_Rule]) -> None:
        self._shared = shared
        cascaded = shared.cascaded | _cascade(anchors)
        sizes = shared.initial_page_sizes
        super().__init__(
            shared.parent_style, cascaded, None, shared.root_style, shared.base_url, shared.font_config, sizes
        )
        self.specified, self.anonymous_style = shared.specified, shared.anonymous_style

    def __missing__(self, name: str) -> Any:
        return super().__missing__(name) if name == "anchor" else self.setdefault(name, self._shared[name])


class _SharedStyles(StyleFor):  # type: ignore[misc]
    def __init__(self, html: HTML, sheets: Any, hints: bool, font_config: Any, targets: Any) -> None:
        self.font_config, self.initial_page_sizes = font_config, {"box": None, "area": None}
        self._sheets, self._root, self._base_url = sheets, html.etree_element, html.base_url
        self._computed_styles: dict[tuple[Hashable, str | None], ComputedStyle] = {}
        self._looks: dict[Hashable, _Look] = {}
        self._look_of: dict[Hashable, _Look] = {}
        attributes, anchors = _attribute_rules(html, hints)
        for wrapper in html.wrapper_element.iter_subtree():
            element, own = wrapper.etree_element, attributes.get(wrapper.etree_element, [])
            parent = self._look_of[wrapper.parent.etree_element].style if wrapper.parent else None
            matches = [(sheet, match) for sheet in sheets for match in sheet[0].matcher.match(wrapper)]
            found = ((id(payload[0]), weight, pseudo) for _, (weight, _, pseudo, payload) in matches)
            key = (id(parent), *map(id, own), *found)
            if key not in self._looks:
                self._looks[key] = self._new_look(parent, [*own, *(_rule(*each) for each in matches)])
            look = self._look_of[element] = self._looks[key]
            style = _Anchored(look.style, anchors[element]) if element in anchors else look.style
            self._computed_styles[element, None] = style
            if style["anchor"] and targets:
                targets.collect_anchor(style["anchor"])

    def __call__(self, element: Hashable, pseudo_type: str | None = None) -> Any:
        look = self._look_of.get(element)
        if pseudo_type is None or look is None:
            return super().__call__(element, pseudo_type)
        if pseudo_type not in look.rules:
            return None
        # Each call to a note is given an anchor of its own.
        if pseudo_type not in look.pseudo_styles or pseudo_type == "note-call":
            style = self._new_style(look.style, look.rules[pseudo_type], pseudo_type)
            style["anchor"]  # A style with no value as yet would be taken for none.
            look.pseudo_styles[pseudo_type] = style
        self._computed_styles[element, pseudo_type] = look.pseudo_styles[pseudo_type]
        return super().__call__(element, pseudo_type)

    def add_page(self, kind: Hashable) -> None:
        rules = [
            _Rule(pseudo, declarations, origin, None, forced or specificity)
            for sheet, origin, forced in self._sheets
            for _, selectors, declarations in sheet.page_rules
            for specificity, pseudo, selector in selectors
            if self._page_type_match(selector, kind)
        ]
        key = tuple((id(rule.declarations), *rule.specificity, rule.pseudo) for rule in rules)
        if key not in self._looks:
            self._looks[key] = self._new_look(self._look_of[self._root].style, rules)
        self._look_of[kind] = self._looks[key]
        self._computed_styles[kind, None] = self._looks[key].style

    def _new_look(self, parent: ComputedStyle | None, rules: Iterable[_Rule]) -> _Look:
        by_pseudo: dict[str | None, list[_Rule]] = {None: []}
        for rule in rules:
            by_pseudo.setdefault(rule.pseudo, []).append(rule)
        return _Look(self._new_style(parent, by_pseudo[None]), by_pseudo)

    def _new_style(
        self, parent: ComputedStyle | None, rules: Iterable[_Rule], pseudo: str | None = None
    ) -> ComputedStyle:
        root = InitialStyle(self.font_config) if parent is None else self._look_of[self._root].style
        return ComputedStyle(
            parent, _cascade(rules), pseudo, root, self._base_url, self.font_config, self.initial_page_sizes
        )


def _attribute_rules(html: HTML, hints: bool) -> tuple[_ByElement, _ByElement]:
    """What each element's attributes declare, and apart from that, its anchors. Equal rules are one object."""
    known: dict[Hashable, _Rule] = {}
    attributes: _ByElement = defaultdict(list)
    anchors: _ByElement = defaultdict(list)
    for specificity, element, parsed, url in css.find_style_attributes(
        html.etree_element, hints, html.base_url
    ):
        key = specificity, element.get("style") if any(specificity) else tinycss2.serialize(parsed)
        if key not in known:
            declarations = list(css.preprocess_declarations(url, parsed))
            known[key] = _Rule(None, declarations, "author", inf, specificity)
        is_anchor = not any(specificity) and [name for name, _, _ in known[key].declarations] == ["anchor"]
        (anchors if is_anchor else attributes)[element].append(known[key])
    return attributes, anchors


def _rule(source: Any, match: Any) -> _Rule:
    (sheet, origin, forced), (specificity, _, pseudo, (declarations, layer)) = source, match
    place = inf if layer is None else sheet.layers.index(layer)
    return _Rule(pseudo, declarations, origin, place, forced or specificity)


def _cascade(rules: Iterable[_Rule]) -> _Cascaded:
    """Of two declarations with the same weight, the later wins."""
    winners: _Cascaded = {}
    for rule in rules:
        for name, value, is_important in rule.declarations:
            weight = css.declaration_precedence(rule.origin, is_important), rule.layer, rule.specificity
            if name not in winners or weight >= winners[name][1]:
                winners[name] = value, weight
    return winners
