import re

import pytest
from fontTools.ttLib import TTFont

from rulepress.render.stylesheets import design_tokens, stylesheets
from rulepress.resources import bundled
from support.markup import load

STYLES = bundled("styles")


def test_a_games_own_styles_come_last_and_win(tmp_path):
    game = load(tmp_path, "Text.", {"styles/a.css": ":root { --mine: #123456; --accent: var(--mine) }"})
    files = stylesheets(game, ["site"])
    assert [file.stem for file in files] == ["fonts", "tokens", "content", "art", "site", "a"]
    assert design_tokens(files)["accent"] == "#123456"


def test_every_font_stack_ends_in_the_fallback():
    tokens = design_tokens([STYLES / "base" / "tokens.css"])
    endings = {value.rpartition(",")[2].strip() for name, value in tokens.items() if name.startswith("font-")}
    assert endings == {'"Rulepress Symbols"'}


def test_the_fallback_has_the_signs_that_games_use():
    covered = TTFont(STYLES / "fonts" / "symbols" / "RulepressSymbols.ttf").getBestCmap()
    assert [sign for sign in "←→↔⇒≤≥≠∞⚀⚅✓✗★☆☐☒■●○♠♥⚔" if ord(sign) not in covered] == []


@pytest.mark.parametrize("name", ["content.css", "site.css"])
def test_colours_come_only_from_tokens(name):
    css = (STYLES / "base" / name).read_text(encoding="utf-8")
    assert re.findall(r"#[0-9a-f]{3,8}\b|rgba?\(|opacity|shadow", css) == []
