"""Markdown and its extensions, to prose. The reader remembers the files that it has read."""

import re
from dataclasses import dataclass
from pathlib import Path

from rulepress.game.text.prose import Prose, Words
from rulepress.snippet import Snippet
from rulepress.source.folder import GameFolder
from rulepress.source.markdown.document import Document
from rulepress.source.markdown.resolver import Lookups, Resolver
from rulepress.source.memo import FileMemo

_PLAIN = re.compile(r"[^\W\d_](?:[^\W_]|[ ,.;'’()/?+–—-]|%(?!%))*|[-+]?[0-9]+")


class MarkdownReader(Resolver):
    """Reads all the Markdown of one game, so that its anchors are unique."""

    def __init__(self, folder: GameFolder, plain: bool = False) -> None:
        super().__init__(folder, plain)
        self._files: set[Path] = set()
        # The game's own kinds of box.
        self.boxes: tuple[str, ...] = ()

    def whole_file(self, source: Snippet) -> Prose:
        """As `blocks`, but a file that was read with no fault is not read again while it would come out the same."""
        # Nodes are told apart by identity, so one game must not get the same ones twice.
        known = None if source.file in self._files else _READINGS.recall(source.file, source.text)
        self._files.add(source.file)
        given = source, self.plain, self.boxes
        if known and known.given == given and self.replay(known.lookups):
            return known.prose
        faults, document = len(self.folder.findings), Document(self, source, self.boxes)
        prose = document.read()
        if len(self.folder.findings) == faults:
            _READINGS.keep(source.file, source.text, _Reading(given, prose, document.lookups))
        return prose

    def blocks(self, source: Snippet) -> Prose:
        return Document(self, source, self.boxes).read()

    def text(self, source: Snippet) -> Prose:
        """A cell or a label. One line is never a block, so `1. place` and `- 2` stay as typed."""
        if _PLAIN.fullmatch(source.text):
            return (Words(location=source.location, snippet=source),)
        return self.blocks(source) if "\n" in source.text else Document(self, source).read_line()


@dataclass(frozen=True)
class _Reading:
    given: tuple[Snippet, bool, tuple[str, ...]]
    prose: Prose
    lookups: Lookups


_READINGS: FileMemo[_Reading] = FileMemo("markdown")
