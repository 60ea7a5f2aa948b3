"""How much of a game's text is checked, and what to do about the rest."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from rulepress.checks.coverage.printed import PrintedNumber, numbers
from rulepress.checks.coverage.texts import Part
from rulepress.game.game import Game

__all__ = ["Coverage", "PrintedNumber", "Tally", "coverage", "numbers"]


@dataclass(frozen=True)
class Tally:
    checked: int
    total: int

    @classmethod
    def of(cls, found: Sequence[PrintedNumber]) -> "Tally":
        return cls(sum(number.checked for number in found), len(found))

    @property
    def percent(self) -> float:
        """Rounded down to a tenth, so that 100 means every number."""
        return self.checked * 1000 // self.total / 10 if self.total else 100.0


@dataclass(frozen=True, kw_only=True)
class Coverage:
    name: str
    whole: Tally
    parts: tuple[tuple[Part, Tally], ...]
    unchecked: tuple[PrintedNumber, ...]


def coverage(game: Game) -> Coverage:
    found = numbers(game)
    by_part = groupby(found, lambda number: number.source.part)
    return Coverage(
        name=game.name,
        whole=Tally.of(found),
        parts=tuple((part, Tally.of(list(group))) for part, group in by_part),
        unchecked=tuple(number for number in found if not number.checked),
    )
