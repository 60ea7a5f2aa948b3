"""The exact odds of a pool of dice: its total, its count of hits, its faces and its sets of equal faces."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import comb, inf, prod
from typing import Any, TypeAlias

from rulepress.expr.bounds import Exact, Interval, between, merged, widened
from rulepress.expr.die import (
    CustomDie,
    Die,
    ExplodingDie,
    FaceRange,
    FaceWeights,
    Sides,
    Thrower,
    chained,
    tail_from,
)
from rulepress.expr.limits import check_outcomes, spend
from rulepress.expr.weights import UNKNOWN, Mixture, Outcome, Weights, from_chances, sum_weights
from rulepress.unchanging import unchanging

_Groups: TypeAlias = Sequence[tuple[Sequence[tuple[Any, int]], int]]
# While faces are sorted or added as plain numbers, this one stands for an endless die's tail.
_TAIL = 1 << 80
MAX_FACE = 1 << 50


@unchanging(slots=True)
class Pool:
    """Groups of like dice. Sorted highest first, they are sliced by each of `slices` in turn, and the rest count."""

    groups: tuple[tuple[Die, int], ...]
    slices: tuple[tuple[int | None, int | None], ...] = ()

    @classmethod
    def of(cls, groups: Iterable[tuple[Die, int]]) -> "Pool":
        counts: Counter[Die] = Counter()
        for die, count in groups:
            counts[die] += count
        return cls(tuple((+counts).items()))

    @property
    def size(self) -> int:
        """Before any dice are added by explosions."""
        return sum(count for _, count in self.groups)

    @property
    def grows(self) -> bool:
        return any(isinstance(die, ExplodingDie) and die.extra for die, _ in self.groups)

    @property
    def is_endless(self) -> bool:
        return any(die.is_endless for die, _ in self.groups)

    @property
    def keeps_all(self) -> bool:
        return not self.slices

    def kept(self, size: int | None = None) -> range:
        places = range(self.size if size is None else size)
        for start, stop in self.slices:
            places = places[start:stop]
        return places

    def sliced(self, start: int | None, stop: int | None) -> "Pool":
        if self.grows:
            return Pool(self.groups, (*self.slices, (start, stop)))
        kept = self.kept()[start:stop]
        return Pool(
            self.groups, () if len(kept) == self.size else ((kept.start, max(kept.start, kept.stop)),)
        )

    def keep(self, count: int, highest: bool) -> "Pool":
        return self.sliced(None, count) if highest or not count else self.sliced(-count, None)

    def throw(self, thrower: Thrower) -> list[tuple[int, Die]]:
        """The faces that count, highest first, each with its die."""
        fall = [
            (face, die) for die, count in self.groups for _ in range(count) for face in die.throw(thrower)
        ]
        fall.sort(key=lambda each: -each[0])
        return [fall[place] for place in self.kept(len(fall))]


@lru_cache(maxsize=512)
def totals(pool: Pool, level: int) -> Weights:
    if pool.keeps_all:
        return _sum([(die.sides(level), count) for die, count in pool.groups])
    if pool.grows:
        ends = [face * _most_kept(pool) for die in _unexploded(pool) for face, _ in die.sides().faces]
        return _over_sizes(
            pool, level, lambda each: totals(each, level), between(min(0, *ends), max(0, *ends))
        )
    if not pool.kept():
        return {0: 1}
    groups, tail = _with_marked_tail(pool, level)
    weights = _sum_of_kept(groups, pool)
    if tail is None:
        return weights

    def decoded(total: int) -> Outcome:
        tails, rest = divmod(total + _TAIL // 2, _TAIL)
        rest -= _TAIL // 2
        return (
            Interval(rest + tails * tail.low, inf, size=abs(rest) + pool.size * tail.size) if tails else rest
        )

    return sum_weights((decoded(total), cases) for total, cases in weights.items())


@lru_cache(maxsize=2048)
def hits(pool: Pool, level: int, within: FaceRange) -> Weights:
    """How many kept dice lie between the bounds. Only a face's side of the bounds matters."""
    cuts = tuple(sorted(within.cuts))

    def scored(faces: FaceWeights) -> FaceWeights:
        return tuple(sorted(sum_weights((int(within.holds(face)), cases) for face, cases in faces).items()))

    def score_of(die: Die) -> Sides:
        if isinstance(die, ExplodingDie) and die.extra:
            stop, go = die.split()
            return chained(scored(stop), scored(go), die.depth, level, 0)
        return Sides(scored(_banded(die, cuts)))

    if pool.keeps_all:
        return _sum([(score_of(die), count) for die, count in pool.groups])
    if pool.grows:
        return _over_sizes(pool, level, lambda each: hits(each, level, within), between(0, _most_kept(pool)))
    return sum_weights(
        (sum(within.holds(face) for face in fall), n) for fall, n in bands(pool, level, cuts).items()
    )


@lru_cache(maxsize=32)
def face_lists(pool: Pool, level: int) -> Weights:
    """Every way that the kept dice can fall, highest first. Tails are in no order among themselves."""
    if pool.grows:
        return _over_sizes(pool, level, lambda each: face_lists(each, level), UNKNOWN)
    groups, tail = _with_marked_tail(pool, level)
    falls = _kept_falls(groups, pool)
    if tail is None:
        return falls
    spend(len(falls) * (5 + pool.size))
    if not pool.keeps_all:
        # The tail that is kept may be the higher of two, which has another mean.
        tail = Interval(tail.low, inf, size=pool.size * tail.size)
    return {tuple(tail if face == _TAIL else face for face in fall): cases for fall, cases in falls.items()}


@lru_cache(maxsize=256)
def bands(pool: Pool, level: int, cuts: tuple[int, ...]) -> Weights:
    """Like `face_lists`, but faces with no cut between them are all shown as the lowest of them."""
    if pool.grows:
        return _over_sizes(pool, level, lambda each: bands(each, level, cuts), UNKNOWN)
    return _kept_falls([(_banded(die, cuts), count) for die, count in pool.groups], pool)


def size_beyond(pool: Pool, level: int, falls: Weights) -> Fraction:
    """The mean number of dice in the UNKNOWN `falls` of a pool that grows and keeps all its dice."""
    sizes = merged([(widened(size), cases) for size, cases in hits(pool, level, FaceRange()).items()])
    listed = sum(len(fall) * cases for fall, cases in falls.items() if fall is not UNKNOWN)
    return Fraction(sizes.size * sum(falls.values()) - listed) / falls[UNKNOWN]


def faces_with_dice(pool: Pool, cuts: tuple[int, ...] | None) -> Weights:
    """For a pool with an end: each face, or band between `cuts`, with the place of its die among the groups."""
    groups = [(die.sides().faces if cuts is None else _banded(die, cuts), many) for die, many in pool.groups]
    return _kept_falls(
        [([((f, at), n) for f, n in faces], many) for at, (faces, many) in enumerate(groups)], pool
    )


@lru_cache(maxsize=256)
def largest_set(pool: Pool) -> Weights:
    """For a pool with an end that keeps all its dice."""
    groups = [(die.sides().faces, count) for die, count in pool.groups]
    # For each face, icepool tries every split of the dice against every largest set so far.
    splits = prod((count + 1) * (count + 2) // 2 for _, count in groups)
    spend(_distinct_faces(groups) * splits * (40 + 2 * pool.size) * (1 + pool.size // 200))
    return dict(_in_icepool(groups).largest_count().items()) if groups else {0: 1}


@lru_cache(maxsize=32)
def set_patterns(die: Die, count: int) -> Weights:
    """For fair dice: one fall for each pattern of sets, such as two pairs, with the weight of them all."""
    faces = die.sides().faces
    spend(len(faces) * count * 20 * 2 ** min(count // 2, 40))
    patterns = _in_icepool([(faces, count)]).all_counts().items()
    return {
        tuple(face for (face, _), size in zip(faces[::-1], sizes, strict=False) for _ in range(size)): cases
        for sizes, cases in patterns
    }


def _banded(die: Die, cuts: Sequence[int]) -> FaceWeights:
    sides = die.sides(reach=max(cuts, default=0))
    faces = [*sides.faces, (int(sides.tail.low), sides.tail_weight)] if sides.tail else sides.faces
    lowest: dict[int, int] = {}
    return tuple(sum_weights((lowest.setdefault(bisect_right(cuts, f), f), n) for f, n in faces).items())


def _with_marked_tail(pool: Pool, level: int) -> tuple[_Groups, Interval | None]:
    """All faces from the lowest tail up become one, which sorts above the rest."""
    every = [(die.sides(level), count) for die, count in pool.groups]
    lows = [int(sides.tail.low) for sides, _ in every if sides.tail]
    if not lows:
        return [(sides.faces, count) for sides, count in every], None
    cut = min(lows)
    groups, means = [], []
    for sides, count in every:
        above: list[tuple[Exact, int]] = [(face, cases) for face, cases in sides.faces if face >= cut]
        above += [(sides.tail.mean or 0, sides.tail_weight)] if sides.tail else []
        weight = sum(cases for _, cases in above)
        groups.append(
            ([each for each in sides.faces if each[0] < cut] + [(_TAIL, weight)] * bool(above), count)
        )
        means += [Fraction(sum(face * cases for face, cases in above), weight)] if above else []
    tail = tail_from(cut, max(means))
    return groups, tail if len(set(means)) == 1 else Interval(cut, inf, size=tail.size)


def _sum(groups: Sequence[tuple[Sides, int]]) -> Weights:
    width = 1
    for sides, count in groups:
        faces = sides.faces
        growth = min(faces[-1][0] - faces[0][0], len(faces) ** min(count, 20)) * count
        bits = count * sides.total.bit_length()
        spend((width + growth // 2) * count * len(faces) * (1 + bits // 2048))
        width += growth
    weights: dict[Outcome, int] = {0: 1}
    for sides, count in groups:
        for _ in range(count):
            before, weights = weights, {}
            for face, share in sides.faces:
                for total, cases in before.items():
                    weights[total + face] = weights.get(total + face, 0) + cases * share
            check_outcomes(len(weights))
    if any(sides.tail for sides, _ in groups):
        weights.update([_tail_of_sum(groups, weights)])
    return weights


def _tail_of_sum(groups: Sequence[tuple[Sides, int]], listed: Mapping[int, int]) -> tuple[Interval, int]:
    """The falls in which any die is in its tail, with the mean that the others leave them."""

    def least(sides: Sides) -> int:
        return int(min(sides.faces[0][0], sides.tail.low if sides.tail else inf))

    def mean(sides: Sides) -> Fraction:
        in_tail = (sides.tail.mean or 0) * sides.tail_weight if sides.tail else 0
        return Fraction(sum(face * cases for face, cases in sides.faces) + in_tail, sides.total)

    total = prod(sides.total**count for sides, count in groups)
    left = total - sum(listed.values())
    low = sum(least(sides) * count for sides, count in groups)
    low += min(int(sides.tail.low) - least(sides) for sides, _ in groups if sides.tail)
    whole = sum(mean(sides) * count for sides, count in groups) * total
    return tail_from(low, Fraction(whole - sum(each * cases for each, cases in listed.items()), left)), left


def _sum_of_kept(groups: _Groups, pool: Pool) -> Mapping[int, int]:
    # icepool cannot be interrupted, so its work is paid for in advance. It walks the faces from the
    # nearer end, and for each one tries every split of the dice against every running total.
    sides, kept = _distinct_faces(groups), pool.kept()
    reach = min(kept.stop, pool.size - kept.start)
    splits = prod(min(count, reach) * (min(count, reach) + 3) // 2 for _, count in groups)
    listed = sorted({face for faces, _ in groups for face, _ in faces} - {_TAIL}) or [0]
    running = min(len(kept) * (listed[-1] - listed[0] + 1), comb(sides + len(kept), len(kept)))
    spend(sides * splits * (200 + running) * (1 + pool.size // 200) + sides * pool.size**2)
    return dict(_in_icepool(groups)[pool.size - kept.stop : pool.size - kept.start].sum().items())


def _distinct_faces(groups: _Groups) -> int:
    return len({face for faces, _ in groups for face, _ in faces})


def _in_icepool(groups: _Groups) -> Any:
    import icepool  # type: ignore[import-untyped, unused-ignore]

    return icepool.Pool([die for faces, count in groups for die in [icepool.Die(dict(faces))] * count])


def _kept_falls(groups: _Groups, pool: Pool) -> Weights:
    ways = 1
    for faces, count in groups:
        ways *= comb(count + len(faces) - 1, count)
        check_outcomes(ways)
    spend(ways * (4 + pool.size // 2) * len(groups))
    falls = _falls(*groups[0]) if groups else {(): 1}
    for faces, count in groups[1:]:
        pairs = product(falls.items(), _falls(faces, count).items())
        falls = sum_weights(
            (tuple(sorted(one + other, reverse=True)), n * m) for (one, n), (other, m) in pairs
        )
    kept = pool.kept()
    return (
        falls
        if pool.keeps_all
        else sum_weights((fall[kept.start : kept.stop], n) for fall, n in falls.items())
    )


def _falls(faces: Sequence[tuple[Any, int]], count: int) -> dict[tuple[Any, ...], int]:
    """Every way that like dice can fall, highest first."""
    done: dict[tuple[Any, ...], int] = {}
    unfinished: list[tuple[tuple[Any, ...], int]] = [((), 1)]
    for at, (face, share) in reversed(list(enumerate(faces))):
        growing, unfinished = unfinished, []
        for fall, cases in growing:
            left = count - len(fall)
            done[fall + (face,) * left] = cases * share**left
            unfinished += [
                (fall + (face,) * n, cases * comb(left, n) * share**n) for n in range(left if at else 0)
            ]
    return done


def _unexploded(pool: Pool) -> list[Die]:
    return [die.die if isinstance(die, ExplodingDie) and die.extra else die for die, _ in pool.groups]


def _most_kept(pool: Pool) -> int:
    return len(pool.kept(MAX_FACE))


def _over_sizes(pool: Pool, level: int, weigh: Callable[[Pool], Weights], rest: Outcome) -> Weights:
    """A pool that grows is one of many that do not: so many dice that stood, and so many that exploded."""
    chances: dict[Outcome, Fraction] = {}
    for choice in product(*[_sizes(die, count, pool, level).items() for die, count in pool.groups]):
        spend(50)
        fixed = Pool.of(group for groups, _ in choice for group in groups)
        for start, stop in pool.slices:
            fixed = fixed.sliced(start, stop)
        chances[fixed] = chances.get(fixed, Fraction(0)) + prod(chance for _, chance in choice)
    mixture = Mixture()
    for each, cases in from_chances(chances | {None: 1 - sum(chances.values(), Fraction(0))}).items():
        mixture.add_roll(weigh(each) if each else {rest: 1}, cases)
    return mixture.weights


def _sizes(die: Die, count: int, pool: Pool, level: int) -> Mapping[tuple[tuple[Die, int], ...], Fraction]:
    if not (isinstance(die, ExplodingDie) and die.extra):
        return {((die, count),): Fraction(1)}
    stop, go = die.split()
    goes = Fraction(sum(cases for _, cases in go), sum(cases for _, cases in stop + go))
    sizes: dict[tuple[int, int], Fraction] = {}
    if die.depth is None:
        enough, left = _enough_explosions(pool, count, len(go)), Fraction(1)
        while left * 2**level > 1 or enough is not None:
            more = len(sizes)
            spend(40 + more + ((count + more) * goes.denominator.bit_length() // 64) ** 2 // 4)
            chance = comb(more + count - 1, more) * goes**more * (1 - goes) ** count
            sizes[count, more] = left if more == enough else chance
            if more == enough:
                break
            left -= chance
    else:
        one = {(1, n): goes**n * (1 - goes) for n in range(die.depth + 1)} | {
            (0, die.depth + 1): goes ** (die.depth + 1)
        }
        sizes[0, 0] = Fraction(1)
        for _ in range(count):
            spend(20 * len(sizes) * len(one))
            pairs, sizes = product(sizes.items(), one.items()), {}
            for ((a, b), p), ((c, d), q) in pairs:
                sizes[a + c, b + d] = sizes.get((a + c, b + d), 0) + p * q
    # Once enough have exploded to fill the top of the pool, those that stood cannot be among the kept.
    top = pool.slices[0][1] if pool.slices and pool.slices[0][0] is None else None
    found: dict[tuple[tuple[Die, int], ...], Fraction] = defaultdict(Fraction)
    for (stood, more), chance in sizes.items():
        found[(CustomDie(stop), 0 if top is not None and more >= top else stood), (CustomDie(go), more)] += (
            chance
        )
    return found


def _enough_explosions(pool: Pool, count: int, exploding_faces: int) -> int | None:
    """The number past which more make no difference to the dice that are kept, if there is one."""
    if pool.keeps_all:
        return None
    start, stop = pool.slices[0]
    enough = max(-start - count, 0) if start else stop
    return enough if exploding_faces == 1 or not enough else None
