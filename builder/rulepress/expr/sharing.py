"""Rolls a value that is needed more than once, in no more detail than its readers can tell apart."""

from bisect import bisect_right
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice
from math import inf
from typing import NamedTuple, cast

from rulepress.expr import pools
from rulepress.expr.bounds import Estimate, Interval
from rulepress.expr.dice import DiceSum, FaceList, faces_of, of_pool
from rulepress.expr.die import CustomDie, Die
from rulepress.expr.errors import EvalError, ExprError
from rulepress.expr.limits import spend
from rulepress.expr.lists import Items, LazyList
from rulepress.expr.operators import total_of
from rulepress.expr.pools import Pool
from rulepress.expr.rolls import ChainedRoll, DiceTransform, LazyRoll, Locator, RolledTotal
from rulepress.expr.scope import Detail, Usage
from rulepress.expr.symbols import SymbolPool
from rulepress.expr.values import Record, Value
from rulepress.expr.weighing import WEIGHING
from rulepress.expr.weights import UNKNOWN, Outcome, Pending, Weights
from rulepress.unchanging import unchanging


@dataclass(eq=False)
class Thresholds:
    """The faces at which a pass has counted its dice."""

    cuts: set[int] = field(default_factory=set)


class TrackedFaces(tuple[Value, ...]):
    """Rolled faces that know their `dice`, or that note how they are counted."""

    asked: Thresholds
    dice: tuple[Die, ...] | None


@unchanging(slots=True)
class KeptDie(CustomDie):
    """A tracked face that stays while others are rolled again, and still notes how it is counted."""

    asked: Thresholds = field(compare=False)


class LargePool(Interval):
    """A pool that grew further than it was followed, and is only counted. Its bounds are those of any count."""


class _Overflow(NamedTuple):
    pool: LargePool


class _Fall(NamedTuple):
    faces: Items
    is_list: bool
    dice: tuple[Die, ...] | None = None


def rolled(faces: Items) -> Value:
    """The total of some faces, from which count, highest and the like can get them back."""
    total = total_of(faces)
    if isinstance(total, Interval):
        return replace(total, faces=cast(tuple[Estimate, ...], faces))
    if isinstance(total, int):
        total = RolledTotal(total)
        total.faces = faces
    return total


def rolled_first(roll: LazyRoll, use: Usage, carry_on: Callable[[Value], Value], place: Locator) -> LazyRoll:
    if isinstance(roll, SymbolPool) and use.columns is not None:
        return ChainedRoll([roll.showing(use.columns)], carry_on, place)
    if not (use.faces or (isinstance(roll, LazyList) and Detail.ORDER not in use.sees)):
        return ChainedRoll([roll], carry_on, place)
    if use.sees <= {Detail.COUNTS, Detail.DICE}:
        return _Counted(roll, use, carry_on, place)
    return _falls(roll, use, None, Thresholds(), carry_on, place)


class _Counted(LazyRoll):
    """Dice that are only counted. Faces need telling apart only at the bounds of the counts.

    Those are learnt by trying: each pass uses the bounds that the one before was asked about.
    """

    def __init__(
        self, roll: LazyRoll, use: Usage, carry_on: Callable[[Value], Value], place: Locator
    ) -> None:
        super().__init__(place)
        self._roll, self._use, self._carry_on = roll, use, carry_on

    def _weigh(self) -> Weights:
        state = WEIGHING.get()
        if state.thrower:
            return self._pass(None, Thresholds()).weights()
        cuts: set[int] = set()
        while True:
            asked, earlier = Thresholds(set(cuts)), len(state.equations)
            try:
                weights = self._pass(tuple(sorted(cuts)), asked).weights()
            except (ExprError, EvalError):
                # With bounds missing, the counts were wrong, and may be ones that the dice cannot give.
                if asked.cuts == cuts:
                    raise
            else:
                if _has_work_left([weights, *islice(state.equations.values(), earlier, None)]):
                    # It may count the dice in a way that has not been seen.
                    return self._pass(None, Thresholds()).weights()
                if asked.cuts == cuts:
                    return weights
            cuts = asked.cuts

    def before_totalling(self, step: DiceTransform) -> LazyRoll:
        return _Counted(self._roll, self._use, lambda value: step(self._carry_on(value)), self.place)

    def _pass(self, cuts: tuple[int, ...] | None, asked: Thresholds) -> LazyRoll:
        return _falls(self._roll, self._use, cuts, asked, self._carry_on, self.place)


def _has_work_left(equations: list[Weights]) -> bool:
    spend(sum(map(len, equations)) // 4)
    return any(isinstance(outcome, Pending) and outcome.then for odds in equations for outcome in odds)


def _falls(
    roll: LazyRoll,
    use: Usage,
    cuts: tuple[int, ...] | None,
    asked: Thresholds,
    carry_on: Callable[[Value], Value],
    place: Locator,
) -> LazyRoll:
    def on_value(value: Value) -> Outcome:
        if isinstance(value, DiceSum) and value.is_pool and use.faces:
            return _pool_falls(value.pool(), use, cuts, False, place)
        if (
            isinstance(value, SymbolPool)
            and use.faces
            and Detail.ORDER not in use.sees
            and not use.has_columns
        ):
            return on_value(value.faces())
        if isinstance(value, LazyList) and Detail.ORDER not in use.sees:
            if isinstance(value, FaceList):
                return _pool_falls(value.pool, use, cuts, True, place)
            return ChainedRoll([_unordered(value, use, cuts)], lambda items: _Fall(items, True), place)
        if isinstance(value, LazyRoll):
            return None
        if isinstance(value, RolledTotal | Interval) and value.faces is not None:
            return _Fall(tuple(value.faces), False, getattr(value.faces, "dice", None))
        return (value,)

    def resume(outcome: Outcome) -> Value:
        if type(outcome) is _Overflow:
            return carry_on(outcome.pool)
        if type(outcome) is not _Fall:
            return carry_on(outcome[0])
        faces = outcome.faces
        if cuts is not None or outcome.dice:
            faces = TrackedFaces(faces)
            faces.asked, faces.dice = asked, outcome.dice
        return carry_on(faces if outcome.is_list else rolled(faces))

    if isinstance(roll, LazyList) and Detail.ORDER in use.sees:
        return ChainedRoll([roll], carry_on, place)
    return ChainedRoll([DiceTransform(on_value, place)(roll)], resume, place)


def _pool_falls(
    pool: Pool, use: Usage, cuts: tuple[int, ...] | None, is_list: bool, place: Locator
) -> LazyRoll:
    knows_dice = Detail.DICE in use.sees and not (pool.grows or pool.is_endless)

    def weigh(level: int) -> Weights:
        if knows_dice:
            # Which of two unlike dice is kept depends on their very faces.
            falls = pools.faces_with_dice(pool, cuts if pool.keeps_all else None)
            spend(len(falls) * pool.size)
            return {score([(face, pool.groups[at][0]) for face, at in fall]): n for fall, n in falls.items()}
        if cuts is not None:
            falls = pools.bands(pool, level, cuts)
        elif _sees_only_sets(use, pool):
            falls = pools.set_patterns(*pool.groups[0])
        else:
            falls = pools.face_lists(pool, level)
        spend(2 * len(falls))
        rest: Outcome = UNKNOWN
        if UNKNOWN in falls and cuts is not None and pool.keeps_all and not is_list:
            rest = _Overflow(LargePool(0, inf, size=pools.size_beyond(pool, level, falls)))
        return {rest if fall is UNKNOWN else _Fall(fall, is_list): n for fall, n in falls.items()}

    def score(fall: list[tuple[int, Die]]) -> _Fall:
        return _Fall(faces_of(fall), is_list, tuple(die for _, die in fall) if knows_dice else None)

    return of_pool(pool, weigh, score, place)


def _sees_only_sets(use: Usage, pool: Pool) -> bool:
    """Whether swapping one face for another throughout could make no difference."""
    spans = [each for each in use.sees if isinstance(each, range)]
    if (
        use.sees - {Detail.SETS, *spans}
        or len(pool.groups) != 1
        or pool.is_endless
        or pool.grows
        or pool.slices
    ):
        return False
    faces = pool.groups[0][0].sides().faces
    is_fair = len({cases for _, cases in faces}) == 1
    return is_fair and all(faces[0][0] in span and faces[-1][0] in span for span in spans)


def _unordered(items: LazyList, use: Usage, cuts: tuple[int, ...] | None) -> LazyRoll:
    """Each list in one order only, with one item standing for all that its readers would take for it."""
    columns = sorted(each for each in use.sees if isinstance(each, str))
    reads_only_columns = use.sees <= {Detail.ITEMS, *columns}
    first: dict[Hashable, Value] = {}
    places: dict[Value, int] = {}

    def kind(item: Value) -> Hashable:
        if cuts is not None and type(item) is int:
            return "band", bisect_right(cuts, item)
        if reads_only_columns and isinstance(item, Record):
            spend(10 * len(columns))
            with suppress(KeyError, ExprError):
                return "cells", *(item.member(name) for name in columns)
        return "itself", item

    def standing_for(item: Value) -> Items:
        chosen = first.setdefault(kind(item), item)
        places.setdefault(chosen, len(places))
        return (chosen,)

    return items.folded(lambda some: tuple(sorted(some, key=places.__getitem__)), standing_for)
