"""Saves in Robots & Rapiers, against brute force and the figures that the original prints."""

import shutil
from collections import Counter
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
FACES = range(1, 11)

# Each figure as the original prints it, with whether it is right.
PRINTED = {
    "[3%]{= total_success_chance(3)}": True,
    "[about 50%]{= save_chance(3, 2)}": False,
    "[about 12%]{= save_chance(3, 1)}": False,
    "[34%]{= total_failure_chance(3)}": True,
    "[63%]{= partial_failure_chance(beam_first_tn)}": True,
    "[7]{= beam_first_tn}": True,
    "[6]{= save_loss(save_dice)}": True,
    "[3]{= footing_loss(save_dice)}": True,
    '[1]{= knockdown_penalty(scene_pressure("bench"), bench_size, false)}': True,
    # The quick guide wants more than half of Size 6, and gives a flat two Malfunctions.
    "[4]{= knockdown_threshold(6, false)}": False,
    "[2]{= save_results[2].faults}": False,
    # Fewer than five Successes is said to be as likely as more than five.
    "[1]{= chance(yardstick < 5) / chance(yardstick > 5)}": False,
}


@pytest.fixture(scope="module")
def value():
    rules = rulepress.load(GAME).rules
    return lambda source: evaluate(Expression(Snippet.at(source, Location(GAME))), rules)


@pytest.mark.parametrize("tn", range(11))
def test_the_odds_table_matches_every_way_that_three_dice_fall(value, tn):
    failed = Counter(sum(face > tn for face in roll) for roll in product(FACES, repeat=3))
    row = [value(f"save_odds[{tn}].{column}") for column in ("clean", "one", "two", "ruin")]
    assert row == [Fraction(failed[count], 1000) for count in range(4)]
    assert value(f"partial_failure_chance({tn})") == Fraction(failed[1] + failed[2], 1000)


def test_a_save_beyond_the_faces_of_the_die_is_certain(value):
    assert value("total_failure_chance(-2)") == value("total_success_chance(12)") == 1


def test_malfunctions_fall_where_the_original_puts_them(value):
    def parts(table):
        return " ".join(value(f"{table}[{face}].part").split()[0].rstrip(":") for face in FACES)

    assert parts("malfunctions") == (
        "Force Durability Locomotion Articulation Processor Memory Subsystem Subsystem Slot Slot"
    )
    assert parts("subsystems") == "Visual Visual Visual Audio Audio Tactile Vocalization Power Power Power"
    assert parts("power_faults").split() == ["Charge"] * 5 + ["Capacitor"] * 5


def test_half_size_rounds_down_for_knockdown(value):
    assert [value(f"knockdown_threshold({size}, false)") for size in (5, 6, 7)] == [2, 3, 3]
    assert value("knockdown_threshold(7, true)") == 7


def test_social_action_points_favor_high_class(value):
    assert [value(f"social_ap_tn({rank}, 4)") for rank in range(1, 10)] == [3, 3, 4, 5, 6, 6, 6, 7, 7]


def test_the_checker_finds_the_wrong_figures_of_the_original_and_no_others(tmp_path):
    folder = shutil.copytree(GAME, tmp_path / "game", ignore=shutil.ignore_patterns("*.md", "errata.yaml"))
    (folder / "chapters" / "printed.md").write_text("\n".join(["# Printed", *PRINTED]), encoding="utf-8")
    found = [(code, line) for code, file, line in places(folder) if file == "chapters/printed.md"]
    assert found == [("claim-mismatch", line) for line, right in enumerate(PRINTED.values(), 2) if not right]
