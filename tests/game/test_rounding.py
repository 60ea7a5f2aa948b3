"""Rounding agrees with the decimal module."""

from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

import pytest

from rulepress.game.text.formats import percent
from rulepress.game.text.numbers import rounded


@pytest.mark.parametrize("places", [0, 1, 2])
def test_halves_go_away_from_zero(places):
    for thousandths in range(-2000, 2001):
        expected = Decimal(thousandths).scaleb(-3).quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP)
        assert rounded(Fraction(thousandths, 1000), places) == Fraction(expected)


@pytest.mark.parametrize(
    ("number", "places", "printed"),
    [
        ("0", 0, "0%"),
        ("0.0049", 0, "<1%"),
        ("0.005", 0, "1%"),
        ("0.9949", 0, "99%"),
        ("0.995", 0, ">99%"),
        ("0.9995", 1, ">99.9%"),
        ("1", 1, "100.0%"),
        ("1.001", 0, "100%"),
    ],
)
def test_only_a_certainty_is_printed_as_one(number, places, printed):
    assert percent(Fraction(number), places) == printed
