"""The bounds on evaluation, and the budget that nested evaluations share."""

import sys
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass
from typing import TypeVar

from rulepress.expr.errors import Fault
from rulepress.findings import Location

MAX_SOURCE = 10_000
MAX_NESTING = 200
MAX_STEPS = 4_000_000
MAX_DEPTH = 300
MAX_DIGITS = 3_000
MAX_BITS = (10**MAX_DIGITS).bit_length()
MAX_LENGTH = 100_000
MAX_OUTCOMES = 100_000
MAX_DICE = 10_000
MAX_EXPLOSIONS = 100
# One level of a formula takes a dozen or more of Python's frames.
PYTHON_FRAMES = 12_000

T = TypeVar("T")


@dataclass(slots=True)
class Budget:
    steps: int = MAX_STEPS
    depth: int = 0


BUDGET: ContextVar[Budget | None] = ContextVar("budget", default=None)


def exceeded(message: str, hint: str | None = None) -> Fault:
    return Fault(message, hint, "limit-exceeded")


def spend(steps: int) -> None:
    """Pay for work before doing it."""
    budget = BUDGET.get()
    if budget is not None:
        budget.steps -= steps
        if budget.steps < 0:
            raise exceeded(
                f"working this out takes more than the limit of {MAX_STEPS:,} steps",
                "use fewer or smaller dice, or shorter lists",
            )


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


def too_many_digits() -> Fault:
    return exceeded(f"this number is longer than the limit of {MAX_DIGITS:,} digits")


def too_deep(subject: str) -> Fault:
    return exceeded(
        f"{subject} goes deeper than the limit of {MAX_DEPTH} calls",
        "a formula that calls itself needs a case that it is sure to reach, and in which it stops",
    )


def bounded(work: Callable[[], T], place: Callable[[], Location], subject: str = "this expression") -> T:
    """Do `work` one level deeper in the running budget, or in a new one."""
    budget = BUDGET.get()
    if budget is None:
        return _with_new_budget(work, place)
    if budget.depth >= MAX_DEPTH:
        raise too_deep(subject).at(place())
    budget.depth += 1
    try:
        return work()
    except Fault as fault:
        raise fault.at(place()) from None
    except RecursionError:
        raise too_deep(subject).at(place()) from None
    finally:
        budget.depth -= 1


def _with_new_budget(work: Callable[[], T], place: Callable[[], Location]) -> T:
    token = BUDGET.set(Budget())
    frames = sys.getrecursionlimit()
    sys.setrecursionlimit(max(frames, PYTHON_FRAMES))
    try:
        return bounded(work, place)
    finally:
        sys.setrecursionlimit(frames)
        BUDGET.reset(token)
