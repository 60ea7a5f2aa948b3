from support.markup import cells, render, text

RULES = """
tables:
  things:
    columns: {name: Name}
    rows: [[Rope], [Bow], [Sight], [Climbing]]
sheets:
  hero:
    fields:
      name: {type: text}
      might: {type: number}
      motto: {type: text, optional: true}
      skills: {type: ranks, from: things, range: 0..3}
      kit:
        type: list
        from: things
        fields:
          count: {type: number, default: 1}
          shots: {type: number, optional: true}
          fittings: {type: list, from: things}
    derived:
      step: {formula: might * 2, hidden: true}
      health: step + 1
"""
ADA = """
sheet: hero
name: Ada
might: 3
skills: {Climbing: 2}
kit: [{name: Rope, count: 3}, {name: Bow, shots: 6, fittings: [Sight]}]
"""


def stat_block(folder, rules):
    return render(
        folder, "::: character ada\nShe hums.\n:::", {"rules/a.yaml": rules, "characters/ada.yaml": ADA}
    )


def test_numbers_are_a_grid_and_lists_run_in(tmp_path):
    body = stat_block(tmp_path, RULES)
    assert cells(body) == [["Might", "Health"], ["3", "7"]]
    lines = ["Skills Climbing 2", "Kit", "Rope ×3", "Bow (Shots 6; Fittings: Sight)", "She hums."]
    assert [text(p) for p in body.iter("p")] == lines


def test_an_item_with_a_name_of_its_own_goes_by_it(tmp_path):
    rules = RULES.replace("shots: {type: number,", "shots: {title: Name, type: text,")
    files = {"rules/a.yaml": rules, "characters/ada.yaml": ADA.replace("shots: 6", "shots: Whisper")}
    assert "Whisper (Bow; Fittings: Sight)" in text(render(tmp_path, "::: character ada\n:::", files))


def test_the_sheet_picks_and_orders_what_is_printed(tmp_path):
    body = stat_block(tmp_path, RULES + "    stat_block: [health, might]\n")
    assert cells(body) == [["Health", "Might"], ["7", "3"]]
    assert "Rope" not in text(body)


def test_an_item_that_the_table_lacks_prints_its_own_columns(tmp_path):
    rules = """
tables:
  tools: {columns: {name: Name, dice: Dice}, rows: [[Saw, 1]]}
sheets:
  hero: {fields: {kit: {type: list, from: tools, open: true}}}
"""
    files = {"rules/a.yaml": rules, "characters/ada.yaml": "sheet: hero\nkit: [Saw, {name: Picks, dice: 2}]"}
    assert text(render(tmp_path, "::: character ada\n:::", files)) == "Ada Kit Saw, Picks (Dice: 2)"
