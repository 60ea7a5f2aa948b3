"""A chapter's Markdown: sections of prose and boxes, with its tables, claims and characters spread through them."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from benchmarks.book.prose import Prose
from benchmarks.book.tables import Table

SECTIONS = 10
# Sets the length of the book: about ten pages to a chapter, with the contents and the index.
_PARAGRAPHS = (6, 9)


@dataclass(frozen=True)
class Chapter:
    number: int
    title: str
    headings: Sequence[str]
    tables: Sequence[Table]
    characters: Sequence[str]
    claims: int

    def anchor(self, section: int) -> str:
        return f"section-{self.number}-{section + 1}"


def write_chapter(chapter: Chapter, book: Sequence[Chapter], chance: random.Random, prose: Prose) -> str:
    facts = [claim for table in chapter.tables for claim in table.claims]
    claims = (chance.sample(facts, len(facts)) * chapter.claims)[: chapter.claims]
    displays = [f"::: {table.block} {table.name}\n:::" for table in chapter.tables]
    displays += [f"::: character {name}\n:::" for name in chapter.characters]
    chance.shuffle(displays)
    blocks = [f"# {chapter.title}", " ".join(prose.sentences(5))]
    for section, heading in enumerate(chapter.headings):
        inserts = [*claims[section::SECTIONS], *_references(book, chance)]
        blocks.append(f"## {heading} {{#{chapter.anchor(section)}}}")
        blocks += _section(inserts, displays[section::SECTIONS], chance, prose)
    return "\n\n".join(blocks) + "\n"


def _references(book: Sequence[Chapter], chance: random.Random) -> list[str]:
    """A page reference and an index entry, each to anywhere in the book."""
    target, section = chance.choice(book), chance.randrange(SECTIONS)
    return [
        f"See also [{target.headings[section]}](#{target.anchor(section)}).",
        f"The rules under [[{chance.choice(chance.choice(book).headings)}]] still hold.",
    ]


def _section(inserts: list[str], displays: list[str], chance: random.Random, prose: Prose) -> list[str]:
    paragraphs = [prose.sentences(chance.randint(2, 6)) for _ in range(chance.randint(*_PARAGRAPHS))]
    for sentence in inserts:
        paragraph = chance.choice(paragraphs)
        paragraph.insert(chance.randint(1, len(paragraph)), sentence)
    blocks = [" ".join(paragraph) for paragraph in paragraphs]
    for block in (*displays, _aside(chance, prose)):
        blocks.insert(chance.randint(1, len(blocks) - 1), block)
    return blocks


def _aside(chance: random.Random, prose: Prose) -> str:
    sentences = prose.sentences(chance.randint(3, 4))
    kind = chance.choice(("example", "note", "read-aloud", "list", "subsection"))
    if kind == "list":
        return "\n".join(f"- {sentence}" for sentence in sentences)
    if kind == "subsection":
        return f"### {prose.title()}\n\n{' '.join(sentences)}"
    return f"::: {kind}\n{' '.join(sentences)}\n:::"
