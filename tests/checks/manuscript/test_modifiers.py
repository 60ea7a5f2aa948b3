import pytest

import rulepress
from support.manuscripts import faults, html, pipes, report

NAMES = ["STR", "DEX", "CON", "INT", "WIS", "CHA"]
SCORES = ["18 (+4)", "9 (−1)", "14 (X)", "3 (–4)", "10 (+0)", "7 (-2)"]
PAIRS = list(zip(NAMES, SCORES, strict=True))
BLOCKS = [
    (pipes("|".join(NAMES), "|".join(SCORES)), 3),
    (pipes("Ability|Score", *map("|".join, PAIRS)), 5),
    (pipes("Might|Grace|Grit|Wits|Will|Charm", "|".join(SCORES)), 3),
    (html("|".join(NAMES), "|".join(SCORES).replace(" ", "&nbsp;")), 3),
    (html("|".join(f"<b>{name}</b><br>{score}" for name, score in PAIRS)), 2),
    (html("|".join(NAMES), "|".join(SCORES).replace(" ", "<br>")), 3),
    ("\n".join(f"<div><h4>{name}</h4><p>{score}</p></div>" for name, score in PAIRS), 3),
    (", ".join(f"**{name.title()}** {score}" for name, score in PAIRS), 1),
    ("\n".join(f"- {name}: {score}" for name, score in PAIRS), 3),
]


@pytest.mark.parametrize(("block", "line"), BLOCKS)
def test_a_wrong_modifier_is_found_in_any_stat_block(tmp_path, block, line):
    clean = report(tmp_path, block.replace("(X)", "(+2)"))
    assert (clean.checked, clean.findings) == (6, ())
    assert faults(tmp_path, block.replace("(X)", "(+3)")) == [("modifier-mismatch", line, "+3", "+2")]


def test_only_scores_are_held_to_the_rule(tmp_path):
    block = pipes("|".join(NAMES), "|".join(SCORES).replace("X", "+2"))
    text = f"Armour Class 15 (+5)\n\n{block}Stealth 15 (+5), Challenge 5 (+3)\n\nHer Strength is 9 (+1)."
    assert faults(tmp_path, text) == [("modifier-mismatch", 9, "+1", "-1")]


@pytest.mark.parametrize(
    "scores",
    [
        "13 (+1)|10 (+0)|8 (-1)|11 (+0)|16 (+2)|8 (-1)",
        "12 (+2)|10 (+0)|9 (-1)|10 (+0)|10 (+0)|10 (+0)",
        "7 (+0)|9 (+1)|12 (+2)|5 (-1)|8 (+0)|10 (+1)",
        "34 (+3)|41 (+4)|28 (+2)|30 (+3)|25 (+2)|14 (+1)",
        "14 (+3)|||||",
    ],
)
def test_other_conventions_pass(tmp_path, scores):
    found = report(tmp_path, pipes("|".join(NAMES), scores))
    assert (found.checked, found.findings) == (0, ())


def test_a_short_file_follows_the_book_that_it_is_in(tmp_path):
    blocks = {"new": "|".join(SCORES).replace("X", "+2"), "old": "16 (+2)|18 (+3)|9 (0)|12 (0)|6 (-1)|3 (-3)"}
    for book, scores in blocks.items():
        (tmp_path / book).mkdir()
        (tmp_path / book / "foes.md").write_text(pipes("|".join(NAMES), scores), encoding="utf-8")
        (tmp_path / book / "belt.md").write_text("It gives Strength 18 (+3).", encoding="utf-8")
    (finding,) = rulepress.check(rulepress.load(tmp_path)).findings
    assert finding.location.file == tmp_path / "new" / "belt.md"


def test_rounding_towards_zero_is_a_slip_once_and_a_rule_twice(tmp_path):
    block = "Str 8 (-1), Dex 14 (+2), Con 10 (+0), Int 12 (+1), Wis 7 (-1), Cha 18 (+4)"
    assert faults(tmp_path, block) == [("modifier-mismatch", 1, "-1", "-2")]
    assert faults(tmp_path, block.replace("8 (-1)", "9 (+0)")) == []
