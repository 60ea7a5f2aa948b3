"""A pool that does a job only if it has no result for the same arguments and the same files."""

import os
from collections.abc import Callable, Collection
from concurrent.futures import Executor, Future, InvalidStateError
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, Generic, ParamSpec, TypeVar, cast

from rulepress.files import Read, record, recording
from rulepress.pipeline.cache.keys import Fingerprint, fingerprint
from rulepress.pipeline.cache.store import Store
from rulepress.pipeline.pool import has_workers

_Arguments = ParamSpec("_Arguments")
_Plan = TypeVar("_Plan")
_Result = TypeVar("_Result")


@dataclass(frozen=True)
class _CachedResult(Generic[_Result]):
    """A result that points at lines, as findings do, holds only while its arguments keep their `places`."""

    result: _Result
    reads: frozenset[Read]
    places: str | None = None


@dataclass(eq=False)
class CachingPool(Executor):
    """A pool with a cache in front.

    Serves one build. `reads` gathers the files behind all of its results, and `on_done` follows each job.
    """

    workers: Executor
    store: Store | None
    on_done: Callable[[], None]
    reads: set[Read] = field(default_factory=set)
    _confirmed: set[Read] = field(default_factory=set)
    _recalled: dict[Fingerprint, _CachedResult[Any]] = field(default_factory=dict)
    _begun: dict[Fingerprint, Future[_CachedResult[Any]]] = field(default_factory=dict)
    _on_trial: list[tuple[Fingerprint, _CachedResult[Any]]] = field(default_factory=list)

    def begin(self, fn: Callable[[_Plan], object], plan: _Plan) -> None:
        """Have a worker start on a job that will be submitted if all goes well."""
        if self.store and has_workers(self.workers):
            call = partial(fn, plan)
            key = fingerprint(call)
            if entry := self._recall(key):
                self._recalled[key] = entry
            elif key not in self._begun:
                self._begun[key] = self.workers.submit(_recorded, call, key.files)

    def close(self) -> None:
        """Cancel the jobs that were begun and never submitted."""
        for job in self._begun.values():
            job.cancel()

    def submit(
        self, fn: Callable[_Arguments, _Result], /, *args: _Arguments.args, **kwargs: _Arguments.kwargs
    ) -> Future[_Result]:
        if self.store is None:
            future = self.workers.submit(fn, *args, **kwargs)
            future.add_done_callback(lambda _: self.on_done())
            return future
        call = partial(fn, *args, **kwargs)
        key, future = fingerprint(call), Future()
        if entry := self._recalled.pop(key, None) or self._recall(key):
            self.on_done()
            future.set_result(entry.result)
            return future
        running = self._begun.pop(key, None) or self.workers.submit(_recorded, call, key.files)
        future.add_done_callback(lambda _: running.cancel())
        running.add_done_callback(partial(self._finish, key, future))
        return future

    def run_here(self, job: Callable[[_Plan, Executor], _Result], plan: _Plan) -> _Result:
        """Run, in this process, a job that hands smaller ones to the pool, and keep its result too."""
        if self.store is None:
            return job(plan, self)
        key = fingerprint((job, plan))
        if entry := self._recall(key):
            return cast(_Result, entry.result)
        inner = replace(self, reads=set())
        made = _recorded(partial(job, plan, inner), key.files)
        self._keep(key, replace(made, reads=made.reads | inner.reads))
        return made.result

    def reuse(self, inputs: object, make: Callable[[], _Result]) -> _Result:
        """What `make` gave for the same `inputs` and files, in a build that went on to `approve` it."""
        if self.store is None:
            return make()
        key = fingerprint(inputs)
        if entry := self._recall(key):
            return cast(_Result, entry.result)
        made = _recorded(make, ())
        self._on_trial.append((key, made))
        return made.result

    def approve(self) -> None:
        """Keep what `reuse` has made. With errors in a game, a limit that one part used up can spoil another."""
        while self._on_trial:
            self._keep(*self._on_trial.pop())

    def _recall(self, key: Fingerprint) -> _CachedResult[Any] | None:
        entry = self.store and self.store.get(key.content)
        if not isinstance(entry, _CachedResult) or entry.places not in (None, key.places):
            return None
        if not all(read.still_holds() for read in entry.reads - self._confirmed):
            return None
        self._confirmed |= entry.reads
        self.reads |= entry.reads
        return entry

    def _keep(self, key: Fingerprint, entry: _CachedResult[Any]) -> None:
        self.reads |= entry.reads
        if self.store:
            placed = fingerprint(entry.result).has_places
            self.store.put(key.content, replace(entry, places=key.places if placed else None))

    def _finish(
        self, key: Fingerprint, future: Future[_Result], done: Future[_CachedResult[_Result]]
    ) -> None:
        # The future may have been cancelled.
        with suppress(InvalidStateError):
            try:
                self._keep(key, done.result())
                self.on_done()
            except BaseException as error:
                future.set_exception(error)
            else:
                future.set_result(done.result().result)


def _recorded(call: Callable[[], _Result], named: Collection[Path]) -> _CachedResult[_Result]:
    """A file that changes while the job runs is recorded in a state that no file has, so the result is used once."""
    with recording(set()) as reads:
        record(*map(Read.of, filter(os.path.isfile, named)))
        result = call()
    settled = (read if read.still_holds() else replace(read, content="changing") for read in reads)
    return _CachedResult(result, frozenset(settled))
