"""Builds a game: check it, print it, and put the files in place."""

from collections.abc import Mapping
from concurrent.futures import Executor
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from rulepress.checks import check
from rulepress.expr.limits import shared_budget, total_refusals
from rulepress.files import Read, output_name, recording
from rulepress.findings import Finding, Report
from rulepress.game.game import Game
from rulepress.game.settings.sizes import PAPERS
from rulepress.outputs import LOOKS, OUTPUTS, OutputFile, Registration
from rulepress.outputs.protocol import Build, Output, output_class, with_findings
from rulepress.pipeline.cache.calls import CachingPool
from rulepress.pipeline.cache.store import Store, open_store
from rulepress.pipeline.earlier import earlier_file, source_digest
from rulepress.pipeline.manifest import entries_of_other_parts
from rulepress.pipeline.options import BuildOptions
from rulepress.pipeline.pool import open_pool
from rulepress.pipeline.progress import Progress, ProgressCounter
from rulepress.pipeline.publishing import require_writable
from rulepress.pipeline.result import BuildResult, PendingOutput
from rulepress.render.asset_checks import check_assets
from rulepress.render.file_names import output_folder
from rulepress.render.printable import RenderOptions

_DEFAULTS = BuildOptions()


def build(
    game: Game,
    out: Path,
    options: BuildOptions = _DEFAULTS,
    *,
    progress: Progress | None = None,
    pool: Executor | None = None,
) -> BuildResult:
    """Write the game's files under `out/<game>/`. Errors leave that as it was, except for plain Markdown.

    A proof is written in spite of errors, and so are print files that fail preflight.
    To build several games with one set of workers, pass a `pool` from `open_pool`.
    """
    return make(game, out, options, progress=progress, pool=pool).write()


def checked(game: Game, options: BuildOptions) -> Report:
    """What a build finds before it lays anything out."""
    obstacles = _obstacles(game, options, set())
    return with_findings(game, check(game), obstacles)


def _obstacles(game: Game, options: BuildOptions, assets: set[Read]) -> list[Finding]:
    """What a build finds that `check` does not. `assets` is told of the game's styles and pictures."""
    with recording(assets):
        refused = [] if game.unread else list(check_assets(game, options.trust_templates))
    rendering = _rendering(options)
    own = (finding for each in options.outputs for finding in output_class(each).check(game, rendering))
    return [*refused, *own]


@shared_budget()
def make(
    game: Game,
    out: Path,
    options: BuildOptions,
    *,
    progress: Progress | None,
    pool: Executor | None,
    store: Store | None = None,
) -> PendingOutput:
    """All of `build` but the writing. Give the `store` if it is open already."""
    folder = output_folder(Path(out), output_name(game.name, game.edition.name), game.folder)
    if game.unread:
        return PendingOutput(report=checked(game, options), folder=folder)

    assets: set[Read] = set()
    obstacles = _obstacles(game, options, assets)
    counter = ProgressCounter(progress)
    store = (store or open_store(game.folder, Path(out))) if options.cache and options.prints else None
    with ExitStack() as stack:
        if store:
            stack.callback(store.prune)
        workers = CachingPool(pool or stack.enter_context(open_pool(options.jobs)), store, counter.step)
        stack.callback(workers.close)
        state = new_build(game, options, folder, Report.of([*game.findings, *obstacles]), workers, counter)
        output_of = cache(lambda each: stack.enter_context(closing(output_class(each)(state))))
        for each in options.outputs if state.report.ok else ():
            output_of(each).anticipate()
        state.report = with_findings(game, check(game), obstacles)
        wanted = [each for each in options.outputs if state.report.ok or game.plain or each.proof_of]
        if not wanted:
            return PendingOutput(report=state.report, folder=folder)

        require_writable(folder)
        source = source_digest(game, assets, folder)
        state.earlier = partial(earlier_file, folder, entries_of_other_parts(folder, options.only), source)
        outputs = {each: output_of(each) for each in wanted}
        for output in outputs.values():
            output.start()
        _collect(state, {each: outputs[each] for each in wanted if not each.proof_of})
        files = state.publishable_files()
        proofs = _collect(state, {each: outputs[each] for each in wanted if each.proof_of})
    counter.finish()
    # What was too costly to work out only when it came to be printed stands as ?? on the page.
    report = with_findings(game, state.report, total_refusals())
    if report.ok:
        workers.approve()

    pending = partial(PendingOutput, folder=folder, reads=frozenset(workers.reads), rehearsal=state.rehearsal)
    if not (report.ok or game.plain):
        return pending(report=report, files=proofs, parts=[each.part for each in proofs])
    report = with_findings(game, report, (finding for file in files for finding in file.preflight))
    made = [each.part for each in wanted if each.packs] or options.only
    # Each profile's parts are recorded apart, so that a build clears away only its own profile's files.
    prefix = "" if options.profile == "screen" else f"{options.profile} "
    recorded = [replace(file, part=prefix + file.part, source=source) for file in files if file.part in made]
    # An older proof would pass for a proof of the new files, whatever their profile.
    outdated = [each.part for each in OUTPUTS if each.proof_of in options.only]
    parts = [*(prefix + part for part in made), *outdated]
    notes = with_findings(game, Report(), (note for file in files for note in file.notes)).findings
    return pending(report=report, files=[*recorded, *proofs], parts=parts, notes=notes)


def new_build(
    game: Game,
    options: BuildOptions,
    folder: Path,
    report: Report,
    pool: CachingPool,
    counter: ProgressCounter,
) -> Build:
    return Build(
        game=game,
        options=_rendering(options),
        folder=folder,
        report=report,
        pool=pool,
        run_here=pool.run_here,
        begin=pool.begin,
        reuse=pool.reuse,
        expect=counter.expect,
    )


def _collect(state: Build, outputs: Mapping[Registration, Output]) -> list[OutputFile]:
    """The files of outputs that have been started. Their findings join the build's report."""
    first = len(state.files)
    for registration, output in outputs.items():
        state.files += [replace(file, part=registration.part) for file in output.files()]
    files = state.files[first:]
    findings = (finding for file in files for finding in file.findings)
    state.report = with_findings(state.game, state.report, findings)
    return files


def _rendering(options: BuildOptions) -> RenderOptions:
    return RenderOptions(
        paper=PAPERS[options.paper],
        trust_templates=options.trust_templates,
        profile=LOOKS.get(options.profile, options.profile),
        tagged=options.tagged,
    )
