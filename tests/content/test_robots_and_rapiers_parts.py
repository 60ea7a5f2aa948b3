"""The Programs and accessories of Robots & Rapiers, against the original's lists."""

import re
from pathlib import Path

import pytest

import rulepress
from rulepress.expr import Expression, evaluate
from rulepress.findings import Location
from rulepress.snippet import Snippet
from support.games import copy_game, findings

GAME = Path(__file__).parents[2] / "content" / "robots-and-rapiers"

# Each Program with the most Inspiration that the original lets it take.
PROGRAMS = {
    "Physical": "Athletics 4, Boating 3, Brawling 4, Dancing 4, Drive Carriage 3, Fencing 3, Firearms 4, Labor 4, "
    "Offhand Fighting 2, Riding 4, Sleight of Hand 3, Sneak 3",
    "Mental": "Academics 3, Administration 3, Artistry 3, Compose 3, Conceal 4, Craft 3, Dirty Tricks 4, "
    "Familiarity 3, Gaming 4, Intrigue 4, Mechanics 2, Navigation 3, Observation 4, Orienteering 3, Profession 3, "
    "Programming 0, Sailing 3, Strategy 3, Tracking 3, Wilderness Lore 3",
    "Social": "Carousing 4, Command 3, Disguise 3, Etiquette 4, Fashion 3, Host(ess) 3, Intimidate 4, Oration 4, "
    "Perform 3, Persuasion 4",
}

# By Slots and Design Points, for a robot of Size 7.
ACCESSORIES = {
    (1, 1): "Improved Vocalization, Improved Motivators, Improved Gyroscope, Auxiliary Co-processor, "
    "Expanded Memory, Improved Visual Sensors, Improved Auditory Sensors, Improved Tactile Sensors, "
    "Basic Olfactory Sensors, Basic Taste Sensors, Reserve Capacitor, Memory Chip, Internal Storage, "
    "GPS Navigation, Retractable Tool Module",
    (
        1,
        2,
    ): "Heavy Duty Hydraulics, Heavy Duty Insulation, Advanced Visual Sensors, Advanced Auditory Sensors, "
    "Advanced Tactile Sensors, Advanced Olfactory Sensors, Advanced Taste Sensors",
    (1, 4): "Advanced Vocalization",
    (2, 2): "Program Pack, Communications Array",
    (2, 7): "AntiGrav Boosters, Wings",
    (3, 5): "Syntheskin",
    (3, 6): "Armor Plating",
    (4, 4): "Generator",
}


@pytest.fixture(scope="module")
def value():
    rules = rulepress.load(GAME).rules
    return lambda source: evaluate(Expression(Snippet.at(source, Location(GAME))), rules)


def test_every_program_has_its_core_and_inspiration_limit(value):
    assert value("len(programs)") == 42
    for core, printed in PROGRAMS.items():
        rows = f'p.name + " " + text(p.max_inspiration) for p in programs if p.core == "{core}"'
        assert value(f'join([{rows}], ", ")') == printed


def test_every_accessory_has_its_slots_and_cost(value):
    assert value("len(accessories)") == 30
    for (slots, cost), printed in ACCESSORIES.items():
        rows = f"a.name for a in accessories if a.slots == {slots} and accessory_cost(a, 7) == {cost}"
        assert value(f'join([{rows}], ", ")') == printed


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("[specialty_level(3, place) for place in 1..3]", [3, 2, 1]),
        ("[reserve_power(size) for size in 0..9]", [5, 4, 4, 3, 3, 2, 2, 1, 1, 1]),
        ('[accessory_cost(accessories["Memory Chip"], 7, grade) for grade in 1..3]', [1, 2, 3]),
        ("[chip_level(grade) for grade in 1..3]", [2, 4, 6]),
        ("[plating_stops(damage, 4) for damage in 3..5]", [3, 4, 0]),
        ("[gps_after(3, rolled) for rolled in 2..4]", [2, 3, 3]),
        (
            '[boost([accessories["Wings"], accessories["Armor Plating"]], f) for f in ["class", "force"]]',
            [-4, 0],
        ),
    ],
)
def test_formulas_follow_the_original(value, expression, expected):
    assert list(value(expression)) == expected


# Body, voice and sensors as built; the accessories; and those of them that the original forbids.
FITTINGS = [
    (2, ["Syntheskin", "Advanced Visual Sensors"], ["Advanced Visual Sensors"]),
    (2, ["Improved Auditory Sensors", "Improved Auditory Sensors", "Advanced Auditory Sensors"], []),
    (3, ["Syntheskin", "Improved Vocalization", "Advanced Vocalization"], ["Syntheskin"]),
    (
        3,
        ["Advanced Vocalization", "Advanced Olfactory Sensors"],
        ["Advanced Vocalization", "Advanced Olfactory Sensors"],
    ),
    (4, ["Improved Tactile Sensors", "Advanced Visual Sensors"], ["Improved Tactile Sensors"]),
    (4, ["Basic Taste Sensors", "Advanced Taste Sensors"], ["Advanced Taste Sensors"]),
    (4, ["Basic Taste Sensors", "Basic Olfactory Sensors", "Advanced Taste Sensors"], []),
]


def test_prerequisites_refuse_only_what_the_original_forbids(tmp_path):
    game = copy_game(GAME, tmp_path)
    sabine = (game / "characters" / "sabine.yaml").read_text(encoding="utf-8")
    for number, (level, parts, _) in enumerate(FITTINGS):
        robot = re.sub(r"(?m)^(body|vocalization|visual|audio|tactile): \d", rf"\1: {level}", sabine)
        robot = re.sub(r"(?m)^accessories: .*", f"accessories: [{', '.join(parts)}]", robot)
        (game / "characters" / f"fitting{number}.yaml").write_text(robot, encoding="utf-8")
    refusals = [each for each in findings(game) if " requires " in each.message]
    for number, (_, parts, forbidden) in enumerate(FITTINGS):
        said = " ".join(each.message for each in refusals if each.location.file.stem == f"fitting{number}")
        assert [part for part in parts if f"{part} requires" in said] == forbidden
