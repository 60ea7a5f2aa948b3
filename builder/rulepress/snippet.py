"""Text that remembers where each of its characters was typed."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from rulepress.findings import Location


@dataclass(frozen=True, slots=True)
class Snippet:
    """A piece of a file. Quotes, folding and indents may have been stripped, so it keeps anchors.

    Each anchor is (offset in the text, line, column); the text runs on unbroken until the next one.
    """

    text: str
    file: Path = Path("<expression>")
    anchors: tuple[tuple[int, int, int], ...] = ((0, 1, 1),)
    cell: str = ""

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
        return cls("".join(piece.text for piece in pieces), pieces[0].file, tuple(anchors), pieces[0].cell)

    @property
    def location(self) -> Location:
        return self.locate(0, len(self.text))

    def locate(self, start: int, end: int) -> Location:
        """Where text[start:end] begins, and how much of it stands on that line."""
        index = self._anchor_before(start)
        offset, line, column = self.anchors[index]
        if index + 1 < len(self.anchors) and self.anchors[index + 1][1] != line:
            end = min(end, self.anchors[index + 1][0] - 1)
        return Location(self.file, line, column + start - offset, max(end - start, 1), self.cell)

    def slice(self, start: int, end: int | None = None) -> "Snippet":
        end = len(self.text) if end is None else end
        index = self._anchor_before(start)
        offset, line, column = self.anchors[index]
        anchors = [(0, line, column + start - offset)]
        if index + 1 < len(self.anchors):
            for offset, line, column in self.anchors[index + 1 : self._anchor_before(end) + 1]:
                anchors.append((offset - start, line, column))
        return Snippet(self.text[start:end], self.file, tuple(anchors), self.cell)

    def strip(self) -> "Snippet":
        if len(self.anchors) == 1 and self.text == self.text.strip():
            return self
        start = len(self.text) - len(self.text.lstrip())
        return self.slice(start, max(start, len(self.text.rstrip())))

    def _anchor_before(self, offset: int) -> int:
        return bisect_left(self.anchors, (offset + 1,), 1) - 1
