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
    """`files` is empty if errors stopped the build, and `folder` is then as it was."""

    report: Report
    folder: Path
    files: tuple[WrittenFile, ...] = ()
