"""A game to findings. Each family of checks is one module with a `check(game, diagnostics)` function."""

from importlib import import_module
from typing import NamedTuple

from rulepress.checks import stray_cells
from rulepress.checks.diagnostics import Diagnostics
from rulepress.checks.passages import scoped_nodes
from rulepress.checks.suppressions import apply_suppressions, faulty_suppressions
from rulepress.expr.limits import SharedBudget, has_room_for, shared_budget, total_so_far
from rulepress.findings import Report
from rulepress.game.game import Game
from rulepress.second_core import meanwhile

# A fault that several meet is reported in the words of the first.
_FAMILIES = (
    "names",
    "tables",
    "rolls",
    "sheets",
    "sheet_odds",
    "characters",
    "cards",
    "claims",
    "blocks",
    "dice_slips",
    "links",
    "terms",
    "manuscript",
)
# About half of the work. With one core, these go last.
_ON_SECOND_CORE = ("tables", "terms", "manuscript")


class _Outcome(NamedTuple):
    """What one family found, and the total of steps once it had finished."""

    family: str
    diagnostics: Diagnostics
    total: SharedBudget


@shared_budget()
def check(game: Game) -> Report:
    scoped_nodes(game)  # It is kept, and both halves need it.
    other_half = meanwhile(
        lambda: [_run(family, game) for family in _ON_SECOND_CORE],
        lambda outcome: has_room_for(outcome.total),
    )
    outcomes = [_run(family, game) for family in _FAMILIES if family not in _ON_SECOND_CORE] + other_half()
    diagnostics = Diagnostics(game.findings)
    for outcome in sorted(outcomes, key=lambda each: _FAMILIES.index(each.family)):
        diagnostics.take_over(outcome.diagnostics)
    stray_cells.check(game, diagnostics)  # It explains the findings of the others.
    found = diagnostics.report().findings
    return Report.of(
        [*apply_suppressions(game, found), *faulty_suppressions(game, found)], diagnostics.checked
    )


def _run(family: str, game: Game) -> _Outcome:
    """Each is imported only here, as that is a good part of its time."""
    import_module(f"{__name__}.{family}").check(game, diagnostics := Diagnostics())
    return _Outcome(family, diagnostics, total_so_far())
