"""Chapters."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from rulepress.game.prose import Heading, Prose

ChapterKind = Literal["chapter", "appendix", "part", "front"]


@dataclass(frozen=True, eq=False, kw_only=True)
class Chapter:
    """`slug` is unique in the book and safe as a file name. Headings in `body` have level 2 or deeper.

    In plain Markdown, links also reach a chapter by its `permalink`, and a part by the `folder` that it opens.
    """

    slug: str
    file: Path
    heading: Heading
    body: Prose
    kind: ChapterKind = "chapter"
    permalink: str | None = None
    folder: Path | None = None
