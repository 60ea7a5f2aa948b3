"""Dice whose faces are not whole numbers: the rows of a table, text or fractions."""

from collections.abc import Collection as Names
from collections.abc import Hashable, Sequence
from dataclasses import field
from fractions import Fraction
from functools import cached_property, partial

from rulepress.expr.access import index, member
from rulepress.expr.errors import EvalError, ExprError
from rulepress.expr.limits import spend
from rulepress.expr.lists import list_of
from rulepress.expr.operators import BINARY, FRACTION_STEPS, number
from rulepress.expr.rolls import ChainedRoll, ComputedRoll, LazyRoll, Locator
from rulepress.expr.symbol_totals import NOTHING, SymbolTotals
from rulepress.expr.values import Collection, Record, Roll, Value, meaning_of
from rulepress.expr.weights import Weights
from rulepress.unchanging import unchanging


@unchanging()
class SymbolDie:
    """A die whose faces are not whole numbers. `face` is a roll of one of the `faces`."""

    faces: tuple[Value, ...]
    face: LazyRoll = field(compare=False)

    @classmethod
    def of(cls, faces: Sequence[Value], position: LazyRoll, table: Collection | None) -> "SymbolDie":
        """`position` counts from 1, and serves unless the table has a roll of its own."""
        if table is not None and isinstance(roll := table.roll(), LazyRoll):
            return cls(tuple(faces), ChainedRoll([roll], partial(index, table), position.place))
        return cls(tuple(faces), ChainedRoll([position], lambda at: faces[at - 1], position.place))

    @property
    def has_rows(self) -> bool:
        return all(isinstance(face, Record) for face in self.faces)

    @cached_property
    def columns(self) -> list[str]:
        """Those that can be added up, which leaves out text and the key."""
        rows = [face for face in self.faces if isinstance(face, Record)]
        names = dict.fromkeys(name for row in rows for name in list(row.names())[1:])
        spend(10 * len(rows) * len(names))
        return [name for name in names if all(_is_amount(row, name) for row in rows)]

    def tallied(self, wanted: Names[str] | None, keep_row: bool) -> LazyRoll:
        names = [name for name in self.columns if wanted is None or name in wanted]

        def from_row(row: Record) -> Value:
            def total(*cells: Value) -> SymbolTotals:
                sums = zip(names, (number(cell or 0) for cell in cells), strict=True)
                return SymbolTotals(tuple(sums), row if keep_row else None)

            return ChainedRoll([member(row, name) for name in names], total, self.face.place)

        return ChainedRoll([self.face], from_row, self.face.place)


def _is_amount(row: Record, name: str) -> bool:
    try:
        return isinstance(meaning_of(row.member(name)), int | Fraction | Roll | None)
    except (KeyError, ExprError):
        return False


class SymbolPool(LazyRoll):
    """A sum of symbol dice. Each term is a die, how many of it, and whether they are added or taken away."""

    def __init__(self, terms: tuple[tuple[SymbolDie, int, int], ...], place: Locator) -> None:
        super().__init__(place)
        spend(20 + len(terms))
        self.terms = terms
        self.has_rows = all(die.has_rows for die, _, _ in terms)

    @property
    def shape(self) -> Hashable:
        return self.terms if self.has_rows else None

    def plus(self, other: "SymbolPool", sign: int) -> "SymbolPool | None":
        more = tuple((die, count, sign * each) for die, count, each in other.terms)
        return SymbolPool(self.terms + more, self.place) if self.has_rows and other.has_rows else None

    def faces(self) -> Value:
        if any(sign < 0 for _, _, sign in self.terms):
            raise EvalError("only dice are wanted here, and some of these are taken away")
        return list_of([die.face for die, count, _ in self.terms for _ in range(count)], self.place)

    def showing(self, columns: Names[str]) -> LazyRoll:
        """The roll, for a reader of these columns alone. It has far fewer outcomes."""
        return ComputedRoll(lambda: self._total(columns), self.place)

    def _weigh(self) -> Weights:
        return self._total(None)

    def _total(self, columns: Names[str] | None) -> Weights:
        first, *_ = self.terms
        if len(self.terms) == 1 and first[1:] == (1, 1):
            return (first[0].tallied(columns, keep_row=True) if self.has_rows else first[0].face).weights()
        start: Value = 0
        if self.has_rows:
            names = (name for die, _, _ in self.terms for name in die.columns)
            start = NOTHING.plus(
                SymbolTotals(tuple((name, 0) for name in names if columns is None or name in columns))
            )
        weights: Weights = {start: 1}
        for die, count, sign in self.terms:
            one = die.tallied(columns, keep_row=False) if self.has_rows else die.face
            # Fractions are slow to add, and to tell apart.
            steps = 2 * FRACTION_STEPS * len({face for face in die.faces if isinstance(face, Fraction)})
            for _ in range(count):
                spend(len(weights) * steps)
                so_far = ComputedRoll(dict(weights).copy, self.place)
                weights = ChainedRoll([so_far, one], BINARY["+" if sign > 0 else "-"], self.place).weights()
        return weights
