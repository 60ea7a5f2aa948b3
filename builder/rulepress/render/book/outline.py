"""The book's chapters and headings, as the contents and the bookmarks list them."""

import re
from collections import Counter
from dataclasses import dataclass
from string import ascii_uppercase

from rulepress.game.chapters import Chapter
from rulepress.game.game import Game
from rulepress.game.prose import Heading, walk
from rulepress.render.book.plan import Bookmark
from rulepress.render.renderer import Renderer


@dataclass(frozen=True)
class Division:
    """A chapter or appendix. `word` and `number` are "Appendix" and "B", or empty if it goes unnumbered."""

    chapter: Chapter
    word: str
    number: str
    heading: Bookmark
    subheadings: tuple[Bookmark, ...]

    @property
    def sections(self) -> tuple[Bookmark, ...]:
        """The highest subheadings, whatever level the author began at."""
        highest = min((heading.level for heading in self.subheadings), default=0)
        return tuple(heading for heading in self.subheadings if heading.level == highest)


def divisions_of(game: Game, renderer: Renderer) -> tuple[Division, ...]:
    words = {"chapter": renderer.labels.chapter, "appendix": renderer.labels.appendix}
    headings = [_bookmark(chapter.heading, renderer) for chapter in game.chapters]
    numbered_by_author = {
        chapter.kind
        for chapter, heading in zip(game.chapters, headings, strict=True)
        if _has_number(heading.title, words[chapter.kind])
    }
    counts: Counter[str] = Counter()
    divisions = []
    for chapter, heading in zip(game.chapters, headings, strict=True):
        counts[chapter.kind] += 1
        word = number = ""
        if chapter.kind not in numbered_by_author and len(game.chapters) > 1:
            count = counts[chapter.kind]
            word, number = words[chapter.kind], str(count) if chapter.kind == "chapter" else _letters(count)
        inner = [_bookmark(node, renderer) for node in walk(chapter.body) if isinstance(node, Heading)]
        divisions.append(
            Division(chapter, word, number, heading, tuple(mark for mark in inner if mark.title))
        )
    return tuple(divisions)


def _bookmark(heading: Heading, renderer: Renderer) -> Bookmark:
    title = renderer.text(renderer.plain(heading.children)).unescape()
    return Bookmark(title, heading.anchor, heading.level)


def _has_number(title: str, word: str) -> bool:
    return bool(re.match(rf"\d+[.:)]\s|(?i:{re.escape(word)})\s+(\d+\b|[A-Z]\b|\w+\s*[.:–—])", title))


def _letters(count: int) -> str:
    """A to Z, then AA."""
    before, last = divmod(count - 1, len(ascii_uppercase))
    return (_letters(before) if before else "") + ascii_uppercase[last]
