"""The bounds on evaluation: the budget that nested evaluations share, and the one that a whole check shares."""

import sys
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from rulepress.expr.errors import EvalError, ExprError, Undecided
from rulepress.findings import Finding, Location

MAX_SOURCE = 10_000
MAX_NESTING = 200
MAX_STEPS = 8_000_000
MAX_DEPTH = 300
_SPARE_DEPTH = 10
MAX_DIGITS = 3_000
MAX_BITS = (10**MAX_DIGITS).bit_length()
MAX_LENGTH = 100_000
MAX_LIST_NESTING = 50
MAX_OUTCOMES = 100_000
MAX_DICE = 10_000
MAX_EXPLOSIONS = 100
MAX_TOTAL_STEPS = 20_000_000
MAX_WASTED_STEPS = 9_000_000
SPARE_STEPS = 1_000
_MAX_HINT_COMPARISONS = 100_000
# Climbing back out of the deepest call takes about as long as this many steps.
_UNWINDING_STEPS = 40_000
# One level of a formula takes a dozen or more of Python's frames.
PYTHON_FRAMES = 12_000
_OUT_OF_STEPS = f"working this out takes more than the limit of {MAX_STEPS:,} steps"

T = TypeVar("T")


@dataclass(slots=True)
class Budget:
    """The steps left to one expression, and the depth of its calls."""

    steps: int = MAX_STEPS
    depth: int = 0


@dataclass(slots=True)
class SharedBudget:
    """The work of many expressions. Steps are `wasted` by one that runs into a limit."""

    spent: int = 0
    wasted: int = 0
    comparisons: int = 0
    refusal: Finding | None = None
    costly_results: dict[Hashable, Any] = field(default_factory=dict)

    @property
    def steps_for_next(self) -> int:
        left = 0 if self.refusal else min(MAX_TOTAL_STEPS - self.spent, MAX_WASTED_STEPS - self.wasted)
        return max(SPARE_STEPS, min(left, MAX_STEPS))

    def refuse(self, location: Location) -> ExprError:
        """One finding stands for all the expressions that are left."""
        if MAX_WASTED_STEPS - self.wasted < MAX_TOTAL_STEPS - self.spent:
            which, limit = "the expressions that are too costly", MAX_WASTED_STEPS
        else:
            which, limit = "the game's expressions", MAX_TOTAL_STEPS
        message = (
            f"{which} together take more than the limit of {limit:,} steps,"
            f" so this one and any later one of over {SPARE_STEPS:,} steps is not checked"
        )
        hint = "mend or simplify the costly ones, and check again"
        self.refusal = self.refusal or exceeded(message, hint).at(location).finding
        return ExprError(self.refusal)


BUDGET: ContextVar[Budget | None] = ContextVar("budget", default=None)
_TOTAL: ContextVar[SharedBudget | None] = ContextVar("total", default=None)


@contextmanager
def shared_budget(total: SharedBudget | None = None) -> Iterator[None]:
    """Bound the work of all the expressions evaluated inside. Within another total, that one goes on."""
    token = _TOTAL.set(total or _TOTAL.get() or SharedBudget())
    try:
        yield
    finally:
        _TOTAL.reset(token)


def total_refusals() -> list[Finding]:
    """The finding that marks where the running total ran out, if it has."""
    total = _TOTAL.get()
    return [total.refusal] if total and total.refusal else []


def paid_once(key: Hashable, work: Callable[[], T]) -> T:
    """Costly work is charged to a total once, though a build both checks and prints its result."""
    total = _TOTAL.get()
    if total is None or BUDGET.get() is not None:
        return work()
    if not total.costly_results or key not in total.costly_results:
        before = total.spent
        try:
            result: T | ExprError = work()
        except ExprError as error:
            result = error
        if total.spent - before > SPARE_STEPS:
            total.costly_results[key] = result
    else:
        result = total.costly_results[key]
    if isinstance(result, ExprError):
        raise result
    return result


def steps_so_far() -> int:
    total = _TOTAL.get()
    return total.spent if total else 0


def total_so_far() -> SharedBudget:
    """The running total, as another process can be told of it."""
    return replace(_TOTAL.get() or SharedBudget(), costly_results={})


def has_room_for(other: SharedBudget) -> bool:
    """Whether work that was done beside ours would have fared no differently after it."""
    ours = total_so_far()
    fits = (
        ours.spent + other.spent <= MAX_TOTAL_STEPS
        and ours.comparisons + other.comparisons < _MAX_HINT_COMPARISONS
    )
    return not (ours.wasted or ours.refusal) and (fits or other.refusal is not None)


def for_hint(names: Callable[[], Iterable[str]]) -> list[str]:
    """The names to compare a mistake with. Thousands of mistakes get only so many hints."""
    total = _TOTAL.get() or SharedBudget()
    known = list(names()) if total.comparisons < _MAX_HINT_COMPARISONS else []
    total.comparisons += len(known)
    return known


def exceeded(message: str, hint: str | None = None) -> EvalError:
    return EvalError(message, hint, "limit-exceeded")


def spend(steps: int) -> None:
    """Pay for work before doing it."""
    budget = BUDGET.get()
    if budget is not None:
        if steps > budget.steps:
            raise exceeded(_OUT_OF_STEPS, "use fewer or smaller dice, or shorter lists")
        budget.steps -= steps


def steps_left() -> int:
    budget = BUDGET.get()
    return budget.steps if budget else MAX_STEPS


def check_length(length: int) -> None:
    if length > MAX_LENGTH:
        raise exceeded(f"this list or text is longer than the limit of {MAX_LENGTH:,} items or characters")
    spend(length // 4)


def check_outcomes(count: int) -> None:
    if count > MAX_OUTCOMES:
        raise exceeded(
            f"this roll has more than the limit of {MAX_OUTCOMES:,} different outcomes",
            "use fewer dice; count, highest and lowest can take far more dice than faces can",
        )


def too_many_digits() -> EvalError:
    return exceeded(f"this number is longer than the limit of {MAX_DIGITS:,} digits")


def _too_deep(subject: str) -> EvalError:
    return exceeded(
        f"{subject} goes deeper than the limit of {MAX_DEPTH} calls",
        "a formula that calls itself needs a case that it is sure to reach, and in which it stops",
    )


def _unwinding(subject: str) -> EvalError:
    if total := _TOTAL.get():
        total.wasted += _UNWINDING_STEPS
    return _too_deep(subject)


def depth_error(subject: str, place: Callable[[], Location]) -> ExprError | None:
    """The error for going deeper, if little room is left for more calls."""
    budget = BUDGET.get()
    return _too_deep(subject).at(place()) if budget and budget.depth >= MAX_DEPTH - _SPARE_DEPTH else None


def within_limits(
    work: Callable[[], T], place: Callable[[], Location], subject: str = "this expression"
) -> T:
    """Do `work` one level deeper in the running budget, or in a new one."""
    budget = BUDGET.get()
    if budget is None:
        return _with_new_budget(work, place)
    if budget.depth >= MAX_DEPTH:
        raise _unwinding(subject).at(place())
    budget.depth += 1
    try:
        return work()
    except EvalError as fault:
        raise fault.at(place()) from None
    except RecursionError:
        raise _unwinding(subject).at(place()) from None
    finally:
        budget.depth -= 1


def _with_new_budget(work: Callable[[], T], place: Callable[[], Location]) -> T:
    total = _TOTAL.get() or SharedBudget()
    allowed = total.steps_for_next
    budget = Budget(allowed)
    token = BUDGET.set(budget)
    frames = sys.getrecursionlimit()
    sys.setrecursionlimit(max(frames, PYTHON_FRAMES))
    try:
        return within_limits(work, place)
    except Undecided:
        message = (
            "this cannot be decided, because it turns on digits of an endless roll's odds that are not proven"
        )
        hint = "compare rounded figures, as in round(a, 9) == round(b, 9)"
        raise EvalError(message, hint).at(place()) from None
    except ExprError as error:
        if error.finding.code != "limit-exceeded":
            raise
        if allowed < MAX_STEPS and error.finding.message == _OUT_OF_STEPS:
            raise total.refuse(place()) from None
        total.wasted += allowed - budget.steps
        raise
    finally:
        total.spent += allowed - budget.steps
        sys.setrecursionlimit(frames)
        BUDGET.reset(token)
