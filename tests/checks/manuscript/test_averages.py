from itertools import product

import pytest

from support.games import places, write_game
from support.manuscripts import faults, html, pipes, report

FORMS = [
    ("It has N (6d10+18) hit points.", "51", "60"),
    ("**N** (2d6 + 1)", "8", "9"),
    ("**Hit Points** N (*2D6* − 1)", "6", "7"),
    ("N\u00a0(2d6\u00a0–\u00a01)", "6", "8"),
    ("N (100d12 + 350)", "1,000", "1,100"),
    ("Hit: 7 (2d6) plus N (1d6) fire damage", "3", "4"),
    ("N (1d4 - 1)", "1", "2"),
    ("N (1d8 + 2d6 + 1)", "12", "14"),
    ("N (2d6 × 10) coins", "70", "75"),
    ("N (3d6)", "10.5", "11.5"),
    ("N hit points (4d8)", "18", "20"),
    ("Ogre N(6d10+18)", "51", "60"),
    ("hp N (2d6+4)", "11", "115"),
    ("Hit Points: N ([2d6](#top))\n\n# Top", "7", "8"),
    ("> <p><b>Bite.</b> N (2d6&nbsp;&minus;&nbsp;1)</p>", "6", "5"),
    ("Claws - N (2d6)", "7", "9"),
    ("Claws—N (2d6) damage", "7", "9"),
    ("N (2d6) × 2", "7", "9"),
    ("N (2d6) × 0", "7", "9"),
    ("Hit: N (3d6 × 0) damage", "0", "5"),
]


@pytest.mark.parametrize(("text", "right", "wrong"), FORMS)
def test_a_wrong_average_is_found_however_it_is_written(tmp_path, text, right, wrong):
    clean = report(tmp_path, text.replace("N", right))
    assert clean.checked and not clean.findings
    expected = right.replace(",", "")
    assert faults(tmp_path, text.replace("N", wrong)) == [("average-mismatch", 1, wrong, expected)]


def test_averages_agree_with_every_roll_added_up(tmp_path):
    lines = []
    for count, sides, bonus in product((1, 2, 3), (4, 6, 10), (0, 3)):
        totals = [sum(roll) + bonus for roll in product(range(1, sides + 1), repeat=count)]
        lines.append(f"Hit: {sum(totals) // len(totals)} ({count}d{sides}+{bonus})")
    found = report(tmp_path, "\n".join(lines))
    assert (found.checked, found.findings) == (18, ())


def test_the_finding_points_at_the_number(tmp_path):
    (finding,) = report(tmp_path, "A troll\nhas **19**\n(4d8) of them.").findings
    assert (finding.location.line, finding.location.column, finding.location.length) == (2, 7, 2)


def test_cells_are_read(tmp_path):
    assert faults(tmp_path, pipes("Foe|HP", "Rat|3 (1d4)")) == [("average-mismatch", 3, "3", "2")]
    assert faults(tmp_path, html("Foe|HP", "Rat|3 (1d4)")) == [("average-mismatch", 3, "3", "2")]


@pytest.mark.parametrize(
    "text",
    [
        "at 5th level (2d8)",
        "at level 5 (2d8), level 11 (3d8)",
        "at levels 5 (2d8), 11 (3d8), and 17 (4d8)",
        "Dagger +1 (1d4+1) damage",
        "Claws ×2 (1d6)",
        "1-4 (1d4) rats, or 2–12 (2d6), or 3 - 18 (3d6), or 1 to 6 (1d6)",
        "No. Appearing: 1 (1d8); NA 1d6 (2d6); #AT 2 (1d6); HD 3 (3d8)",
        "STR 13 (3D6)",
        "Fireball 3 (8d6)",
        "average 50 (3d6 × 5), average 55 (3d6 × 5), average 65 (2d6+6) × 5",
        "-2 (1d8), 1—4 (1d4) and Mark-9 (2d6)",
        "see Table 4 (1d20) on page 12 (2d6)",
        "## Wandering beasts 2 (2d6)",
        "Sword 5 (d8)",
        "3 (2-4), 9 (2d6 + level), 1/2 (1d4)",
        "1 (1d4 - 3) and 1 (1d4 - 2)",
        "`9 (2d6)`",
        "```\n9 (2d6)\n```",
        "    9 (2d6)",
        "<pre>9 (2d6)</pre>",
        "<!-- 9 (2d6) -->",
        "she rolls 9 (2d6) and he gets a total of 4 (2d6)",
        "| Level | Gift |\n|-|-|\n| 5 (2d8) | Fire |",
    ],
)
def test_look_alikes_pass(tmp_path, text):
    assert faults(tmp_path, text) == []


def test_a_book_may_round_up(tmp_path):
    text = "4 (1d6), 5 (1d8), 11 (3d6), and 3 (1d4)\n\nbut 8 (1d12)"
    assert faults(tmp_path, text) == [("average-mismatch", 3, "8", "7")]


def test_a_book_of_rolled_totals_is_left_alone(tmp_path):
    assert faults(tmp_path, "\n".join(f"- hp {hp} (4d8)" for hp in range(10, 30))) == []


def test_a_games_cells_and_cards_are_read_and_a_finding_can_be_silenced(tmp_path):
    rules = """
        tables:
          foes:
            columns: {name: Name, text: Text}
            rows:
              - {name: Rat, text: Bites for 4 (1d4).}
              - {name: Bat, text: Flies.}
        cards:
          foes: {from: foes, back: Falls for 9 (2d6).}
    """
    chapter = "# Foes\n\n<!-- rulepress-ignore average-mismatch: wounded -->\nHit points 40 (7d10+21)\n"
    game = write_game(tmp_path, {"rules/foes.yaml": rules, "chapters/1.md": chapter})
    assert places(game) == [("average-mismatch", "rules/foes.yaml", line) for line in (5, 8)]
