"""Keeps the machine's paths out of a PDF, so that the same game gives the same bytes."""

import hashlib

from weasyprint import Document
from weasyprint.images import RasterImage

from rulepress.pdf.clock import source_date


class ImageCache(dict[str, object]):
    """Names each picture after its content. WeasyPrint would name it after its path."""

    def __setitem__(self, key: str, value: object) -> None:
        if isinstance(value, RasterImage):
            value.id = hashlib.sha256(value.image_data.data).hexdigest()[:32]
        super().__setitem__(key, value)


def make_portable(document: Document) -> None:
    """Set the date, and drop links to files on this machine, which no reader could follow."""
    if date := source_date():
        document.metadata.created = document.metadata.modified = date.strftime("%Y-%m-%dT%H:%M:%SZ")
    document.metadata.attachments = []
    for page in document.pages:
        page.links = [link for link in page.links if _travels(*link[:2])]


def _travels(kind: str, target: str) -> bool:
    return kind == "internal" or (kind == "external" and not target.lower().startswith("file:"))
