"""What an expression can evaluate to, how each value is shown, and the interfaces for reading a game."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from random import Random as Chance
from typing import Any, NamedTuple, Self, TypeAlias

from rulepress.expr.bounds import End, Interval
from rulepress.unchanging import unchanging

# A whole number is always an int, never a Fraction with denominator 1.
Number: TypeAlias = int | Fraction
Value: TypeAlias = (
    "bool | Number | str | tuple[Value, ...] | Record | Collection | Roll | Interval | OpenEnd | None"
)

# The odds of an endless roll are listed until no more than this is left.
RAREST = Fraction(1, 10_000)


class Approximation(Fraction):
    """A number that could not be had exactly. It is proven to lie from `low` to `high`, and is their middle."""

    low: Fraction
    high: Fraction

    @classmethod
    def within(cls, low: End, high: End) -> Self:
        number = cls((Fraction(low) + Fraction(high)) / 2)
        number.low, number.high = Fraction(low), Fraction(high)
        return number

    def __reduce__(self) -> tuple[Any, ...]:
        return self.within, (self.low, self.high)


@unchanging(slots=True)
class OpenEnd:
    """The last outcome in the odds of an endless roll, "25 or more", or the first, "-25 or less"."""

    limit: Number
    is_upper: bool

    def holds(self, number: End) -> bool:
        return number >= self.limit if self.is_upper else number <= self.limit


class Throw(NamedTuple):
    """One die as it fell, or one item as it was drawn."""

    die: str
    face: Value


class Sample(NamedTuple):
    """One result of a roll, and the dice that led to it in the order in which they were thrown."""

    value: Value
    throws: tuple[Throw, ...]


class CellText(str):
    """A cell such as `No` or `5 gp`: text beside text, and elsewhere its `meaning`, which is in its `unit`.

    One with no meaning only looks like a number, as when its column mixes units.
    """

    meaning: Number | None
    unit: str

    @classmethod
    def of(cls, text: str, meaning: Number | None = None, unit: str = "") -> Self:
        cell = cls(text)
        cell.meaning, cell.unit = meaning, unit
        return cell

    def __bool__(self) -> bool:
        return self.meaning is None or bool(self.meaning)


def meaning_of(value: Value) -> Value:
    """The flag or number that a cell's text stands for. Any other value is unchanged."""
    return value.meaning if isinstance(value, CellText) and value.meaning is not None else value


class Record(ABC):
    """A table row, a list item or a character. It equals its key, and hashes by identity."""

    @property
    @abstractmethod
    def key(self) -> Value: ...

    @property
    @abstractmethod
    def label(self) -> str:
        """How a message names it: `the row "Rope" of gear`."""

    @abstractmethod
    def member(self, name: str) -> Value:
        """`record.name`. Raises KeyError if there is none."""

    @abstractmethod
    def item(self, key: Value) -> Value:
        """`record[key]`. Raises KeyError if there is none."""

    @abstractmethod
    def names(self) -> Iterable[str]:
        """What `member` and `item` accept, for "did you mean"."""


class Collection(ABC):
    """A table, or the sample characters. Loops, `len` and `in` go over its records."""

    @property
    @abstractmethod
    def label(self) -> str: ...

    @abstractmethod
    def records(self) -> Sequence[Record]: ...

    @abstractmethod
    def item(self, key: Value) -> Record:
        """`collection[key]` and `collection.key`. Raises KeyError if there is none."""

    @abstractmethod
    def names(self) -> Iterable[str]:
        """The keys, for "did you mean"."""

    def roll(self) -> "Roll | None":
        """The dice that pick a row, if it is a roll table."""
        return None

    def holding(self, low: End, high: End) -> Record | None:
        """The one row that every number from `low` to `high` would find, if there is one."""
        return None


class Roll(ABC):
    """Dice that have not been rolled."""

    # For one in a list of values, which has no expression of its own.
    typed: str | None = None

    @property
    @abstractmethod
    def notation(self) -> str | None:
        """As a book prints it (`2d6+1`), or None if dice notation cannot say it."""

    @abstractmethod
    def odds(self, rarest: Fraction = RAREST) -> Mapping[Value, Fraction]:
        """Each possible outcome with its chance, in ascending order.

        An endless roll ends in an OpenEnd, whose chance is about `rarest`. Its chances may be Approximations.
        """

    @abstractmethod
    def mean(self) -> Number: ...

    @abstractmethod
    def sample(self, chance: Chance) -> Sample:
        """Roll it once."""


_PLACES = 12


def show(value: Value) -> str:
    """The exact value alone: 7, 441/1000, true, [1, 2]."""
    if value is None or isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, Approximation):
        return f"≈ {Decimal(f'{round(value * 10**_PLACES)}E-{_PLACES}'):f}"
    if isinstance(value, OpenEnd):
        return f"{value.limit} or {'more' if value.is_upper else 'less'}"
    if isinstance(value, Interval):
        return "that is not exact"
    if isinstance(value, tuple):
        return f"[{', '.join(map(show, value))}]"
    if isinstance(value, Record):
        return show(value.key)
    if isinstance(value, Collection):
        return show(tuple(value.records()))
    if isinstance(value, Roll):
        return value.notation or "a roll"
    return str(value)


def describe(value: Value) -> str:
    """How a message names a value."""
    if isinstance(value, Record | Collection):
        return value.label
    if isinstance(value, Roll):
        return f"the roll {value.notation}" if value.notation else "a roll"
    shown = show(value)
    shown = shown if len(shown) <= 40 else shown[:39] + "…"
    if value is None or isinstance(value, bool):
        return shown
    if isinstance(value, str):
        return f'the text "{shown}"'
    return f"the list {shown}" if isinstance(value, tuple) else f"the number {shown}"
