"""The result of a manuscript check, and how the checks learn a book's own conventions."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TypeVar

from rulepress.findings import Finding, FindingCode, Location, Severity
from rulepress.unchanging import unchanging


@unchanging()
class CheckResult:
    """The result of one comparison. `checked` counts the values compared, and `places` are where they stand."""

    checked: int = 0
    places: tuple[Location, ...] = ()
    findings: tuple[Finding, ...] = ()


def mismatch(
    code: FindingCode, message: str, at: Location, *, found: str, expected: str, source: str, is_sure: bool
) -> Finding:
    """A figure that does not follow from its `source`, such as "the dice". It is a warning unless that is sure."""
    severity: Severity = "error" if is_sure else "warning"
    hint = f"write {expected}, or correct {source}"
    return Finding(code, message, at, severity, found=found, expected=expected, hint=hint)


class LocationSet:
    """Some stretches of the source. A location is `in` it if it starts inside one."""

    def __init__(self, places: Iterable[Location]) -> None:
        self._lines: dict[tuple[Path, int], set[int]] = defaultdict(set)
        for place in places:
            self._lines[place.file, place.line].update(range(place.column, place.column + place.length))

    def __contains__(self, location: Location) -> bool:
        return location.column in self._lines.get((location.file, location.line), ())


Sample = TypeVar("Sample")
Convention = TypeVar("Convention")
MIN_SAMPLES = 6


def conventions(
    samples: Iterable[tuple[Path, Sample]], decide: Callable[[Sequence[Sample]], Convention]
) -> Callable[[Path], Convention]:
    """A file's habit is decided by the file, or by the nearest folder round it that has enough samples."""
    within: dict[Path | None, list[Sample]] = defaultdict(list)
    by_file: dict[Path, list[Sample]] = defaultdict(list)
    for file, sample in samples:
        by_file[file].append(sample)
    for file, found in by_file.items():
        for place in (file, *file.parents, None):
            within[place] += found
    decided: dict[Path | None, Convention] = {}

    def habit(file: Path) -> Convention:
        place = next((each for each in (file, *file.parents) if len(within[each]) >= MIN_SAMPLES), None)
        if place not in decided:
            decided[place] = decide(within[place])
        return decided[place]

    return habit
