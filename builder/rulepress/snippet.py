"""Text that remembers where each of its characters was typed."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from pathlib import Path

from rulepress.findings import Location
from rulepress.unchanging import unchanging

_MAX_QUOTED = 160
_SENTENCE_END = re.compile(r"""[.!?]["”’)]?(?= +["“‘(]?[^\W\d_a-z])""")


@unchanging(slots=True)
class Snippet:
    """A piece of a file. Quotes, folding and indents may have been stripped, so it keeps anchors.

    Each anchor is (offset in the text, line, column); the text runs on unbroken until the next one.
    A Word file has no lines to show, so there `cell` is a heading, and each location quotes from the `paragraph`.
    """

    text: str
    file: Path = Path("<expression>")
    anchors: tuple[tuple[int, int, int], ...] = ((0, 1, 1),)
    cell: str = ""
    paragraph: str = ""

    @classmethod
    def at(cls, text: str, location: Location) -> "Snippet":
        """Text that starts at `location`, and whose further lines start at the left edge."""
        anchors = [(0, location.line, location.column)]
        offset = 0
        for number, line in enumerate(text.split("\n")[:-1], 1):
            offset += len(line) + 1
            anchors.append((offset, location.line + number, 1))
        return cls(text, location.file, tuple(anchors), location.cell)

    @classmethod
    def joined(cls, pieces: Sequence["Snippet"]) -> "Snippet":
        """One or more pieces of a file, end to end."""
        if len(pieces) == 1:
            return pieces[0]
        anchors: list[tuple[int, int, int]] = []
        length = 0
        for piece in pieces:
            anchors.extend((length + offset, line, column) for offset, line, column in piece.anchors)
            length += len(piece.text)
        text, first = "".join(piece.text for piece in pieces), pieces[0]
        return cls(text, first.file, tuple(anchors), first.cell, first.paragraph)

    @property
    def location(self) -> Location:
        return self.locate(0, len(self.text))

    def locate(self, start: int, end: int) -> Location:
        """Where text[start:end] begins, and how much of it stands on that line."""
        anchors = self.anchors
        index = self._anchor_before(start) if len(anchors) > 1 else 0
        offset, line, column = anchors[index]
        while (index := index + 1) < len(anchors) and anchors[index][0] <= end:
            if anchors[index][1] != line:
                end = anchors[index][0] - 1
        column += start - offset
        cell = f'{self.cell}, in "{_sentence(self.paragraph, column - 1)}"' if self.paragraph else self.cell
        return Location(self.file, line, column, end - start if end > start else 1, cell)

    def slice(self, start: int, end: int | None = None) -> "Snippet":
        end = len(self.text) if end is None else end
        index = self._anchor_before(start) if len(self.anchors) > 1 else 0
        offset, line, column = self.anchors[index]
        anchors = [(0, line, column + start - offset)]
        if index + 1 < len(self.anchors):
            for offset, line, column in self.anchors[index + 1 : self._anchor_before(end) + 1]:
                anchors.append((offset - start, line, column))
        return Snippet(self.text[start:end], self.file, tuple(anchors), self.cell, self.paragraph)

    def strip(self) -> "Snippet":
        if len(self.anchors) == 1 and self.text == self.text.strip():
            return self
        start = len(self.text) - len(self.text.lstrip())
        return self.slice(start, max(start, len(self.text.rstrip())))

    def __reduce__(self) -> tuple[object, ...]:
        """For speed, as in `Location`."""
        return Snippet, (self.text, self.file, self.anchors, self.cell, self.paragraph)

    def _anchor_before(self, offset: int) -> int:
        return bisect_left(self.anchors, (offset + 1,), 1) - 1


def _sentence(paragraph: str, at: int) -> str:
    """The sentence that holds an offset, cut short if it is very long."""
    start, end = max(at - _MAX_QUOTED, 0), at + _MAX_QUOTED
    ends = [each.end() for each in _SENTENCE_END.finditer(paragraph, start, end)]
    before, after = [each for each in ends if each <= at], [each for each in ends if each > at]
    quoted = paragraph[max(before, default=start) : min(after, default=end)].strip()
    return "…" * (start > 0 and not before) + quoted + "…" * (end < len(paragraph) and not after)
