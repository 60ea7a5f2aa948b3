import pytest

from rulepress.render.typography import Typesetter
from support.markup import render, text


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ('"Run," she said.', "“Run,” she said."),
        ("\"'Go,' he said.\"", "“‘Go,’ he said.”"),
        ("It's the players' turn", "It’s the players’ turn"),
        ("the '90s, 'tis said; rock 'n' roll", "the ’90s, ’tis said; rock ’n’ roll"),
        ("a d6's face", "a d6’s face"),
        ("6' 2\" tall", "6′ 2″ tall"),
        ('"roll a 6"', "“roll a 6”"),
        ('"Wait---"', "“Wait—”"),
        ('then---"now"', "then—“now”"),
        ("a -- b - c...", "a – b – c…"),
        ("-2 to hit (-1 at night)", "−2 to hit (−1 at night)"),
        ("2d6-1 and d8-2", "2d6−1 and d8−2"),
        ("7 - 2", "7 − 2"),
        ("1-3 or 10-12.", "1–3 or 10–12."),
    ],
)
def test_punctuation_is_set(typed, expected):
    assert Typesetter().set(typed) == expected


@pytest.mark.parametrize(
    "typed", ["well-known", "2024-01-02", "L-1", "10-foot", "use --strict", "https://example.org/a--b/1-2"]
)
def test_what_only_looks_like_a_dash_is_left_alone(typed):
    assert Typesetter().set(typed) == typed


def test_quotes_follow_the_language():
    assert Typesetter("de-AT").set("\"Los, 'jetzt'\"") == "„Los, ‚jetzt‘“"


def test_quotes_reach_across_nodes_and_never_into_code(tmp_path):
    body = render(tmp_path, '"*Now*" and "`a--"b"`" and **Mira**\'s "{{ 1 + 1 }}"')
    assert text(body) == '“Now” and “a--"b"” and Mira’s “2”'


def test_each_block_starts_afresh(tmp_path):
    assert [text(p) for p in render(tmp_path, '"One\n\n"Two"')] == ["“One", "“Two”"]
