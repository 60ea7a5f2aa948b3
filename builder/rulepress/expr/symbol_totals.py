"""What symbol dice show: each column of their rows, added up."""

from collections.abc import Iterable

from rulepress.expr.limits import spend
from rulepress.expr.values import Number, Record, Value
from rulepress.unchanging import unchanging


@unchanging(slots=True)
class SymbolTotals(Record):
    """The sum of each column. `row` is the face of a single die, whose other columns can still be read."""

    sums: tuple[tuple[str, Number], ...]
    row: Record | None = None

    @property
    def key(self) -> Value:
        if self.row:
            return self.row.key
        return ", ".join(f"{name} {total}" for name, total in self.sums if total) or "nothing"

    @property
    def label(self) -> str:
        return self.row.label if self.row else "the total of these dice"

    def member(self, name: str) -> Value:
        sums = dict(self.sums)
        return self.row.member(name) if self.row and name not in sums else sums[name]

    def item(self, key: Value) -> Value:
        return self.row.item(key) if self.row and key not in dict(self.sums) else self.member(str(key))

    def names(self) -> Iterable[str]:
        return self.row.names() if self.row else dict(self.sums)

    def plus(self, other: "SymbolTotals", sign: int = 1) -> "SymbolTotals":
        """A column that only one of them has is 0 in the other."""
        spend(8 + 2 * len(self.sums))
        sums = dict(self.sums)
        for name, total in other.sums:
            sums[name] = sums.get(name, 0) + sign * total
        return SymbolTotals(tuple(sums.items()))


NOTHING = SymbolTotals(())
