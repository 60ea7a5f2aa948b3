"""What the PDF stage hands back."""

from dataclasses import dataclass

from rulepress.findings import Finding


@dataclass(frozen=True, kw_only=True)
class Printed:
    data: bytes
    pages: int
    findings: tuple[Finding, ...] = ()
