"""What a build hands back."""

from dataclasses import dataclass
from pathlib import Path

from rulepress.findings import Report


@dataclass(frozen=True, kw_only=True)
class WrittenFile:
    """`size` is in bytes. Only a PDF has `pages`."""

    path: Path
    pages: int | None
    size: int


@dataclass(frozen=True, kw_only=True)
class BuildResult:
    """If errors stopped the build, `files` holds no more than a proof, and the rest of `folder` is as it was."""

    report: Report
    folder: Path
    files: tuple[WrittenFile, ...] = ()
