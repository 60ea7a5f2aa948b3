"""The order in which the files of a plain manuscript are printed."""

import re
from collections.abc import Iterator, Sequence
from math import inf
from pathlib import Path
from urllib.parse import unquote

from rulepress.game.text.plain_targets import candidate_files
from rulepress.game.text.prose import Element, Link, walk
from rulepress.source.dialects.pages import Page
from rulepress.source.folder import natural_key
from rulepress.unchanging import unchanging

_INDEX_NAMES = ("index", "_index", "readme")
_ORDER_KEYS = ("nav_order", "weight", "sidebar_position", "order")
_OPENING = re.compile(
    r"(?:foreword|preface|intro|introduction|overview|welcome|getting.started)(?![a-z])", re.I
)
_CLOSING = re.compile(r"(?:afterword|appendix|appendices|bibliography|credits|glossary)(?![a-z])", re.I)


@unchanging()
class OrderedPage:
    """A page in printing order. `folder` is the one that it belongs to; a page that `opens` it is its index."""

    page: Page
    folder: Path
    opens: bool


def in_order(pages: Sequence[Page], root: Path) -> list[OrderedPage]:
    """In each folder: its index, then by weight, by a list of contents and by name, and last the licences."""
    folders = {folder for page in pages for folder in page.file.parents if folder.is_relative_to(root)}
    placed = [_place(page, folders) for page in pages]
    weights = {page.file: _weight(page) for page in pages}
    weights |= {each.folder: weights[each.page.file] for each in placed if each.opens}
    listed: dict[Path, int] = {}
    for file in _listed(placed, root):
        for place in (file, *file.parents):
            listed.setdefault(place, len(listed))
    introduced = {page.file.parent for page in pages if _OPENING.match(page.file.stem)}

    def step(place: Path) -> tuple[object, ...]:
        name = place.name if place in folders else place.stem
        group = _group(name, place in folders, place in introduced)
        return weights.get(place, inf), listed.get(place, inf), group, natural_key(Path(f"{name}.md")), name

    def key(each: OrderedPage) -> list[tuple[object, ...]]:
        above = [folder for folder in (each.folder, *each.folder.parents) if folder in folders][-2::-1]
        rank = -1 if each.opens else int(each.page.is_back_matter)
        return [*((0, *step(folder)) for folder in above), (rank, *step(each.page.file))]

    return sorted(placed, key=key)


def _place(page: Page, folders: set[Path]) -> OrderedPage:
    if (namesake := page.file.with_suffix("")) in folders:
        return OrderedPage(page, namesake, opens=True)
    names = (*_INDEX_NAMES, *([page.file.parent.name.lower()] if page.file.parent.parent in folders else []))
    return OrderedPage(page, page.file.parent, page.file.stem.lower() in names)


def _weight(page: Page) -> float:
    given = (page.fields.get(key, "") for key in _ORDER_KEYS)
    return next((float(each) for each in given if re.fullmatch(r"-?[0-9]+(\.[0-9]+)?", each)), inf)


def _group(name: str, is_folder: bool, has_introduction: bool) -> int:
    if _OPENING.match(name):
        return 0
    if name[:1].isdecimal():
        return 1
    if _CLOSING.match(name):
        return 5
    if not is_folder:
        return 2
    return 3 if has_introduction and not re.search(r"\d", name) else 4


def _listed(placed: Sequence[OrderedPage], root: Path) -> Iterator[Path]:
    """The files that menus and indexes list. A list that leaves out half of its folder is not its contents."""
    files = {each.page.file for each in placed}
    menus = [each for each in placed if each.page.is_menu] + [each for each in placed if each.opens]
    for menu in menus:
        inside = {file for file in files - {menu.page.file} if file.is_relative_to(menu.folder)}
        found = [
            next((file for file in candidate_files(path, menu.page.file, root) if file in inside), None)
            for path in _listed_paths(menu.page)
        ]
        named = [file for file in found if file]
        if 2 * len(_entries(named, menu.folder)) > len(_entries(list(inside), menu.folder)):
            yield from named


def _entries(files: Sequence[Path], folder: Path) -> set[str]:
    return {file.relative_to(folder).parts[0] for file in files}


def _listed_paths(page: Page) -> Iterator[str]:
    items = tuple(node for node in walk(page.prose) if isinstance(node, Element) and node.tag == "li")
    for node in walk(page.prose if page.is_menu else items):
        if isinstance(node, Link) and (path := unquote(node.address).partition("#")[0]):
            yield path
