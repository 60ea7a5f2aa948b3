"""Keeps track of the files that a piece of work read or looked for, so that a cache can tell when it is stale."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path

_noted: ContextVar[set["Read"] | None] = ContextVar("reads", default=None)


@dataclass(frozen=True)
class Read:
    """A file as it was found. `real` is where its links led. A file that was refused has no `content`."""

    path: Path
    real: str
    content: str | None

    @classmethod
    def of(cls, path: Path, *, allowed: bool = True) -> "Read":
        return cls(path, _real(path), content_of(path) if allowed else None)

    def still_holds(self) -> bool:
        """A link that leads somewhere new is not followed, since that may be outside the game."""
        return _real(self.path) == self.real and (
            self.content is None or content_of(self.path) == self.content
        )


def content_of(file: Path) -> str:
    """A digest of the file, or why there is none."""
    try:
        if file.exists() and not file.is_file():
            return "not a regular file"
        with file.open("rb") as stream:
            return hashlib.file_digest(stream, "sha256").hexdigest()
    except (OSError, ValueError) as error:
        return type(error).__name__


def note(*reads: Read) -> None:
    """Whatever keeps a file's content for later work must note it again each time that it is used."""
    if (noted := _noted.get()) is not None:
        noted.update(reads)


@contextmanager
def noting() -> Iterator[set[Read]]:
    reads: set[Read] = set()
    token = _noted.set(reads)
    try:
        yield reads
    finally:
        _noted.reset(token)


def _real(path: Path) -> str:
    try:
        return os.path.realpath(path)
    except (OSError, ValueError):
        return ""
