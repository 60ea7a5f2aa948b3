"""Builds a game from its path. If nothing has changed since the last such build, the game is not even loaded."""

from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import replace
from functools import partial
from pathlib import Path

from rulepress.files import Read, display_name, output_name, recording
from rulepress.pipeline.cache.keys import fingerprint, here
from rulepress.pipeline.cache.store import open_store
from rulepress.pipeline.manifest import entries_of_other_parts
from rulepress.pipeline.options import BuildOptions
from rulepress.pipeline.pool import warm_up
from rulepress.pipeline.progress import Progress
from rulepress.pipeline.result import BuildResult, PendingOutput
from rulepress.render.file_names import output_folder
from rulepress.source.discovery import find_game, is_game
from rulepress.source.memo import memos_stored_in


class Rebuild:
    """A build of the game at a path, whose `name` and `folder` it has. With no game there, making one fails."""

    def __init__(self, path: str | Path, out: Path, options: BuildOptions, pool: Executor) -> None:
        place = find_game(path)
        self._out, self._options, self._pool = out, options, pool
        self.name, self.folder = output_name(display_name(place.name), options.edition), place
        # This refuses a link out of the game, even if the cache has the build.
        folder = output_folder(out, self.name, place)
        # What plain Markdown is told about its links depends on files outside its folder.
        self._store = open_store(place, out) if options.cache and place.is_dir() and is_game(place) else None
        earlier = entries_of_other_parts(folder, options.only)
        self._key = fingerprint((place, out, here(), replace(options, jobs=None), earlier)).content
        self.dialects: tuple[str, ...] = ()
        self._reads: set[Read] = set()
        self._source = self._recall_or_load(place)

    def run(self, progress: Progress | None = None) -> BuildResult:
        if isinstance(self._source, PendingOutput):
            return self._source.write()
        with recording(self._reads):
            pending = self._source(progress=progress)
        if self._store:
            self._store.put(self._key, replace(pending, reads=pending.reads | self._reads))
            self._store.prune()
        return pending.write()

    def _recall_or_load(self, place: Path) -> PendingOutput | Callable[..., PendingOutput]:
        last = self._store and self._store.get(self._key)
        if not isinstance(last, PendingOutput):
            return self._load(place, None)
        return last if all(read.still_holds() for read in last.reads) else self._load(place, last.rehearsal)

    def _load(self, place: Path, rehearsal: Callable[[], object] | None) -> Callable[..., PendingOutput]:
        """Load the game, and give the call that builds it."""
        if self._options.prints:
            warm_up(self._pool, rehearsal)
        # Imported late: they take longer to import than an unchanged game takes to build.
        from rulepress.pipeline.build import make
        from rulepress.source.load import load

        with recording(self._reads), memos_stored_in(self._store):
            game = load(place, self._options.root, self._options.edition, self._options.dialect)
        self.dialects = game.dialects
        self.name, self.folder = output_name(game.name, game.edition.name), game.folder
        return partial(make, game, self._out, self._options, pool=self._pool, store=self._store)
