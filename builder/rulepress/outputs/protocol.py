"""`Output`, which is all that the pipeline knows of a book, a site or any other kind of file."""

from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Executor, Future
from dataclasses import dataclass, field
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, ClassVar, cast

from rulepress.checks.suppressions import apply_suppressions
from rulepress.findings import Finding, Report
from rulepress.game.game import Game
from rulepress.game.rules.records import CharacterValue
from rulepress.outputs import OutputFile, Registration
from rulepress.pdf.printed import Printed
from rulepress.pdf.system import require_libraries
from rulepress.render.printable import RenderOptions


@dataclass(kw_only=True)
class Build:
    """One build of one game, as its outputs see it. `files` are those that earlier outputs have made.

    A job on the `pool` is cached by its arguments and by the files that it reads. So is `run_here(job, plan)`,
    which calls `job(plan, pool)` in this process. `expect` tells the progress bar of jobs to come.
    If there is an `only_file`, no other is wanted.
    `begin(job, plan)` has a worker start on a job that is likely to be submitted.
    `reuse(inputs, make)` calls `make()` in this process, unless the cache has its result for equal `inputs`.
    `earlier(path)` is the file that an earlier build left of a part that this one does not make, if there is one.
    It has no `source` if it, or the game, has changed since.
    An output may set `rehearsal` to a quick job, which an idle worker does while the game's next build is loading.
    """

    game: Game
    options: RenderOptions
    folder: Path
    report: Report
    pool: Executor
    run_here: Callable[[Callable[[Any, Executor], Printed], Any], Printed]
    begin: Callable[[Callable[[Any], object], Any], None]
    reuse: Callable[[object, Callable[[], Any]], Any]
    expect: Callable[[int], None]
    files: list[OutputFile] = field(default_factory=list)
    only_file: str | None = None
    earlier: Callable[[str], OutputFile | None] = lambda _path: None
    rehearsal: Callable[[], object] | None = None

    def publishable_files(self) -> list[OutputFile]:
        """A manuscript is built in spite of errors, but not PDFs whose rolls would read backwards."""
        report = with_findings(
            self.game, self.report, (found for each in self.files for found in each.findings)
        )
        is_misprinted = any(each.code == "text-direction" for each in report.findings)
        return [each for each in self.files if not (is_misprinted and each.path.endswith(".pdf"))]


class Output:
    """One kind of file that a build can make. A simple output overrides `files` and nothing else.

    A build makes one instance of each, calls every `start`, and then each `files` in turn. The preview imports
    every output too, so import a PDF library only in the method that needs it.
    """

    character_suffix: ClassVar[str | None] = None
    """If set, `character sheet` calls `start_character`, with a file name that ends in this."""

    def __init__(self, build: Build) -> None:
        self.build, self.game, self.options = build, build.game, build.options
        self._printing: dict[str, Future[Printed]] = {}

    @staticmethod
    def check(game: Game, options: RenderOptions) -> Iterable[Finding]:
        """What stands in this output's way, as far as that is known before any layout."""
        return ()

    @staticmethod
    def downloads(game: Game) -> Mapping[str, str]:
        """The title of each file that the preview offers, by its path."""
        return {}

    def anticipate(self) -> None:
        """`begin` slow jobs while the game is being checked. It may have errors, and `start` may never follow."""

    def start(self) -> None:
        """Hand work to the workers, as `print_in_worker` does, without waiting for it."""

    def start_character(self, character: CharacterValue, path: str) -> None:
        """Like `start`, for a player's own character."""

    def files(self) -> Iterable[OutputFile]:
        """The finished files. Unless it is overridden, those of `print_in_worker`."""
        return [pdf_file(path, job.result()) for path, job in self._printing.items()]

    def print_in_worker(self, path: str, function: str, plan: object) -> None:
        """Have a worker call `function(plan)`. It goes as "module:name", so only the worker loads WeasyPrint."""
        if self.build.only_file not in (None, path):
            return
        self.build.expect(1)
        self._printing[path] = self.build.pool.submit(_print, function, plan)

    def close(self) -> None:
        """Cancel the jobs that a failed build has left waiting."""
        for job in self._printing.values():
            job.cancel()


def output_class(registration: Registration) -> type[Output]:
    return cast(type[Output], resolve_name(registration.target))


def pdf_file(path: str, printed: Printed) -> OutputFile:
    return OutputFile(
        path=path,
        data=printed.data,
        pages=printed.pages,
        findings=printed.findings,
        notes=printed.notes,
        trace=printed.trace,
    )


def with_findings(game: Game, report: Report, findings: Iterable[Finding]) -> Report:
    """The report and the findings, except where it has already said the same of a line in other words."""
    known = {(each.code, each.location.file, each.location.line) for each in report.findings}
    new = [
        each
        for each in apply_suppressions(game, findings)
        if (each.code, each.location.file, each.location.line) not in known
    ]
    return Report.of([*report.findings, *new], report.checked)


def _print(function: str, plan: object) -> Printed:
    require_libraries()
    return cast(Printed, resolve_name(function)(plan))
