"""Robots in the Ruins, against its original's figures and a brute-force AM roll."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement, product
from pathlib import Path

import pytest
import yaml

import rulepress
from rulepress.expr import Expression, evaluate
from support.games import copy_game, edit, findings

GAME = Path(__file__).parents[2] / "content" / "robots-in-the-ruins"


@pytest.fixture(scope="module")
def game():
    return rulepress.load(GAME)


@pytest.fixture(scope="module")
def value(game):
    return lambda text: evaluate(Expression.of(text), game.rules)


def by_hand(roll, res):
    pool, spent = sorted(roll), 0
    while pool and spent <= res:
        spent += pool.pop()
    return max(pool, default=0)


@cache
def rolls_of(dice):
    return Counter(tuple(sorted(roll)) for roll in product(range(1, 7), repeat=dice))


def average(dice, res, score):
    return Fraction(sum(ways * score(by_hand(roll, res)) for roll, ways in rolls_of(dice).items()), 6**dice)


def test_the_game_checks_clean(game):
    assert rulepress.check(game).findings == ()


@pytest.mark.parametrize(
    ("roll", "res", "printed"),
    [
        ([5, 4, 2], 7, 2),
        ([5, 4], 7, 0),
        ([6, 5, 5, 1], 8, 5),
        ([6, 6, 4, 4, 3, 3, 3], 9, 4),
        ([6, 4, 2, 1], 10, 1),
    ],
)
def test_fx_gives_the_results_of_the_original_scenarios(value, roll, res, printed):
    assert value(f"fx({roll}, {res})") == printed


@pytest.mark.parametrize("dice", range(5))
def test_fx_agrees_with_playing_out_every_small_roll(value, dice):
    for faces in combinations_with_replacement(range(6, 0, -1), dice):
        computed = value(f"[fx({list(faces)}, res) for res in 0..20]")
        assert list(computed) == [by_hand(faces, res) for res in range(21)], faces


def test_every_cell_of_the_odds_agrees_with_brute_force(value):
    for dice, res in product(range(2, 8), (3, 5, 7, 9, 10, 12, 15, 20)):
        assert value(f"odds[{dice}][{res}]") == average(dice, res, bool), (dice, res)


def test_every_average_fx_agrees_with_brute_force(value):
    for dice, res in product(range(2, 7), (3, 5, 7, 10, 15)):
        assert value(f"average_fx[{dice}][{res}]") == average(dice, res, int), (dice, res)


@pytest.mark.parametrize(
    ("rows", "names"),
    [
        ("builds", "STR, DEX, SEN, AI"),
        (
            "tools if not row.found",
            "Improvised tool, Speed tracks, Grapple cable, Brain scanner, Network scanner, "
            "Infrared scanner, Power shunt, Spring Launch",
        ),
        (
            "skills",
            "Aim, Architecture, Break, Climbing, Cryptanalysis, Deception, Dodge, Evade, Hack, Hunt, "
            "Infiltrate, Intuit, Investigate, Language Processing, Naturalist, Navigate, Repair, "
            "Sleight-of-hand, Stealth",
        ),
    ],
)
def test_the_lists_are_complete(value, rows, names):
    assert list(value(f"[row.name for row in {rows}]")) == names.split(", ")


@pytest.mark.parametrize(
    "table",
    ["disposition", "city", "ruin", "still_works", "here_now", "junk", "good_stuff", "factions", "loners"],
)
def test_each_random_table_has_a_row_for_every_face(value, table):
    assert value(f"len({table})") == 6


def test_prices_are_the_originals(value):
    assert list(value("[row.cost for row in upgrades]")) == [1000, 2000, 3000, 5000, 10000]


MISPRINTS = [
    "Red dice surge on [6]{= surge_face}.",
    "Bob's repair has FX [1]{= fx([4, 3, 3, 1], repair_res)}.",
    "No pool is above [10]{= largest_pool} dice.",
]

NEW = {"sheet": "robot", "name": "A", "make": "B", "model": "C", "str": 2, "dex": 1, "sen": 1, "ai": 1}
VETERAN = {"veteran": True}
ILLEGAL = [
    ({"str": 1}, "at least one Build at 2"),
    ({"dex": 2}, "one Build at 2 and the others at 1"),
    ({"ec": 4}, "has 3 EC, not 4"),
    ({"bc": 4}, "3 BC, all unmarked"),
    ({"bc_marked": 1}, "3 BC, all unmarked"),
    ({"slots": 11}, "10 body slots, not 11"),
    ({"kit": ["Jackhammer"]}, "no tools"),
    ({"cr": 5}, "no tools"),
    ({"ec_spent": 2, "hp": 7, "mo": 1}, "2 spent EC cannot roll HP 7 and MO 1"),
    (VETERAN | {"kit": ["Jackhammer"], "modules": ["Aim"], "cargo_slots": 10}, "13 slots of gear"),
    (VETERAN | {"kit": [{"name": "Cannon", "power": "Charged", "dice": 5}]}, "Cannon is rated 5d"),
    (VETERAN | {"kit": [{"name": "Improvised tool", "charges": 1}]}, "holds no charges"),
]


@pytest.fixture(scope="module")
def planted(tmp_path_factory):
    """The findings of one copy that holds every misprint and every illegal robot."""
    folder = copy_game(GAME, tmp_path_factory.mktemp("planted"))
    chapter = "\n\n".join(["# Misprints", *MISPRINTS])
    (folder / "chapters" / "misprints.md").write_text(chapter, encoding="utf-8")
    for number, (changes, _) in enumerate(ILLEGAL):
        robot = yaml.safe_dump(NEW | changes)
        (folder / "characters" / f"illegal{number}.yaml").write_text(robot, encoding="utf-8")
    return findings(folder)


def test_each_misprint_of_the_original_is_reported_on_its_line(planted):
    found = [(each.code, each.location.line) for each in planted if each.location.file.stem == "misprints"]
    assert found == [("claim-mismatch", 3 + 2 * number) for number in range(len(MISPRINTS))]


@pytest.mark.parametrize("number", range(len(ILLEGAL)))
def test_an_illegal_robot_gets_the_message_of_the_rule_that_it_breaks(planted, number):
    (message,) = [each.message for each in planted if each.location.file.stem == f"illegal{number}"]
    assert ILLEGAL[number][1] in message


def test_a_change_to_fx_is_felt_by_the_worked_examples(tmp_path):
    folder = copy_game(GAME, tmp_path)
    edit(folder / "rules" / "dice.yaml", "roll[0] > res", "roll[0] >= res")
    stale = {each.location.file.stem for each in findings(folder) if each.code == "claim-mismatch"}
    assert {"3-power-and-peril", "4-tools", "errata"} <= stale
