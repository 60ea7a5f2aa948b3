"""Each `{{ }}` has a value, and each claim agrees with the rules."""

from dataclasses import replace
from fractions import Fraction

from rulepress.checks.claims.comparison import TypedValue, compare, definition_notes, printable
from rulepress.checks.claims.dice import dice_in, span_in
from rulepress.checks.diagnostics import Diagnostics
from rulepress.checks.passages import scoped_nodes
from rulepress.expr import Collection, Expression, Roll, Scope, Value, evaluate
from rulepress.expr.tree import Member, Name
from rulepress.findings import Finding
from rulepress.game.game import Game
from rulepress.game.rules.rules import Rules
from rulepress.game.text.languages import language_for
from rulepress.game.text.numbers import read_number
from rulepress.game.text.prose import Claim, Computed
from rulepress.game.text.wording import plain_text


def check(game: Game, diagnostics: Diagnostics) -> None:
    # A book claims the same number many times. A roll is not kept, as its faults name the first place.
    numbers: dict[tuple[str, Scope], Value] = {}
    for node, scope in scoped_nodes(game):
        if isinstance(node, Claim):
            with diagnostics.guard():
                key = node.expression.source, scope
                value = numbers[key] if key in numbers else evaluate(node.expression, scope)
                if isinstance(value, int | Fraction):
                    numbers[key] = value
                _check_claim(node, value, scope, game.rules, diagnostics)
        elif isinstance(node, Computed):
            with diagnostics.guard():
                _check_computed(node, scope, diagnostics)


def _check_computed(node: Computed, scope: Scope, diagnostics: Diagnostics) -> None:
    value = printable(evaluate(node.expression, scope), node.expression.location)
    if isinstance(value, Collection):
        hint = "print it with a `::: table` block, or pick a cell"
        diagnostics.add(
            Finding("formula-error", f"this is {value.label}, not one value", node.location, hint=hint)
        )


def _check_claim(claim: Claim, value: Value, scope: Scope, rules: Rules, diagnostics: Diagnostics) -> None:
    text, is_stated = plain_text(claim.children, scope), _is_stated(claim.expression, rules)
    typed = TypedValue(text, claim.location, "claim-mismatch", language=rules.language, is_stated=is_stated)
    if isinstance(value, Roll) and not dice_in(text, rules.language) and not span_in(text, rules.language):
        printable(value, claim.expression.location)
    diagnostics.checked += 1
    if finding := compare(typed, value):
        diagnostics.add(replace(finding, notes=tuple(definition_notes(claim.expression, rules))))
    elif (
        read_number(claim.expression.source) is not None
        and language_for(rules.language).in_english(text) == claim.expression.source
    ):
        hint = "name the rule that gives this number, or drop the claim"
        message = "this claim only repeats its own number, so it can never fail"
        diagnostics.add(Finding("empty-claim", message, claim.location, "warning", hint=hint))


def _is_stated(expression: Expression, rules: Rules) -> bool:
    """Whether the expression only looks up what is typed in the rules: a value, or a cell of numbers."""
    tree = expression.tree.bare()
    if isinstance(tree, Member):
        tables = (rules.tables.get(use.name) for use in expression.names())
        columns = (table.by_name.get(tree.name) for table in tables if table)
        return any(column and column.type == "number" and not column.formula for column in columns)
    return isinstance(tree, Name) and tree.name in rules.values
