"""Where checks write down what they find."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from rulepress.expr import ExprError
from rulepress.findings import Finding, Location, Report


class Diagnostics:
    """The findings of a run so far, and how many values it has `checked`."""

    def __init__(self, findings: Iterable[Finding] = ()) -> None:
        self.checked = 0
        self._findings = list(findings)
        self._failed: dict[tuple[Location, str], Finding] = {}

    def add(self, *findings: Finding) -> None:
        self._findings.extend(findings)

    def take_over(self, later: "Diagnostics") -> None:
        """As if what the other has found had been found here."""
        self.checked += later.checked
        for finding in later._findings:
            if later._failed.get((finding.location, finding.code)) is finding:
                self._record(finding, None)
            else:
                self.add(finding)

    def guard(self, doing: str | Callable[[], str] | None = None) -> "_Guard":
        """Records a failed evaluation and carries on. A formula that fails for every row is reported once."""
        return _Guard(self._record, doing)

    def _record(self, finding: Finding, doing: str | None) -> None:
        if (finding.location, finding.code) not in self._failed or finding.code == "missing-field":
            if doing and finding.code in ("formula-error", "limit-exceeded", "unknown-name"):
                finding = replace(finding, notes=(*finding.notes, f"while working out {doing}"))
            self._failed[finding.location, finding.code] = finding
            self.add(finding)

    def report(self) -> Report:
        return Report.of(self._findings, self.checked)


@dataclass(slots=True)
class _Guard:
    """One stands round every cell and claim, where `contextmanager` would take longer than the check."""

    record: Callable[[Finding, str | None], None]
    doing: str | Callable[[], str] | None

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> bool:
        if isinstance(error, ExprError):
            self.record(error.finding, self.doing() if callable(self.doing) else self.doing)
        return isinstance(error, ExprError)
