"""To Serve the Earth, against its original's figures and every way that the dice can fall."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from pathlib import Path

import pytest
import yaml

import rulepress
from rulepress.expr import Expression, evaluate
from support.games import copy_game, edit, findings

GAME = Path(__file__).parents[2] / "content" / "to-serve-the-earth"


@pytest.fixture(scope="module")
def game():
    return rulepress.load(GAME)


@pytest.fixture(scope="module")
def value(game):
    return lambda text: evaluate(Expression.of(text), game.rules)


@cache
def scores(dice):
    """The chance of each number of fives and sixes. A die is three equally likely pairs of faces."""
    ways = Counter(roll.count("5-6") for roll in product(["1-2", "3-4", "5-6"], repeat=dice))
    return {score: Fraction(count, 3**dice) for score, count in ways.items()}


def by_hand(victories, problems):
    steps = (1, 5, 10, 15, 20)
    return sum(victories >= step for step in steps) - sum(problems >= step for step in steps)


def odds(action, trouble, wanted):
    pairs = product(scores(action).items(), scores(trouble).items())
    return sum(white * black for (won, white), (lost, black) in pairs if wanted(by_hand(won, lost)))


def test_the_game_checks_clean(game):
    assert rulepress.check(game).findings == ()


@pytest.mark.parametrize(
    ("victories", "problems", "level"),
    [(0, 0, 0), (1, 0, 1), (4, 0, 1), (5, 0, 2), (10, 0, 3), (5, 1, 1), (4, 1, 0), (0, 1, -1), (0, 5, -2)],
)
def test_outcome_gives_the_results_that_the_original_describes(value, victories, problems, level):
    assert value(f"outcome({victories}, {problems})") == level


def test_outcome_agrees_with_counting_levels_by_hand(value):
    computed = value("[outcome(v, p) for v in 0..20 for p in 0..20]")
    assert list(computed) == [by_hand(*pair) for pair in product(range(21), repeat=2)]


def test_every_cell_of_the_odds_agrees_with_brute_force(value):
    for action, trouble in product(range(1, 11), range(7)):
        assert value(f"success_odds[{action}][{trouble}]") == odds(action, trouble, lambda level: level > 0)
    for action, trouble in product(range(1, 11), range(1, 7)):
        expected = odds(action, trouble, lambda level: level < 0)
        assert value(f"catastrophe_odds[{action}][{trouble}]") == expected


def test_the_odds_of_growth_agree_with_brute_force(value):
    for dice, stat in product(range(2, 9), range(1, 6)):
        expected = sum(share for score, share in scores(dice).items() if score > stat)
        assert value(f"growth_odds[{dice}][{stat}]") == expected


INVENTORY = {
    "robot_stats": "Adapt, Force, Will",
    "faction_stats": "Membership, Power, Adaptability",
    "upgrades": "Enhances, Powerful, Extreme, Never Fails, One-time, Useful, Reliable, Sturdy, Hardened, Other",
    "facilities": "Outpost, Factory, Growth, Operations, Special",
    "units": "Soldiers, Utility, Diplomats",
    "actions": "Construct, Upgrade, Move, Do Work, Attack, Build/Cultivate, Grow, Consequences",
}


@pytest.mark.parametrize("table", INVENTORY)
def test_the_inventory_is_complete(value, table):
    assert value(f'join([row.name for row in {table}], ", ")') == INVENTORY[table]


@pytest.mark.parametrize("sheet", ["robot", "faction", "player", "story", "part", "territory"])
def test_each_kind_of_record_card_has_a_sample(sheet):
    assert sheet in {sample(file.stem)["sheet"] for file in (GAME / "characters").iterdir()}


def sample(name, **changes):
    text = (GAME / "characters" / f"{name}.yaml").read_text(encoding="utf-8")
    return yaml.safe_load(text) | changes


MISPRINTS = [
    "A catastrophe from one Problem pays [2]{= darma_for(1)} Darma.",
    "Hardened requires [Hardened]{= upgrades['Hardened'].needs.name}.",
    "Soldiers attack with [Force]{= units['Soldiers'].rolls}.",
]
ILLEGAL = [
    (sample("tiller", force=2), "total 6"),
    (sample("tiller", force=2, points=6), "built on 5 points, not 6"),
    (sample("tiller", force=4, will=1, adapt=0), "above 3"),
    (sample("tiller", parts=[]), "1 Special Part, not 0"),
    (sample("tiller", parts=["Arc lance"]), "Enhances and no other upgrade"),
    (sample("tiller", quirks=["Hums", "Leaks"]), "1 Quirk, not 2"),
    (sample("tiller", veteran=True, quirks=["Hums", "Leaks", "Limps", "Sparks"]), "more than 3 Quirks"),
    (sample("tiller", will_damage=1), "no damage"),
    (sample("green_root", power=2), "total 6"),
    (sample("arc_lance", fitted=[]), "destroyed"),
    (
        sample("arc_lance", fitted=["Enhances", "Powerful", "Extreme", "Useful", "Reliable", "Sturdy"]),
        "Value 6",
    ),
    (sample("arc_lance", fitted=["Powerful"]), "Powerful requires Enhances"),
    (sample("arc_lance", fitted=["Enhances", "Extreme"]), "Extreme requires Powerful"),
    (sample("arc_lance", fitted=["Enhances", "Never Fails"]), "Never Fails requires Powerful"),
    (sample("arc_lance", fitted=["Sturdy"]), "Sturdy requires Reliable"),
    (sample("arc_lance", fitted=["Reliable", "Hardened"]), "Hardened requires Sturdy"),
    (sample("glasswater", stage="Explored"), "is Civilized"),
    (sample("glasswater", built=[]), "not Civilized"),
    (sample("glasswater", built=["Outpost", "Outpost"]), "only 1 Outpost"),
]
LEGAL = [
    sample("tiller", parts=["Grappling hook"]),
    sample("tiller", later=True, points=7, force=4, will=3, adapt=0),
    sample("arc_lance", fitted=["Hardened", "Sturdy", "Reliable"]),
    sample("green_root", points=7, power=3),
]


@pytest.fixture(scope="module")
def planted(tmp_path_factory):
    """The findings of one copy that holds every misprint and every test card."""
    folder = copy_game(GAME, tmp_path_factory.mktemp("planted"))
    chapter = "\n\n".join(["# Misprints", *MISPRINTS])
    (folder / "chapters" / "misprints.md").write_text(chapter, encoding="utf-8")
    cards = {f"illegal{number}": card for number, (card, _) in enumerate(ILLEGAL)}
    cards |= {f"legal{number}": card for number, card in enumerate(LEGAL)}
    for name, card in cards.items():
        text = yaml.safe_dump(card | {"name": name})
        (folder / "characters" / f"{name}.yaml").write_text(text, encoding="utf-8")
    return findings(folder)


def test_each_misprint_of_the_original_is_reported_on_its_line(planted):
    found = [(each.code, each.location.line) for each in planted if each.location.file.stem == "misprints"]
    assert found == [("claim-mismatch", 3 + 2 * number) for number in range(len(MISPRINTS))]


@pytest.mark.parametrize("number", range(len(ILLEGAL)))
def test_an_illegal_card_gets_the_message_of_the_rule_that_it_breaks(planted, number):
    (message,) = [each.message for each in planted if each.location.file.stem == f"illegal{number}"]
    assert ILLEGAL[number][1] in message


def test_unusual_but_legal_cards_pass(planted):
    assert [each.message for each in planted if each.location.file.stem.startswith("legal")] == []


def test_a_change_to_the_target_is_felt_by_the_worked_examples(tmp_path):
    folder = copy_game(GAME, tmp_path)
    edit(folder / "rules" / "dice.yaml", "  target: 5", "  target: 6")
    stale = {each.location.file.stem for each in findings(folder) if each.code == "claim-mismatch"}
    assert {"2-dice", "3-first-session", "5-consequences"} <= stale
