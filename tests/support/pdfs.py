"""Reads a PDF back with libraries that had no part in writing it. Pages count from 1."""

import io
import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import pypdf
import pypdfium2

# pdfium puts a control character in place of a hyphen that ends a line.
_BROKEN_WORD = re.compile(r"[‐\xad]\s*\n|[\x02\ufffe]\s*|\xad")


@dataclass(frozen=True)
class Word:
    """In points, from the top left corner of the page."""

    text: str
    page: int
    left: float
    top: float
    right: float
    bottom: float


@dataclass(frozen=True)
class Link:
    """`target` is a page's number or a URL, or None if the link leads nowhere."""

    page: int
    text: str
    target: int | str | None


@dataclass(frozen=True)
class Bookmark:
    level: int
    title: str
    page: int


class Pdf:
    def __init__(self, source: bytes | Path):
        self.data = source if isinstance(source, bytes) else source.read_bytes()
        self.reader = pypdf.PdfReader(io.BytesIO(self.data))
        self._document = pypdfium2.PdfDocument(self.data)

    def __len__(self):
        return len(self._document)

    @cached_property
    def pages(self) -> list[str]:
        """Each page's text on one line, with hyphenation and ligatures undone."""
        return [_plain(page.get_textpage().get_text_range()) for page in self._document]

    @property
    def text(self) -> str:
        return " ".join(self.pages)

    def pages_with(self, phrase: str) -> list[int]:
        return [number for number, text in enumerate(self.pages, 1) if _plain(phrase) in text]

    def size(self, page: int = 1) -> tuple[float, float]:
        return self._document[page - 1].get_size()

    @cached_property
    def words(self) -> list[Word]:
        return [word for number, page in enumerate(self._document, 1) for word in _words(page, number)]

    @cached_property
    def links(self) -> list[Link]:
        return [
            Link(number, self._text_in(number, annotation["/Rect"]), self._target(annotation))
            for number, page in enumerate(self.reader.pages, 1)
            for annotation in (each.get_object() for each in page.get("/Annots", ()))
            if annotation["/Subtype"] == "/Link"
        ]

    @cached_property
    def outline(self) -> list[Bookmark]:
        return [
            Bookmark(mark.level + 1, mark.get_title(), mark.get_dest().get_index() + 1)
            for mark in self._document.get_toc()
        ]

    def _text_in(self, page, rectangle):
        x1, y1, x2, y2 = map(float, rectangle)
        text = self._document[page - 1].get_textpage()
        return _plain(text.get_text_bounded(min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2)))

    def _target(self, annotation):
        action = annotation.get("/A", pypdf.generic.DictionaryObject()).get_object()
        if "/URI" in action:
            return str(action["/URI"])
        destination = annotation["/Dest"] if "/Dest" in annotation else action["/D"]
        if isinstance(destination, list):
            return self.reader.get_page_number(destination[0].get_object()) + 1
        named = self._destinations.get(destination)
        return None if named is None else self.reader.get_destination_page_number(named) + 1

    @cached_property
    def _destinations(self):
        return self.reader.named_destinations


def _plain(text):
    joined = _BROKEN_WORD.sub("", text)
    return " ".join(re.sub("[ﬀ-ﬆ]", lambda match: unicodedata.normalize("NFKC", match[0]), joined).split())


def _words(page, number):
    text, height = page.get_textpage(), page.get_height()
    letters = "".join(
        chr(pypdfium2.raw.FPDFText_GetUnicode(text, index)) for index in range(text.count_chars())
    )
    for match in re.finditer(r"[^\s\x02\ufffe]+", letters):
        lefts, bottoms, rights, tops = zip(*map(text.get_charbox, range(*match.span())), strict=True)
        yield Word(
            _plain(match[0]), number, min(lefts), height - max(tops), max(rights), height - min(bottoms)
        )
