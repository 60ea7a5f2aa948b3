"""Worker processes, which never outlive the program that started them."""

import multiprocessing
import os
import shutil
import signal
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing.context import SpawnContext, SpawnProcess
from types import ModuleType
from typing import Any, ParamSpec, TypeVar

from rulepress.findings import RulepressError

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")

# Each worker holds a laid-out chapter in memory, and few games have work for more.
_MOST_BY_DEFAULT = 8
_MOST_ON_WINDOWS = 61
_STARTING = threading.Lock()


@contextmanager
def open_pool(jobs: int | None = None) -> Iterator[Executor]:
    """A pool that can serve several builds. Workers start when there is work; one job means no workers."""
    jobs = min(jobs or min(_processors(), _MOST_BY_DEFAULT), _MOST_ON_WINDOWS)
    # A daemon, such as a worker in the caller's own pool, may not have children.
    if jobs == 1 or multiprocessing.current_process().daemon:
        yield _InProcess()
        return
    context = _Context()
    try:
        scratch = tempfile.TemporaryDirectory(prefix="rulepress-", ignore_cleanup_errors=True)
        pool = ProcessPoolExecutor(jobs, context, _prepare_worker, (scratch.name,))
    except (OSError, NotImplementedError) as error:
        raise _cannot_start(error) from error
    with scratch:
        try:
            yield pool
        finally:
            # Nobody waits for what is still running, and an idle worker has nothing to save.
            for worker in context.workers:
                if worker.pid is not None:
                    worker.kill()
            pool.shutdown(cancel_futures=True)


class _InProcess(Executor):
    def submit(
        self, fn: Callable[_Arguments, _Result], /, *args: _Arguments.args, **kwargs: _Arguments.kwargs
    ) -> Future[_Result]:
        future: Future[_Result] = Future()
        try:
            future.set_result(fn(*args, **kwargs))
        except Exception as error:
            future.set_exception(error)
        return future


class _Worker(SpawnProcess):
    def start(self) -> None:
        try:
            with _STARTING, _main_hidden(), _interrupts_held():
                super().start()
        except OSError as error:
            raise _cannot_start(error) from error


class _Context(SpawnContext):
    def __init__(self) -> None:
        self.workers: list[_Worker] = []

    def Process(self, *args: Any, **kwargs: Any) -> _Worker:  # type: ignore[override]
        self.workers.append(_Worker(*args, **kwargs))
        return self.workers[-1]


@contextmanager
def _main_hidden() -> Iterator[None]:
    """A spawned process runs the caller's script again, unless it cannot find it. Ours need nothing there."""
    main = sys.modules["__main__"]
    sys.modules["__main__"] = ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = main


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A worker inherits this, so that Ctrl-C draws no traceback from one that is still starting."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _prepare_worker(scratch: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    tempfile.tempdir = scratch
    threading.Thread(target=_die_with_parent, args=(scratch,), daemon=True).start()


def _die_with_parent(scratch: str) -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        shutil.rmtree(scratch, ignore_errors=True)
        os._exit(1)


def _processors() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _cannot_start(error: Exception) -> RulepressError:
    return RulepressError(f"cannot start a worker process ({error}). Build with --jobs 1 to do without.")
