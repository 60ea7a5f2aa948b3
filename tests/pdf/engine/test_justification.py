"""Justified text, read back from the PDF."""

import random
import re
from itertools import accumulate, combinations, groupby, pairwise
from math import inf

import pytest
from PIL import Image

from rulepress.pdf.engine import line_breaks
from rulepress.pdf.engine.line_breaks import Break, Ruler, choose_breaks
from support.pdfs import Pdf
from support.printables import printed

CSS = """
    @page { size: 280px 3000px } p { margin: 0; text-align: justify; hyphens: auto; overflow-wrap: break-word }
    .tag { padding: 0 4px; border: 1px solid } .whole { white-space: nowrap }
"""
BLOCK = "<b style='display: inline-block'>"
LEFT, RIGHT = 15, 195
WORDS = [
    "a",
    "of",
    "the",
    "oar",
    "tide",
    "ferry",
    "through",
    "lantern",
    "crossing",
    "office",
    "café",
    "harbourmaster",
    "unquestionably",
]
MARKUP = ["{}"] * 12 + [
    "<b>{}</b>",
    "<i>{} tide</i>,",
    "({})",
    "<a class=tag>{}</a>",
    "<a class=whole>{} 3</a>",
]


def lines_of(result):
    return [list(words) for _, words in groupby(sorted_words(result), key=lambda word: word[0])]


def sorted_words(result):
    """Each word with the number of its line, which is 12 points high."""
    return [(int(((word.top + word.bottom) / 2 - 15) // 12), word) for word in Pdf(result.data).words]


@pytest.mark.parametrize("seed", range(6))
def test_every_line_fills_the_measure_and_every_word_can_be_found(tmp_path, seed):
    dice = random.Random(seed)
    pieces = [dice.choice(MARKUP).format(dice.choice(WORDS)) for _ in range(150)]
    result = printed(tmp_path, f"<p>{' '.join(pieces)} oar</p>", CSS)
    typed = " ".join("".join(part.rpartition(">")[2] for part in piece.split("<")) for piece in pieces)
    assert not result.findings
    assert Pdf(result.data).text == f"{typed} oar"
    # The ink stops short of the margin by a hyphen, a tag's padding or a letter's bearing.
    assert not [line for line in lines_of(result)[:-1] if not RIGHT - 5.5 < line[-1][1].right < RIGHT + 1.5]
    for line in lines_of(result):
        assert all(after.left > before.right for (_, before), (_, after) in pairwise(line))


def test_no_three_lines_running_end_in_a_hyphen(tmp_path):
    result = printed(tmp_path, "<p>" + "unquestionably harbourmaster " * 30, CSS + "p { width: 200px }")
    broken = "".join(".-"[line[-1][1].text not in WORDS] for line in lines_of(result))
    assert "-" in broken
    assert "---" not in broken


def test_spaces_shrink_a_little_to_take_in_a_last_word(tmp_path):
    text = "a ferry of the tide " * 2 + "oar"
    [line] = lines_of(printed(tmp_path, f"<p>{text}", CSS + "@page { size: 900px 100px }"))
    width = (line[-1][1].right - LEFT) / 0.75 - 3
    assert len(lines_of(printed(tmp_path, f"<p style='width: {width}px; hyphens: none'>{text}", CSS))) == 1


def test_lines_beside_a_picture_stop_at_it(tmp_path):
    Image.new("RGB", (80, 62)).save(tmp_path / "a.png")
    result = printed(tmp_path, "<img src=a.png style='float: right'><p>" + "a ferry of the tide " * 20, CSS)
    ends = [line[-1][1].right for line in lines_of(result)]
    assert ends[:6] == pytest.approx([RIGHT - 60] * 4 + [RIGHT] * 2, abs=1.5)


@pytest.mark.parametrize(
    "odd",
    ["x" * 70, "oar<br>tide", "har&shy;bour&shy;mas&shy;ter " * 9, "<img src=a.png>", f"{BLOCK}oar tide</b>"],
)
def test_a_paragraph_with_something_odd_loses_nothing(tmp_path, odd):
    Image.new("RGB", (8, 8)).save(tmp_path / "a.png")
    result = printed(tmp_path, f"<p>{'ferry tide ' * 9} {odd} {'lantern oar ' * 9}", CSS)
    shown = re.sub("<.*?>|&shy;", "", odd)
    assert not result.findings
    assert (
        Pdf(result.data).text.replace(" ", "") == "ferrytide" * 9 + shown.replace(" ", "") + "lanternoar" * 9
    )


def test_an_early_line_gives_up_a_word_to_spare_a_later_one():
    lengths, room = [12, 12, 12, 12, 12, 12, 3, 20, 20, 20, 17, 60, 30], 105
    ends = [sum(lengths[:count]) + 4 * (count - 1) for count in range(1, len(lengths) + 1)]
    # Each word counts as one letter, and a space follows it.
    ruler = Ruler(
        [0, *(x + gap for x in ends for gap in (0, 4))], [4 * (n // 2) for n in range(2 * len(ends) + 1)]
    )
    breaks = [Break(2 * n + 1, 2 * n + 2) for n in range(len(ends))]

    def widest_space(cuts):
        lines = [lengths[start:end] for start, end in pairwise([0, *cuts, len(lengths)])]
        spaces = [(room - sum(line)) / max(len(line) - 1, 0.1) for line in lines]
        return max(spaces[:-1]) if min(spaces) >= 3.2 else room

    chosen = [breaks.index(each) + 1 for each in choose_breaks(breaks, ruler, 0, room, room)]
    assert widest_space(chosen[:-1]) == min(map(widest_space, combinations(range(1, len(lengths)), 2)))
    assert widest_space(chosen[:-1]) < widest_space([7, 11])  # As filling each line in turn would have it.


@pytest.mark.parametrize("seed", range(20))
def test_the_ways_that_are_not_followed_hold_no_better_breaks(monkeypatch, seed):
    dice = random.Random(seed)
    text = " ".join(dice.choices(WORDS, k=80))
    spaces = [4 * (letter == " ") for letter in text]
    ruler = Ruler([0, *accumulate(space or dice.uniform(3, 8) for space in spaces)], [0, *accumulate(spaces)])
    breaks = [
        Break(at, at + 1) if letter == " " else Break(at, at, 3, True, 0.2)
        for at, letter in enumerate(text)
        if letter == " " or (text[at - 2 : at + 2].isalpha() and dice.random() < 0.4)
    ]
    given = [*breaks, Break(len(text), len(text))], ruler, 0, 180, dice.choice((120, 200, 300))
    chosen = choose_breaks(*given)
    monkeypatch.setattr(line_breaks, "_greedy_cost", lambda *_: inf)
    assert chosen[-1].end == len(text)
    assert choose_breaks(*given) == chosen
