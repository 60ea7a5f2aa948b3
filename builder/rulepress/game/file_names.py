"""The name of a file or folder, as text to print or to match."""

import re
import unicodedata
from pathlib import Path


def legible(name: str) -> str:
    """Bytes that are not UTF-8, as in a name from an old archive, are read as Windows-1252."""
    return re.sub(
        "[\udc80-\udcff]", lambda byte: bytes([ord(byte[0]) % 256]).decode("cp1252", "replace"), name
    )


def folded(name: str | Path) -> str:
    """The form in which macOS and Windows match names."""
    return unicodedata.normalize("NFC", legible(str(name))).casefold()
