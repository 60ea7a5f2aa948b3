import pytest

import rulepress
from support.games import findings, places, write_game

TERMS = """
terms:
  Trouble Dice: {meaning: The black dice., avoid: [Problem Dice]}
  Problem Dice Cup: Where the black dice wait.
  Resolve: {meaning: Strength of mind., avoid: [Will]}
  ability: {meaning: What a hero can do., avoid: [faculty]}
  Referee: {meaning: Who runs the game., avoid: DM}
  Self Awareness: {meaning: Knowing what you are., avoid: [Self-Awareness]}
  Strain: {meaning: Harm., avoid: [strain]}
"""


def drift(folder, files):
    found = findings(write_game(folder, {"rules/terms.yaml": TERMS, **files}))
    assert {(each.code, each.severity) for each in found} <= {("term-drift", "warning")}
    return found


@pytest.mark.parametrize(
    ("text", "start", "found", "term"),
    [
        ("Roll the Problem Dice now.", "Problem", "Problem Dice", "Trouble Dice"),
        ("Roll the Problem\nDice now.", "Problem", "Problem Dice", "Trouble Dice"),
        ("Roll the Problem\\\nDice now.", "Problem", "Problem Dice", "Trouble Dice"),
        ("> Roll the **Problem** *Dice* now.", "Problem", "Problem Dice", "Trouble Dice"),
        ("Roll Problem&nbsp;Dice.", "Problem", "Problem Dice", "Trouble Dice"),
        ("Roll a problem die's twin.", "problem", "problem die", "Trouble Dice"),
        ("A PROBLEM-DICE pool.", "PROBLEM", "PROBLEM-DICE", "Trouble Dice"),
        ("Roll [2 Problem Dice]{= 1 + 1}.", "Problem", "Problem Dice", "Trouble Dice"),
        ("See [the Problem Dice](#play).", "Problem", "Problem Dice", "Trouble Dice"),
        ("## On Problem Dice", "Problem", "Problem Dice", "Trouble Dice"),
        ("::: note On Problem Dice\nText.\n:::", "Problem", "Problem Dice", "Trouble Dice"),
        ("| a | Problem Dice |\n|---|---|\n| b | c |", "Problem", "Problem Dice", "Trouble Dice"),
        ('Roll {{ "Problem Dice" }}.', "{{", "Problem Dice", "Trouble Dice"),
        ("You will test Will.", "Will", "Will", "Resolve"),
        ("Faculties grow.", "Faculties", "Faculties", "ability"),
        ("Good DMs listen, 3 dm away.", "DMs", "DMs", "Referee"),
        ("Self Awareness is self-awareness.", "self", "self-awareness", "Self Awareness"),
        ("Strain, STRAIN and strain.", "strain", "strain", "Strain"),
    ],
)
def test_a_variant_is_found_at_its_column(tmp_path, text, start, found, term):
    [finding] = drift(tmp_path, {"chapters/1.md": f"# Play\n\n{text}\n"})
    assert (finding.location.line, finding.location.column) == (3, text.index(start) + 1)
    assert (finding.found, finding.expected) == (found, term)


@pytest.mark.parametrize(
    "text",
    [
        "Roll Trouble Dice, or a Trouble Die.",
        "Shake the Problem Dice Cup, or both Problem *Dice* Cups.",
        "Type `Problem Dice`, or Problem `Dice`.\n\n```\nProblem Dice\n```",
        "That is a Problem. Dice are next.",
        "- Problem\n- Dice",
        "| Problem | Dice |\n|---|---|\n| a | b |",
        "Willow and William admit a Problem Dicer.",
        "<!-- rulepress-ignore term-drift: the old name -->\nOnce called Problem Dice.",
    ],
)
def test_a_look_alike_is_left_alone(tmp_path, text):
    assert not drift(tmp_path, {"chapters/1.md": f"# Play\n\n{text}\n"})


def test_a_variant_is_found_once_in_every_kind_of_text(tmp_path):
    files = {
        "reference.md": "Roll Problem Dice.\n",
        "rules/gear.csv": "name,text\nRope,Adds Problem Dice.\nLamp,Adds *no* Problem Dice.\n",
        "rules/rules.yaml": """
            tables:
              gear:
                title: Gear and Problem Dice
                note: >
                  All of it adds
                  some Problem Dice.
                columns: {name: Name, text: "Its Problem Dice"}
                rows: gear.csv
            cards:
              gear: {from: gear, subtitle: No Problem Dice, text: "{{ text }}"}
            sheets:
              hero:
                fields:
                  notes: {type: text, help: List your Problem Dice}
                  problem_dice: {type: number, default: 1}
                requires: [{rule: "true", message: Too many Problem Dice}]
                layout:
                  - {title: Problem Dice, fields: [notes], text: Count Problem Dice.}
            """,
        "characters/ann.yaml": "sheet: hero\nnotes: Hates Problem Dice.\n",
    }
    found = drift(tmp_path, files)
    typed = [
        (name, number, column + 1)
        for name in files
        for number, line in enumerate((tmp_path / name).read_text().lower().splitlines(), 1)
        for column in range(len(line))
        if line.startswith("problem", column)
    ]
    at = [
        (f.location.file.relative_to(tmp_path).as_posix(), f.location.line, f.location.column) for f in found
    ]
    assert at == sorted(typed)


def test_errata_may_quote_a_variant_but_not_rule_in_it(tmp_path):
    errata = "- where: Problem Dice\n  said: Roll Problem Dice.\n  ruling: Roll no Problem Dice.\n"
    assert [each.location.line for each in drift(tmp_path, {"errata.yaml": errata})] == [3]


@pytest.mark.parametrize(
    ("language", "variant", "text"),
    [
        ("fr", "dé de problème", "dés de problème"),
        ("de", "Probe", "Proben"),
        ("es", "acción libre", "acciones libres"),
        ("ja", "問題ダイス", "問題ダイス"),
    ],
)
def test_plurals_follow_the_language(tmp_path, language, variant, text):
    files = {
        "game.yaml": f"format: 1\ntitle: T\nlanguage: {language}\n",
        "rules/terms.yaml": f"terms:\n  Test: {{meaning: A roll., avoid: [{variant}]}}\n",
        "chapters/1.md": f"# A\n\nを{text}を\n",
    }
    assert [each.found for each in findings(write_game(tmp_path, files)) if each.code == "term-drift"] == [
        text
    ]


@pytest.mark.parametrize(
    ("entry", "code", "words"),
    [
        ("Luck: {meaning: x, avoid: [trouble dice]}", "bad-term", "is itself a term"),
        ("Luck: {meaning: x, avoid: [Luck]}", "bad-term", "is the term itself"),
        ("Luck: {meaning: x, avoid: [Problem Dice]}", "bad-term", 'already a variant of "Trouble Dice"'),
        ('Luck: {meaning: x, avoid: [""]}', "bad-term", "no letter or digit"),
        ('"?": x', "bad-term", "no letter or digit"),
        ("trouble dice: Again.", "duplicate-name", "already defined"),
        ("Luck: {meaning: x, avoids: [Fate]}", "unknown-key", "avoids"),
        ("Luck: {avoid: [Fate]}", "missing-key", "meaning"),
        ("Luck: [a, b]", "bad-value", "mapping"),
        ("Luck: Roll [3]{= 1 + 1} dice.", "claim-mismatch", "2"),
        ("Luck: Roll {{ lack }} dice.", "unknown-name", "lack"),
    ],
)
def test_a_bad_definition_is_one_error(tmp_path, entry, code, words):
    mention = "[[Luck]]" if entry.startswith("Luck") else ""
    files = {
        "rules/1.yaml": TERMS,
        "rules/2.yaml": f"terms:\n  {entry}\n",
        "chapters/1.md": f"# A\n\n{mention}",
    }
    write_game(tmp_path, files)
    assert places(tmp_path) == [(code, "rules/2.yaml", 2)]
    assert words in findings(tmp_path)[0].message


@pytest.mark.parametrize(
    ("terms", "text", "line"),
    [
        ("", "::: glossary\n:::", 3),
        (TERMS, "::: glossary\n:::\n\n::: glossary\n:::", 6),
        (TERMS, "::: glossary Words\n:::", 3),
    ],
)
def test_a_glossary_that_cannot_be_printed_is_an_error(tmp_path, terms, text, line):
    write_game(tmp_path, {"rules/terms.yaml": terms, "chapters/1.md": f"# A\n\n{text}\n"})
    assert places(tmp_path) == [("bad-markup", "chapters/1.md", line)]


def test_a_mention_finds_a_term_when_nothing_else_has_the_name(tmp_path):
    text = "# A\n\n[[Trouble Die]] [[Strain]] [[term:Strain]] [[Resolve|grit]]\n\n## Strain\n"
    game = rulepress.load(write_game(tmp_path, {"rules/terms.yaml": TERMS, "chapters/1.md": text}))
    mentions = game.chapters[0].body[0].children[::2]
    anchors = [game.targets.mention(each).anchor for each in mentions]
    assert anchors == ["term-trouble-dice", "strain", "term-strain", "term-resolve"]
