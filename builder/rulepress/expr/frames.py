"""The state of one expression while it is evaluated, and the rule that a named roll is rolled once."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import TypeAlias

from rulepress.expr.errors import EvalError
from rulepress.expr.expression import Expression
from rulepress.expr.limits import spend
from rulepress.expr.rolls import ChainedRoll, LazyRoll, Locator
from rulepress.expr.scope import Formula, Scope, ScopeCache, Usage
from rulepress.expr.sharing import rolled_first
from rulepress.expr.tree import Node
from rulepress.expr.usage import use_of
from rulepress.expr.values import Value
from rulepress.unchanging import unchanging

Closure: TypeAlias = Callable[["Frame"], Value]


@dataclass(slots=True)
class Frame:
    """The variables of one evaluation. It never changes, as a roll may come back to it. (Freezing it is slow.)"""

    expression: Expression
    scope: Scope
    memory: ScopeCache
    variables: Mapping[str, Value]
    # The variables that were given a roll, with that roll, whether or not it has been rolled since.
    rolls: Mapping[str, LazyRoll]
    # What `again` gives for a parameter: what was first passed, however many formulas have handed it on.
    origins: Mapping[str, Value]

    def place(self, node: Node) -> Locator:
        return lambda: self.expression.locate(node)

    def apply(self, node: Node, function: Callable[..., Value], *operands: Value) -> Value:
        """Call `function` now, or once the dice among its operands are rolled."""
        for operand in operands:
            if isinstance(operand, LazyRoll):
                return ChainedRoll(operands, function, self.place(node))
        try:
            return function(*operands)
        except EvalError as fault:
            raise fault.at(self.expression.locate(node)) from None

    def having(self, name: str, value: Value) -> "Frame":
        rolls = self.rolls
        if isinstance(value, LazyRoll):
            rolls = {**rolls, name: value}
        elif name in rolls:
            rolls = {other: roll for other, roll in rolls.items() if other != name}
        origins = self.origins
        if name in origins:
            origins = {other: origin for other, origin in origins.items() if other != name}
        return Frame(
            self.expression, self.scope, self.memory, {**self.variables, name: value}, rolls, origins
        )

    def formula(self, name: str) -> Formula | None:
        formulas = self.memory.formulas
        if name not in formulas:
            formulas[name] = self.scope.formula(name)
        return None if name in self.variables else formulas[name]


@unchanging(slots=True)
class CompiledNode:
    """A compiled piece of syntax, with the steps that one run of it costs."""

    node: Node
    code: Closure
    steps: int

    def run(self, frame: Frame, names: Iterable[str] = ()) -> Value:
        """Evaluate, first rolling those of `names` that hold a roll which is needed more than once."""
        spend(self.steps)
        for name in names:
            roll = frame.variables[name]
            if isinstance(roll, LazyRoll):
                use = self.use(name, frame.scope, frame.memory)
                if use.times + use.odds > 1:
                    return self._after_rolling(frame, name, roll, names, use)
        return self.code(frame)

    def use(self, name: str, scope: Scope, memory: ScopeCache) -> Usage:
        if (self.node, name) not in memory.uses:
            memory.uses[self.node, name] = use_of(name, self.node, scope)
        return memory.uses[self.node, name]

    def _after_rolling(
        self, frame: Frame, name: str, roll: LazyRoll, names: Iterable[str], use: Usage
    ) -> Value:
        def carry_on(outcome: Value) -> Value:
            variables = {**frame.variables, name: outcome}
            rolled = Frame(frame.expression, frame.scope, frame.memory, variables, frame.rolls, frame.origins)
            return self.run(rolled, names)

        return rolled_first(roll, use, carry_on, frame.place(self.node))
