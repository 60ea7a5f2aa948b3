from fractions import Fraction as F
from pathlib import Path

import pytest

from rulepress.checks.comparison import Typed, compare
from rulepress.expr import Expression, evaluate
from rulepress.findings import Location
from rulepress.game.rules import Rules


def claim(text, value):
    return compare(Typed(text, Location(Path("a.md")), "claim-mismatch"), value)


def roll(text):
    return evaluate(Expression.of(text), Rules())


HOLD = {
    "1,000": 1000,
    "+2": 2,
    "−1": -1,
    "-1 die": -1,
    "minus two": -2,
    "3/4": F(3, 4),
    "1½": F(3, 2),
    "1 1/2": F(3, 2),
    "1 in 6": F(1, 6),
    "one chance in six": F(1, 6),
    "×1.5": F(3, 2),
    "twenty-one": 21,
    "Sixty": 60,
    "seventeen": 17,
    "two hundred and five": 205,
    "one thousand two hundred": 1200,
    "a dozen": 12,
    "two thirds": F(2, 3),
    "three-quarters": F(3, 4),
    "one and a half": F(3, 2),
    "half": F(1, 2),
    "twice": 2,
    "3rd": 3,
    "1 second": 1,
    "a single 6": 6,
    "no dice": 0,
    "5+": 5,
    "Tier-3": 3,
    "70%": F(19, 27),
    "70.4%": F(19, 27),
    "70 percent": F(19, 27),
    "0.7": F(19, 27),
    ".5": F(1, 2),
    "13%": F(1, 8),
    "-0.3": F(-1, 4),
    "100%": 1,
    "<1%": F(1, 1000),
    ">99%": F(999, 1000),
    "about 100": 104,
    "~2/3": F(7, 10),
    "roughly one in three": F(34, 100),
    "Rower": "rower",
    "2–4": "2-4",
    "yes": True,
    "6, 4 and 1": (6, 4, 1),
    "2d6 + 1": roll("2d6+1"),
    "1d8−1": roll("d8-1"),
}
FAIL = [
    ("71%", F(19, 27), "70%"),
    ("70.3%", F(19, 27), "70.4%"),
    ("12%", F(1, 8), "13%"),
    ("0%", F(1, 1000), "<1%"),
    ("100%", F(999, 1000), ">99%"),
    ("<1%", 0, "0%"),
    ("4", F(7, 2), "7/2"),
    ("two thirds", F(67, 100), "67/100"),
    ("1 in 6", F(1, 7), "1/7"),
    ("about 100", 106, "106"),
    ("1", -1, "-1"),
    ("2d6", roll("2d6+1"), "2d6+1"),
]


@pytest.mark.parametrize("text", HOLD)
def test_a_true_claim_holds(text):
    assert claim(text, HOLD[text]) is None


@pytest.mark.parametrize(("text", "value", "expected"), FAIL)
def test_a_false_claim_gives_the_right_value_in_its_own_form(text, value, expected):
    finding = claim(text, value)
    assert (finding.code, finding.expected) == ("claim-mismatch", expected)


@pytest.mark.parametrize("text", ["several", "2 to 4", "2-4", "3d6", "one or two", ""])
def test_a_number_needs_exactly_one_figure(text):
    assert claim(text, 3).code == "claim-unreadable"
