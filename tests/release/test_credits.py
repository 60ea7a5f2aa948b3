"""Whatever is bundled under terms of its own is credited, and the credits lead to those terms."""

import re
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont

ROOT = Path(__file__).parents[2]
CREDITS = (ROOT / "CREDITS.md").read_text(encoding="utf-8")
LINKS = {(text, ROOT / target) for text, target in re.findall(r"\[([^]]+)\]\(([^)]+)\)", CREDITS)}


def bundled(*suffixes):
    folders = ("builder", "content", "styles", "templates")
    found = [file for name in folders for file in (ROOT / name).rglob("*") if file.suffix.lower() in suffixes]
    return sorted(file for file in found if "output" not in file.relative_to(ROOT).parts)


def test_every_font_is_credited_by_its_own_name_with_the_licence_beside_it():
    fonts = bundled(".ttf", ".otf", ".ttc", ".woff", ".woff2")
    assert fonts
    credited = {(text, target.parent) for text, target in LINKS if target.suffix == ".txt"}
    for file in fonts:
        with TTFont(file, lazy=True) as font:
            assert (font["name"].getBestFamilyName(), file.parent) in credited


def test_every_colour_profile_is_credited():
    profiles = bundled(".icc", ".icm")
    assert profiles
    assert {(file.name, file) for file in profiles} <= LINKS


@pytest.mark.parametrize("game", sorted(ROOT.glob("content/*/")), ids=lambda game: game.name)
def test_every_game_is_credited_with_its_terms(game):
    [row] = [line for line in CREDITS.splitlines() if f"](content/{game.name})" in line]
    has_licence = (game / "LICENSE").is_file()
    assert (f"(content/{game.name}/LICENSE)" if has_licence else "none granted") in row


def test_nothing_is_credited_that_is_not_there():
    assert [target for _, target in LINKS if not target.exists()] == []
