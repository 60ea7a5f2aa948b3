"""Signals, kills, full disks and rival builds, through the real command line."""

import os
import shutil
import signal
import subprocess
import sys
from contextlib import suppress

import psutil
import pytest

from support.builds import contents
from support.faults import COMMAND, paused, resume, run
from support.games import write_files, write_game

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals and limits")

# A version of the game with a sheet, which would make each site slow to build.
PLAYED = {"rules/core.yaml": "sheets: {hero: {fields: {name: {type: text}}}}"}
SITE = ("build", "game", "--only", "site")
BOOK = ("build", "game", "--only", "book", "--jobs", "2")
SHEET = ("character", "sheet", "played/game", "ash.yaml")
IMPORTING = ("import", "typer", 1)
CHECKING = ("open", "core.yaml", 2)
# A worker has answered with the first of the book's layouts.
LAYING_OUT = ("pickle.find_class", "Segment", 1)
STAGING = ("open", ".rulepress-stage/new", 1)
SWAPPING = ("os.rename", ".rulepress-stage", 2)


def write_version(folder, chapter):
    shutil.rmtree(folder / "game", ignore_errors=True)
    chapters = {f"chapters/{n}-{chapter}.md": f"# {chapter} {n}\n\nText." for n in (1, 2, 3)}
    write_game(folder / "game", {"rules/core.yaml": "values: {pace: 1}", **chapters})


@pytest.fixture(scope="module")
def sites(tmp_path_factory):
    """The output of an old and a new version of a game, each built with no trouble."""
    built = {}
    for age in ("old", "new"):
        write_version(folder := tmp_path_factory.mktemp(age), age)
        assert run(*SITE, cwd=folder).returncode == 0
        built[age] = contents(folder / "output/game")
    return built


@pytest.fixture
def out(tmp_path, monkeypatch, sites):
    """The old version's output, with the new version beside it. Nothing may be left in the temporary folder."""
    write_version(tmp_path, "new")
    write_game(tmp_path / "played/game", PLAYED)
    write_files(tmp_path, {"ash.yaml": "sheet: hero\nname: Ash"})
    (tmp_path / "temp").mkdir()
    monkeypatch.setenv("TMPDIR", str(tmp_path / "temp"))
    monkeypatch.delenv("RULEPRESS_TRACEBACK")
    monkeypatch.chdir(tmp_path)
    yield write_files(tmp_path / "output/game", sites["old"])
    assert list((tmp_path / "temp").iterdir()) == []


@pytest.mark.parametrize(
    ("command", "moment", "names", "age"),
    [
        (SITE, IMPORTING, "SIGINT", "old"),
        (BOOK, CHECKING, "SIGTERM", "old"),
        (BOOK, LAYING_OUT, "SIGINT SIGINT", "old"),
        (SHEET, ("open", "rulepress-fonts-", 2), "SIGHUP", "old"),
        (SITE, STAGING, "SIGTERM", "new"),
        (SITE, SWAPPING, "SIGINT SIGINT", "new"),
    ],
)
def test_a_signal_leaves_one_whole_version_and_no_worker(out, sites, command, moment, names, age):
    with paused(moment, *command) as process:
        for name in names.split():
            os.killpg(process.pid, number := getattr(signal, name))
        assert resume(process) == (128 + number, "")
    assert contents(out) == sites[age]


def test_a_stopped_build_gives_the_terminal_its_cursor_back(out):
    screen, terminal = os.openpty()
    with subprocess.Popen([*COMMAND, *BOOK], stderr=terminal, env={**os.environ, "TERM": "xterm"}) as process:
        os.close(terminal)
        shown = b""
        while b"\x1b[?25l" not in shown:
            shown += os.read(screen, 999)
        process.terminate()
        with suppress(OSError):
            while more := os.read(screen, 999):
                shown += more
    os.close(screen)
    assert (process.returncode, b"\x1b[?25h" in shown) == (128 + signal.SIGTERM, True)


def test_a_killed_build_takes_its_workers_with_it(out, sites):
    with paused(LAYING_OUT, *BOOK) as process:
        assert psutil.Process(process.pid).children()
        process.kill()
        assert resume(process) == (-signal.SIGKILL, "")
    assert contents(out) == sites["old"]


def test_a_killed_worker_is_a_message(out, sites):
    with paused(LAYING_OUT, *BOOK) as process:
        for worker in psutil.Process(process.pid).children():
            worker.kill()
        status, errors = resume(process)
    assert (status, errors.count("\n"), "worker process was killed" in errors) == (2, 1, True)
    assert contents(out) == sites["old"]


def test_any_later_command_that_writes_finishes_a_killed_swap(out, sites):
    with paused(SWAPPING, *SITE) as process:
        process.kill()
        resume(process)
    assert sites["old"].keys() & sites["new"].keys() <= contents(out).keys()
    assert contents(out)["site/index.html"] != sites["new"]["site/index.html"]
    assert "no findings" in run(*SHEET).stdout
    found = contents(out)
    assert {path for path, _ in found.items() ^ sites["new"].items()} == {
        ".rulepress-manifest.json",
        "characters/ash.pdf",
    }


def test_two_versions_built_at_once_leave_the_later_whole(out, sites, tmp_path):
    write_version(tmp_path / "other", "old")
    rival = ("build", "other/game", "--only", "site")
    with paused(SWAPPING, *SITE) as first, paused(("fcntl.flock", "", 2), *rival) as second:
        # The second has been refused the lock once.
        assert (resume(first), resume(second)) == ((0, ""), (0, ""))
    assert contents(out) == sites["old"]


@pytest.mark.parametrize(
    ("command", "reason"), [(SITE, "Earlier output is as it was"), (SHEET, "cannot print")]
)
def test_a_disk_with_no_room(out, sites, command, reason):
    """The limit holds for the cache, the temporary folder and the output alike."""
    limited = ["sh", "-c", 'ulimit -f 8; exec "$@"', "sh", sys.executable, "-B", *COMMAND[1:], *command]
    result = subprocess.run(limited, capture_output=True, encoding="utf-8", check=False)
    assert (result.returncode, result.stderr.count("\n"), reason in result.stderr) == (2, 1, True)
    assert contents(out) == sites["old"]


def test_a_closed_pipe_changes_neither_the_work_nor_the_status(out, sites, tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    write_game(tmp_path / "broken", {"chapters/1.md": "# One\n\n" + "[3]{= 1 + 1}\n" * 200})
    with os.fdopen(writer, "wb") as pipe:
        result = run("build", "broken", *SITE[1:], stdout=pipe)
    assert (result.returncode, result.stderr) == (1, "")
    assert contents(out) == sites["new"]


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_output_that_cannot_be_stored_is_a_failure(out):
    with open("/dev/full", "wb") as full:  # noqa: PTH123
        result = run("character", "new", "played/game", stdout=full)
    assert (result.returncode, "standard output is incomplete" in result.stderr) == (2, True)


@pytest.mark.parametrize(("folder", "site"), [(".", "game/site"), ("game", "game/game/site")])
def test_output_in_the_game_s_own_folder_changes_no_source(out, sites, tmp_path, folder, site):
    sources = contents(tmp_path / "game")
    for _ in range(2):
        assert "no findings" in run(*SITE, "--out", folder).stdout
    assert sources.items() <= contents(tmp_path / "game").items()
    assert contents(tmp_path / site) == {p[5:]: data for p, data in sites["new"].items() if p[:5] == "site/"}


def test_a_sheet_that_was_written_on_is_kept(out):
    write_files(out, {"characters/ash.pdf": b"filled in"})
    result = run(*SHEET)
    assert (result.returncode, "warning[output-kept]" in result.stdout) == (0, True)
    assert "--> output/game/kept/characters/ash.pdf" in result.stdout
    assert (out / "kept/characters/ash.pdf").read_bytes() == b"filled in"
    assert (out / "characters/ash.pdf").read_bytes().startswith(b"%PDF")
