"""Reads the PDFs back, so that no side is timed on less than the whole book."""

from dataclasses import dataclass
from pathlib import Path

import pypdfium2

from benchmarks.processes import UnsoundMeasure

# Chromium does not hyphenate, and prints no running heads.
_TOLERANCE = 0.08


@dataclass(frozen=True)
class Book:
    """`text` has no white space, and `size` is in bytes."""

    maker: str
    pages: int
    size: int
    text: str

    @classmethod
    def read(cls, maker: str, path: Path) -> "Book":
        data = path.read_bytes()
        with pypdfium2.PdfDocument(data) as pdf:
            pages = [page.get_textpage().get_text_range() for page in pdf]
        return cls(maker, len(pages), len(data), "".join("".join(pages).split()))

    def must_hold(self, word: str) -> None:
        if word not in self.text:
            raise UnsoundMeasure(f"the PDF from {self.maker} lacks the edit {word}")

    def must_resemble(self, ours: "Book") -> None:
        counts = {"pages": (self.pages, ours.pages), "characters": (len(self.text), len(ours.text))}
        for unit, (count, expected) in counts.items():
            if abs(count - expected) > _TOLERANCE * expected:
                raise UnsoundMeasure(f"{self.maker} printed {count} {unit}, and {ours.maker} {expected}")
