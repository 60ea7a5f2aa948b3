"""Building a robot in Robots & Rapiers, against the original's figures and brute force."""

from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest
import yaml

import rulepress
from rulepress.expr import Expression, evaluate
from support.games import copy_game, findings

GAME = Path(__file__).parents[2] / "content" / "robots-and-rapiers"
FOES = ["thug", "guard", "pirate", "swordmaster"]


def character(name):
    return yaml.safe_load((GAME / "characters" / f"{name}.yaml").read_text(encoding="utf-8"))


SABINE = character("sabine")
PROGRAMS, TRAITS = SABINE["programs"], SABINE["traits"]


def extra(program, specialty, place=2):
    return {"name": program, "specialty": specialty, "place": place}


def with_program(**program):
    return {"programs": [*PROGRAMS[:-1], program]}


# What is changed on Sabine's sheet, and the message that it earns.
ILLEGAL = [
    ({"role": 9}, "total 9, and must total 10"),
    ({"vocalization": 0}, "Vocalization 0 does not go with Body Type 3"),
    ({"design_points": 61}, "6 Design Dice of Size 5 cannot total 61"),
    ({"processor": 6}, "costs 54 Design Points, and has 53"),
    ({"slots": 6}, "fills 37 Spaces, and Size 5 holds 36"),
    ({"size": 6}, "Size 6 needs at least 37"),
    ({"body": 0}, "Body Type 0 allows Durability 2 at most"),
    ({"slots": 2}, "need 3 Slots, and the robot has 2"),
    ({"core_mental": 6}, "total 17, and at Role 10 must total 16"),
    ({"core_mental": 2, "core_social": 8}, "Each Core Program starts at 3"),
    ({"vocalization": 1, "manners": "Genteel"}, "Class 4 has Common manners"),
    ({"vocalization": 4}, "Class 7 has Genteel manners"),
    (with_program(name="Etiquette", specialty="Genteel"), "Etiquette must match Core Social"),
    ({"programs": PROGRAMS[:-1]}, "at least 9 Role Programs, not 8"),
    (with_program(name="Riding", level=6), "Riding is at level 6"),
    (with_program(name="Craft"), "Craft needs a specialty"),
    (with_program(name="Falconry"), "Falconry must be linked to a core"),
    (
        {"extra_specialties": [extra("Firearms", "Musket"), extra("Firearms", "Cannon", 3)]},
        "Firearms has more extra specialties than levels",
    ),
    ({"extra_specialties": [extra("Gaming", "Dice")]}, "Gaming, which the robot does not have"),
    ({"extra_specialties": [extra("Fencing", "Rapier"), extra("Fencing", "Dagger")]}, "must take places"),
    ({"traits": TRAITS[:-1]}, "Traits total 8, and must total 10"),
    ({"traits": [*TRAITS, {"name": "Doubt", "rating": 1, "own": True}]}, "own Traits cannot total more"),
    ({"inspiration": 1}, "no Inspiration"),
    ({"accessories": ["Syntheskin"]}, "Syntheskin requires Body Type 1 or 2"),
    ({"accessories": ["Advanced Visual Sensors"]}, "requires Visual Sensors 4"),
    ({"accessories": ["Advanced Olfactory Sensors"]}, "requires Basic Olfactory Sensors"),
    ({"accessories": ["Expanded Memory"] * 2}, "can be fitted only once"),
    ({"accessories": [{"name": "Generator", "grade": 2}]}, "does not come in grades"),
    ({"accessories": [{"name": "Memory Chip", "grade": 3}, "Internal Storage"]}, "costs 54 Design Points"),
    ({"accessories": ["AntiGrav Boosters"]}, "costs 55 Design Points"),
]
ILLEGAL_FOES = [
    ({"processor": 4}, "costs 38 Design Points, and has 37"),
    ({"slots": 0}, "fills 29 Spaces, and Size 6 takes 37 to 42"),
    ({"body": 0}, "allows Durability 2"),
    ({"core_mental": 6}, "must total 16"),
    ({"programs": ["Sneak"]}, "9 Role Programs, not 1"),
]
BROKEN = [(SABINE | change, said) for change, said in ILLEGAL]
BROKEN += [(character("thug") | change, said) for change, said in ILLEGAL_FOES]

LEGAL = {
    "odd": SABINE | {"vocalization": 0, "odd_voice": True},
    "grown": SABINE | with_program(name="Riding", level=7) | {"in_play": True, "inspiration": 4},
    "inventive": SABINE | with_program(name="Falconry", core="Mental"),
    "seasoned": SABINE | {"self_awareness": 2, "core_physical": 4, "traits": TRAITS[:-1]},
}

SOURCE_FIGURES = [
    "[+1]{= vocalizations[5].dice}",
    "[1]{= min(each.size for each in sizes)}",
    "[8]{= max(each.size for each in sizes)}",
    "[1]{= min(each.type for each in body_types)}",
    "[0]{= min_sensor}",
]


def as_robot(foe):
    shared = {key: held for key, held in foe.items() if key not in {"blade", "gun", "worn", "manner"}}
    manners = "Genteel" if foe["body"] + foe["vocalization"] >= 7 else "Common"
    return shared | {"sheet": "robot", "role_name": "Foe", "manners": manners, "traits": TRAITS}


@pytest.fixture(scope="module")
def value():
    rules = rulepress.load(GAME).rules
    return lambda text: evaluate(Expression.of(text), rules)


@pytest.fixture(scope="module")
def found(tmp_path_factory):
    """The findings in one file of a copy of the game, which holds every planted robot and figure."""
    folder = copy_game(GAME, tmp_path_factory.mktemp("building"))
    planted = {f"broken{number}": robot for number, (robot, _) in enumerate(BROKEN)}
    planted |= LEGAL | {f"{name}_in_full": as_robot(character(name)) for name in FOES}
    for name, robot in planted.items():
        (folder / "characters" / f"{name}.yaml").write_text(yaml.safe_dump(robot), encoding="utf-8")
    (folder / "chapters" / "99-figures.md").write_text(
        "\n".join(["# Figures", *SOURCE_FIGURES]), encoding="utf-8"
    )
    everything = findings(folder)
    return lambda stem: [each for each in everything if each.location.file.stem == stem]


@pytest.mark.parametrize("number", range(len(BROKEN)), ids=[said for _, said in BROKEN])
def test_an_illegal_robot_is_told_the_rule(found, number):
    messages = [each.message for each in found(f"broken{number}")]
    assert any(BROKEN[number][1] in message for message in messages), messages


def test_a_robot_gets_a_message_for_each_rule_that_it_breaks(found):
    # Syntheskin on Sabine: the wrong casing, too dear, and too grand for her manners.
    number = next(n for n, (_, said) in enumerate(BROKEN) if said.startswith("Syntheskin"))
    assert [each.code for each in found(f"broken{number}")] == ["requirement-failed"] * 3


@pytest.mark.parametrize("name", [*LEGAL, *(f"{foe}_in_full" for foe in FOES)])
def test_unusual_robots_and_the_stock_foes_are_legal(found, name):
    assert found(name) == []


def test_the_originals_wrong_figures_are_caught(found):
    caught = [(each.code, each.location.line) for each in found("99-figures")]
    assert caught == [("claim-mismatch", line) for line in range(2, len(SOURCE_FIGURES) + 2)]


def test_the_samples_are_legal_and_differ_in_class(found, value):
    names = ["gaspard", "mouche", "sabine", "armand", "celeste"]
    assert [each for name in names for each in found(name)] == []
    assert [value(f"characters.{name}.anthropoid_class") for name in names] == [2, 4, 6, 8, 9]


def test_power_adds_every_level_before_rounding(value):
    for capacitor, size in product(range(10), repeat=2):
        assert value(f"power({capacitor}, {size})") == int(sum([(10 - size) / 2] * capacitor))


def test_sizes_match_the_printed_table(value):
    assert list(value("[each.fewest for each in sizes]")) == [0, 7, 13, 19, 25, 31, 37, 43, 49, 55]
    assert list(value("[each.most for each in sizes]")) == [6, 12, 18, 24, 30, 36, 42, 48, 54, 60]
    assert list(value("[each.keep for each in sizes]")) == [2, 3, 4, 5, 6, 6, 6, 6, 7, 8]


def test_the_inventory_is_complete(value):
    assert [value(f"len({table})") for table in ("body_types", "vocalizations", "attributes", "sensors")] == [
        6
    ] * 4


def test_average_design_points_match_brute_force(value):
    exact = Fraction(sum(sum(sorted(roll)[-2:]) for roll in product(range(1, 11), repeat=4)), 10**4)
    assert value("average_design(2, 2)") == value("mean(design_roll(0, 2))") == exact


@pytest.mark.parametrize(
    ("given", "giver", "taker", "received"),
    [(3, 4, 6, 2), (2, 6, 4, 3), (2, 3, 6, 1), (1, 6, 3, 2), (1, 6, 4, 1), (3, 5, 6, 3), (2, 0, 0, 2)],
)
def test_power_passes_between_robots_at_the_printed_rates(value, given, giver, taker, received):
    assert value(f"power_received({given}, {giver}, {taker})") == received
