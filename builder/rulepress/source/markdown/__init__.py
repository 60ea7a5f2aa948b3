"""Markdown and its extensions, to prose. The reader remembers the files that it has read."""

import re
from collections.abc import Callable
from copy import copy
from pathlib import Path
from typing import Any, TypeVar

from rulepress.files import record, recording
from rulepress.game.text.prose import Prose, Words
from rulepress.second_core import meanwhile
from rulepress.snippet import Snippet
from rulepress.source.folder import GameFolder
from rulepress.source.markdown.document import Document
from rulepress.source.markdown.resolver import Lookups, Resolver
from rulepress.source.memo import FileMemo
from rulepress.unchanging import unchanging

_PLAIN = re.compile(r"[^\W\d_](?:[^\W_]|[ ,.;'’()/?+–—-]|%(?!%))*|[-+]?[0-9]+")
_Made = TypeVar("_Made")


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

    def read_meanwhile(self, read: Callable[["MarkdownReader"], list[_Made]]) -> Callable[[], list[_Made]]:
        """Has another reader do `read` while this one goes on. Once the result is had, it is as if that came first."""
        other = copy(self)
        other.folder = GameFolder(*self.folder.paths)

        def work() -> list[Any]:
            with recording(set()) as reads:
                return [other, reads, *read(other)]

        done = meanwhile(work)
        self._earlier = lambda: done()[0]

        def result() -> list[_Made]:
            reader, reads, *made = done()
            record(*reads)
            self.folder.take_over(reader.folder)
            self._files |= reader._files
            return made

        return result

    def blocks(self, source: Snippet) -> Prose:
        return Document(self, source, self.boxes).read()

    def text(self, source: Snippet) -> Prose:
        """A cell or a label. One line is never a block, so `1. place` and `- 2` stay as typed."""
        if _PLAIN.fullmatch(source.text):
            return (Words.of(source),)
        return self.blocks(source) if "\n" in source.text else Document(self, source).read_line()


@unchanging()
class _Reading:
    given: tuple[Snippet, bool, tuple[str, ...]]
    prose: Prose
    lookups: Lookups


_READINGS: FileMemo[_Reading] = FileMemo("markdown")
