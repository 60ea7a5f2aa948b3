"""Where names come from, and the formulas among them."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property

from rulepress.expr.errors import ExprError
from rulepress.expr.expression import Expression
from rulepress.expr.signatures import Signature
from rulepress.expr.values import Value
from rulepress.findings import Location
from rulepress.unchanging import unchanging


class Scope(ABC):
    """The names that an expression sees. A name always gives the same answer, so answers can be cached."""

    # The language in which prose prints the values found here. Expressions themselves have none.
    language: str = "en"

    @abstractmethod
    def find(self, name: str) -> "Value | Formula":
        """Raises KeyError if there is none."""

    @abstractmethod
    def names(self) -> Iterable[str]:
        """What `find` accepts, for "did you mean"."""

    def knows(self, name: str) -> bool:
        """Whether it is among the `names`."""
        return name in self.names()

    def formula(self, name: str) -> "Formula | None":
        """The formula of that name, if there is one. Every call asks, even a call to a builtin.

        A scope that computes its values should answer without computing: a cell named max may call max().
        """
        try:
            found = self.find(name)
        except (KeyError, ExprError):
            return None
        return found if isinstance(found, Formula) else None


class Detail(Enum):
    """A kind of detail that an expression reads from a list or a pool's faces, beyond how many there are."""

    COUNTS = auto()  # How many lie between bounds.
    SETS = auto()  # How many are alike.
    ITEMS = auto()  # Which there are, in no order.
    ORDER = auto()
    VALUES = auto()  # The whole of each, and not only some columns.
    DICE = auto()  # Which die showed which face.


@unchanging(slots=True)
class Usage:
    """What an expression does with a name, which decides when a roll held by that name is rolled, and how finely."""

    times: int = 0  # Outside chance and mean; 2 stands for any more than one.
    odds: bool = False  # Inside chance or mean.
    mean: bool = False  # As mean(name), which wants the roll and not its result.
    again: bool = False  # As again(name), likewise.
    faces: bool = False  # As separate dice, and not only as a total.
    # Text is a column that is read. A range is faces that are each counted in the same way.
    sees: frozenset[Detail | str | range] = frozenset()

    @property
    def has_columns(self) -> bool:
        return any(isinstance(each, str) for each in self.sees)

    @property
    def columns(self) -> frozenset[str] | None:
        """The columns that are read, if nothing else is done with it."""
        names = frozenset(each for each in self.sees if isinstance(each, str))
        return names if names == self.sees else None


@dataclass(slots=True)
class ScopeCache:
    """What evaluation has learnt in one scope."""

    found: "dict[str, Value | Formula]" = field(default_factory=dict)
    formulas: "dict[str, Formula | None]" = field(default_factory=dict)
    uses: dict[Hashable, Usage] = field(default_factory=dict)
    results: dict[Hashable, Value] = field(default_factory=dict)
    calls_itself: bool | None = None

    def __reduce__(self) -> tuple[type["ScopeCache"], tuple[()]]:
        # Unrolled results hold closures, which cannot go to another process.
        return ScopeCache, ()


@unchanging(eq=False)
class Formula:
    """A named expression with parameters. A default sees the formula's scope, and not its parameters."""

    name: str
    parameters: tuple[str, ...]
    body: Expression
    scope: Scope = field(repr=False)
    location: Location
    defaults: Mapping[str, Expression] = field(default_factory=dict)

    @cached_property
    def signature(self) -> Signature:
        return Signature(self.name, self.parameters, frozenset(self.defaults))

    @cached_property
    def memory(self) -> ScopeCache:
        return ScopeCache()
