import json
import shlex
from pathlib import Path

import pytest
import yaml
from typer.testing import CliRunner

from rulepress.cli.app import app
from support.games import write_game


@pytest.fixture(autouse=True)
def game(tmp_path, monkeypatch):
    files = {"rules/a.yaml": "values: {n: 1/2}", "chapters/1, one.md": "# One\n\nÉ [40%]{= n}\n"}
    monkeypatch.chdir(write_game(tmp_path, files))


def test_github():
    result = CliRunner().invoke(app, ["check", "--format", "github"])
    assert result.exit_code == 1
    assert result.stdout == (
        "::error file=chapters/1%2C one.md,line=3,col=4,endColumn=7,title=claim-mismatch"
        "::the text says 40%25, and the rules give 50%25 (1/2)%0Anote: n is defined at rules/a.yaml:1\n"
    )


def test_sarif():
    log = json.loads(CliRunner().invoke(app, ["check", "--format", "sarif"]).stdout)
    [run] = log["runs"]
    [result] = run["results"]
    assert (log["version"], result["level"]) == ("2.1.0", "error")
    assert run["tool"]["driver"]["rules"][result["ruleIndex"]]["id"] == result["ruleId"] == "claim-mismatch"
    assert result["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "chapters/1%2C%20one.md"},
        "region": {"startLine": 3, "startColumn": 4, "endColumn": 7},
    }


def test_the_pre_commit_hook_stops_a_wrong_number():
    [hook] = yaml.safe_load(
        (Path(__file__).parents[2] / ".pre-commit-hooks.yaml").read_text(encoding="utf-8")
    )
    result = CliRunner().invoke(app, [*shlex.split(hook["entry"])[1:], *hook["args"]])
    assert (result.exit_code, "claim-mismatch" in result.stdout) == (1, True)
