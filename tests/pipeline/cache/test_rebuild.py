"""The shortcut that skips loading when nothing has changed."""

import os
import shutil
import subprocess
import sys

import pytest

from rulepress import files
from rulepress.pipeline import build as pipeline
from rulepress.pipeline import rebuild as rebuilding
from rulepress.source import load as loading
from support.builds import contents, rebuild
from support.games import edit, write_files, write_game

FLAG = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><rect width="{}" height="9"/></svg>'


@pytest.fixture
def game(tmp_path):
    texts = {"chapters/1.md": "# Rowing\n\nPull.\n", "templates/a.html": "", ".git/index": "one"}
    return write_game(tmp_path / "game", texts)


@pytest.fixture
def loads(monkeypatch):
    paths, load = [], loading.load
    monkeypatch.setattr(
        loading, "load", lambda path, *more, **options: paths.append(path) or load(path, *more, **options)
    )
    return paths


def site(game, **options):
    return rebuild(game, game / "output", only=["site"], **options)


def test_an_unchanged_game_reports_the_same_and_gets_its_output_back(game, loads):
    first = site(game)
    written = contents(first.folder)
    assert [each.code for each in first.report.findings] == ["templates-untrusted"]
    write_files(game, {".git/index": "two", "output/game/site/index.html": "altered"})
    os.utime(game / "chapters/1.md", (0, 0))
    again = site(game, jobs=3)
    assert [each.code for each in again.report.findings] == ["templates-untrusted", "output-kept"]
    assert (again.files, contents(first.folder)) == (
        first.files,
        written | {"kept/site/index.html": b"altered"},
    )
    shutil.rmtree(game / "output")
    assert (site(game), contents(first.folder)) == (first, written)
    assert len(loads) == 1


def test_options_are_part_of_the_key(game):
    assert site(game).report.findings
    assert not site(game, trust_templates=True).report.findings


def test_an_empty_folder_counts(game):
    (game / "templates/a.html").unlink()
    assert site(game).report.findings
    (game / "templates").rmdir()
    assert not site(game).report.findings


@pytest.mark.parametrize(
    ("address", "real"),
    [
        (".art/flag.svg", ".art/flag.svg"),
        ("output/game/flag.svg", "output/game/flag.svg"),
        ("linked.svg", ".art/flag.svg"),
    ],
)
def test_a_picture_in_a_hidden_folder_or_in_the_output_counts(game, address, real):
    (game / "linked.svg").symlink_to(game / real)
    edit(game / "chapters/1.md", "Pull.", f"![A flag](../{address})")
    for width in (1, 2):
        write_files(game, {real: FLAG.format(width)})
        assert FLAG.format(width).encode() in contents(site(game).folder / "site").values()


def test_an_edit_during_a_build_is_not_lost(game, monkeypatch):
    def make_after_a_save(*arguments, **options):
        edit(game / "chapters/1.md", "Pull.", "Push.")
        return make(*arguments, **options)

    make = pipeline.make
    with monkeypatch.context() as patch:
        patch.setattr(pipeline, "make", make_after_a_save)
        site(game)
    assert any(b"Push." in data for data in contents(site(game).folder).values())


def test_a_game_with_a_huge_file_is_built_without_the_shortcut(game, loads, monkeypatch):
    monkeypatch.setattr(files, "MAX_HASHED_BYTES", 10)
    assert site(game) == site(game)
    assert len(loads) == 2


def test_a_damaged_cache_is_rebuilt_without_complaint(game, cache_folder, capfd):
    first = rebuild(game, game / "output", only=["book"])
    written = contents(first.folder)
    for number, file in enumerate(cache_folder.iterdir()):
        data = file.read_bytes()
        file.write_bytes([data[:-9], data[::-1], data[:-9] + bytes([data[-9] ^ 1]) + data[-8:]][number % 3])
    assert (rebuild(game, game / "output", only=["book"]), contents(first.folder)) == (first, written)
    assert capfd.readouterr() == ("", "")


def test_the_command_is_quiet_when_piped_and_can_do_without_a_cache(game, cache_folder):
    def run(*options):
        command = [sys.executable, "-m", "rulepress", "build", "--only", "site", *options]
        done = subprocess.run(command, capture_output=True, cwd=game, check=True)
        assert done.stderr == b""
        return done.stdout

    cold = run("--no-cache")
    assert b"templates-untrusted" in cold
    assert not cache_folder.exists()
    assert run() == run() == cold
    # The build, and the two files that it parsed.
    assert len(list(cache_folder.iterdir())) == 3


def test_a_build_that_lays_nothing_out_does_not_load_weasyprint(game, tmp_path):
    write_files(game, {"reference.md": "Row."})
    script = (
        "import sys, rulepress\n"
        "assert rulepress.build(rulepress.load(sys.argv[1]), sys.argv[2], only=['book'], jobs=1).files\n"
        "print('weasyprint' in sys.modules)\n"
    )
    command = [sys.executable, "-c", script, game, tmp_path / "out"]
    assert [subprocess.check_output(command).strip() for _ in range(2)] == [b"True", b"False"]


def test_a_book_leaves_the_next_build_a_rehearsal_with_its_styles(game, tmp_path, monkeypatch):
    given = []
    monkeypatch.setattr(rebuilding, "warm_up", lambda pool, rehearsal: given.append(rehearsal))
    write_files(game, {"styles/own.css": "p { color: red }"})
    rebuild(game, tmp_path / "out", only=["book"])
    edit(game / "chapters/1.md", "Pull.", "Push.")
    rebuild(game, tmp_path / "out", only=["book"])
    first, second = given
    with files.recording(set()) as reads:
        second()
    assert first is None
    assert game / "styles/own.css" in {read.path for read in reads}
