import pytest

from rulepress.expr import ExprError, Expression, Formula, check_names
from support.expression_cases import game
from support.expressions import Names, value_of


def finding_of(text, scope):
    with pytest.raises(ExprError) as caught:
        value_of(text, scope).odds()
    return caught.value.finding


def checked(text, scope):
    def known(name):
        found = scope.values.get(name)
        return found if isinstance(found, Formula) else name in scope.values

    return check_names(Expression.of(text), known, scope.names)


@pytest.mark.parametrize(
    ("text", "code", "span", "says"),
    [
        ("bonus = 2", "bad-expression", "=", "=="),
        ("1 && 2", "bad-expression", "&&", '"and"'),
        ("2 ^ 3", "bad-expression", "^", "**"),
        ("max(1, (2)", "bad-expression", "(", "never closed"),
        ("1 + 'a", "bad-expression", "'", "never closed"),
        ("1 if bonus", "bad-expression", "s", '"else"'),
        ("50%", "bad-expression", "%", "percentage"),
        ("4d6kh3", "bad-expression", "d6kh3", "highest"),
        ("2(3)", "bad-expression", "(", "multiply"),
        ("[1 for d6 in kit]", "bad-expression", "d6", "cannot be a name"),
        ("1 + bonsu", "unknown-name", "bonsu", 'did you mean "bonus"'),
        ("flor(1)", "unknown-name", "flor", 'did you mean "floor"'),
        ("gear['Rop'].cost", "unknown-name", "'Rop'", 'did you mean "Rope"'),
        ("gear.Rope.cots", "unknown-name", "cots", 'did you mean "cost"'),
        ("kit['Lamp']", "unknown-name", "'Lamp'", "Lamp"),
        ("events[d4]", "unknown-name", "d4", "has no 4"),
        ("1 + 4 / 0", "formula-error", "4 / 0", "zero"),
        ("mean(1 + 4 / (d2 - 1))", "formula-error", "4 / (d2 - 1)", "zero"),
        ("2 * (blank + 1)", "formula-error", "blank + 1", "or 0"),
        ("d6 + blank", "formula-error", "d6 + blank", "or 0"),
        ("4 ** 0.5", "formula-error", "4 ** 0.5", "whole number"),
        ("[1][1]", "formula-error", "1", "0 to 0"),
        ("1 + hits(1, 2)", "formula-error", "hits(1, 2)", "hits(n)"),
        ("chance(2d6)", "formula-error", "chance(2d6)", "condition"),
        ("count(3d6 + 1, at_least=5)", "formula-error", "count(3d6 + 1, at_least=5)", "only dice"),
        ("1 + (-1)d6", "formula-error", "(-1)d6", "negative"),
    ],
)
def test_an_error_points_at_its_cause(text, code, span, says):
    finding = finding_of(text, game())
    start = finding.location.column - 1
    assert (finding.code, text[start : start + finding.location.length]) == (code, span)
    assert says in f"{finding.message} {finding.hint}"


@pytest.mark.parametrize("call", ["share(0)", "share(d2 - 1)"])
def test_an_error_in_a_formula_is_reported_in_its_body(call):
    finding = finding_of(f"outer({call})", Names("outer(x): x", "share(n): 1 + 6 / n"))
    assert (finding.location.line, finding.location.column, finding.location.length) == (2, 15, 5)
    assert finding.notes[0] == "share is called from <expression>:1"


@pytest.mark.parametrize(
    "text",
    [
        "1 +",
        "bonsu",
        "hist(3)",
        "hits",
        "hits()",
        "hits(m=1)",
        "hits(1, n=1)",
        "bonus(1)",
        "floor(1, 2)",
        "max",
    ],
)
def test_the_static_check_words_an_error_as_evaluation_does(text):
    assert checked(text, game()) == [finding_of(text, game())]


def test_the_static_check_sees_branches_never_taken():
    findings = checked("count(kit, at_least=1) if true else [x + y for x in z]", game())
    assert [finding.message for finding in findings] == [f'there is nothing named "{n}"' for n in "yz"]


def test_names_leave_out_builtins_and_loop_variables():
    uses = Expression.of("sum(f(x, by=k) for x in x) + row.cost").names()
    assert [(use.name, use.location.column, use.call) for use in uses] == [
        ("f", 5, (1, ("by",))),
        ("k", 13, None),
        ("x", 25, None),
        ("row", 30, None),
    ]
