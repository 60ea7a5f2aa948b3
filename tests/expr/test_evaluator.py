import pickle
import random

import pytest

from rulepress.expr import ExprError, Roll, show
from support.expression_cases import CASES, game
from support.expressions import Names, value_of
from support.random_expressions import NUMBERS, arithmetic


@pytest.mark.parametrize(("text", "expected"), CASES.items())
def test_known_answers(text, expected):
    assert show(value_of(text, game())) == expected


def test_arithmetic_agrees_with_python():
    rng, scope = random.Random(1), Names(**NUMBERS)
    for _ in range(500):
        text, meaning = arithmetic(rng)
        try:
            expected = meaning()
        except (TypeError, ZeroDivisionError, IndexError):
            with pytest.raises(ExprError):
                value_of(text, scope)
        else:
            value = value_of(text, scope)
            assert value == expected, text
            assert value is None or isinstance(value, int) or value.denominator > 1, text


def test_remembered_calls_tell_equal_arguments_apart():
    scope = Names("name(x): text(x)", "ones(p): count(p, at_most=1)")
    assert value_of("[name(1), name(true), name([1]), name([true])]", scope) == ("1", "true", "[1]", "[true]")
    assert value_of("[ones(highest([1, 3], 2)), ones(highest([2, 2], 2))]", scope) == (1, 0)


def test_a_used_formula_can_go_to_another_process():
    scope = Names("hits(n): count((n)d6, at_least=5)")
    value_of("mean(hits(3))", scope)
    assert value_of("mean(hits(6))", pickle.loads(pickle.dumps(scope))) == 2


def test_any_text_gives_a_value_or_a_finding():
    rng, scope = random.Random(2), game()
    atoms = (
        "1 0 -2 0.5 'a' '' none true [] [1,2] [d4,1] 2d4 d2 dF gear kit kit[0] blank damage attack x (d2>1)"
    )
    shapes = (
        "@+@ @-@ @*@ @/@ @//@ @%@ @**@ (@..@) (@<@) (@==@<=@) (@~in~@) (@~or~@) (not~@) -@ (@~if~@~else~@) "
        "@[@] @[@:@] (@).cost (@)d(@) [@,@] [@~for~x~in~@~if~@] count(@,at_least=@) highest(@,@) "
        "explode(@,@) chance(@) mean(@) sum(@) max(@,@) min(@) len(@) sorted(@) round(@,@) join(@,@) text(@) "
        "lowest(@) faces(@) any(@) clamp(@,@,@) net(@) twice(@) beat(@,@) ladder(@)"
    )

    def grow(depth):
        if depth == 0:
            return rng.choice(atoms.split())
        return "".join(grow(rng.randrange(depth)) if c == "@" else c for c in rng.choice(shapes.split()))

    values = 0
    for _ in range(2000):
        text = grow(3).replace("~", " ")
        if rng.random() < 0.2:
            at = rng.randrange(len(text))
            text = text[:at] + rng.choice("()[],.=d'“\\²\0 ") + text[at + rng.randrange(2) :]
        try:
            value = value_of(text, scope)
            assert not isinstance(value, Roll) or sum(value.odds().values()) == 1, text
            values += 1
        except ExprError as error:
            assert error.finding.message, text
    assert values > 200
