"""What a dialect is given, and what it gives back."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from rulepress.game.text.prose import Prose
from rulepress.snippet import Snippet
from rulepress.source.markdown import MarkdownReader
from rulepress.unchanging import unchanging

_BACK_MATTER = r"licen[cs]e|legal|copying|changelog|contributing|attribution|code.of.conduct"


@unchanging()
class Draft:
    """One file as it was typed: the fields of its front matter, and the text that follows them."""

    file: Path
    fields: Mapping[str, str]
    source: Snippet


@unchanging(eq=False)
class Manuscript:
    """All the files that are being read, and their reader. `site` has the fields of `_config.yml`."""

    drafts: Sequence[Draft]
    markdown: MarkdownReader
    site: Mapping[str, str]


@unchanging()
class Page:
    """One file as it was read, with the fields of its front matter."""

    file: Path
    fields: Mapping[str, str]
    prose: Prose

    @property
    def is_menu(self) -> bool:
        return self.file.name in ("SUMMARY.md", "_sidebar.md")

    @property
    def is_back_matter(self) -> bool:
        return self.is_menu or bool(re.fullmatch(_BACK_MATTER, self.file.stem, re.IGNORECASE))
