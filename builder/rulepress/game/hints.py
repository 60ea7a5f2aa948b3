"""A "did you mean" for each of very many mistakes."""

from collections.abc import Callable, Iterable

from rulepress.findings import did_you_mean

MOST_COMPARISONS = 100_000


class Hints:
    """Each hint compares a name with all that are known, so one slip that breaks thousands gets only so many."""

    def __init__(self) -> None:
        self._comparisons = 0

    def closest(self, name: str, known: Callable[[], Iterable[str]]) -> str | None:
        if self._comparisons >= MOST_COMPARISONS:
            return None
        spellings = list(known())
        self._comparisons += len(spellings)
        return did_you_mean(name, spellings)
