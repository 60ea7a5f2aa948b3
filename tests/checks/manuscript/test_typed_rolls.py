import random

import pytest

from support.games import places, write_game
from support.manuscripts import faults, html, pipes, report, rolled

D66 = ";".join(f"{tens}{units}" for tens in range(1, 7) for units in range(1, 7))
HEADERS = ["d6", "1d6", "D6", "Roll (d6)", "d6 roll", "**d6**", "[d6](https://example.com)"]
HEADERS += ["Die Roll (1d6)", "d6 Result", "Weather (d6)", "`d6`", "d6:", "Roll\u00a01d6"]
HEADERS += ["1D", "1W6", "d6<sup>1</sup>", "d6 Damage Type", "Roll 1d6 to see what the guard is doing"]


def gap(line, found, expected):
    return [("roll-gap", line, found, expected)]


def overlap(line, found, expected):
    return [("roll-overlap", line, found, expected)]


@pytest.mark.parametrize("header", HEADERS)
def test_the_die_is_read_from_any_header(tmp_path, header):
    clean = report(tmp_path, rolled(header, "1-2;3;4;5-6"))
    assert (clean.checked, clean.findings) == (6, ())
    assert faults(tmp_path, rolled(header, "1-2;3;5-6")) == gap(1, "4", "1-6")
    assert faults(tmp_path, rolled(header, "1-2;3-4;4-6")) == overlap(1, "4", "1-6")


# The key marked ! is taken out, and then its rolls are missing.
@pytest.mark.parametrize(
    ("die", "keys", "missing", "span"),
    [
        ("2d6", "6-;!7–9;10+", "7-9", "2-12"),
        ("3d6", "3 or less;4—9;!10 - 11;12 to 17;18 or more", "10-11", "3-18"),
        ("2D", "2;3-5;!6-8;9-12", "6-8", "2-12"),
        ("Percentile roll", "01-50;!51-60;61-00", "51-60", "1-100"),
        ("d%", "01-40<sup>1</sup>;!41-70;**71-100<sup>a</sup>**", "41-70", "1-100"),
        ("d%", "01-50;51-95;!96–00", "96-100", "1-100"),
        ("d100", "01-50;!51-99;00", "51-99", "1-100"),
        ("d100", "00-09;!10-49;50-99", "10-49", "0-99"),
        ("d10", "1-4;!5-9;0", "5-9", "1-10"),
        ("d1000", "001-500;!501-900;901-000", "501-900", "1-1000"),
        ("2d10", "01-40;!41-60;61-00", "41-60", "1-100"),
        ("d66", D66.replace("34", "!34"), "34", "11-66"),
        ("D66", "11-26;!31-42;43-66", "31-36,41-42", "11-66"),
        ("d66", "11-13;!14-16;21-66", "14-16", "11-66"),
        ("d66", "!11-46;51-56;61-66", "11-16,21-26,31-36,41-46", "11-66"),
        ("d66", ";".join("-".join(key) for key in D66.split(";")).replace("3-4", "!3-4"), "34", "11-66"),
        ("2d6", D66.replace("66", "!66"), "66", "11-66"),
        ("d666", "111-266;!311-316;321-666", "311-316", "111-666"),
        ("d44", "11-14;21-24;!31-34;41-44", "31-34", "11-44"),
        ("d6", "1, 3;!2 or 4;5/6", "2,4", "1-6"),
        ("1d6+2", "!3;4-7;8", "3", "3-8"),
        ("1d6 − 2", "−1;!0;1–4", "0", "-1..4"),
        ("4dF", "−4 to −1;!0;+1 to +4", "0", "-4..4"),
        ("d8 + d12", "2-10;11-19;!20", "20", "2-20"),
        ("d20 + level", "5-10;!11-15;16-30", "11-15", "1-20"),
        ("d20", "20;!11-19;2-10;1", "11-19", "1-20"),
        ("d20", "**1** (fumble);2\u00a0–\u00a010†;!11--19;Natural 20", "11-19", "1-20"),
        ("d8", "<3;!3.;4.;>4", "3", "1-8"),
        ("d6/d12", "1-6;!7;8-12", "7", "1-12"),
    ],
)
def test_each_kind_of_die_and_range(tmp_path, die, keys, missing, span):
    clean = report(tmp_path, rolled(die, keys.replace("!", "")))
    assert clean.checked and not clean.findings
    short = ";".join(key for key in keys.split(";") if not key.startswith("!"))
    assert faults(tmp_path, rolled(die, short)) == gap(1, missing, span)


# Each holds 1 to 6, but for N, which stands for the 4.
LAYOUTS = {
    "side by side": (pipes("d6|A|d6|A", "1|a|N|b", "2|a|5|b", "3|a|6|b"), 1),
    "second pair unlabelled": (pipes("|||", "**d6**|**A**||", "1|a|N|b", "2|a|5|b", "3|a|6|b"), 1),
    "three pairs": (pipes("d6|A|d6|A|d6|A", "1|a|3|b|5|c", "2|a|N|b|6|c"), 1),
    "read across": (pipes("d6|A|d6|A", "1|a|2|b", "3|a|N|b", "5|a|6|b"), 1),
    "uneven pairs": (pipes("d6|A||d6|A", "1|a||5|b", "2|a||6|b", "3|a|||", "N|a|||"), 1),
    "beside another die": (pipes("d4|A|d6|B", "1|a|1-3|b", "2|a|N|b", "3|a|5|b", "4|a|6|b"), 1),
    "beside the same die": (pipes("d6|A|d6|B", "1|a|1-3|b", "2|a|N|b", "3|a|5|b", "4-6|a|6|b"), 1),
    "two dice for one result": (pipes("d4|d6|A", "1|1-3|a", "—|N|a", "2|5|a", "3-4|6|a"), 1),
    "die on the right": (pipes("Foe|d6", "a|1-3", "b|N", "c|5", "d|6"), 1),
    "continued": (rolled("d6", "1;2;3") + rolled("d6", "N;5;6"), 1),
    "after a heading": (
        rolled("d6", "1;2;3") + "# More\n\n*Continued*\n\n" + rolled("d6 (cont.)", "N;5;6"),
        1,
    ),
    "after a break": (rolled("d6", "1;2;3") + "::: page-break\n\n" + rolled("", "N;5;6"), 1),
    "after another table": (rolled("d6", "1;2;3") + rolled("d4", "1-2;3-4") + rolled("d6", "N;5;6"), 1),
    "first row as header": (rolled("d6", "1;2;3") + pipes("N|a", "5|a", "6|a"), 1),
    "loose rows": (rolled("d6", "1;2;3") + "| **N** | a |\n| 5 | a |\n| 6 | a |", 1),
    "after a whole table": (rolled("d6", "1-3;4-6") + rolled("d6", "1-3;N;5;6"), 6),
    "sub-table": (pipes("d4|A", "1-2|a", "3-4|a", "**d6**|**B**", "1-3|b", "N|b", "5|b", "6|b"), 5),
    "subheadings": (
        pipes("d6|A", "**Day**|", "1-3|a", "4-6|a", "**Dusk**|", "1-3|b", "N|b", "5|b", "6|b"),
        1,
    ),
    "title above": (pipes("Finds|", "d6|A", "1-3|a", "N|a", "5|a", "6|a"), 1),
    "horizontal": (pipes("d6|1-3|N|5|6", "Find|a|b|c|d"), 1),
    "horizontal bands": (pipes("d6|1|2|3", "Find|a|b|c", "d6|N|5|6", "Find|a|b|c"), 1),
    "html": (html("d6|A", "1-3|a", "N|a", "5|a", "6|a"), 2),
    "html, th": (html("<th>d6</th>|<th>A</th>", "<th>1&ndash;3</th>|a", "N|a", "5|a", "6|a"), 2),
    "html, continued": (html("d6|A", "1-3|a") + html("N|a", "5|a", "6|a"), 2),
    "html, title": (html("<th colspan=2>Finds</th>", "<th>d6|<th>A", "1-3|a", "N|a", "5|a", "6|a"), 3),
    "html, die in title": (
        html("<th colspan=2>Finds (d6)</th>", "<th>Roll|<th>A", "1-3|a", "N|a", "5|a", "6|a"),
        2,
    ),
    "html, rowspan": (html("d6|A", "<td rowspan=2>1-3</td>|a", "2", "N|<td rowspan=2>a</td>", "5", "6|a"), 2),
    "html, two header rows": (
        html("<th rowspan=2>d6|<th colspan=2>Foe", "<th>Day|<th>Dusk", "1-3|a|b", "N|a|b", "5|a|b", "6|a|b"),
        2,
    ),
    "html, die over columns": (
        html("<th colspan=2>d6|<th rowspan=2>A", "<th>Day|<th>Dusk", "1|1-3|a", "2|N|a", "3|5|a", "4-6|6|a"),
        2,
    ),
    "html, note": (html("d6|A", "1-3|a", "N|a", "5|a", "6|a", "<td colspan=2>1. Roll twice.</td>"), 2),
    "html, nested dice": (
        html(
            "d4|d6|A",
            "<td rowspan=2>1-2</td>|1-3|a",
            "4-6|a",
            "<td rowspan=4>3-4</td>|1-3|a",
            "N|a",
            "5|a",
            "6|a",
        ),
        2,
    ),
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_each_layout(tmp_path, name):
    text, line = LAYOUTS[name]
    assert faults(tmp_path, text.replace("N", "4")) == []
    assert faults(tmp_path, text.replace("N", "4-5")) == overlap(line, "5", "1-6")
    assert faults(tmp_path, text.replace("N", "-")) == gap(line, "4", "1-6")


def test_a_repeated_key_is_found_in_a_short_table_beside_another(tmp_path):
    text = pipes("d6|Sky|d4|Wind", "1-2|sun|1|north", "3-4|rain|2|east", "5|hail|2|south", "6|fog|4|west")
    assert faults(tmp_path, text) == gap(1, "3", "1-4") + overlap(1, "2", "1-4")


def test_two_short_tables_on_one_die_do_not_mend_each_other(tmp_path):
    text = rolled("d6", "1;2;3;4;5") + rolled("d6", "2;3;4;5;6")
    assert faults(tmp_path, text) == gap(1, "6", "1-6") + gap(9, "1", "1-6")


def test_a_table_of_something_else_does_not_carry_on_a_short_one(tmp_path):
    assert faults(tmp_path, rolled("d6", "1;2;3;4") + rolled("Level", "5;6")) == gap(1, "5-6", "1-6")


def test_stray_numbers_in_the_next_table_do_not_fill_a_gap(tmp_path):
    text = rolled("d8", "1;2;3;5;6;7;8") + pipes("|", "4|a", "6|b")
    assert faults(tmp_path, text) == gap(1, "4", "1-8")


def test_rows_past_the_die_are_a_warning_unless_something_is_added(tmp_path):
    table = rolled("d6", "1-3;4-7;8")
    (finding,) = report(tmp_path, table).findings
    assert (finding.code, finding.severity, finding.found) == ("roll-overlap", "warning", "7-8")
    assert faults(tmp_path, "Add your rank.\n\n" + table) == []
    assert faults(tmp_path, rolled("d6", "1-3;4-7;8+")) == []
    assert faults(tmp_path, rolled("d66", "11-36;41-68")) == overlap(1, "67-68", "11-66")


def test_a_row_that_ran_into_the_one_above_is_named(tmp_path):
    (finding,) = report(tmp_path, pipes("d100|A", "01-05|Rain. 06-10 Hail.", "11-00|Sun.")).findings
    assert '"06-10" stands inside the row on line 3' in finding.notes[0]


@pytest.mark.parametrize(
    "text",
    [
        pipes("Dice|d4|d6|d8", "1|2|3|4", "2|5|7|9", "3|7|10|13"),
        pipes("Die|Least|Mean|Most", "d4|1|2|4", "d6|1|3|6"),
        pipes("d4|d6|d8", "1|2|3", "2|3|4", "3|4|5"),
        pipes("3D|Model", "1|Tower", "2|Gate", "3|Well"),
        html('<th colspan="2">Guards (d6)</th>', "<th>Roll</th>|<th>Number</th>", "1-2|1", "3-4|2", "5-6|3"),
        pipes("Weapon|Damage", "Knife|1d4", "Fist|1", "Kick|2", "Stone|2"),
        pipes("Damage|Weapon", "1d4|Knife", "1|Fist", "2|Kick", "2|Stone"),
        pipes("Target|2d6", "2|100%", "3|97%"),
        pipes("Total|Ways on 2d6", "2|1", "3|2", "4|3", "5|4", "6|5", "7|6", "8|5"),
        pipes("d6|Count", "1-3|1", "4|1", "5|2", "6|1d4"),
        pipes("d6||", "1-3|1|a", "4|1|a", "5|2|a", "6|9|a"),
        pipes("d6|Foe", "1|1d4", "2|2", "3|3", "4-6|3"),
        pipes("d6|Kind|Item", "1-3|a|x", "1-3|a|y", "4-6|b|x", "4-6|b|y"),
        pipes("d4|d4|Item", "1-2|1-2|x", "|3-4|y", "3-4|1|x", "|2-4|y"),
        pipes("d4|d4|Item", "1-2|1-2|x", "1-2|3-4|y", "3-4|1|x", "3-4|2-4|y"),
        pipes("d66|1|2|3|4|5|6", *(f"{n}|a|b|c|d|e|f" for n in range(1, 7))),
        pipes("d100|0-4|5-9", *(f"{n}0|a|b" for n in range(10))),
        pipes("d66||Name", "1-3|1-3|a", "|4-6|b", "4-6|1-3|a", "|4-6|b"),
        pipes("Level|d20|Gift", "1|10|a", "2|11|b", "3|12|c"),
        rolled("Hit Dice (d8)", "1;2;3;4;5"),
        rolled("Number of d6", "1;2;3;4"),
        rolled("d20", "1;20"),
        rolled("d20", "5+;10+;15+"),
        rolled("d6", "1;2;Otherwise"),
        rolled("2d6", "2-6;7-12;Doubles"),
        rolled("d6", "Odd;Even"),
        rolled("d6 × 10", "10;20;30"),
        rolled("d0", "1;2"),
        rolled("99d9999", "1;2"),
        rolled("d6", "1-3;4-6;"),
        "```\n" + rolled("d6", "1;2") + "```",
        "<table></table>\n\n<table><tr></tr></table>",
    ],
)
def test_look_alikes_pass(tmp_path, text):
    assert faults(tmp_path, text) == []


def test_random_tables_against_a_count_of_their_rolls(tmp_path):
    chance = random.Random(6)
    for _ in range(40):
        cuts = [0, *sorted(chance.sample(range(1, 100), 11)), 100]
        spans = [[cuts[at] + 1, cuts[at + 1]] for at in range(12)]
        slip = chance.choice(spans[:-1])
        slip[1] = max(slip[0], slip[1] + chance.choice((-1, 0, 1)))
        keys = [f"{low:02}–{high % 100:02}" for low, high in spans]
        side_by_side = pipes("d%|A|d%|A", *(f"{keys[at]}|a|{keys[at + 6]}|b" for at in range(6)))
        continued = html("d%|A", *(f"{key}|a" for key in keys[:7])) + rolled("d100", ";".join(keys[7:]))
        held = {roll: sum(low <= roll <= high for low, high in spans) for roll in range(1, 101)}
        expected = [("roll-overlap" if n else "roll-gap", str(roll)) for roll, n in held.items() if n != 1]
        found = faults(tmp_path, chance.choice((side_by_side, continued)))
        assert [(code, rolls) for code, _, rolls, _ in found] == expected


def test_a_table_that_repeats_the_rules_is_reported_once(tmp_path):
    rules = "tables:\n  finds:\n    roll: d6\n    columns: {roll: d6, find: Find}\n"
    rules += "    rows: [[1-2, a thing], [4-6, a thing]]"
    chapter = f"# Finds\n\n::: table finds\n{rolled('d6', '1-2;4-6')}:::\n\n{rolled('d4', '1;2;3')}"
    game = write_game(tmp_path, {"rules/finds.yaml": rules, "chapters/1.md": chapter})
    assert places(game) == [("roll-gap", "chapters/1.md", 11), ("roll-gap", "rules/finds.yaml", 5)]


def test_a_comment_above_the_table_silences_it(tmp_path):
    assert faults(tmp_path, "<!-- rulepress-ignore roll-gap: an extract -->\n\n" + rolled("d6", "1;2")) == []
