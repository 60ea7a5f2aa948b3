"""An author's word that a finding is meant."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from rulepress.findings import Finding, Location
from rulepress.unchanging import unchanging


@unchanging()
class Suppression:
    """Covers `lines` of the file that it stands in or, with no `lines`, the whole game.

    One that `postpones` silences nothing: it turns an error into a warning.
    """

    code: str
    reason: str
    location: Location
    lines: range | None = None
    postpones: bool = False


class SuppressionIndex:
    """What a game's suppressions cover, indexed so that thousands of them are quick to ask."""

    def __init__(self, suppressions: Iterable[Suppression]) -> None:
        self._everywhere: set[str] = set()
        ranges: dict[tuple[str, Path, bool], set[range]] = defaultdict(set)
        for each in suppressions:
            if each.lines is None:
                self._everywhere.add(each.code)
            else:
                ranges[each.code, each.location.file, each.postpones].add(each.lines)
        self._lines = {place: _lines_of(found) for place, found in ranges.items()}

    def covers(self, finding: Finding) -> bool:
        lines = self._lines.get((finding.code, finding.location.file, False), ())
        return finding.code in self._everywhere or finding.location.line in lines

    def postpones(self, finding: Finding) -> bool:
        return finding.location.line in self._lines.get((finding.code, finding.location.file, True), ())


def _lines_of(ranges: Iterable[range]) -> set[int]:
    """Each line is visited once, however the ranges overlap."""
    lines: set[int] = set()
    reached = 0
    for each in sorted(ranges, key=lambda each: each.start):
        lines.update(range(max(each.start, reached), each.stop))
        reached = max(reached, each.stop)
    return lines
