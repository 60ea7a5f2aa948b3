import random
from fractions import Fraction
from math import comb

from rulepress.expr import Roll, is_dice_name
from support.expressions import Names, value_of
from support.random_expressions import DICE_FORMULAS, dice


def test_odds_agree_with_brute_force():
    rng, scope = random.Random(3), Names(*DICE_FORMULAS)
    for _ in range(400):
        text, expected = dice(rng)
        roll = value_of(text, scope)
        assert isinstance(roll, Roll), text
        assert list(roll.odds().items()) == sorted(expected.items()), text


def test_large_pools_are_counted_without_trying_every_fall():
    scope = Names("hits(pool): count(pool, at_least=8)")
    odds = [comb(20, k) * Fraction(3, 10) ** k * Fraction(7, 10) ** (20 - k) for k in range(21)]
    assert value_of("chance(hits(20d10) > hits(20d10))", scope) == (1 - sum(p * p for p in odds)) / 2


def test_long_lists_of_rolls_are_totalled_without_trying_every_order():
    assert value_of("mean(sum(d6 for i in 1..30))") == 105
    assert value_of("mean(len([i for i in 1..30 if d6 > 4]))") == 10
    assert value_of("mean(count([d6 for i in 1..30], at_least=5))") == 10
    assert value_of("chance(max(d6 for i in 1..30) < 6)") == Fraction(5, 6) ** 30


def test_faces_of_a_large_pool_go_through_a_recursive_formula():
    scope = Names("over(roll, n): 0 if len(roll) == 0 else (roll[0] > n) + over(roll[1:], n)")
    assert value_of("mean(over(faces(11d6), 4))", scope) == Fraction(11, 3)


def test_odds_of_lists_and_conditions_ascend():
    quarter = Fraction(1, 4)
    assert list(value_of("faces(2d2)").odds().items()) == [
        ((1, 1), quarter),
        ((2, 1), 2 * quarter),
        ((2, 2), quarter),
    ]
    assert list(value_of("d4 < 2").odds().items()) == [(False, 3 * quarter), (True, quarter)]


def test_notation_needs_no_odds():
    assert value_of("1000d1000 + 1").notation == "1000d1000+1"


def test_dice_names():
    assert all(map(is_dice_name, ["d6", "d20", "dF", "d66", "D8", "2d6"]))
    assert not any(map(is_dice_name, ["d", "d6x", "dex", "dFoo"]))
