import pytest

from support.games import findings, write_game


def found_in(folder, text):
    files = {"rules/core.yaml": "values: {target: 5}", "chapters/1.md": f"# Play\n\nFirst.\n\n{text}\n"}
    return findings(write_game(folder, files))


@pytest.mark.parametrize(
    ("text", "line", "column", "advice"),
    [
        ("#Combat", 5, 1, "a space"),
        ("Roll.\n##wounds and rest", 6, 1, "a space"),
        ("See ![Map](old town.png) here.", 5, 10, "(<old town.png>)"),
        ('![Map](art/old town.JPG "The town")', 5, 6, "(<art/old town.JPG>)"),
        ("Roll [**5**](= target + 0).", 5, 12, "{= expression}"),
        ("Roll [5]{target}.", 5, 8, "{= expression}"),
        ("Roll {target} or more.", 5, 6, "{{ target }}"),
        ("Roll { target + 1 } or more.", 5, 6, "{{ target + 1 }}"),
        ("\\newpage", 5, 1, "::: page-break"),
        ("\\column", 5, 1, "::: column-break"),
    ],
)
def test_a_near_miss_is_not_printed_in_silence(tmp_path, text, line, column, advice):
    [finding] = found_in(tmp_path, text)
    assert (finding.code, finding.severity) == ("bad-markup", "warning")
    assert (finding.location.line, finding.location.column) == (line, column)
    assert advice in finding.hint


@pytest.mark.parametrize(
    "text",
    [
        "\\#Combat is a tag.",
        "#1 is the leader, and #Two follows.",
        "#AT 2, #solo",
        "#Appearing: 1d6",
        "| #Dice |\n|---|\n| 2 |",
        "Pay {T} and {targets}.",
        "Type \\{target} or `{target}`.",
        "Roll {{ target }} or [5]{= target}.",
        "A [sword](or an axe) will do.",
        "```\n#Combat\n\\newpage\n```",
    ],
)
def test_what_is_meant_is_left_alone(tmp_path, text):
    assert found_in(tmp_path, text) == ()
