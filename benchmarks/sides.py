"""The three programs that print the book, each run by its own command line."""

import os
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from benchmarks.books import Book
from benchmarks.chromium import OFFLINE_FLAGS, WHERE_TO_PUT_IT, find_chromium
from benchmarks.processes import Run, UnsoundMeasure, run
from rulepress.resources import bundled

_TYPST = """
import sys, typst
source, pdf, *fonts = sys.argv[1:]
typst.compile(source, output=pdf, font_paths=fonts, ignore_system_fonts=True, pdf_tags=False)
"""


@dataclass(frozen=True)
class Rulepress:
    """Works on one game, with its cache and output under `scratch`. `code` holds another version's package."""

    game: Path
    scratch: Path
    code: Path | None = None

    @property
    def environment(self) -> dict[str, str]:
        code = {"PYTHONPATH": str(self.code)} if self.code else {}
        return {**os.environ, **code, "RULEPRESS_CACHE_DIR": str(self.scratch / "cache")}

    def command(self, name: str, *options: str | Path) -> list[str | Path]:
        return [sys.executable, "-m", "rulepress", name, self.game, *options]

    def forget(self) -> None:
        if self.scratch.exists():
            shutil.rmtree(self.scratch)

    def build(self, *, weigh: bool = False) -> Run:
        command = self.command("build", "--only", "book", "--out", self.scratch / "output")
        return run(command, self.environment, weigh=weigh)

    def check(self) -> Run:
        return run(self.command("check", "--strict"), self.environment)

    def book(self) -> Book:
        return Book.read("rulepress", self.scratch / "output" / self.game.name / "rulebook.pdf")


def print_with_typst(source: Path, *, weigh: bool = False) -> tuple[Run, Book]:
    """One whole compile, untagged. Typst is given the book's two families, and spared the search for others."""
    pdf = source.with_suffix(".pdf")
    pdf.unlink(missing_ok=True)
    fonts = [bundled("styles") / "fonts" / family for family in ("source-serif-4", "source-sans-3")]
    measured = run([sys.executable, "-c", _TYPST, source, pdf, *fonts], weigh=weigh)
    return measured, Book.read("Typst", pdf)


def print_with_chromium(document: Path) -> tuple[Run, Book]:
    """Tags are turned off, since they take time and the other two write none."""
    pdf = document.with_suffix(".pdf")
    pdf.unlink(missing_ok=True)
    is_root = sys.platform != "win32" and os.geteuid() == 0
    flags = [
        "--headless",
        *OFFLINE_FLAGS,
        *(["--no-sandbox"] if is_root else []),  # Chromium has no sandbox for root.
        f"--user-data-dir={document.parent / 'chromium-profile'}",
        "--disable-pdf-tagging",
        "--no-pdf-header-footer",
        f"--print-to-pdf={pdf}",
    ]
    measured = run([require_chromium(), *flags, document.as_uri()])
    return measured, Book.read("Chromium", pdf)


def require_chromium() -> str:
    if program := find_chromium():
        return program
    raise UnsoundMeasure(f"this row needs Chromium: {WHERE_TO_PUT_IT}")
