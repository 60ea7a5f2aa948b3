"""The exact odds of a pool of dice: its total, its count of hits, its faces."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb, factorial, prod

from rulepress.expr.limits import check_outcomes, spend
from rulepress.expr.values import Number

Faces = tuple[tuple[int, int], ...]
_DIGIT_DICE = {"66": 2, "666": 3}


@dataclass(frozen=True, slots=True)
class Die:
    """`sides` is a number, or a kind: `F`, `%`, `66`, `666`. Each depth lets the top face roll again."""

    sides: int | str
    depth: int = 0

    @classmethod
    def written(cls, sides: str) -> "Die":
        return cls(sides if sides in ("F", "%", *_DIGIT_DICE) else int(sides))

    def __str__(self) -> str:
        ambiguous = isinstance(self.sides, int) and str(self.sides) in _DIGIT_DICE
        return f"d({self.sides})" if ambiguous else f"d{self.sides}"

    def faces(self) -> Faces:
        """Each result with its weight."""
        plain = self._plain_faces()
        check_outcomes(len(plain) * (self.depth + 1))
        spend(len(plain) * (self.depth + 1) * 3)
        weights: Counter[int] = Counter()
        for again in range(self.depth + 1):
            for face in plain if again == self.depth else plain[:-1]:
                weights[again * plain[-1] + face] += len(plain) ** (self.depth - again)
        return tuple(sorted(weights.items()))

    def _plain_faces(self) -> list[int]:
        if self.sides == "F":
            return [-1, 0, 1]
        if self.sides in _DIGIT_DICE:
            faces = [0]
            for _ in range(_DIGIT_DICE[str(self.sides)]):
                faces = [10 * face + digit for face in faces for digit in range(1, 7)]
            return faces
        sides = 100 if self.sides == "%" else int(self.sides)
        check_outcomes(sides)
        return list(range(1, sides + 1))


@dataclass(frozen=True, slots=True)
class Pool:
    """Groups of like dice. Sorted highest first, those at the positions in `kept` count."""

    groups: tuple[tuple[Die, int], ...]
    kept: range

    @classmethod
    def of(cls, groups: Iterable[tuple[Die, int]]) -> "Pool":
        counts: Counter[Die] = Counter()
        for die, count in groups:
            counts[die] += count
        return cls(tuple((+counts).items()), range(counts.total()))

    @property
    def size(self) -> int:
        return sum(count for _, count in self.groups)

    @property
    def keeps_all(self) -> bool:
        return len(self.kept) == self.size

    def keep(self, count: int, highest: bool) -> "Pool":
        return replace(
            self, kept=self.kept[:count] if highest else self.kept[max(len(self.kept) - count, 0) :]
        )


@lru_cache(maxsize=512)
def totals(pool: Pool) -> Mapping[int, int]:
    if not pool.kept:
        return {0: 1}
    groups = [(die.faces(), count) for die, count in pool.groups]
    return _sum(groups) if pool.keeps_all else _sum_of_kept(groups, pool)


@lru_cache(maxsize=2048)
def hits(pool: Pool, low: Number | None, high: Number | None) -> Mapping[int, int]:
    """How many kept dice lie between the bounds. Only a face's side of the bounds matters."""

    def band(face: int) -> int:
        return 0 if low is not None and face < low else 2 if high is not None and face > high else 1

    if pool.keeps_all:
        return _sum([(_merge(die.faces(), lambda face: band(face) % 2), n) for die, n in pool.groups])
    weights: Counter[int] = Counter()
    for bands, cases in _multisets([(_merge(die.faces(), band), n) for die, n in pool.groups]).items():
        weights[bands[pool.kept.start : pool.kept.stop].count(1)] += cases
    return weights


@lru_cache(maxsize=32)
def face_lists(pool: Pool) -> Mapping[tuple[int, ...], int]:
    weights: Counter[tuple[int, ...]] = Counter()
    for faces, cases in _multisets([(die.faces(), count) for die, count in pool.groups]).items():
        weights[faces[pool.kept.start : pool.kept.stop]] += cases
    return weights


def _merge(faces: Faces, score: Callable[[int], int]) -> Faces:
    weights: Counter[int] = Counter()
    for face, cases in faces:
        weights[score(face)] += cases
    return tuple(sorted(weights.items()))


def _sum(groups: list[tuple[Faces, int]]) -> Mapping[int, int]:
    width = 1
    for faces, count in groups:
        growth = (faces[-1][0] - faces[0][0]) * count
        bits = count * sum(cases for _, cases in faces).bit_length()
        spend((width + growth // 2) * count * len(faces) * (1 + bits // 2048))
        width += growth
    weights = {0: 1}
    for faces, count in groups:
        for _ in range(count):
            before, weights = weights, {}
            for face, share in faces:
                for total, cases in before.items():
                    weights[total + face] = weights.get(total + face, 0) + cases * share
    check_outcomes(len(weights))
    return weights


def _sum_of_kept(groups: list[tuple[Faces, int]], pool: Pool) -> Mapping[int, int]:
    # icepool cannot be interrupted, so its work is paid for in advance. It walks the faces from the
    # nearer end, and for each one tries every split of the dice against every running total.
    sides = len({face for faces, _ in groups for face, _ in faces})
    reach = min(pool.kept.stop, pool.size - pool.kept.start)
    splits = prod(min(count, reach) * (min(count, reach) + 3) // 2 for _, count in groups)
    spend(sides * splits * (200 + len(pool.kept) * sides) * (1 + pool.size // 200) + sides * pool.size**2)
    import icepool  # type: ignore[import-untyped, unused-ignore]

    dice = icepool.Pool([die for faces, count in groups for die in [icepool.Die(dict(faces))] * count])
    total = dice[pool.size - pool.kept.stop : pool.size - pool.kept.start].sum()
    return dict(total.items())


def _multisets(groups: list[tuple[Faces, int]]) -> Mapping[tuple[int, ...], int]:
    """Every way that the dice can fall, highest first."""
    ways = 1
    for faces, count in groups:
        ways *= comb(count + len(faces) - 1, count)
        check_outcomes(ways)
    spend(ways * (10 + sum(count for _, count in groups)))
    weights: Mapping[tuple[int, ...], int] = {(): 1}
    for faces, count in groups:
        shares = dict(reversed(faces))
        orders = factorial(count)
        grown: Counter[tuple[int, ...]] = Counter()
        for fall in combinations_with_replacement(shares, count):
            cases = orders
            for face in set(fall):
                repeats = fall.count(face)
                cases = cases // factorial(repeats) * shares[face] ** repeats
            for before, earlier in weights.items():
                grown[tuple(sorted(before + fall, reverse=True))] += earlier * cases
        weights = grown
    return weights
