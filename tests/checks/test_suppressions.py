import pytest

import rulepress
from support.games import SAMPLE, copy_game, edit, places, write_game

IGNORE = "<!-- rulepress-ignore claim-mismatch: a house rule -->"


def found(tmp_path, text, settings=""):
    files = {
        "game.yaml": f"format: 1\ntitle: T\n{settings}",
        "rules/a.yaml": "values: {n: 3}",
        "chapters/1.md": text,
    }
    return [(code, line) for code, _, line in places(write_game(tmp_path, files))]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"[4]{{= n}} {IGNORE}\n[5]{{= n}}", [("claim-mismatch", 2)]),
        (f"{IGNORE}\nOne\ntwo [4]{{= n}}\n\n[5]{{= n}}", [("claim-mismatch", 5)]),
        (f"{IGNORE}\n\n[4]{{= n}} [a](#b)", [("broken-link", 3)]),
        (f"[3]{{= n}} {IGNORE}", [("unused-suppression", 1)]),
        (
            "<!-- rulepress-ignore claim-mismatch -->\n[4]{= n}",
            [("bad-suppression", 1), ("claim-mismatch", 2)],
        ),
        (
            "<!-- rulepress-ignore unknown-name: later -->\n{{ m }}",
            [("bad-suppression", 1), ("unknown-name", 2)],
        ),
        (f"`{IGNORE}`\n\n```\n{IGNORE}\n```", []),
    ],
)
def test_in_markdown(tmp_path, text, expected):
    assert found(tmp_path, text) == expected


def test_for_a_whole_game(tmp_path):
    settings = "ignore:\n  claim-mismatch: a draft\n  roll-gap: none here\n"
    assert found(tmp_path, "[4]{= n}\n\n[5]{= n}", settings) == [("unused-suppression", 5)]


def test_in_yaml(tmp_path):
    game = copy_game(SAMPLE, tmp_path)
    edit(
        game / "characters/zoe.yaml", "stamina: 8", "stamina: 9 # rulepress-ignore derived-mismatch: blessed"
    )
    edit(game / "characters/zoe.yaml", "guile: 1", "# rulepress-ignore out-of-range: guileless\nguile: 0")
    assert places(game) == []


def test_a_finding_of_the_layout_can_be_silenced_and_the_comment_is_not_printed(tmp_path):
    text = "# One\n\nA 漢 <!-- rulepress-ignore missing-glyph: for the screen -->\n\nA 字\n"
    game = rulepress.load(write_game(tmp_path / "game", {"chapters/1.md": text}))
    result = rulepress.build(game, tmp_path, only=["book", "site"], jobs=1)
    assert [(each.code, each.location.line) for each in result.report.findings] == [("missing-glyph", 5)]
    assert "rulepress-ignore" not in (result.folder / "site/one.html").read_text(encoding="utf-8")


def test_each_of_many_suppressions_covers_its_own_lines(tmp_path):
    kinds = [f"[4]{{= n}} {IGNORE}", "[4]{= n}", f"[3]{{= n}} {IGNORE}", f"{IGNORE} [5]{{= n}}"] * 200
    codes = {1: "claim-mismatch", 2: "unused-suppression"}
    expected = [(codes[place % 4], place + 1) for place in range(len(kinds)) if place % 4 in codes]
    assert found(tmp_path, "\n".join(f"Line {kind}" for kind in kinds)) == expected
