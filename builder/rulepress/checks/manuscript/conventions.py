"""Which part of a book to ask about its habits. One folder may hold several books."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TypeVar

Sample = TypeVar("Sample")
Habit = TypeVar("Habit")
ENOUGH = 6


def habits(
    samples: Iterable[tuple[Path, Sample]], decide: Callable[[Sequence[Sample]], Habit]
) -> Callable[[Path], Habit]:
    """A file's habit is decided by the file, or by the nearest folder round it that has enough samples."""
    within: dict[Path | None, list[Sample]] = defaultdict(list)
    by_file: dict[Path, list[Sample]] = defaultdict(list)
    for file, sample in samples:
        by_file[file].append(sample)
    for file, found in by_file.items():
        for place in (file, *file.parents, None):
            within[place] += found
    decided: dict[Path | None, Habit] = {}

    def habit(file: Path) -> Habit:
        place = next((each for each in (file, *file.parents) if len(within[each]) >= ENOUGH), None)
        if place not in decided:
            decided[place] = decide(within[place])
        return decided[place]

    return habit
