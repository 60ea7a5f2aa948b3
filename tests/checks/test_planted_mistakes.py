"""Each kind of mistake, planted in a clean game, is reported at the line that was edited."""

import pytest

from support.games import SAMPLE, copy_game, edit, findings, places

CORE, TRADER, CSV, ZOE = "rules/core.yaml", "rules/trader.yaml", "rules/goods.csv", "characters/zoe.yaml"
TRAVEL, TRADERS = "chapters/1-travel.md", "chapters/2-traders.md"

MISTAKES = [
    ("claim-mismatch", TRAVEL, "[75%]", "[76%]"),
    ("claim-mismatch", TRAVEL, "[half]", "[a third]"),
    ("claim-mismatch", TRADERS, "[ten]", "[eleven]"),
    ("claim-mismatch", CSV, "two days", "[two]{= bulk} days"),
    ("claim-mismatch", "errata.yaml", "{{ purse }}", "[31]{= purse}"),
    ("claim-mismatch", "reference.md", "{{ target }}", "[5]{= target}"),
    ("claim-mismatch", CORE, "shows {{ target }}", "shows [5]{= target}"),
    ("claim-mismatch", "game.yaml", "**every**", "[9]{= budget}"),
    ("claim-unreadable", TRADERS, "[ten]", "[ten or 12]"),
    ("claim-unreadable", TRADERS, "[ten]", "[some]"),
    ("empty-claim", TRADERS, "[ten]{= budget}", "[10]{= 10}"),
    ("cell-mismatch", CSV, "8,1,4", "8,1,5"),
    ("cell-mismatch", TRADERS, "|   12 |      6 |", "|   12 |      7 |"),
    ("cell-mismatch", TRADERS, "|    3 |", "|    4 |"),
    ("cell-mismatch", CORE, "rows: {dice: 1..4}", "rows: [{dice: 2, one: 70%}]"),
    ("cell-mismatch", CORE, "rows: {dice: 1..3}", "rows: [{dice: 2, 1: 51%}]"),
    ("ragged-row", TRADERS, "|   12 |      6 |", "|   12 |      6 | 9 |"),
    ("ragged-row", CSV, "two days.", "two days, or three."),
    ("roll-gap", CORE, "roll: 6-10", "roll: 7-10"),
    ("roll-gap", CORE, "roll: 11+", "roll: 11"),
    ("roll-overlap", CORE, "roll: 6-10", "roll: 5-10"),
    ("roll-unreachable", CORE, "roll: 11+", "roll: '11-12, 14'"),
    ("bad-value", CORE, "roll: 6-10", "roll: 10-6"),
    ("bad-value", CORE, "roll: 6-10", "roll: 6-Oct"),
    ("bad-value", ZOE, "guile: 1", "guile: lots"),
    ("bad-value", "game.yaml", "size: a5", "size: a55"),
    ("derived-mismatch", ZOE, "stamina: 8", "stamina: 9"),
    ("derived-mismatch", ZOE, "count: 3", "count: 3, price: 8"),
    ("derived-mismatch", ZOE, "count: 3", "count: 3, bulk: 2"),
    ("out-of-range", ZOE, "guile: 1", "guile: 0"),
    ("out-of-range", ZOE, "guile: 1", "guile: 1.5"),
    ("out-of-range", ZOE, "Riding: 2", "Riding: 3"),
    ("unknown-choice", ZOE, "Drover", "Driver"),
    ("unknown-choice", ZOE, "Wells", "Walls"),
    ("unknown-choice", ZOE, "[Sand sail", "[Sand snail"),
    ("repeated-item", ZOE, "[Sand sail", "[Sand sail, sand sail, {name: Brass scales, count: 0}"),
    ("requirement-failed", ZOE, "count: 3", "count: 9"),
    ("unknown-key", ZOE, "guile: 1", "guille: 1"),
    ("unknown-key", CORE, "title: Trades", "titel: Trades"),
    ("unknown-key", "game.yaml", "subtitle", "subtitel"),
    ("unknown-name", ZOE, "sheet: trader", "sheet: traitor"),
    ("unknown-name", TRAVEL, "{{ target }}", "{{ targit }}"),
    ("unknown-name", TRAVEL, "{{ target }}", "{{ target if true else targit }}"),
    ("unknown-name", TRAVEL, "{{ target }}", "{{ target | procent }}"),
    ("unknown-name", TRAVEL, "table odds", "table ods"),
    ("unknown-name", TRAVEL, "table odds", "table odds columns two"),
    ("unknown-name", TRADERS, "[[Drover]]", "[[Drovver]]"),
    ("unknown-name", TRADERS, "character zoe", "character zed"),
    ("unknown-name", TRADERS, 'goods["Sand sail"].cost', 'goods["Sand sail"].cots'),
    ("unknown-name", TRADERS, "| Resale |", "| Resail |"),
    ("unknown-name", TRADER, "from: skills", "from: skils"),
    ("unknown-name", CORE, "rank * rank", "rank * rnak"),
    ("unknown-name", CORE, "from: goods", "from: good"),
    ("unknown-name", CSV, "brawn >= 2", "brown >= 2"),
    ("broken-link", TRAVEL, "(#market)", "(#markets)"),
    ("broken-link", TRAVEL, "(#market)", "(3-nowhere.md)"),
    ("broken-link", TRAVEL, "(#market)", "(javascript:alert(1))"),
    ("broken-link", TRAVEL, "before you leave.", "before you leave.[^lost]"),
    ("missing-image", TRAVEL, "road.svg", "rod.svg"),
    ("missing-image", TRAVEL, "art/road.svg", "https://example.invalid/road.svg"),
    ("outside-game", TRAVEL, "art/road.svg", "../../road.svg"),
    ("missing-file", CORE, "goods.csv", "wares.csv"),
    ("bad-expression", CORE, "rank * rank", "rank * * rank"),
    ("formula-error", CORE, "cost // 2", "cost // 0"),
    ("formula-error", TRAVEL, "{{ target }}", "{{ hits(2) }}"),
    ("formula-error", TRAVEL, "chart 2d6", "chart 7"),
    ("formula-error", CORE, "copies: 2", "copies: 1/2"),
    ("limit-exceeded", CORE, "rank * rank", "rank_cost(rank + 1)"),
    ("formula-cycle", TRADER, "4 + brawn", "stamina + brawn"),
    ("bad-name", CORE, "  purse: 30", "  d20: 1\n  purse: 30"),
    ("bad-markup", TRAVEL, "::: read-aloud", "::: read-alowd"),
    ("bad-markup", TRAVEL, "{{ target }}", "{{ target"),
    ("bad-markup", TRAVEL, "[75%]{=", "[75%] {="),
    ("bad-markup", TRADERS, "::: character zoe\n:::", "::: character zoe"),
    ("yaml-syntax", CORE, "title: Trades", "title: Trades: a list"),
    ("yaml-syntax", CORE, "title: Trades", "title: {{ target }} trades"),
    ("yaml-comment", CORE, "title: Trades", "title: Trades #2"),
    ("duplicate-key", CSV, "Adds one die to [[Haggling]].", "Weighs.\nwaterskin,1,1,,,"),
    ("later-format", "game.yaml", "format: 1", "format: 2"),
]


def test_the_sample_is_clean():
    assert findings(SAMPLE) == ()


@pytest.mark.parametrize(("code", "file", "old", "new"), MISTAKES)
def test_a_mistake_is_reported_on_its_line_and_nowhere_else(tmp_path, code, file, old, new):
    game = copy_game(SAMPLE, tmp_path)
    line = edit(game / file, old, new) + (code == "duplicate-key")
    found = places(game)
    assert (code, file, line) in found
    assert {place[1:] for place in found} == {(file, line)}


def test_one_run_reports_every_mistake(tmp_path):
    game = copy_game(SAMPLE, tmp_path)
    planted = [
        ("yaml-syntax", CORE, "title: Trades", "title: Trades: a list"),
        ("roll-gap", CORE, "roll: 6-10", "roll: 7-10"),
        ("cell-mismatch", CSV, "8,1,4", "8,1,5"),
        ("derived-mismatch", ZOE, "stamina: 8", "stamina: 9"),
        ("claim-mismatch", TRAVEL, "[75%]", "[76%]"),
        ("broken-link", TRAVEL, "(#market)", "(#markets)"),
    ]
    expected = {(code, file, edit(game / file, old, new)) for code, file, old, new in planted}
    assert set(places(game)) == expected


def test_a_missing_field_is_reported_once_and_not_by_each_formula_that_needs_it(tmp_path):
    game = copy_game(SAMPLE, tmp_path)
    edit(game / ZOE, "brawn: 2\n", "")
    assert places(game) == [("missing-field", ZOE, 1)]


def test_a_row_s_prerequisite_sees_the_character(tmp_path):
    game = copy_game(SAMPLE, tmp_path)
    edit(game / ZOE, "brawn: 2", "brawn: 1")
    edit(game / ZOE, "stamina: 8\n", "")
    [finding] = findings(game)
    assert (finding.message, finding.location.line) == ("Sand sail is too heavy to rig.", 8)


def test_a_typed_table_that_lacks_a_row_gets_a_warning(tmp_path):
    game = copy_game(SAMPLE, tmp_path)
    edit(game / TRADERS, "| Waterskin    |    3 |      1 |\n", "")
    [finding] = findings(game)
    assert (finding.code, finding.severity, finding.expected) == ("missing-row", "warning", "Waterskin")


def test_a_rules_file_that_cannot_be_parsed_does_not_make_its_names_unknown(tmp_path):
    game = copy_game(SAMPLE, tmp_path)
    line = edit(game / CORE, "  budget: 10", "\tbudget: 10")
    assert places(game) == [("yaml-syntax", CORE, line)]


def test_a_stray_cell_that_breaks_a_formula_is_named(tmp_path):
    game = copy_game(SAMPLE, tmp_path)
    line = edit(game / CSV, "scales,8", "scales,N/A")
    assert ("bad-value", CSV, line) in places(game)
