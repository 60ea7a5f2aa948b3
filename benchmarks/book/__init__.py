"""Generates the game that the benchmarks build. The same size and seed give the same files."""

import random
from dataclasses import dataclass
from pathlib import Path

import yaml

from benchmarks.book.chapters import SECTIONS, Chapter, write_chapter
from benchmarks.book.characters import VALUES, make_character, make_sheet
from benchmarks.book.prose import Prose
from benchmarks.book.tables import FORMULAS, make_table


@dataclass(frozen=True)
class Size:
    chapters: int
    tables: int
    claims: int
    characters: int


FULL = Size(chapters=30, tables=200, claims=2000, characters=50)
SMALL = Size(chapters=3, tables=20, claims=200, characters=5)
_GAME = {
    "format": 1,
    "title": "The Long Road",
    "subtitle": "A generated game of journeys",
    "authors": ["The rulepress project"],
    "language": "en",
    "page": {"size": "letter", "columns": 2},
}


def generate(folder: Path, size: Size = FULL, seed: int = 1) -> Path:
    """Write the game into `folder`, which must not exist, and return that."""
    chance = random.Random(seed)
    prose = Prose(chance)
    tables = [make_table(number, chance, prose) for number in range(size.tables)]
    goods, talents = [table for table in tables if table.keys][:2]
    characters = [f"traveller_{number + 1}" for number in range(size.characters)]
    book = [
        Chapter(
            number=index + 1,
            title=prose.title(),
            headings=[prose.title() for _ in range(SECTIONS)],
            tables=tables[_share(size.tables, index, size)],
            characters=characters[_share(size.characters, index, size)],
            claims=len(range(size.claims)[_share(size.claims, index, size)]),
        )
        for index in range(size.chapters)
    ]

    folder.mkdir(parents=True)
    _write(folder / "game.yaml", _yaml(_GAME))
    core = {"values": VALUES, "formulas": FORMULAS, "sheets": {"traveller": make_sheet(goods, talents)}}
    _write(folder / "rules/core.yaml", _yaml(core))
    for name in characters:
        _write(folder / f"characters/{name}.yaml", _yaml(make_character(goods, talents, chance, prose)))
    for chapter in book:
        stem = f"{chapter.number:02}"
        definitions = {table.name: table.definition for table in chapter.tables}
        _write(folder / f"rules/{stem}.yaml", _yaml({"tables": definitions}))
        _write(folder / f"chapters/{stem}.md", write_chapter(chapter, book, chance, prose))
    return folder


def _share(total: int, index: int, size: Size) -> slice:
    """One chapter's part of `total` things."""
    return slice(total * index // size.chapters, total * (index + 1) // size.chapters)


def _yaml(data: object) -> str:
    return yaml.safe_dump(data, sort_keys=False, allow_unicode=True, default_flow_style=None, width=110)


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, encoding="utf-8", newline="\n")
