"""Edits to the sample game's rules. Expected figures are worked out by hand."""

import pytest
import yaml

CORE, GOODS, TRADER = "rules/core.yaml", "rules/goods.csv", "rules/trader.yaml"
NOTHING = ["No changes: the two versions have the same rules and text."]


def test_reformatted_yaml_is_no_change(new, note):
    for file in new.rglob("*.yaml"):
        tree = yaml.load(file.read_text("utf-8"), yaml.BaseLoader)
        file.write_text("# Tidied\n" + yaml.dump(tree, sort_keys=False, width=40), "utf-8")
    assert note() == NOTHING


def test_a_table_moved_to_csv_and_another_file_is_no_change(new, note):
    tree = yaml.load((new / CORE).read_text("utf-8"), yaml.BaseLoader)
    moved = {"trades": tree["tables"].pop("trades") | {"rows": "trades.csv"}}
    (new / CORE).write_text(yaml.dump(tree, sort_keys=False))
    (new / "rules/a.yaml").write_text(yaml.dump({"tables": moved}, sort_keys=False))
    (new / "rules/trades.csv").write_text(
        "name,grit,text\nDrover,2,You know each beast by its *cough*.\nStargazer,0,You steer by night.\n"
    )
    assert note() == NOTHING


@pytest.mark.parametrize(
    "edit",
    [
        (CORE, "[Haggling, Riding, Wells]", "[Wells, Haggling, Riding]"),
        (CORE, "rank_cost(rank): rank * rank", "rank_cost(n): (n*n)"),
        (CORE, "roll: 2-5,", 'roll: "2, 3, 4, 5",'),
        (TRADER, "4 + brawn + trade.grit", "brawn + trade.grit + 4"),
        (GOODS, "Sand sail,12,3,,", "Sand sail,12,3,6,"),
    ],
)
def test_another_spelling_is_no_change(note, edit):
    assert note(edit) == NOTHING


def test_a_value_moves_odds_cards_and_text(note):
    lines = note((CORE, "target: 4", "target: 5"))
    assert lines[:4] == [
        "## Changes to the rules",
        "### Values and formulas",
        "- **Target**: 4 → 5",
        "## What follows from them",
    ]
    for dice in range(1, 5):
        assert f"| {dice} | {1 - (1 / 2) ** dice:.0%} → {1 - (2 / 3) ** dice:.0%} |" in lines
    assert "- **Rolling**, on the card: Each die that shows **4 → 5** or more is a hit." in lines
    assert any("two dice score **75% → 56%** of the time" in line for line in lines)
    assert "## Changes to the text" not in lines


def test_a_formula_moves_derived_values_and_makes_a_character_illegal(note):
    lines = note((CORE, "rank * rank", "rank * rank * 2"))
    assert "- **Rank cost** (`rank`): `rank * rank` → `rank * rank * 2`" in lines
    assert "- **Zoë Marrakin**, Spent: 8 → 13" in lines
    at = lines.index("- **Zoë Marrakin** is no longer legal:")
    assert lines[at + 1] == "  - Ranks cost 13 points, and a trader has 10."


def test_a_typed_total_that_is_out_of_date_is_not_illegal(note):
    lines = note((TRADER, "4 + brawn", "5 + brawn"))
    assert "- **Zoë Marrakin**, Stamina: 8 → 9" in lines
    assert not any("legal" in line for line in lines)


def test_a_cell(note):
    lines = note((GOODS, "Sand sail,12", "Sand sail,16"))
    follows = lines.index("## What follows from them")
    assert lines[1:follows] == ["### Goods", "- **Sand sail**, Cost: 12 → 16"]
    assert "- **Sand sail**, Resale: 6 → 8" in lines[follows:]
    assert "  - Outlay: 21 → 25" in lines[follows:]


@pytest.mark.parametrize(
    ("edit", "line"),
    [
        (
            (GOODS, "Brass scales,", "Rope,5,1,,,\nBrass scales,"),
            "- Added **Rope** (Cost: 5; Bulk: 1; Resale: 2)",
        ),
        ((GOODS, "Brass scales,", "Iron scales,"), "- Renamed: Brass scales → Iron scales"),
        ((CORE, "Riding, Wells]", "Riding]"), "- Removed **Wells**"),
        ((CORE, "Riding, Wells]", "Riding]"), "- **Zoë Marrakin** is no longer legal:"),
        (
            (CORE, "text: Description", "text: Description\n      luck: {formula: grit + 1}"),
            "  - Drover: 3; Stargazer: 1",
        ),
        (
            (CORE, "      resale: {title: Resale,", "      resale: {title: Trade-in,"),
            "- Column **Trade-in**, title: Resale → Trade-in",
        ),
        (
            (CORE, "air is still", "air is calm"),
            "- **6–10 on 2d6**, Sky: “The air is still.” → “The air is calm.”",
        ),
        ((CORE, "  purse: 30\n", "  purse: 30\n  toll: 2\n"), "- Added **Toll**: 2"),
        (
            (TRADER, "brawn: {type: number, range: 1..3}", "brawn: {type: number, range: 1..4}"),
            "- **Brawn**, most: `3` → `4`",
        ),
        (("characters/zoe.yaml", "guile: 1", "guile: 2"), "- **Zoë Marrakin**, Guile: 1 → 2"),
    ],
)
def test_rows_columns_and_fields(note, edit, line):
    assert line in note(edit)


def test_moved_ranges_give_new_odds(note):
    lines = note((CORE, "roll: 2-5", "roll: 2-6"), (CORE, "roll: 6-10", "roll: 7-10"))
    assert "- **The air is still.**, 2d6: 6–10 → 7–10" in lines
    assert f"- **The air is still.**, Chance: {23 / 36:.0%} → {18 / 36:.0%}" in lines
