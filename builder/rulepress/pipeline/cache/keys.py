"""Names a value by its content, leaving out the lines at which things were typed."""

import hashlib
import pickle
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

from rulepress.findings import Location

_COMMONEST = frozenset({str, float, int, tuple, dict, type, type(None)})


@dataclass(frozen=True)
class Fingerprint:
    """The hashes of a value.

    `content` stays the same when text moves to other lines, and `places` does not. `files` are those named.
    """

    content: str
    places: str
    has_places: bool
    files: frozenset[Path]


class _Reader(pickle.Pickler):
    """A worker is sent a pickle, so a pickle holds all that a job can depend on, apart from files."""

    def __init__(self, output: BytesIO) -> None:
        super().__init__(output)
        # With no memo, equal values give equal bytes whether or not they share their parts.
        self.fast = True
        self.locations: dict[Location, int] = {}
        self.paths: set[Path] = set()

    def persistent_id(self, value: object) -> object:
        if type(value) in _COMMONEST:
            return None
        if isinstance(value, Location):
            return self.locations.setdefault(value, len(self.locations))
        if isinstance(value, Path):
            self.paths.add(value)
        elif isinstance(value, set | frozenset) and all(isinstance(each, str) for each in value):
            return sorted(value)
        return None


def fingerprint(value: object) -> Fingerprint:
    output = BytesIO()
    reader = _Reader(output)
    reader.dump(value)
    places = [(str(each.file), each.line, each.column, each.length, each.cell) for each in reader.locations]
    return Fingerprint(
        hashlib.sha256(output.getbuffer()).hexdigest(),
        hashlib.sha256(ascii((here(), places)).encode()).hexdigest(),
        bool(places),
        frozenset(reader.paths),
    )


def here() -> str:
    """The current folder, from which the words of a finding give their paths."""
    try:
        return str(Path.cwd())
    except OSError:
        return ""
