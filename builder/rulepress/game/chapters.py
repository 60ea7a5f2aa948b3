"""Chapters."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from rulepress.game.prose import Heading, Prose

ChapterKind = Literal["chapter", "appendix", "part", "front"]


@dataclass(frozen=True, eq=False, kw_only=True)
class Chapter:
    """`slug` is unique in the book and safe as a file name. Headings in `body` have level 2 or deeper."""

    slug: str
    file: Path
    heading: Heading
    body: Prose
    kind: ChapterKind = "chapter"
