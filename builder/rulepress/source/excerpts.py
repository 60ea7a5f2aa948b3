"""The source line that a finding is shown with."""

from pathlib import Path

from rulepress.files import MAX_TEXT_BYTES, UndecodableError, file_text, read_bytes
from rulepress.findings import Finding, Location
from rulepress.unchanging import unchanging

_MAX_WIDTH = 120
# The file of such a finding is one that rulepress must not read.
_UNREAD = ("outside-game", "unreadable-file")


@unchanging()
class Excerpt:
    """A source line, split round the text that a finding points at."""

    before: str
    fault: str
    after: str


class Excerpts:
    """Quotes source lines, reading each file once. `expression` is the source of findings with no file."""

    def __init__(self, expression: str = "") -> None:
        self._expression = expression
        self._lines: dict[Path, list[str]] = {}

    def of(self, finding: Finding) -> Excerpt | None:
        """A long line is cut down to the part around the fault."""
        at = finding.location
        if not at.line or at.cell or (finding.code in _UNREAD and (at.line, at.column) == (1, 1)):
            return None
        if at == Location(at.file) and at.file.is_symlink():
            return None  # A finding about a whole file may be about a link that leads out of the game.
        if at.file not in self._lines:
            self._lines[at.file] = (_text(at.file) if at.file.is_absolute() else self._expression).split("\n")
        line = "".join(self._lines[at.file][at.line - 1 : at.line])
        if not line.strip():
            return None
        column = min(at.column - 1, len(line))
        start = max(column - _MAX_WIDTH // 3, 0) if len(line) > _MAX_WIDTH else 0
        rest = line[column : start + _MAX_WIDTH]
        cut = "…" if start + _MAX_WIDTH < len(line) else ""
        return Excerpt(
            ("…" if start else "") + line[start:column], rest[: at.length], rest[at.length :] + cut
        )


def _text(file: Path) -> str:
    try:
        return file_text(read_bytes(file, MAX_TEXT_BYTES))
    except (OSError, UndecodableError):
        return ""
