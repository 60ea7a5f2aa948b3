"""Keeps the clock and the machine's paths out of a PDF, so that the same game gives the same bytes."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

from weasyprint import Document
from weasyprint.images import RasterImage

from rulepress.findings import RulepressError

_EPOCH = "SOURCE_DATE_EPOCH"


class ImageCache(dict[str, object]):
    """Names each picture after its content. WeasyPrint would name it after its path."""

    def __setitem__(self, key: str, value: object) -> None:
        if isinstance(value, RasterImage):
            value.id = hashlib.sha256(value.image_data.data).hexdigest()[:32]
        super().__setitem__(key, value)


def source_date() -> datetime | None:
    """The date that SOURCE_DATE_EPOCH asks for. Without it, a PDF has no date."""
    if not (seconds := os.environ.get(_EPOCH)):
        return None
    try:
        return datetime.fromtimestamp(int(seconds), UTC)
    except (ValueError, OverflowError, OSError):
        raise RulepressError(f'{_EPOCH} must be a number of seconds since 1970, not "{seconds}"') from None


def make_portable(document: Document) -> None:
    """Set the date, and drop links to files on this machine, which no reader could follow."""
    if date := source_date():
        document.metadata.created = document.metadata.modified = date.strftime("%Y-%m-%dT%H:%M:%SZ")
    document.metadata.attachments = []
    for page in document.pages:
        page.links = [link for link in page.links if _travels(*link[:2])]


def _travels(kind: str, target: str) -> bool:
    return kind == "internal" or (kind == "external" and not target.lower().startswith("file:"))


@contextmanager
def stopped_clock() -> Iterator[None]:
    """fontTools stamps each font that it saves with the time, unless this variable is set."""
    if os.environ.get(_EPOCH):
        yield
        return
    os.environ[_EPOCH] = "0"
    try:
        yield
    finally:
        del os.environ[_EPOCH]
