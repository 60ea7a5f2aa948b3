"""What a build hands back."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from rulepress.files import Read
from rulepress.findings import Finding, Report
from rulepress.outputs import OutputFile
from rulepress.pipeline.publishing import publish, stale_copies


@dataclass(frozen=True, kw_only=True)
class WrittenFile:
    """A file on disk. `size` is in bytes. Only a PDF has `pages`. Files of one `group` are listed as one."""

    path: Path
    pages: int | None
    size: int
    group: str = ""


@dataclass(frozen=True, kw_only=True)
class BuildResult:
    """What a build found and wrote.

    If errors stopped the build, `files` holds no more than a proof, and the rest of `folder` is as it was.
    `notes` say where the layout left a page less than full, and which copies are out of date.
    """

    report: Report
    folder: Path
    files: tuple[WrittenFile, ...] = ()
    notes: tuple[Finding, ...] = ()


@dataclass(frozen=True, kw_only=True)
class PendingOutput:
    """A finished build that is not yet written.

    The files replace the earlier files of `parts`. `reads` are the files that their layouts read.
    `rehearsal` readies a worker for the game's next build.
    """

    report: Report
    folder: Path
    files: Sequence[OutputFile] = ()
    parts: Collection[str] = ()
    reads: frozenset[Read] = frozenset()
    notes: tuple[Finding, ...] = ()
    rehearsal: Callable[[], object] | None = None

    def write(self) -> BuildResult:
        warnings = publish(self.folder, self.files, self.parts) if self.parts else []
        report = replace(self.report, findings=(*self.report.findings, *warnings))
        written = (
            WrittenFile(path=self.folder / each.path, pages=each.pages, size=len(each.data), group=each.group)
            for each in self.files
        )
        notes = (*self.notes, *stale_copies(self.folder, {each.path for each in self.files}))
        return BuildResult(report=report, folder=self.folder, files=tuple(written), notes=notes)
