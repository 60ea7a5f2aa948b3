"""A build that is made, but not yet written."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from rulepress.findings import Report
from rulepress.pdf.reads import Read
from rulepress.pipeline.jobs import Product
from rulepress.pipeline.output import publish
from rulepress.pipeline.result import BuildResult, WrittenFile


@dataclass(frozen=True, kw_only=True)
class Delivery:
    """The products replace the earlier files of `parts`. `reads` are the files that their layouts read."""

    report: Report
    folder: Path
    products: Sequence[Product] = ()
    parts: Collection[str] = ()
    reads: frozenset[Read] = frozenset()

    def write(self) -> BuildResult:
        warnings = publish(self.folder, self.products, self.parts) if self.parts else []
        report = replace(self.report, findings=(*self.report.findings, *warnings))
        files = (
            WrittenFile(path=self.folder / each.path, pages=each.pages, size=len(each.data))
            for each in self.products
        )
        return BuildResult(report=report, folder=self.folder, files=tuple(files))
