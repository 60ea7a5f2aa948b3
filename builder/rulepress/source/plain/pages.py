"""The files of a plain manuscript, and the order in which they are read."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import inf
from pathlib import Path

from rulepress.game.prose import Prose
from rulepress.source.files import natural_key
from rulepress.source.front_matter import split_front_matter
from rulepress.source.markdown import MarkdownReader
from rulepress.source.markdown.jekyll import without_leftovers

_INDEX_NAMES = ("index", "_index", "readme")
_ORDER_KEYS = ("nav_order", "weight", "sidebar_position", "order")
_BACK_MATTER = re.compile(r"licen[cs]e|copying|changelog|contributing|attribution|code.of.conduct", re.I)


@dataclass(frozen=True)
class Page:
    file: Path
    fields: Mapping[str, str]
    prose: Prose

    @property
    def weight(self) -> float:
        given = (self.fields.get(key, "") for key in _ORDER_KEYS)
        return next((float(each) for each in given if re.fullmatch(r"-?[0-9]+(\.[0-9]+)?", each)), inf)

    @property
    def is_back_matter(self) -> bool:
        return bool(_BACK_MATTER.fullmatch(self.file.stem))


@dataclass(frozen=True)
class Placed:
    """`folder` is the one that the page belongs to; a page that `opens` it is its index."""

    page: Page
    folder: Path
    opens: bool


def read_page(file: Path, markdown: MarkdownReader, site: Mapping[str, str]) -> Page:
    fields, source = split_front_matter(file, markdown.folder)
    variables = {f"site.{key}": site[key] for key in site} | {f"page.{key}": fields[key] for key in fields}
    return Page(file, fields, markdown.blocks(without_leftovers(source, variables)))


def in_order(pages: Sequence[Page], root: Path) -> list[Placed]:
    """In each folder: its index, what has a weight, what has a number, other files, other folders, licences."""
    folders = {folder for page in pages for folder in page.file.parents if folder.is_relative_to(root)}
    placed = [_place(page, folders) for page in pages]
    weights = {each.folder: each.page.weight for each in placed if each.opens}

    def key(each: Placed) -> list[tuple[object, ...]]:
        above = [folder for folder in (each.folder, *each.folder.parents) if folder in folders][-2::-1]
        steps = [_step(folder.name, weights.get(folder, inf), is_folder=True) for folder in above]
        rank = -1 if each.opens else int(each.page.is_back_matter)
        return [*((0, *step) for step in steps), (rank, *_step(each.page.file.stem, each.page.weight, False))]

    return sorted(placed, key=key)


def _place(page: Page, folders: set[Path]) -> Placed:
    if (namesake := page.file.with_suffix("")) in folders:
        return Placed(page, namesake, opens=True)
    return Placed(page, page.file.parent, page.file.stem.lower() in _INDEX_NAMES)


def _step(name: str, weight: float, is_folder: bool) -> tuple[object, ...]:
    group = 0 if name[:1].isdecimal() else 1 + is_folder
    return weight, group, natural_key(Path(f"{name}.md")), name
