import pytest

from support.markup import of_class, render, text


@pytest.mark.parametrize(
    ("opening", "titles"),
    [
        ("example", ["Example"]),
        ("example Mira", ["Example Mira"]),
        ("example Example 2", ["Example 2"]),
        ("note", []),
    ],
)
def test_an_example_says_once_that_it_is_one(tmp_path, opening, titles):
    assert [
        text(each) for each in of_class(render(tmp_path, f"::: {opening}\nText.\n:::"), "box-title")
    ] == titles


def test_only_a_short_box_refuses_to_break(tmp_path):
    body = render(tmp_path, f"::: note\nBrief.\n:::\n\n::: note\n{'Many words. ' * 200}\n:::")
    assert [box.get("class") for box in body] == ["box note short", "box note"]
