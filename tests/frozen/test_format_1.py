"""What users stored with the first release opens in this one.

Nothing in format-1/ may be edited or made again. If a test here fails, the fault is in rulepress.
ines.pdf was printed by the first release from ines.yaml, and then given other oars and nerve with pypdf.
ines-web.yaml is what that release's web sheet saved, and ines-browser.json what it kept in the browser.
"""

import hashlib
from pathlib import Path

import pytest
import yaml
from typer.testing import CliRunner

import rulepress
from rulepress.cli.app import app
from support.builds import contents
from support.games import copy_game, edit, places
from support.web_sheets import WebSheet

STORED = Path(__file__).parent / "format-1"
GAME = STORED / "ferry"
INES = {
    "sheet": "pilot",
    "name": "Inès",
    "boat": "Barge",
    "oars": 1,
    "nerve": 4,
    "soaked": 2,
    "licensed": True,
    "locker": ["Lantern", {"name": "Rope", "count": 3}],
    "log": "Night 1: fog.",
}


def printed(*arguments):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert (result.exit_code, result.stderr) == (0, ""), result.output
    return result.stdout


def test_the_stored_files_are_unchanged():
    files = sorted(item for item in contents(STORED).items() if not item[0].endswith(".DS_Store"))
    assert hashlib.sha256(ascii(files).encode()).hexdigest()[:16] == "f627a8d9407a7a20"


def test_the_game_checks_clean_and_is_still_checked(tmp_path):
    assert rulepress.check(rulepress.load(GAME)).findings == ()
    game = copy_game(GAME, tmp_path)
    line = edit(game / "chapters/crossing.md", "[42%]", "[41%]")
    assert places(game) == [("claim-mismatch", "chapters/crossing.md", line)]


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("toll", "1/10"),
        ("chance(pull(2) >= 10)", "5/12"),
        ('boats["Barge"].takings', "12"),
        ('weather[12].sky == "Storm"', "true"),
        ("characters.odo.coins", "21/2"),
    ],
)
def test_its_values(expression, value):
    assert printed("eval", GAME, expression) == f"{value}\n"


@pytest.mark.parametrize("name", ["ines.yaml", "ines-web.yaml"])
def test_a_character_file_gives_the_same_numbers(tmp_path, name):
    typed = (STORED / name).read_text(encoding="utf-8") + "stamina: 8\ncoins: 3.5\n"
    (tmp_path / name).write_text(typed, encoding="utf-8")
    printed("character", "check", "--strict", GAME, STORED / name, tmp_path / name)


def test_a_filled_sheet_reads_back():
    read = yaml.safe_load(printed("character", "read", GAME, STORED / "ines.pdf"))
    assert read == INES | {"oars": 3, "nerve": 2}


def test_the_web_sheet_opens_what_it_once_saved(page, tmp_path):
    sheet = WebSheet(page, tmp_path, GAME, "pilot")
    sheet.open((STORED / "ines-web.yaml").read_bytes())
    assert (sheet["stamina"], sheet["locker.1.count"], sheet.problems()) == ("8", "3", [])
    assert yaml.safe_load(sheet.save()) == INES


def test_the_web_sheet_finds_what_the_browser_kept(page, tmp_path):
    sheet = WebSheet(page, tmp_path, GAME, "pilot")
    stored = (STORED / "ines-browser.json").read_text(encoding="utf-8")
    page.evaluate("stored => Object.assign(localStorage, JSON.parse(stored))", stored)
    page.reload()
    assert yaml.safe_load(sheet.save()) == INES
