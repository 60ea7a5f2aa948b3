"""The Tests of Robots & Rapiers, against counted dice and the figures that its original prints."""

from fractions import Fraction
from itertools import product
from math import comb
from pathlib import Path

import pytest

import rulepress
from rulepress.expr import Expression, evaluate
from rulepress.findings import Location
from rulepress.snippet import Snippet
from support.games import copy_game, places

GAME = Path(__file__).parents[2] / "content" / "robots-and-rapiers"
POOLS = [2, 4, 6, 8, 10, 12]

# What the original prints, what it should have printed, and the rule that decides.
MISPRINTS = [
    ("40%", "50%", "test_chance(1, 5)"),  # only dice under the TN would count
    ("about 5", "5.6", "mean(successes(dash_dice, dash_tn))"),
    ("8", "5", "smith_dice"),
]


@pytest.fixture(scope="module")
def value():
    rules = rulepress.load(GAME).rules
    return lambda source: evaluate(Expression(Snippet.at(source, Location(GAME))), rules)


def exactly(hits, dice, tn):
    return Fraction(comb(dice, hits) * tn**hits * (10 - tn) ** (dice - hits), 10**dice)


def more_than(hits, dice, tn):
    return sum(exactly(each, dice, tn) for each in range(hits + 1, dice + 1))


@pytest.mark.parametrize(("dice", "tn"), [(0, 5), (1, 1), (2, 0), (2, 10), (2, 11), (3, 3), (4, 7)])
def test_successes_match_every_way_that_the_dice_can_fall(value, dice, tn):
    counts = [sum(face <= tn for face in roll) for roll in product(range(1, 11), repeat=dice)]
    for hits in range(dice + 1):
        assert value(f"chance(successes({dice}, {tn}) == {hits})") == Fraction(
            counts.count(hits), len(counts)
        )


def test_pool_odds_are_binomial(value):
    for dice, tn in product([1, 3, 5, *POOLS], range(1, 10)):
        assert value(f"pool_odds[{dice}][{tn}]") == more_than(0, dice, tn)


def test_averages_are_binomial(value):
    for dice, tn in product(POOLS, range(2, 9)):
        assert value(f"pool_averages[{dice}][{tn}]") == Fraction(dice * tn, 10)


def test_a_difficulty_must_be_beaten(value):
    for dice, difficulty in product(POOLS, range(6)):
        assert value(f"difficulty_odds[{dice}][{difficulty}]") == more_than(difficulty, dice, 5)


def winning(dice, tn, rival, rival_tn):
    return sum(exactly(hits, rival, rival_tn) * more_than(hits, dice, tn) for hits in range(rival + 1))


def test_opposed_odds_count_no_tie_as_a_win(value):
    for dice, rival in product(POOLS, POOLS):
        assert value(f"opposed_odds[{dice}][{rival}]") == winning(dice, 5, rival, 5)
    assert value("opposed_chance(8, 7, 5, 3)") == winning(8, 7, 5, 3)
    assert value("tie_chance(8, 5)") == 1 - 2 * winning(8, 5, 8, 5)


@pytest.mark.parametrize(
    ("source", "printed"),
    [
        ("successes_needed(3)", 4),
        ("spare_successes(6, 2)", 3),
        ("persistent_bonus(spare_successes(9))", 4),
        ("persistent_bonus(3)", 1),
        ("multiple_bonus(spare_successes(5))", 2),
        ("multiple_persistent_bonus(spare_successes(5))", 1),
        ("len(success_uses)", 8),
    ],
)
def test_spending_follows_the_original(value, source, printed):
    assert value(source) == printed


def test_time_tables_follow_the_original(value):
    assert [value(f"extra_time[{dice}].longer * 100") for dice in range(1, 6)] == [25, 50, 100, 200, 400]
    assert [value(f"faster_actions[{extra}].time * 8") for extra in (1, 2, 4, 8)] == [6, 4, 2, 1]


def test_misprints_are_found_and_their_corrections_pass(tmp_path):
    folder = copy_game(GAME, tmp_path)
    claims = [f"[{figure}]{{= {rule}}}" for *figures, rule in MISPRINTS for figure in figures]
    (folder / "chapters" / "99-planted.md").write_text("\n".join(["# Planted", *claims]), encoding="utf-8")
    found = [(code, line) for code, file, line in places(folder) if file == "chapters/99-planted.md"]
    assert found == [("claim-mismatch", line) for line in (2, 4, 6)]
