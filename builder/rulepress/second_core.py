"""Hands a part of the work to a copy of this process, which sees all that is loaded and sends back its results."""

import os
import pickle
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar, copy_context
from functools import cache
from typing import BinaryIO, TypeVar

from rulepress.interrupts import uninterrupted

_Result = TypeVar("_Result")
_COPIES: ContextVar[ExitStack | None] = ContextVar("copies", default=None)


@contextmanager
def using_second_core() -> Iterator[None]:
    """Only for a process with one thread. Windows cannot copy a process, and a Mac cannot do so safely."""
    with ExitStack() as copies:
        if sys.platform == "linux" and len(os.sched_getaffinity(0)) > 1:
            copies.callback(_COPIES.reset, _COPIES.set(copies))
        yield


def meanwhile(
    work: Callable[[], list[_Result]], accepts: Callable[[_Result], bool] = lambda _: True
) -> Callable[[], list[_Result]]:
    """Starts the work in a copy, if one can be had, and gives a function that waits for the results.

    That function does the work itself unless the copy did it and it `accepts` each result, so an error is raised
    where it can be reported. Whatever else the copy changes is lost.
    """
    context, answer = copy_context(), None
    if copies := _COPIES.get():
        with suppress(OSError):
            answer = _start_copy(work, copies)

    @cache
    def results() -> list[_Result]:
        if answer:
            with answer, suppress(EOFError, pickle.UnpicklingError):
                sent = [pickle.load(answer) for _ in range(pickle.load(answer))]
                if all(map(accepts, sent)):
                    return sent
        return context.run(work)

    return results


def _start_copy(work: Callable[[], list[_Result]], copies: ExitStack) -> BinaryIO:
    reading, writing = os.pipe()
    answer = copies.enter_context(os.fdopen(reading, "rb"))
    # The copy never leaves this block, so that no signal can send it back into the caller's code.
    with os.fdopen(writing, "wb") as pipe, uninterrupted():
        if copy := os.fork():
            copies.callback(_end_copy, copy)
            return answer
        try:
            answer.close()
            results = work()
            for each in (len(results), *results):  # Pickle is far quicker over each than over the whole.
                pickle.dump(each, pipe, pickle.HIGHEST_PROTOCOL)
            pipe.close()
        finally:
            os._exit(0)


def _end_copy(copy: int) -> None:
    with suppress(OSError):
        os.kill(copy, signal.SIGKILL)
        os.waitpid(copy, 0)
