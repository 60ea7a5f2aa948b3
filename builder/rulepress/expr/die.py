"""The kinds of single die: the weight of each face, and how one is thrown."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from math import ceil, inf, log2
from random import Random as Chance
from typing import NamedTuple, TypeAlias

from rulepress.expr.bounds import Interval
from rulepress.expr.errors import EvalError
from rulepress.expr.limits import check_outcomes, spend
from rulepress.expr.values import Number, Throw, Value
from rulepress.expr.weights import sum_weights
from rulepress.unchanging import unchanging

# Each face with its weight, lowest first.
FaceWeights: TypeAlias = tuple[tuple[int, int], ...]
_DIGIT_DICE = {"66": 2, "666": 3}


@unchanging(slots=True)
class Sides:
    """A die's faces. One that has no highest face has a `tail`, which stands for all that are not listed."""

    faces: FaceWeights
    tail: Interval | None = None
    tail_weight: int = 0

    @property
    def total(self) -> int:
        return sum(cases for _, cases in self.faces) + self.tail_weight


@dataclass
class Thrower:
    """A source of random throws, which keeps what they showed."""

    chance: Chance
    throws: list[Throw] = field(default_factory=list)

    def note(self, die: str, face: Value) -> None:
        spend(10)
        self.throws.append(Throw(die, face))


class FaceRange(NamedTuple):
    """The faces from `low` to `high`. None is no bound."""

    low: Number | None = None
    high: Number | None = None

    def holds(self, face: Number) -> bool:
        return (self.low is None or face >= self.low) and (self.high is None or face <= self.high)

    @property
    def cuts(self) -> set[int]:
        """The faces that are on the other side of a bound from the face below."""
        above = None if self.high is None else self.high // 1 + 1
        return {ceil(cut) for cut in (self.low, above) if cut is not None}


class Die(ABC):
    @property
    def is_endless(self) -> bool:
        return False

    @abstractmethod
    def sides(self, level: int = 0, reach: int = 0) -> Sides:
        """A tail has a chance of at most 2 ** -level, and starts at `reach` or higher."""

    @abstractmethod
    def throw(self, thrower: Thrower) -> list[int]:
        """Its face, with those of any dice that it adds to the pool."""


@unchanging(slots=True)
class StandardDie(Die):
    """A die of dice notation. `kind` is a number of sides, or `F`, `%`, `66` or `666`."""

    kind: int | str

    @classmethod
    def written(cls, kind: str) -> "StandardDie":
        return cls(kind if kind in ("F", "%", *_DIGIT_DICE) else int(kind))

    def __str__(self) -> str:
        ambiguous = isinstance(self.kind, int) and str(self.kind) in _DIGIT_DICE
        return f"d({self.kind})" if ambiguous else f"d{self.kind}"

    def sides(self, level: int = 0, reach: int = 0) -> Sides:
        faces = self._faces()
        count = faces[-1] - faces[0] + 1 if isinstance(faces, range) else len(faces)
        check_outcomes(count)
        spend(3 * count)
        return Sides(tuple((face, 1) for face in faces))

    def throw(self, thrower: Thrower) -> list[int]:
        faces = self._faces()
        spend(0 if isinstance(faces, range) else len(faces) // 2)
        chance = thrower.chance
        face = chance.randrange(faces.start, faces.stop) if isinstance(faces, range) else chance.choice(faces)
        thrower.note(str(self), face)
        return [face]

    def _faces(self) -> range | list[int]:
        if self.kind in _DIGIT_DICE:
            faces = [0]
            for _ in range(_DIGIT_DICE[str(self.kind)]):
                faces = [10 * face + digit for face in faces for digit in range(1, 7)]
            return faces
        return range(-1, 2) if self.kind == "F" else range(1, 101 if self.kind == "%" else int(self.kind) + 1)


@unchanging(slots=True)
class CustomDie(Die):
    """A die with the given faces. With only one, it is a die that is already on the table."""

    faces: FaceWeights

    def sides(self, level: int = 0, reach: int = 0) -> Sides:
        spend(len(self.faces))
        return Sides(self.faces)

    def throw(self, thrower: Thrower) -> list[int]:
        spend(25 + len(self.faces) // 2)
        [face] = thrower.chance.sample([f for f, _ in self.faces], 1, counts=[n for _, n in self.faces])
        if len(self.faces) > 1:
            thrower.note("d(…)", face)
        return [face]


@unchanging(slots=True)
class RerolledDie(Die):
    """A die whose faces `within` the bounds are rolled again, up to `times` times or without end."""

    die: Die
    within: FaceRange
    times: int | None

    @property
    def is_endless(self) -> bool:
        return self.die.is_endless

    def sides(self, level: int = 0, reach: int = 0) -> Sides:
        # Rerolling makes the tail likelier, so it is cut further out.
        sides = self.die.sides(level + 8, max(reach, *self.within.cuts))
        tail_again = sides.tail is not None and self.within.high is None
        total = sides.total
        again = sum(n for face, n in sides.faces if self.within.holds(face)) + tail_again * sides.tail_weight
        if self.times is None:
            if again == total:
                raise EvalError(
                    "every face is rolled again, so this never stops", "narrow at_least or at_most"
                )
            stands, last = 1, 0
        else:
            spend(len(sides.faces) * (1 + (self.times * total.bit_length()) ** 2 // 20_000))
            stands = sum(again**n * total ** (self.times - n) for n in range(self.times + 1))
            last = again**self.times
        weighed = (
            (face, cases * (last if self.within.holds(face) else stands)) for face, cases in sides.faces
        )
        tail_weight = sides.tail_weight * (last if tail_again else stands)
        return Sides(
            tuple(each for each in weighed if each[1]), sides.tail if tail_weight else None, tail_weight
        )

    def throw(self, thrower: Thrower) -> list[int]:
        left = inf if self.times is None else self.times
        while self.within.holds(face := sum(self.die.throw(thrower))) and left > 0:
            left -= 1
        return [face]


@unchanging(slots=True)
class ExplodingDie(Die):
    """A die that rolls again on `at_least` or more, up to `depth` times: to add, or as an `extra` die."""

    die: Die
    at_least: int
    depth: int | None
    extra: bool = False

    @property
    def is_endless(self) -> bool:
        return self.depth is None

    def split(self) -> tuple[FaceWeights, FaceWeights]:
        """The faces that stand, and those that explode."""
        faces = self.die.sides().faces
        return tuple(f for f in faces if f[0] < self.at_least), tuple(
            f for f in faces if f[0] >= self.at_least
        )

    def sides(self, level: int = 0, reach: int = 0) -> Sides:
        return chained(*self.split(), self.depth, level, reach)

    def throw(self, thrower: Thrower) -> list[int]:
        faces = self.die.throw(thrower)
        while faces[-1] >= self.at_least and (self.depth is None or len(faces) <= self.depth):
            faces += self.die.throw(thrower)
        return faces if self.extra else [sum(faces)]


@lru_cache(maxsize=256)
def chained(stop: FaceWeights, go: FaceWeights, depth: int | None, level: int, reach: int) -> Sides:
    """The total of a die that is rolled until it shows a face in `stop`, or `depth` more times."""
    if depth is None:
        # Going round with nothing added changes nothing.
        go = tuple(each for each in go if each[0])
    if not go:
        return Sides(stop)
    going, stopping = sum(cases for _, cases in go), sum(cases for _, cases in stop)
    total = going + stopping
    rounds = depth
    if rounds is None:
        unlikely = level / max(log2(total) - log2(going), 1e-9)
        rounds = max(ceil(unlikely), -((stop[0][0] - reach) // go[0][0]), 1)
    ends: list[tuple[int, int]] = []
    running = {0: 1}
    for left in range(rounds, 0, -1):
        spend(len(running) * (len(stop) + len(go)) * (3 + rounds * total.bit_length() // 128) + left // 16)
        scale = total**left
        ends += [(so_far + face, n * cases * scale) for so_far, n in running.items() for face, cases in stop]
        running = sum_weights(
            (so_far + face, n * cases) for so_far, n in running.items() for face, cases in go
        )
    tail, tail_weight = None, 0
    if depth is None:
        still = sum(running.values())
        mean = Fraction(sum(so_far * n for so_far, n in running.items()), still)
        mean += Fraction(sum(face * cases for face, cases in stop + go), stopping)
        tail, tail_weight = tail_from(min(running) + stop[0][0], mean), still * total
    else:
        spend(3 * len(running) * (len(stop) + len(go)))
        ends += [(so_far + face, n * cases) for so_far, n in running.items() for face, cases in stop + go]
    faces = sum_weights(ends)
    check_outcomes(len(faces))
    return Sides(tuple(sorted(faces.items())), tail, tail_weight)


def tail_from(low: int, mean: Fraction) -> Interval:
    return Interval(low, inf, mean, mean + 2 * max(-low, 0))
