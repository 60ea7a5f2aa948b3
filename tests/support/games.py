"""Small games for tests."""

import shutil
from pathlib import Path
from textwrap import dedent

import rulepress

SAMPLE = Path(__file__).parent / "sample"


def write_game(folder, files):
    """Write `files`, with a game.yaml if there is none."""
    return write_files(folder, {"game.yaml": "format: 1\ntitle: Test\n", **files})


def write_files(folder, files):
    """Text is dedented; bytes go as they are."""
    for name, content in files.items():
        file = Path(folder) / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content if isinstance(content, bytes) else dedent(content).lstrip("\n").encode())
    return Path(folder)


def copy_game(source, folder):
    return Path(shutil.copytree(source, Path(folder) / Path(source).name))


def edit(file, old, new):
    """Replace the one `old` in a file, and give the number of its line."""
    text = file.read_text(encoding="utf-8")
    assert text.count(old) == 1, f"{old!r} stands {text.count(old)} times in {file}"
    file.write_text(text.replace(old, new), encoding="utf-8")
    return text[: text.index(old)].count("\n") + 1


def findings(folder):
    return rulepress.check(rulepress.load(folder)).findings


def places(folder):
    """Each finding as (code, file relative to the game, line)."""
    return [
        (each.code, each.location.file.relative_to(folder).as_posix(), each.location.line)
        for each in findings(folder)
    ]
