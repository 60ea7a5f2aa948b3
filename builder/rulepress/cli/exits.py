"""How a command ends when it is stopped, or fails."""

import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import cast

from rulepress.cli.streams import without_controls_in_lines
from rulepress.findings import RulepressError
from rulepress.interrupts import TERMINATION_SIGNALS, handling_endings

_FAILED = 2
# A shell's status for a program that a signal ended is this, plus the signal's number.
_SIGNALLED = 128
_DETAILS = "RULEPRESS_TRACEBACK"
_RETRY = 0.02  # seconds


@contextmanager
def clean_exit() -> Iterator[None]:
    """Each signal to end unwinds the program as Ctrl-C does, and each failure becomes a short message."""
    signals: list[int] = []

    def stop(number: int, _: object) -> None:
        signals.append(number)
        # A second signal must not cut short the clearing up after the first.
        if not _is_stopping(sys.exception()):
            raise KeyboardInterrupt

    def deliver_again(lost: "sys.UnraisableHookArgs") -> None:
        """Python drops an exception that is raised in a finalizer or in a callback from C."""
        if signals:
            retry = threading.Timer(_RETRY, signal.raise_signal, signals[:1])
            retry.daemon = True
            retry.start()
        else:
            usual_hook(lost)

    usual_hook, sys.unraisablehook = sys.unraisablehook, deliver_again
    try:
        with handling_endings(stop):
            yield
    except BaseException as error:
        # A library may have turned the interruption into an error of its own.
        if signals:
            for number in TERMINATION_SIGNALS:
                signal.signal(number, signal.SIG_IGN)
            finished = isinstance(error, SystemExit) and not error.code
            sys.exit(0 if finished else _SIGNALLED + signals[0])
        sys.unraisablehook = usual_hook
        if isinstance(error, KeyboardInterrupt):
            sys.exit(_SIGNALLED + signal.SIGINT)
        if isinstance(error, SystemExit) or (
            os.environ.get(_DETAILS) and not isinstance(error, RulepressError)
        ):
            raise
        print(f"error: {without_controls_in_lines(_explained(error))}", file=sys.stderr)
        sys.exit(_FAILED)


@contextmanager
def without_teardown() -> Iterator[None]:
    """Ends the process at once, where Python would first free each object. All output must be written by then."""
    try:
        yield
    except SystemExit as ending:
        os._exit(cast(int, ending.code or 0))


def _is_stopping(error: BaseException | None) -> bool:
    return error is not None and (isinstance(error, KeyboardInterrupt) or _is_stopping(error.__context__))


def _explained(error: BaseException) -> str:
    if isinstance(error, RulepressError):
        return str(error)
    if isinstance(error, MemoryError):
        what = "there is not enough memory. A build needs least with --jobs 1."
    elif isinstance(error, OSError) and error.strerror:
        what = f"{error.strerror}{f': {error.filename}' if error.filename else ''}."
    else:
        gist = "".join(each for each in str(error).partition("\n")[0][:200] if each.isprintable())
        what = f"rulepress failed ({type(error).__name__}: {gist}). This is a bug in rulepress: please report it."
    return f"{what}\nFor the details, run the command again with the environment variable {_DETAILS}=1."
