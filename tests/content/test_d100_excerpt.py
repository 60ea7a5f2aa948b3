"""The D100 excerpt against the figures that its original prints."""

from pathlib import Path

import pytest

import rulepress
from rulepress.expr import Expression, evaluate
from rulepress.findings import Location
from rulepress.snippet import Snippet
from support.games import copy_game, edit, findings, places

GAME = Path(__file__).parents[2] / "content" / "d100-excerpt"


@pytest.fixture(scope="module")
def game():
    return rulepress.load(GAME)


@pytest.fixture
def copy(tmp_path):
    return copy_game(GAME, tmp_path)


def value(game, source):
    return evaluate(Expression(Snippet.at(source, Location(GAME))), game.rules)


def test_checks_clean(game):
    assert not rulepress.check(game).findings


@pytest.mark.parametrize(
    ("formula", "minimum", "base", "gain"),
    [
        ("shield_might", 31, 2, 1),
        ("true_weapon", 31, 6, 2),
        ("totem_bonus", 31, 1, 1),
        ("mass_targets", 61, 7, 2),
        ("lycanthropy_bonus", 61, 4, 1),
    ],
)
def test_blessings_grow_with_each_full_ten(game, formula, minimum, base, gain):
    expected = [0] * minimum + [base + gain * step for step in range(9) for _ in range(10)]
    assert [value(game, f"{formula}({score})") for score in range(len(expected))] == expected


def test_coverage_matches_the_printed_table(game):
    stopped = [value(game, f"armour_at(militia_armour, {roll})") for roll in range(10)]
    assert stopped == [0, 2, 2, 5, 5, 5, 5, 5, 5, 8]


@pytest.mark.parametrize(
    ("location", "stopped"),
    [
        ("Right leg", "0002222555"),
        ("Torso", "5555555555"),
        ("Left arm", "0222225555"),
        ("Head", "0555888888"),
    ],
)
def test_localised_armour(game, location, stopped):
    found = [value(game, f'location_armour(dwarf_part("{location}"), {roll})') for roll in range(10)]
    assert found == [int(digit) for digit in stopped]


@pytest.mark.parametrize(
    ("each", "listed", "expected"),
    [
        ("minimum", "blessings", [61, 31, 31, 61, 31]),
        ("rank", "blessings", ["Priest", "Acolyte", "Acolyte", "Priest", "Initiate"]),
        ("challenge", "crafting", [80, 50, 20, 50]),
        ("name", "weapons", ["Hammer", "Shield", "Axe", "Crossbow"]),
        ("sr", "weapons", [15, 14, 16, 30]),
        ("toughness", "dwarf_locations", [6, 6, 7, 5, 5, 6]),
        ("score", "characters.dwarf.skills", [54, 50, 50, 54]),
        ("multiplier", "statuses", [500, 200, 100, 20]),
    ],
)
def test_inventory(game, each, listed, expected):
    assert list(value(game, f"[row.{each} for row in {listed}]")) == expected


def test_every_background_and_combat_topic_is_there(game):
    assert list(value(game, "[len(row.open_to) for row in backgrounds]")) == [3, 3, 4]
    assert value(game, "len(combat_summary)") == 12


@pytest.mark.parametrize(
    "claim", ["[3.4]{= mean_armour(militia_armour)}", "[5]{= armour_at(militia_armour, 9)}"]
)
def test_the_strict_reading_of_coverage_is_caught(copy, claim):
    (copy / "chapters" / "9-trial.md").write_text(f"# Trial\n\nIt stops {claim}.\n", encoding="utf-8")
    assert places(copy) == [("claim-mismatch", "chapters/9-trial.md", 3)]


@pytest.mark.parametrize(
    ("who", "old", "new", "message"),
    [
        ("oswin", "allegiance: 40", "allegiance: 30", "needs Allegiance 31%"),
        ("ysolde", "allegiance: 83", "allegiance: 60", "needs Allegiance 61%"),
        ("brunna", "status: Affluent", "status: Poor", "starts as Poor"),
        ("brunna", "money: 2200", "money: 3800", "not a sum"),
        ("brunna", "outer_ap: 5, outer_cov: 0,", "outer_ap: 5,", "both its AP and its Coverage"),
        ("brunna", "outer_cov: 4", "outer_cov: 0", "lower Coverage number"),
    ],
)
def test_an_illegal_character_is_told_why(copy, who, old, new, message):
    edit(copy / "characters" / f"{who}.yaml", old, new)
    assert any(message in each.message for each in findings(copy))
