"""An author's word that a finding is meant."""

from dataclasses import dataclass

from rulepress.findings import Finding, Location


@dataclass(frozen=True)
class Suppression:
    """Covers `lines` of the file that it stands in or, with no `lines`, the whole game."""

    code: str
    reason: str
    location: Location
    lines: range | None = None

    def covers(self, finding: Finding) -> bool:
        if finding.code != self.code:
            return False
        return self.lines is None or (
            finding.location.file == self.location.file and finding.location.line in self.lines
        )
