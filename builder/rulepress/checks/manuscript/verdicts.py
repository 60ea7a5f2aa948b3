"""What one comparison gives."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from rulepress.findings import Finding, Location


@dataclass(frozen=True)
class Verdict:
    """`checked` counts the values compared, and `places` are where they stand."""

    checked: int = 0
    places: tuple[Location, ...] = ()
    findings: tuple[Finding, ...] = ()


class Places:
    """Answers whether a location starts inside one of some stretches of the source."""

    def __init__(self, places: Iterable[Location]) -> None:
        self._lines: dict[tuple[Path, int], set[int]] = defaultdict(set)
        for place in places:
            self._lines[place.file, place.line].update(range(place.column, place.column + place.length))

    def __contains__(self, location: Location) -> bool:
        return location.column in self._lines.get((location.file, location.line), ())
