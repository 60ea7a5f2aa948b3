"""Builds a game: check it, print it, and put the files in place."""

from collections.abc import Iterable, Iterator
from concurrent.futures import Executor
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from pathlib import Path

from rulepress.checks import check
from rulepress.checks.coverage import coverage
from rulepress.checks.suppressions import unsilenced
from rulepress.findings import Finding, Report
from rulepress.game.game import Game
from rulepress.game.sizes import PAPERS
from rulepress.pdf.system import require_libraries
from rulepress.pipeline.jobs import Job, Product, Progress, run_jobs
from rulepress.pipeline.names import file_name, file_names
from rulepress.pipeline.options import PROOF, BuildOptions
from rulepress.pipeline.output import publish, require_writable
from rulepress.pipeline.pool import open_pool
from rulepress.pipeline.result import BuildResult, WrittenFile
from rulepress.render.printable import RenderOptions
from rulepress.render.site import render_site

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
    folder = Path(out) / file_name(game.name)
    report = _with(game, check(game), _unused_templates(game, options))
    if not (report.ok or game.plain or options.proof):
        return BuildResult(report=report, folder=folder)

    require_writable(folder)
    products: list[Product] = []
    proofs: list[Product] = []
    with nullcontext(pool) if pool else open_pool(options.jobs) as workers:
        if report.ok or game.plain:
            products = _make(game, options, workers, progress or _quietly, folder)
            report = _with(game, report, (finding for product in products for finding in product.findings))
        if options.proof:
            proof, report = _proof(game, options, report, workers)
            proofs = [proof]

    if report.ok or game.plain:
        _publish(folder, products, proofs, options)
        report = _with(game, report, (finding for product in products for finding in product.preflight))
    elif proofs:
        products = []
        publish(folder, proofs, [PROOF])
    else:
        return BuildResult(report=report, folder=folder)
    files = (
        WrittenFile(path=folder / each.path, pages=each.pages, size=len(each.data))
        for each in (*products, *proofs)
    )
    return BuildResult(report=report, folder=folder, files=tuple(files))


def _publish(
    folder: Path, products: Iterable[Product], proofs: Iterable[Product], options: BuildOptions
) -> None:
    """Each profile's parts are recorded apart, so that a build clears away only its own profile's files.

    A new book of any profile clears away an older proof, which would pass for a proof of it.
    """
    prefix = "" if options.profile == "screen" else f"{options.profile} "
    recorded = [replace(product, part=prefix + product.part) for product in products]
    outdated = [PROOF] if "book" in options.only else []
    publish(folder, [*recorded, *proofs], [*(prefix + part for part in options.only), *outdated])


def _rendering(options: BuildOptions) -> RenderOptions:
    return RenderOptions(
        paper=PAPERS[options.paper],
        trust_templates=options.trust_templates,
        profile=options.profile,
        tagged=options.tagged,
    )


def _proof(game: Game, options: BuildOptions, report: Report, pool: Executor) -> tuple[Product, Report]:
    """The report gains what the proof shows: the warnings of coverage, and the faults of its layout."""
    require_libraries()
    # Imported late, for the same reason as in `_jobs`.
    from rulepress.pipeline.proof import make_proof

    completed = partial(_with, game, _with(game, report, coverage(game).findings))
    proof = make_proof(game, _rendering(options), completed, pool)
    return proof, completed(proof.findings)


def _make(
    game: Game, options: BuildOptions, pool: Executor, progress: Progress, folder: Path
) -> list[Product]:
    """The products, in an order that does not depend on which worker was quickest."""
    rendering = _rendering(options)
    if options.profile == "print":
        require_libraries()
        # Imported late, for the same reason as in `_jobs`.
        from rulepress.pipeline.press import Press

        return Press(game, rendering, folder, pool).products(options.only, progress)
    jobs = _jobs(game, options, rendering)
    total = len(jobs) + ("site" in options.only)
    progress(0, total, game.name)
    printed: dict[str, Product] = {}
    for product in run_jobs(jobs, pool):
        printed[product.path] = product
        progress(len(printed), total, product.path)
    products = [printed[job.path] for job in jobs]
    if "site" in options.only:
        site = render_site(game, rendering, file_names(game.rules.sheets))
        products += [Product(part="site", path=f"site/{path}", data=site[path]) for path in sorted(site)]
        progress(total, total, "site")
    return products


def _jobs(game: Game, options: BuildOptions, rendering: RenderOptions) -> list[Job]:
    if set(options.only) == {"site"}:
        return []
    require_libraries()
    # Imported late: it loads WeasyPrint, which is slow to load and which the site does not need.
    from rulepress.pipeline.plan import plan_jobs

    return plan_jobs(game, options.only, rendering)


def _unused_templates(game: Game, options: BuildOptions) -> Iterator[Finding]:
    if not (options.trust_templates or game.plain) and (game.folder / "templates").is_dir():
        message = "the game's templates/ were not used, because templates are programs"
        hint = "if you trust their author, build with --trust-templates"
        yield Finding("templates-untrusted", message, game.settings.location, "warning", hint=hint)


def _with(game: Game, report: Report, findings: Iterable[Finding]) -> Report:
    """Add findings, except where the report has already said the same of a line in other words."""
    known = {(each.code, each.location.file, each.location.line) for each in report.findings}
    new = [
        each
        for each in unsilenced(game, findings)
        if (each.code, each.location.file, each.location.line) not in known
    ]
    return Report.of([*report.findings, *new], report.checked)


def _quietly(done: int, total: int, label: str) -> None:
    """Progress that nobody watches."""
