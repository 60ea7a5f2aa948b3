from support.markup import of_class, render, text

RULES = {
    "rules/a.yaml": """
tables:
  spells:
    columns: {name: Spell, cost: Cost, reach: Reach, effect: Effect, flaw: Flaw}
    rows:
      - [Glow, 1, Touch, It gives light., It draws moths.]
      - {name: Hush, cost: 2, effect: "All is still.\\n\\nThen it ends."}
"""
}


def test_figures_share_a_line_and_blank_cells_are_left_out(tmp_path):
    body = render(tmp_path, "::: entries spells\n:::", RULES)
    assert [text(line) for line in of_class(body, "entry-figures")] == ["Cost 1 · Reach Touch", "Cost 2"]


def test_several_passages_are_labelled(tmp_path):
    paragraphs = [text(p) for p in render(tmp_path, "::: entries spells\n:::", RULES).iter("p")]
    assert paragraphs == [
        "Effect: It gives light.",
        "Flaw: It draws moths.",
        "Effect: All is still.",
        "Then it ends.",
    ]


def test_a_lone_passage_is_not(tmp_path):
    body = render(tmp_path, "::: entries spells columns effect where cost == 1\n:::", RULES)
    assert text(body) == "Glow It gives light."
