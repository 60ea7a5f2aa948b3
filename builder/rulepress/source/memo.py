"""Keeps what was parsed from each file, so that a game is loaded again sooner after an edit to one of them."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Generic, Protocol, TypeVar, cast

# Twice a book of 300 pages. A tree takes some tens of bytes for each character.
MAX_CHARACTERS = 2_500_000
_Made = TypeVar("_Made")


class Storage(Protocol):
    """Values that outlast the process. `get` gives None for one that it lacks."""

    def get(self, key: str) -> object: ...

    def put(self, key: str, value: object) -> None: ...


_STORAGE: ContextVar[Storage | None] = ContextVar("storage", default=None)


@contextmanager
def memos_stored_in(storage: Storage | None) -> Iterator[None]:
    token = _STORAGE.set(storage)
    try:
        yield
    finally:
        _STORAGE.reset(token)


class FileMemo(Generic[_Made]):
    """What was parsed from each file's latest text. It is shared between games, so must never be changed.

    `kind` keeps it apart from other memos in storage.
    """

    def __init__(self, kind: str) -> None:
        self._kind = kind
        self._entries: dict[Path, tuple[str, _Made]] = {}
        self._characters = 0

    def recall(self, file: Path, text: str) -> _Made | None:
        entry = self._entries.get(file)
        if not entry and (storage := _STORAGE.get()):
            entry = cast("tuple[str, _Made] | None", storage.get(self._key(file)))
        return entry[1] if entry and entry[0] == text else None

    def keep(self, file: Path, text: str, made: _Made) -> None:
        if older := self._entries.pop(file, None):
            self._characters -= len(older[0])
        if self._characters + len(text) > MAX_CHARACTERS:
            self._entries, self._characters = {}, 0
        if len(text) <= MAX_CHARACTERS:
            self._entries[file] = text, made
            self._characters += len(text)
            if storage := _STORAGE.get():
                storage.put(self._key(file), (text, made))

    def _key(self, file: Path) -> str:
        return ascii((self._kind, file))
