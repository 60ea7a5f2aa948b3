import json

import pytest
from typer.testing import CliRunner

from rulepress.cli.app import app
from support.builds import contents
from support.faults import run
from support.games import SAMPLE, places, write_files

LATER = {
    "game/game.yaml": "widgets: &all [!new 1]\nformat: 2\nmore: *all\nmore: 2  # rulepress-ignore new-code: why",
    "game/rules/core.yaml": "gadgets: {}",
    "game/chapters/1.md": "# One\n\n::: gadget\n{{ a ?? b }}",
    "game/templates/book.html": "",
    "ash.yaml": "sheet: hero",
}


@pytest.fixture(autouse=True)
def _game(tmp_path, monkeypatch):
    monkeypatch.chdir(write_files(tmp_path, LATER))


def says_only_to_upgrade(printed):
    counts = [
        printed.count(word) for word in ("error[later-format]", "upgrade rulepress", "-->", "error:", "%")
    ]
    return counts == [1, 1, 1, 0, 0]


@pytest.mark.parametrize(
    "command",
    [
        "check game --strict --coverage",
        "build game --jobs 1",
        "build game --proof --jobs 1",
        "eval game 1+1",
        "odds 2d6 --game game",
        "diff SAMPLE game",
        "diff game SAMPLE",
        "schemas game",
        "character check game ash.yaml",
        "character sheet game ash.yaml",
        "character read game ash.yaml",
        "character new game",
    ],
)
def test_each_command_says_to_upgrade_and_does_nothing_else(tmp_path, command):
    before = contents(tmp_path)
    result = CliRunner().invoke(app, [str(SAMPLE) if word == "SAMPLE" else word for word in command.split()])
    assert (result.exit_code, contents(tmp_path)) == (1, before)
    assert says_only_to_upgrade(result.output), result.output


def test_it_is_not_served():
    result = run("serve", "game", "--port", "0", timeout=60)
    assert (result.returncode, result.stdout, says_only_to_upgrade(result.stderr)) == (1, "", True)


@pytest.mark.parametrize("command", ["check game", "character check game ash.yaml"])
def test_programs_get_it_as_a_finding(command):
    report = json.loads(CliRunner().invoke(app, [*command.split(), "--format", "json"]).stdout)
    assert [(each["code"], each["line"]) for each in report["findings"]] == [("later-format", 2)]


@pytest.mark.parametrize("number", ["10", "1.1", "'2.0'"])
def test_any_higher_number_is_later(tmp_path, number):
    write_files(tmp_path, {"game/game.yaml": f"format: {number}\nwidgets: 1"})
    assert places(tmp_path / "game") == [("later-format", "game.yaml", 1)]
