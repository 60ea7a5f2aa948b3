"""A pool of worker processes, which never outlive the program that started them.

The standard process pool runs the caller's script again in each worker, and its workers share a pipe, so that
it can hang when one is killed. Here each worker has a pipe of its own, and a thread that waits on it.
"""

import gc
import os
import pickle
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from importlib import import_module
from typing import IO, ParamSpec, TypeVar, cast

from rulepress.findings import RulepressError
from rulepress.pdf.system import require_libraries
from rulepress.pipeline import worker

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")

# Each worker holds a laid-out chapter in memory, and few games have work for more.
_MAX_DEFAULT_WORKERS = 8
_ENGINE = "rulepress.pdf.engine.layout"


@contextmanager
def open_pool(jobs: int | None = None) -> Iterator[Executor]:
    """A pool that can serve several builds. Workers start when there is work; one job means no workers."""
    jobs = jobs or min(_processors(), _MAX_DEFAULT_WORKERS)
    if jobs == 1:
        yield _InProcess()
        return
    pool = _Pool(jobs)
    try:
        yield pool
    finally:
        pool.stop()


def has_workers(pool: Executor) -> bool:
    """Whether this process is free while a job runs."""
    return isinstance(pool, _Pool)


def warm_up(pool: Executor, rehearsal: Callable[[], object] | None = None) -> None:
    """Have workers load WeasyPrint, and one call `rehearsal`, while this process is busy with the game."""
    if isinstance(pool, _Pool):
        pool.warm_up(rehearsal)


@contextmanager
def kept_to_the_end() -> Iterator[None]:
    """For making very many objects that live as long as the process. The garbage collector never looks at them."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _load_engine() -> None:
    if _ENGINE not in sys.modules:
        with kept_to_the_end():
            require_libraries()
            import_module(_ENGINE)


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


class _Worker:
    def __init__(self, scratch: str, environment: Mapping[str, str]) -> None:
        try:
            self._process = subprocess.Popen(
                # -P keeps the current folder, which may be a stranger's game, off the import path.
                [sys.executable, "-P", worker.__file__, scratch],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=environment,
                # Ctrl-C is for the parent alone, which then stops its workers.
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
        except OSError as error:
            message = f"cannot start a worker process ({error}). Build with --jobs 1 to do without."
            raise RulepressError(message) from error
        self._calls = cast(IO[bytes], self._process.stdin)
        self._answers = cast(IO[bytes], self._process.stdout)

    def ask(self, call: bytes) -> bytes:
        try:
            worker.send(self._calls, call)
            return worker.receive(self._answers)
        except (EOFError, OSError) as error:
            raise RulepressError(
                f"a worker process was killed or crashed (status {self._process.wait()}), perhaps for want"
                " of memory, so nothing was written. Build again, or with --jobs 1 to use less."
            ) from error

    def kill(self) -> None:
        self._process.kill()

    def close(self) -> None:
        self._process.wait()
        self._answers.close()
        with suppress(OSError):
            self._calls.close()


class _Pool(Executor):
    def __init__(self, jobs: int) -> None:
        self._threads = ThreadPoolExecutor(jobs, "rulepress")
        self._environment = {**os.environ, "PYTHONPATH": os.pathsep.join(map(str, sys.path))}
        self._scratch: tempfile.TemporaryDirectory[str] | None = None
        self._lock, self._rehearsing = threading.Lock(), threading.Lock()
        self._workers: list[_Worker] = []
        self._idle: list[_Worker] = []
        self._has_work = self._stopped = False

    def submit(
        self, fn: Callable[_Arguments, _Result], /, *args: _Arguments.args, **kwargs: _Arguments.kwargs
    ) -> Future[_Result]:
        def run() -> _Result:
            # A worker that is rehearsing will be ready sooner than a new one.
            with self._rehearsing:
                self._has_work = True
            return self._run(partial(fn, *args, **kwargs))

        return self._threads.submit(run)

    def warm_up(self, rehearsal: Callable[[], object] | None) -> None:
        """Two workers, since the index and the running heads are set side by side. In turn, to need only one core."""

        def in_turn() -> None:
            self._run(_load_engine)
            with self._rehearsing:
                if rehearsal and not self._has_work:
                    self._run(rehearsal)
            self._run(_load_engine, second=True)

        self._threads.submit(in_turn)

    def stop(self) -> None:
        """Nobody waits for what is still running, and an idle worker has nothing to save."""
        with self._lock:
            self._stopped = True
        for each in self._workers:
            each.kill()
        self._threads.shutdown(cancel_futures=True)
        for each in self._workers:
            each.close()
        if self._scratch:
            self._scratch.cleanup()

    def _run(self, call: Callable[[], _Result], second: bool = False) -> _Result:
        request, process = pickle.dumps(call), self._take_worker(second)
        answer = process.ask(request)
        # The next job goes to the worker that had the last, since it has read the most styles and fonts.
        self._idle.insert(0 if second else len(self._idle), process)
        result, error = pickle.loads(answer)
        if error is not None:
            raise error
        return cast(_Result, result)

    def _take_worker(self, second: bool) -> _Worker:
        with self._lock:
            if self._stopped:
                raise RulepressError("the build was stopped")
            if self._idle and not (second and len(self._workers) == 1):
                return self._idle.pop()
            # Made only for a worker, which will remove it if this process is killed.
            self._scratch = self._scratch or _temporary_folder()
            self._workers.append(_Worker(self._scratch.name, self._environment))
            return self._workers[-1]


def _temporary_folder() -> tempfile.TemporaryDirectory[str]:
    try:
        return tempfile.TemporaryDirectory(prefix="rulepress-", ignore_cleanup_errors=True)
    except OSError as error:
        raise RulepressError(f"cannot make a temporary folder: {error}") from error


def _processors() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
