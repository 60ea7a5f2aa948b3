"""Nothing depends on the locale's encoding, which on Windows is not UTF-8."""

import ast
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from support.builds import contents
from support.games import write_game

ROOT = Path(__file__).parents[2]
ASCII_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONIOENCODING": ""}


def uses_the_locale(call):
    name = getattr(call.func, "attr", None) or getattr(call.func, "id", None)
    named = {each.arg: each.value for each in call.keywords}
    if "encoding" in named:
        return False
    if name in ("open", "fdopen"):
        given = (ast.unparse(each) for each in (*call.args, *named.values()))
        modes = [each for each in given if re.fullmatch(r"'[rwaxbt+]+'", each)]
        # A method that is given something other than a mode opens a picture, a PDF or an archive.
        is_plain = isinstance(call.func, ast.Name) or name == "fdopen" or not call.args
        return "b" not in modes[0] if modes else is_plain
    if name in ("run", "Popen", "check_output"):
        return "text" in named
    return name in ("read_text", "write_text", "TextIOWrapper")


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("file.read_text()", True),
        ("open(b, 'w')", True),
        ("(folder / name).open()", True),
        ("subprocess.run(command, text=True)", True),
        ("file.write_text(text, encoding='utf-8')", False),
        ("file.open('xb')", False),
        ("Image.open(stream)", False),
    ],
)
def test_a_call_that_uses_the_locale_is_recognised(code, expected):
    assert uses_the_locale(ast.parse(code).body[0].value) == expected


def test_the_package_names_every_encoding():
    calls = [
        f"{file.relative_to(ROOT)}:{node.lineno}"
        for file in (ROOT / "builder").rglob("*.py")
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.Call) and uses_the_locale(node)
    ]
    assert calls == []


def test_an_ascii_locale_gives_the_same_files(tmp_path):
    chapters = {
        "chapters/1.md": "# Épées\n\nA café costs −1.\n",
        "chapters/2.md": "# Ends\n\nSee [[Épées]].\n",
    }
    game = write_game(tmp_path / "café", chapters)

    def build(name, settings):
        (folder := tmp_path / name).mkdir()
        command = [sys.executable, "-c", "from rulepress.cli import main; main()"]
        command += ["build", game, "--no-cache", "--only", "book,site"]
        done = subprocess.run(
            command, cwd=folder, env=os.environ | settings, capture_output=True, check=False
        )
        assert (done.returncode, done.stderr) == (0, b"")
        return contents(folder / "output")

    assert build("ascii", ASCII_LOCALE) == build("utf-8", {"PYTHONUTF8": "1"})
