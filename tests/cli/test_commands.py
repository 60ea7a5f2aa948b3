import json
import subprocess
import sys

import pytest

from support import faults
from support.commands import run
from support.games import SAMPLE, copy_game, edit, write_game


@pytest.fixture
def wrong(tmp_path):
    game = copy_game(SAMPLE, tmp_path)
    edit(game / "chapters/1-travel.md", "[75%]", "[71%]")
    return game


def test_a_finding_reads_like_a_compiler_s(wrong):
    result = faults.run("check", cwd=wrong)
    assert result.returncode == 1
    assert result.stdout.split("\n")[:5] == [
        "error[claim-mismatch]: the text says 71%, and the rules give 75% (3/4)",
        "  --> chapters/1-travel.md:4:8",
        " 4 | score [71%]{= chance(hits(2) >= 1)} of the time.[^dice] See [the market](#market) before you leave.",
        "   |        ^^^",
        "  note: hits is defined at rules/core.yaml:9",
    ]


def test_json(wrong):
    report = json.loads(run("check", "--format", "json", cwd=wrong).stdout)
    [finding] = report["findings"]
    assert report["checked"] > 20
    assert finding.pop("message").startswith("the text says 71%")
    assert finding == {
        "severity": "error",
        "code": "claim-mismatch",
        "file": "chapters/1-travel.md",
        "line": 4,
        "column": 8,
        "found": "71%",
        "expected": "75%",
    }


def test_warnings_fail_only_when_strict(tmp_path):
    game = copy_game(SAMPLE, tmp_path)
    edit(game / "chapters/2-traders.md", "[ten]{= budget}", "[10]{= 10}")
    assert [run("check", game, *flags).returncode for flags in ((), ("--strict",))] == [0, 1]


def test_a_wrong_number_stops_the_build(wrong, tmp_path):
    result = run("build", wrong, "--out", tmp_path / "out")
    assert result.returncode == 1
    assert "1-travel.md:4:8" in result.stdout
    assert not (tmp_path / "out").exists()


def test_a_build_says_what_it_wrote(tmp_path):
    result = run("build", SAMPLE, "--only", "site", cwd=tmp_path)
    assert "output/sample/site/index.html" in result.stdout
    assert (tmp_path / "output/sample/site/index.html").is_file()


@pytest.mark.parametrize(
    "arguments", [("check", "no-such-game"), ("build", SAMPLE, "--only", "boook"), ("eval",)]
)
def test_wrong_usage_exits_with_2(arguments):
    result = faults.run(*arguments)
    assert result.returncode == 2
    assert "Traceback" not in result.stderr


@pytest.mark.parametrize(
    ("expression", "printed"),
    [("characters.zoe.stamina", "8"), ("-chance(hits(2) == 2)", "-1/4"), ("target > 3", "true")],
)
def test_eval_prints_the_value_alone(expression, printed):
    assert run("eval", SAMPLE, expression).stdout == printed + "\n"


def test_eval_explains_a_failure():
    result = run("eval", SAMPLE, "1 + targit")
    assert (result.returncode, result.stdout) == (1, "")
    assert 'did you mean "target"' in result.stderr


@pytest.mark.parametrize(
    ("rows", "printed", "code"),
    [("cost\n2\n", "0\n", "missing-column"), ("name,cost\nA,2\nB,3\nTotal,5\n", "3\n", "doubtful-cell")],
)
def test_eval_shows_a_fault_that_its_value_rests_on(tmp_path, rows, printed, code):
    table = "tables: {kit: {columns: {name: Item, cost: Cost}, rows: kit.csv}}"
    result = run("eval", write_game(tmp_path, {"rules/a.yaml": table, "rules/kit.csv": rows}), "len(kit)")
    assert result.stdout == printed
    assert f"[{code}]" in result.stderr


def test_odds():
    rows = [line.split() for line in run("odds", "hits(2)", "--game", SAMPLE).stdout.splitlines()]
    assert [row[:4] for row in rows[1:4]] == [
        ["0", "25.00%", "1/4", "100.00%"],
        ["1", "50.00%", "1/2", "75.00%"],
        ["2", "25.00%", "1/4", "25.00%"],
    ]
    assert len(rows[2][4]) == 2 * len(rows[1][4])


def test_check_imports_only_what_it_needs():
    command = [sys.executable, "-X", "importtime", "-m", "rulepress", "check", SAMPLE]
    timings = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    loaded = {line.split()[-1] for line in timings.splitlines()}
    assert "rulepress.checks" in loaded
    assert not loaded & {
        "weasyprint",
        "pikepdf",
        "pypdfium2",
        "PIL",
        "fontTools",
        "jinja2",
        "rich",
        "watchfiles",
    }
    assert not loaded & {
        f"rulepress.{each}" for each in ("render", "pdf", "pipeline", "diff", "checks.coverage")
    }
