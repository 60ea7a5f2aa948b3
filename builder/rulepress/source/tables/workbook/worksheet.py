"""What a worksheet shows."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rulepress.unchanging import unchanging


class CellProblem(NamedTuple):
    """Why a cell's text cannot be used. It matters only if a table reads the cell."""

    message: str
    hint: str


class Merge(NamedTuple):
    """A range of merged cells."""

    left: int
    top: int
    right: int
    bottom: int


class Unit(NamedTuple):
    """The currency or unit that a format shows before and after a number, each with its space."""

    before: str
    after: str

    @property
    def name(self) -> str:
        return (self.before + self.after).strip()

    def around(self, number: str) -> str:
        size = number.lstrip("+-")
        return f"{number.removesuffix(size)}{self.before}{size}{self.after}"


@unchanging()
class Worksheet:
    """The cells of one worksheet, counted from 1. `texts` is by row and then column, and leaves out blanks.

    `struck` are the cells that are struck through from end to end, and `units` what numbers' formats add to them.
    """

    name: str
    number: int
    texts: Mapping[int, Mapping[int, str]]
    faults: Mapping[tuple[int, int], CellProblem]
    merges: Sequence[Merge]
    hidden_rows: frozenset[int]
    hidden_columns: Sequence[range]
    struck: frozenset[tuple[int, int]]
    units: Mapping[tuple[int, int], Unit]
