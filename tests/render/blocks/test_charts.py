from itertools import pairwise

import pytest

from support.markup import render

SVG = "{http://www.w3.org/2000/svg}"


def chart(folder, roll, files=None):
    return render(folder, f"::: chart {roll}\n:::", files).find(f".//{SVG}svg")


def test_bars_stand_in_proportion_and_carry_their_odds(tmp_path):
    svg = chart(tmp_path, "2d4")
    heights = [float(bar.get("height")) for bar in svg.iter(f"{SVG}rect")]
    assert [height / heights[0] for height in heights] == pytest.approx([1, 2, 3, 4, 3, 2, 1], abs=0.01)
    assert [label.text for label in svg.iter(f"{SVG}text")][:4] == ["6.3%", "2", "12.5%", "3"]


@pytest.mark.parametrize(
    ("roll", "outcomes"), [("d2", 2), ("3d6", 16), ("d66", 36), ("d100", 100), ("10d20", 191)]
)
def test_labels_never_collide(tmp_path, roll, outcomes):
    svg = chart(tmp_path, roll)
    assert len(list(svg.iter(f"{SVG}rect"))) == outcomes
    assert any("%" in label.text for label in svg.iter(f"{SVG}text"))
    axis = [label for label in svg.iter(f"{SVG}text") if "%" not in label.text]
    digit = float(svg.get("font-size")) * 0.513  # the width of a figure in Source Sans Semibold
    assert len(axis) >= 2
    assert all(float(b.get("x")) - float(a.get("x")) > len(b.text) * digit for a, b in pairwise(axis))


def test_the_theme_colours_the_bars(tmp_path):
    svg = chart(tmp_path, "d4", {"styles/a.css": ":root { --accent: #803010 }"})
    assert {bar.get("fill") for bar in svg.iter(f"{SVG}rect")} == {"#803010"}
