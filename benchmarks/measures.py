"""One function for each row of the table."""

import json
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from statistics import median

import pikepdf

from benchmarks.book import FULL, Size, generate
from benchmarks.books import Book
from benchmarks.cards import must_hold_deck, write_deck
from benchmarks.document import write_document
from benchmarks.edits import Edit, plan_edit
from benchmarks.finish.books import build_book, bundled_games
from benchmarks.finish.faults import Finish
from benchmarks.hidden_library import without_subsetter
from benchmarks.photographs import write_album
from benchmarks.preview import time_saves, time_saves_in_pages
from benchmarks.processes import Run, UnsoundMeasure, run
from benchmarks.release import against_release, as_released, unpack_release
from benchmarks.report import Row
from benchmarks.sides import Rulepress, print_with_chromium, print_with_typst
from benchmarks.typst_book import write_typst
from rulepress.resources import bundled

_RUNS = 5
# Prints of the whole book. For its memory or against Chromium, they stop once they have taken this long in all.
_LONG_RUNS, _LONG_SECONDS = 3, 20


@dataclass(frozen=True)
class Printing:
    """The median time and memory of printing a book from nothing."""

    seconds: float
    memory: float
    book: Book


@dataclass(eq=False)
class Bench:
    """What several rows share is measured once. `pages` gathers the length of each side's book."""

    folder: Path
    size: Size
    shorter: Size
    pages: dict[str, int] = field(default_factory=dict)

    def generated(self, name: str, size: Size) -> Rulepress:
        return Rulepress(generate(self.folder / name, size), self.folder / f"{name}-scratch")

    def bundled_game(self, name: str) -> Rulepress:
        game = self.folder / name / "robots-and-rapiers"
        shutil.copytree(bundled("content") / game.name, game)
        return Rulepress(game, self.folder / f"{name}-scratch")

    @cached_property
    def original(self) -> Path:
        """A copy of the game that no row edits."""
        return generate(self.folder / "original", self.size)

    @cached_property
    def release(self) -> Path | None:
        return unpack_release(self.folder / "release")

    @cached_property
    def ours(self) -> Rulepress:
        return self.generated("book", self.size)

    @cached_property
    def cold(self) -> Printing:
        """This leaves the cache of `ours` full."""
        printing = _build_cold(self.ours)
        self.note(printing.book)
        return printing

    @cached_property
    def document(self) -> Path:
        return write_document(self.original, self.folder / "book.html")

    @cached_property
    def typst_source(self) -> Path:
        return write_typst(self.document, self.folder / "typst.typ")

    @cached_property
    def typst(self) -> Printing:
        return self.print_whole(lambda: print_with_typst(self.typst_source, weigh=True))

    def beside_typst(self, runs: Iterable[float]) -> tuple[float, float]:
        """The median time of each side. A machine's speed drifts, so Typst compiles after each of the runs."""
        like, ours, theirs = self.cold.book, [], []
        for seconds in runs:
            compiled, book = print_with_typst(self.typst_source)
            book.must_resemble(like)
            self.note(book)
            ours.append(seconds)
            theirs.append(compiled.seconds)
        return median(ours), median(theirs)

    def print_whole(self, print_book: Callable[[], tuple[Run, Book]]) -> Printing:
        printing = _repeat_long(print_book)
        printing.book.must_resemble(self.cold.book)
        self.note(printing.book)
        return printing

    @cached_property
    def edit_seconds(self) -> tuple[float, float]:
        edits = (plan_edit(self.ours.game, number, _RUNS) for number in range(_RUNS))
        return self.beside_typst(_rebuild(self, each) for each in edits)

    def note(self, book: Book) -> None:
        self.pages.setdefault(book.maker, book.pages)


def cold(bench: Bench) -> Iterator[Row]:
    side = Rulepress(bench.original, bench.folder / "cold-scratch")
    yield Row("cold build, against Typst", *bench.beside_typst(_cold_builds(bench, side)), 3.5)


def bare(bench: Bench) -> Iterator[Row]:
    side = without_subsetter(Rulepress(bench.original, bench.folder / "bare-scratch"))
    seconds = bench.beside_typst(_cold_builds(bench, side))
    yield Row("cold build without libharfbuzz-subset, against Typst", *seconds, 3.5)


def edit(bench: Bench) -> Iterator[Row]:
    yield Row("rebuild after a one-paragraph edit, against Typst", *bench.edit_seconds, 0.6)


def longer(bench: Bench) -> Iterator[Row]:
    def rebuilds() -> Iterator[float]:
        for number in range(_RUNS):
            before = bench.ours.book().pages
            yield _rebuild(bench, plan_edit(bench.ours.game, number, _RUNS, long=True))
            if bench.ours.book().pages <= before:
                raise UnsoundMeasure("a long edit added no page")

    yield Row("rebuild after an edit that adds a page, against Typst", *bench.beside_typst(rebuilds()), 0.9)


def chromium(bench: Bench) -> Iterator[Row]:
    # The first start makes Chromium's profile, and is not timed.
    blank = bench.document.with_name("blank.html")
    blank.write_text("<p>Warming up", encoding="utf-8")
    print_with_chromium(blank)
    against = bench.print_whole(lambda: print_with_chromium(bench.document)).seconds
    measure = "rebuild after a one-paragraph edit, against Chromium"
    yield Row(measure, bench.edit_seconds[0], against, 1, target="faster")


def unchanged(bench: Bench) -> Iterator[Row]:
    cold_seconds, before = bench.cold.seconds, bench.ours.book()
    runs = [bench.ours.build() for _ in range(_RUNS)]
    if bench.ours.book() != before:
        raise UnsoundMeasure("a rebuild with nothing changed gave another book")
    yield Row("rebuild with nothing changed, against cold", _seconds(runs), cold_seconds, 0.05)


def check(bench: Bench) -> Iterator[Row]:
    side = Rulepress(bench.original, bench.folder / "check-scratch")
    yield Row("`check` of the book, against Typst", *bench.beside_typst(_cold_checks(side)), 0.2)


def start(bench: Bench) -> Iterator[Row]:
    seconds = median(_cold_checks(bench.bundled_game("start")))
    # A claim's "about" allows a twentieth, and so does this one.
    yield Row("`check` of Robots & Rapiers, start-up included", seconds, None, 1.05, target="about 1 s")
    if bench.release:
        side = Rulepress(bench.release.parent / "content/robots-and-rapiers", bench.folder / "first-scratch")
        measure = "`check` of the first release's Robots & Rapiers, against that release"
        in_turn = zip(_cold_checks(side), _cold_checks(as_released(side, bench.release)), strict=True)
        ours, released = zip(*in_turn, strict=True)
        yield Row(measure, median(ours), median(released), 1)


def preview(bench: Bench) -> Iterator[Row]:
    seconds = median(time_saves(bench.bundled_game("preview"), _RUNS))
    yield Row("save to refreshed preview, Robots & Rapiers", seconds, None, 0.5, target="0.5 s or less")


def pages(bench: Bench) -> Iterator[Row]:
    # Typst waits for the last save, since after each the server goes on to print the whole book.
    saves = time_saves_in_pages(bench.generated("pages", bench.size), _RUNS)
    yield Row("save to the edited page in the page view, against Typst", *bench.beside_typst(saves), 0.25)


def scaling(bench: Bench) -> Iterator[Row]:
    long, short = bench.cold, _build_cold(bench.generated("shorter", bench.shorter))
    measure = f"time per page, {long.book.pages} pages against {short.book.pages}"
    yield Row(measure, long.seconds / long.book.pages, short.seconds / short.book.pages, 1.2, "ms")


def memory(bench: Bench) -> Iterator[Row]:
    yield Row("peak memory, against Typst", bench.cold.memory, bench.typst.memory, 1, "MB", "less")


def size(bench: Bench) -> Iterator[Row]:
    yield Row(
        "size of the PDF, against Typst", bench.cold.book.size, bench.typst.book.size, None, "KB", "none"
    )


def photographs(bench: Bench) -> Iterator[Row]:
    """The book and the site, as a plain `build` makes them."""
    count = 40 if bench.size == FULL else 2
    side = Rulepress(write_album(bench.folder / "album", count), bench.folder / "album-scratch")
    built = run(side.command("build", "--out", side.scratch / "output"), side.environment, weigh=True)
    file = side.scratch / "output/album/rulebook.pdf"
    with pikepdf.open(file) as pdf:
        found = sum(
            isinstance(each, pikepdf.Stream) and each.get("/Subtype") == "/Image" for each in pdf.objects
        )
    if found != count:
        raise UnsoundMeasure(f"the book has {found} of its {count} photographs")
    album = f"{count} photographs of 24 megapixels"
    yield Row(f"size of the PDF, {album}", file.stat().st_size, None, 25e6, "MB", "under 25 MB")
    yield Row(f"peak memory, {album}", built.memory, None, 500e6, "MB", "under 500 MB")


def cards(bench: Bench) -> Iterator[Row]:
    count = 1000 if bench.size == FULL else 20

    def printed(side: Rulepress) -> Run:
        command = side.command("build", "--only", "cards", "--out", side.scratch / "output")
        measured = run(command, side.environment, weigh=True)
        must_hold_deck(side.scratch / "output/deck/cards.pdf", count)
        return measured

    side = Rulepress(write_deck(bench.folder / "deck", count), bench.folder / "deck-scratch")
    ours = printed(side)
    released = printed(as_released(side, bench.release)) if bench.release else None
    yield against_release(
        f"cold build of {count:,} cards", ours.seconds, released.seconds if released else None
    )
    yield against_release(
        f"peak memory, {count:,} cards", ours.memory, released.memory if released else None, "MB"
    )


def sheets(bench: Bench) -> Iterator[Row]:
    """Both sides print the release's own copy of the game, in one process, so the time is that of one core."""
    game = (bench.release.parent / "content" if bench.release else bundled("content")) / "robots-and-rapiers"
    characters = len(list(game.glob("characters/*.yaml")))

    def seconds_each(side: Rulepress) -> float:
        out = side.scratch / "output"
        measured = run(
            side.command("build", "--only", "sheets", "--jobs", "1", "--out", out), side.environment
        )
        if (filled := len(list(out.glob("*/characters/*.pdf")))) != characters:
            raise UnsoundMeasure(f"{filled} of {characters} characters were printed")
        return measured.seconds / len(list(out.rglob("*.pdf")))

    side = Rulepress(game, bench.folder / "sheets-scratch")
    released = seconds_each(as_released(side, bench.release)) if bench.release else None
    yield against_release("one PDF sheet of Robots & Rapiers", seconds_each(side), released)


def dice(bench: Bench) -> Iterator[Row]:
    def timed(side: str) -> list[float]:
        command = [sys.executable, "-m", "benchmarks.dice", side]
        seconds: list[float] = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
        return seconds

    ours, theirs = zip(*[(timed("rulepress"), timed("icepool")) for _ in range(_RUNS)], strict=True)
    yield Row(
        f"{len(ours[0])} questions of odds, against icepool",
        median(map(sum, ours)),
        median(map(sum, theirs)),
        2,
    )
    yield Row("the slowest of those questions", median(map(max, ours)), None, 2, target="under 2 s")


def finish(bench: Bench) -> Iterator[Row]:
    bench.folder.mkdir(parents=True, exist_ok=True)
    books = {game.name: Finish(build_book(game, bench.folder)) for game in bundled_games()}
    grids, loose = [book.off_grid() for book in books.values()], books["robots-and-rapiers"].loose()
    off_grid = sum(len(each.faults) for each in grids) / sum(each.total for each in grids)
    yield Row(
        "body lines that share no baseline with the next column", off_grid, None, 0.1, "%", "10% or less"
    )
    measure = "justified lines with spaces over twice normal, Robots & Rapiers"
    yield Row(measure, len(loose.faults) / loose.total, None, 0.03, "%", "3% or less")
    for measure, find in {
        "columns over a fifth empty in mid-chapter": Finish.holes,
        "chapters, contents and indexes that spill a few lines": Finish.spills,
        "short boxes and roll tables split, and headings parted": Finish.splits,
    }.items():
        yield Row(measure, sum(len(list(find(book))) for book in books.values()), None, 0, "", "none")


MEASURES = {
    measure.__name__: measure
    for measure in (
        cold,
        bare,
        edit,
        longer,
        chromium,
        unchanged,
        check,
        start,
        preview,
        pages,
        scaling,
        memory,
        size,
        photographs,
        cards,
        sheets,
        dice,
        finish,
    )
}


def _build_cold(side: Rulepress) -> Printing:
    def build() -> tuple[Run, Book]:
        side.forget()
        return side.build(weigh=True), side.book()

    return _repeat_long(build)


def _rebuild(bench: Bench, change: Edit) -> float:
    cold_book = bench.cold.book
    change.save()
    measured, book = bench.ours.build(), bench.ours.book()
    book.must_hold(change.word)
    if book.pages < cold_book.pages - 1:
        raise UnsoundMeasure(f"an edit left {book.pages} of {cold_book.pages} pages")
    return measured.seconds


def _cold_builds(bench: Bench, side: Rulepress) -> Iterator[float]:
    for _ in range(_LONG_RUNS):
        side.forget()
        seconds = side.build().seconds
        if side.book() != bench.cold.book:
            raise UnsoundMeasure("two cold builds gave different books")
        yield seconds


def _cold_checks(side: Rulepress) -> Iterator[float]:
    for _ in range(_RUNS):
        side.forget()
        yield side.check().seconds


def _repeat_long(print_book: Callable[[], tuple[Run, Book]]) -> Printing:
    runs: list[Run] = []
    while len(runs) < _LONG_RUNS and sum(run.seconds for run in runs) < _LONG_SECONDS:
        measured, book = print_book()
        runs.append(measured)
    return Printing(_seconds(runs), median(run.memory for run in runs), book)


def _seconds(runs: Sequence[Run]) -> float:
    return median(run.seconds for run in runs)
