"""Each `{{ }}` has a value, and each claim agrees with the rules."""

from rulepress.checks.comparison import Typed, compare, definitions, printable
from rulepress.checks.ledger import Ledger
from rulepress.checks.passages import scoped_nodes
from rulepress.expr import Collection, Scope, evaluate
from rulepress.findings import Finding
from rulepress.game.game import Game
from rulepress.game.numbers import read_number
from rulepress.game.prose import Claim, Computed
from rulepress.game.rules import Rules
from rulepress.game.wording import plain_text


def check(game: Game, ledger: Ledger) -> None:
    for node, scope in scoped_nodes(game):
        if isinstance(node, Claim):
            with ledger.guard():
                _check_claim(node, scope, game.rules, ledger)
        elif isinstance(node, Computed):
            with ledger.guard():
                _check_computed(node, scope, ledger)


def _check_computed(node: Computed, scope: Scope, ledger: Ledger) -> None:
    value = printable(evaluate(node.expression, scope), node.expression.location)
    if isinstance(value, Collection):
        hint = "print it with a `::: table` block, or pick a cell"
        ledger.add(
            Finding("formula-error", f"this is {value.label}, not one value", node.location, hint=hint)
        )


def _check_claim(claim: Claim, scope: Scope, rules: Rules, ledger: Ledger) -> None:
    value = printable(evaluate(claim.expression, scope), claim.expression.location)
    typed = Typed(plain_text(claim.children, scope), claim.location, "claim-mismatch")
    ledger.checked += 1
    if finding := compare(typed, value, definitions(claim.expression, rules)):
        ledger.add(finding)
    elif typed.text == claim.expression.source and read_number(typed.text) is not None:
        hint = "name the rule that gives this number, or drop the claim"
        message = "this claim only repeats its own number, so it can never fail"
        ledger.add(Finding("empty-claim", message, claim.location, "warning", hint=hint))
