"""Role, Inspiration and growth in Robots & Rapiers, against the figures that its original prints."""

import shutil
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest

import rulepress
from rulepress.expr import Expression, evaluate
from rulepress.findings import Location
from rulepress.snippet import Snippet
from support.games import places

GAME = Path(__file__).parents[2] / "content" / "robots-and-rapiers"
SAVE_ROLLS = list(product(range(1, 11), repeat=3))

PRINTED = {
    "[row.low for row in awareness_costs]": [4, 8, 12, 16, 10, 12, 14, 16, 18, 20],
    "[row.low_total for row in awareness_costs]": [4, 12, 24, 40, 50, 62, 76, 92, 110, 130],
    "[row.high for row in awareness_costs]": [4, 8, 12, 16, 20, 24, 28, 32, 18, 20],
    "[row.high_total for row in awareness_costs]": [4, 12, 24, 40, 60, 84, 112, 144, 162, 182],
    "[awareness_costs_by_class[4][n] for n in 1..10]": [4, 8, 12, 16, 10, 12, 14, 16, 18, 20],
    "[row.net for row in awareness_net_change]": [0, -2, -3, -3, -2, 0, 3, 7, 12, 18, 25],
    "[row.score for row in awareness_stages]": [10, 9, 7, 5, 3, 0],
    "[row.total for row in awareness_paces]": [91, 182, 273],
    "[floor(row.sessions) for row in awareness_paces]": [4, 9, 14],
    "[row.cost for row in dramatic_effects]": [1, 3, 5],
    "[own_trait_lowering_cost(n) for n in [3, 2, 1]]": [9, 6, 3],
}

MISTAKES = [
    "A new Program costs [6]{= new_program_cost}.",
    'A minor effect costs [2]{= dramatic_effects["Minor Effect"].cost}.',
    'A moderate effect costs [4]{= dramatic_effects["Moderate Effect"].cost}.',
    "Level 5 of a Program, with no failed dice, costs [5]{= raise_program_cost(0)}.",
    "Role is at least [1]{= role_at(awareness_total)}.",
    "A Class 4 robot is free after [182]{= awareness_cost_to(10, 4)} Inspiration.",
]


@pytest.fixture(scope="module")
def game():
    return rulepress.load(GAME)


def value(game, source):
    return evaluate(Expression(Snippet.at(source, Location(GAME))), game.rules)


@pytest.mark.parametrize(("source", "printed"), PRINTED.items())
def test_generated_tables_match_the_original(game, source, printed):
    assert list(value(game, source)) == printed


@pytest.mark.parametrize("role", range(11))
def test_role_save_odds_are_those_of_a_self_awareness_save(game, role):
    wins = [sum(die <= 10 - role for die in roll) for roll in SAVE_ROLLS]
    for count, column in enumerate(["compelled", "bound", "loose", "free"]):
        assert value(game, f"role_save_odds[{role}].{column}") == Fraction(wins.count(count), len(wins))


@pytest.mark.parametrize("tn", [1, 4, 10])
def test_self_programming_odds_match_brute_force(game, tn):
    failed = [sum(die > tn for die in roll) for roll in SAVE_ROLLS]
    costs = [2 + 2 * dice for dice in failed if dice < 3]
    row = f"self_programming_odds[{tn}]"
    assert value(game, f"{row}.raised") == Fraction(len(costs), len(failed))
    assert value(game, f"{row}.paid") == Fraction(sum(costs), len(costs))
    assert value(game, f"{row}.learned") == Fraction(failed.count(0), len(failed))


def test_the_mistakes_of_the_original_are_found(tmp_path):
    folder = shutil.copytree(GAME, tmp_path / "game", ignore=shutil.ignore_patterns("*.md", "errata.yaml"))
    chapter = "chapters/99-original.md"
    (folder / chapter).write_text("\n".join(["# Original", "", *MISTAKES, ""]), encoding="utf-8")
    found = [(code, line) for code, file, line in places(folder) if file == chapter]
    assert found == [("claim-mismatch", line) for line, _ in enumerate(MISTAKES, start=3)]
