"""Dice as values: their total, their notation and their faces."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace

from rulepress.expr import pools
from rulepress.expr.die import CustomDie, Die, StandardDie
from rulepress.expr.errors import EvalError
from rulepress.expr.limits import MAX_DICE, exceeded, spend
from rulepress.expr.lists import Each, JoinedList, LazyList, OneItemList, Shorten
from rulepress.expr.operators import BINARY, UNARY, descending, exact, items_of, whole
from rulepress.expr.pools import Pool
from rulepress.expr.rolls import ChainedRoll, ComputedRoll, LazyRoll, Locator
from rulepress.expr.symbols import SymbolDie, SymbolPool
from rulepress.expr.values import Collection, Value, describe, meaning_of
from rulepress.expr.weighing import WEIGHING
from rulepress.expr.weights import Outcome, Weights, sum_weights
from rulepress.unchanging import unchanging


def of_pool(
    pool: Pool,
    weigh: Callable[[int], Weights],
    score: Callable[[list[tuple[int, Die]]], Outcome],
    place: Locator,
) -> LazyRoll:
    """Something about a pool: `weigh` gives its odds at a level, and `score` gives it for one fall."""

    def weights() -> Weights:
        state = WEIGHING.get()
        if state.thrower:
            return {score(pool.throw(state.thrower)): 1}
        state.doubts += pool.is_endless
        return weigh(state.level if pool.is_endless else 0)

    return ComputedRoll(weights, place)


def faces_of(fall: list[tuple[int, Die]]) -> tuple[int, ...]:
    return tuple(face for face, _ in fall)


@unchanging(slots=True)
class DiceTerm:
    """A pool, added or taken away. `written` is None where dice notation cannot say it."""

    pool: Pool
    written: str | None = None
    sign: int = 1

    def total(self, place: Locator) -> LazyRoll:
        pool = self.pool
        total = of_pool(
            pool, lambda level: pools.totals(pool, level), lambda fall: sum(faces_of(fall)), place
        )
        return total if self.sign > 0 else ChainedRoll([total], UNARY["-"], place)


class DiceSum(LazyRoll):
    """Dice and a constant, added up: what dice notation can say."""

    def __init__(self, terms: tuple[DiceTerm, ...], constant: int, place: Locator) -> None:
        super().__init__(place)
        spend(60 + len(terms))
        self.terms, self.constant = terms, constant

    @classmethod
    def of(cls, pool: Pool, place: Locator) -> "DiceSum":
        return cls((DiceTerm(pool),), 0, place)

    @property
    def notation(self) -> str | None:
        if any(term.written is None for term in self.terms):
            return None
        text = "".join(f"{'+' if term.sign > 0 else '-'}{term.written}" for term in self.terms)
        return text.removeprefix("+") + (f"{self.constant:+}" if self.constant else "")

    @property
    def shape(self) -> Hashable:
        return self.terms, self.constant

    @property
    def is_pool(self) -> bool:
        return not self.constant and all(term.sign > 0 for term in self.terms)

    def _weigh(self) -> Weights:
        totals: list[Value] = [term.total(self.place) for term in self.terms]
        total, *more = [self.constant, *totals] if self.constant else totals
        for each in more:
            add = BINARY["+"] if any(term.pool.is_endless for term in self.terms) else int.__add__
            total = ComputedRoll(dict(ChainedRoll([total, each], add, self.place).weights()).copy, self.place)
        assert isinstance(total, LazyRoll)
        return total.weights()

    def pool(self) -> Pool:
        """All of its dice together."""
        if not self.is_pool:
            hint = "add or subtract outside the brackets: highest(2d20) + 5"
            raise EvalError(f"only dice are wanted here, and this is {describe(self)}", hint)
        if len(self.terms) == 1:
            return self.terms[0].pool
        if not all(term.pool.keeps_all for term in self.terms):
            raise EvalError("kept dice cannot join another pool", "join their faces: faces(a) + faces(b)")
        return _limited(Pool.of(group for term in self.terms for group in term.pool.groups))


class FaceList(LazyList):
    """The dice of a pool as a list, highest first unless it is `ascending`."""

    def __init__(self, pool: Pool, place: Locator, ascending: bool = False) -> None:
        super().__init__(place)
        self.pool, self.ascending = pool, ascending

    @property
    def shape(self) -> Hashable:
        return self.pool, self.ascending

    def _weigh(self) -> Weights:
        pool = self.pool
        falls = of_pool(pool, lambda level: pools.face_lists(pool, level), faces_of, self.place)
        if pool.is_endless:
            falls = ChainedRoll([falls], descending, self.place)
        return (
            ChainedRoll([falls], lambda fall: fall[::-1], self.place) if self.ascending else falls
        ).weights()

    def fold(self, shorten: Shorten, each: Each | None = None) -> Weights:
        if self.pool.grows or not self.pool.keeps_all:
            return self._fold_whole(shorten, each)
        dice = [(OneItemList(DiceSum.of(Pool.of([(die, 1)]), self.place)), n) for die, n in self.pool.groups]
        return JoinedList([one for one, count in dice for _ in range(count)], self.place).fold(shorten, each)

    def part(self, start: int | None, stop: int | None) -> "FaceList | None":
        if self.pool.grows:
            return None
        size = len(self.pool.kept())
        start, stop, _ = slice(start, stop).indices(size)
        ends = (size - stop, size - start) if self.ascending else (start, stop)
        return FaceList(self.pool.sliced(*ends), self.place, self.ascending)


def _limited(pool: Pool) -> Pool:
    _check_count(pool.size)
    return pool


def _check_count(count: int) -> None:
    if count > MAX_DICE:
        raise exceeded(f"this rolls more than the limit of {MAX_DICE:,} dice")


def make_dice(place: Locator, count: Value, sides: "Value | StandardDie", counted: bool) -> LazyRoll:
    """`sides` is a kind of die, a number, a list of faces or a table."""
    many = whole(count, "the number of dice")
    if many < 0:
        raise EvalError(f"the number of dice cannot be negative, and is {many}", "write (max(n, 0))d6")
    _check_count(many)
    if isinstance(sides, tuple | Collection):
        return _with_faces(place, many, items_of(sides), sides if isinstance(sides, Collection) else None)
    die = sides if isinstance(sides, StandardDie) else StandardDie(whole(sides, "the number of sides"))
    if isinstance(die.kind, int) and die.kind < 1:
        raise EvalError(f"a die needs at least one side, and this has {die.kind}")
    return DiceSum((DiceTerm(Pool.of([(die, many)]), f"{many if counted else ''}{die}"),), 0, place)


def _with_faces(place: Locator, count: int, faces: Sequence[Value], table: Collection | None) -> LazyRoll:
    if not faces:
        raise EvalError("a die needs at least one face, and this has none")
    if all(type(face) is int and abs(face) < pools.MAX_FACE for face in faces):
        return DiceSum.of(
            Pool.of([(CustomDie(tuple(sorted(sum_weights((f, 1) for f in faces).items()))), count)]), place
        )
    position = DiceSum.of(Pool.of([(StandardDie(len(faces)), 1)]), place)
    return SymbolPool(((SymbolDie.of(faces, position, table), count, 1),), place)


def add_dice(left: Value, right: Value, sign: int, place: Locator) -> LazyRoll | None:
    """`left + sign * right`, if both sides are dice that can stay apart, or whole numbers."""
    if isinstance(left, SymbolPool) and isinstance(right, SymbolPool):
        return left.plus(right, sign)
    terms: list[DiceTerm] = []
    constant = 0
    for side, factor in ((meaning_of(left), 1), (meaning_of(right), sign)):
        if isinstance(side, DiceSum):
            terms += side.terms if factor > 0 else [replace(term, sign=-term.sign) for term in side.terms]
            constant += factor * side.constant
        elif isinstance(side, int):
            constant += factor * side
        else:
            return None
    return DiceSum(tuple(terms), int(exact(constant)), place)
