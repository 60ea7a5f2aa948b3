"""The rows and cells that a game's tables may still have."""

from rulepress.expr import ExprError
from rulepress.findings import Finding
from rulepress.source.raw_rows import MOST_CELLS, MOST_COLUMNS, MOST_ROWS
from rulepress.source.yaml_tree import Scalar


class TableRoom:
    """One line can generate a whole table, so the limits hold for all of them together."""

    def __init__(self) -> None:
        self._rows = self._cells = 0

    def require(self, name: Scalar, rows: int, columns: int) -> None:
        """Raises ExprError if a table of this size does not fit."""
        if columns > MOST_COLUMNS:
            message = f"{name} is over the limit of {MOST_COLUMNS} columns"
        elif self._rows + rows > MOST_ROWS or self._cells + rows * columns > MOST_CELLS:
            message = (
                f"{name} takes the game's tables over the limit of {MOST_ROWS:,} rows or {MOST_CELLS:,} cells"
            )
        else:
            return
        hint = "list fewer keys: a formula can give any value without a row for it"
        raise ExprError(Finding("limit-exceeded", message, name.location, hint=hint))

    def take(self, rows: int, columns: int) -> None:
        self._rows += rows
        self._cells += rows * columns
