import shutil
import subprocess
import sys
from itertools import pairwise

import pytest

from rulepress import RulepressError, load
from rulepress.pipeline.build import build
from rulepress.pipeline.options import BuildOptions
from rulepress.pipeline.pool import open_pool
from support.builds import contents
from support.games import SAMPLE, write_game
from support.pdfs import Pdf

SITE = BuildOptions(only=["site"], jobs=1)
BOOK = BuildOptions(only=["book"], jobs=1)
CHAPTER = "# Rowing\n\nEach oar counts for [{}]{{= 1 + 1}} strokes.\n"


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    steps = []
    out = tmp_path_factory.mktemp("out")
    return build(load(SAMPLE), out, BuildOptions(jobs=1), progress=lambda *step: steps.append(step)), steps


def test_the_sample_builds_with_every_kind_of_file(sample):
    result, _ = sample
    written = {file.path.relative_to(result.folder).as_posix() for file in result.files}
    assert result.report.findings == ()
    assert result.folder.name == SAMPLE.name
    assert written >= {"rulebook.pdf", "reference.pdf", "cards.pdf", "site/index.html"}
    assert written >= {f"sheets/{name}.pdf" for name in load(SAMPLE).rules.sheets}
    assert written >= {f"characters/{file.stem}.pdf" for file in SAMPLE.glob("characters/*.yaml")}
    assert written == {path for path in contents(result.folder) if not path.startswith(".")}


def test_the_result_gives_true_sizes_and_page_counts(sample):
    for file in sample[0].files:
        assert file.size == file.path.stat().st_size
        assert file.pages == (len(Pdf(file.path)) if file.path.suffix == ".pdf" else None)


def test_progress_counts_up_to_its_total(sample):
    _, steps = sample
    done = [done for done, _ in steps]
    assert done == sorted(done)
    assert [done == total for done, total in steps] == [False] * (len(steps) - 1) + [True]


def test_progress_moves_with_each_chapter(tmp_path):
    game = write_game(tmp_path / "game", {f"chapters/{n}.md": f"# Part {n}\n\nRow.\n" for n in range(6)})
    shares = []
    build(load(game), tmp_path / "out", BOOK, progress=lambda done, total: shares.append(done / total))
    assert shares == sorted(shares)
    assert max(after - before for before, after in pairwise([0, *shares])) < 1 / 6


def test_workers_write_the_same_bytes_from_a_copy_elsewhere_and_serve_a_second_game(sample, tmp_path):
    copy = shutil.copytree(SAMPLE, tmp_path / "else where" / SAMPLE.name)
    other = write_game(tmp_path / "other", {"chapters/1.md": CHAPTER.format(2)})
    with open_pool(2) as pool:
        first, second = [build(load(game), tmp_path / "out", pool=pool) for game in (copy, other)]
    alone, shared = contents(sample[0].folder), contents(first.folder)
    assert [path for path in alone | shared if alone.get(path) != shared.get(path)] == []
    assert "Each oar counts for 2 strokes." in Pdf(second.folder / "rulebook.pdf").text


def test_paper_sets_the_reference_and_the_cards(tmp_path):
    result = build(load(SAMPLE), tmp_path, BuildOptions(only=["book", "cards"], paper="a4", jobs=1))
    assert [file.path.name for file in result.files] == ["rulebook.pdf", "reference.pdf", "cards.pdf"]
    for file in result.files[1:]:
        assert sorted(Pdf(file.path).size()) == pytest.approx([595.3, 841.9], abs=0.1)


def test_a_wrong_number_leaves_earlier_output_as_it_was(tmp_path):
    game = write_game(tmp_path / "game", {"chapters/1.md": CHAPTER.format(2)})
    before = contents(build(load(game), tmp_path / "out", SITE).folder)
    write_game(game, {"chapters/1.md": CHAPTER.format(3)})
    result = build(load(game), tmp_path / "out", SITE)
    assert [(each.code, each.location.line) for each in result.report.errors] == [("claim-mismatch", 3)]
    assert (result.files, contents(result.folder)) == ((), before)


def test_a_layout_error_names_its_line_and_writes_nothing(tmp_path):
    files = {
        "chapters/1.md": "# Rowing\n\nFine.\n\n> " + "Too long by far. " * 40,
        "styles/tight.css": "blockquote { height: 1em; overflow: hidden }",
    }
    result = build(load(write_game(tmp_path / "game", files)), tmp_path / "out", BOOK)
    assert {(each.location.file.name, each.location.line) for each in result.report.errors} == {("1.md", 5)}
    assert not (tmp_path / "out").exists()


def test_plain_markdown_is_reported_and_built_anyway(tmp_path):
    (tmp_path / "notes.md").write_text(CHAPTER.format(3) + "\n![A map](map.png)\n", encoding="utf-8")
    result = build(load(tmp_path / "notes.md"), tmp_path / "out", BOOK)
    assert [each.location.line for each in result.report.errors] == [3, 5]
    assert "counts for 3 strokes" in Pdf(tmp_path / "out/notes/rulebook.pdf").text


def test_a_file_that_the_game_no_longer_makes_is_removed(tmp_path):
    game = write_game(tmp_path / "game", {"chapters/1.md": CHAPTER.format(2), "reference.md": "Row."})
    folder = build(load(game), tmp_path / "out", BOOK).folder
    (game / "reference.md").unlink()
    build(load(game), tmp_path / "out", SITE)
    assert (folder / "reference.pdf").exists()
    build(load(game), tmp_path / "out", BOOK)
    assert not (folder / "reference.pdf").exists()
    assert (folder / "site/index.html").exists()


@pytest.mark.parametrize(("trust", "codes"), [(False, ["templates-untrusted"]), (True, [])])
def test_templates_that_were_not_used_get_a_warning(tmp_path, trust, codes):
    game = write_game(tmp_path / "game", {"chapters/1.md": CHAPTER.format(2), "templates/a.html": ""})
    result = build(load(game), tmp_path / "out", BuildOptions(only=["site"], trust_templates=trust))
    assert [each.code for each in result.report.warnings] == codes
    assert result.files


def test_an_output_folder_that_cannot_be_made(tmp_path):
    (tmp_path / "out").touch()
    with pytest.raises(RulepressError, match="cannot write to"):
        build(load(SAMPLE), tmp_path / "out")


def test_checking_and_building_the_site_do_not_load_weasyprint(tmp_path):
    script = (
        "import sys, rulepress.checks\n"
        "from rulepress.pipeline.build import BuildOptions, build\n"
        "assert build(rulepress.load(sys.argv[1]), sys.argv[2], BuildOptions(only=['site'])).files\n"
        "assert 'weasyprint' not in sys.modules\n"
    )
    subprocess.run([sys.executable, "-c", script, SAMPLE, tmp_path], check=True)
