"""A habit from another tool gets the way to write it here."""

import pytest

from support.games import findings, write_game

RULES = """
tables:
  gear: {columns: [name, cost], rows: [[Salt, 1], [Boat hook, 2]]}
sheets:
  hero: {fields: {name: text, bag: {type: list, from: gear}}}
"""


@pytest.mark.parametrize(
    ("expression", "advice"),
    [
        ("round_down(7 / 2)", '"floor"'),
        ("ROUNDUP(7 / 2)", '"ceil"'),
        ("average(2d6)", '"mean"'),
        ("gear[Salt].cost", 'quote it: "Salt"'),
        ("wren.name", "characters.wren"),
        ("gear.Boat hook.cost", 'gear["Boat hook"]'),
        ("sum(characters.wren.bag.cost)", "item.cost for item in"),
        ("= 1 + 2", "leave out the ="),
        ("4d6 drop lowest", "highest(4d6, 3)"),
    ],
)
def test_in_an_expression(tmp_path, expression, advice):
    files = {
        "rules/core.yaml": RULES,
        "characters/wren.yaml": "{sheet: hero, name: Wren, bag: [Salt]}",
        "chapters/1.md": f"# Play\n\n{{{{ {expression} }}}}\n",
    }
    [finding] = findings(write_game(tmp_path, files))
    assert advice in finding.hint


@pytest.mark.parametrize(
    ("file", "text", "advice"),
    [
        ("game.yaml", "title: Test", "`format: 1`"),
        ("rules/a.yaml", "sheets: {hero: {fields: {might: integer}}}", '"number"'),
        ("rules/a.yaml", "sheets: {hero: {fields: {sworn: checkbox}}}", '"flag"'),
        ("rules/a.yaml", "sheets: {hero: {fields: {might: {type: number, max: 5}}}}", '"range"'),
        ("rules/a.yaml", "values: {max-load: 3}\nformulas: {spare: max_load - 1}", "letters, digits and `_`"),
        ("chapters/1.md", "# Play\n\n::: sidebar\nTalk first.\n:::\n", '"note"'),
    ],
)
def test_in_a_file(tmp_path, file, text, advice):
    [finding] = findings(write_game(tmp_path, {file: text}))
    assert advice in finding.hint
