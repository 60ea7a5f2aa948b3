"""File names made from names that an author chose."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

_UNSAFE = re.compile(r'[\x00-\x1f\x7f/\\:*?"<>|]+')
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)
_MOST_BYTES = 200


def file_name(name: str) -> str:
    """The name, changed only as far as it must be to make one step of a path on any system."""
    short = _UNSAFE.sub("-", name).encode("utf-8", "replace")[:_MOST_BYTES].decode("utf-8", "ignore")
    safe = short.replace("?", "-").strip(". ") or "untitled"
    return f"_{safe}" if _WINDOWS_DEVICE.match(safe) else safe


def file_names(names: Iterable[str]) -> Iterator[str]:
    """A file name for each. No two are the same, even on a disk that ignores case."""
    taken: set[str] = set()
    for stem in map(file_name, names):
        name, number = stem, 1
        while (key := unicodedata.normalize("NFC", name).casefold()) in taken:
            number += 1
            name = f"{stem}-{number}"
        taken.add(key)
        yield name
