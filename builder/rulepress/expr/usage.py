"""How an expression uses a name. A roll that is used twice must be rolled first; any other can wait."""

from rulepress.expr import tree
from rulepress.expr.errors import ExprError, Fault
from rulepress.expr.limits import spend
from rulepress.expr.scope import Formula, Scope, Use
from rulepress.expr.signatures import match
from rulepress.expr.tree import Node

_UNUSED = Use()
_SEES_FACES = frozenset({"count", "faces", "highest", "lowest"})


def use_of(name: str, node: Node, scope: Scope) -> Use:
    """Formulas may call each other, so each parameter starts as unused and grows until nothing changes."""
    parameters: dict[tuple[Formula, str], Use] = {}
    while True:
        before = dict(parameters)
        use = _Survey(name, scope, parameters).visit(node)
        for formula, parameter in list(parameters):
            survey = _Survey(parameter, formula.scope, parameters)
            parameters[formula, parameter] = survey.visit(formula.body.tree)
        if parameters == before:
            return use


def _together(*uses: Use) -> Use:
    times = min(sum(use.times for use in uses), 2)
    return Use(times, any(use.odds for use in uses), any(use.faces for use in uses))


class _Survey:
    def __init__(self, name: str, scope: Scope, parameters: dict[tuple[Formula, str], Use]) -> None:
        self.name, self.scope, self.parameters = name, scope, parameters

    def visit(self, node: Node, as_dice: bool = False) -> Use:
        spend(10)
        match node:
            case tree.Name():
                return Use(1, faces=as_dice) if node.name == self.name else _UNUSED
            case tree.Group():
                return self.visit(node.inner, as_dice)
            case tree.Conditional():
                one, other = self.visit(node.then, as_dice), self.visit(node.otherwise, as_dice)
                either = Use(max(one.times, other.times), one.odds or other.odds, one.faces or other.faces)
                return _together(self.visit(node.test), either)
            case tree.Loop():
                body = _UNUSED if node.variable == self.name else self.visit(node.body)
                return _together(self.visit(node.source), body, body)
            case tree.Call():
                return self._call(node)
        return _together(*[self.visit(child) for child in node.children()])

    def _call(self, node: tree.Call) -> Use:
        formula = self.scope.formula(node.name)
        if formula:
            return _together(*map(self._argument, node.arguments, self._receivers(node, formula)))
        if node.name == "mean" and all(isinstance(each.bare(), tree.Name) for each in node.arguments):
            return _UNUSED
        if node.name in ("chance", "mean"):
            return _together(*[self._argument(each, Use(odds=True)) for each in node.arguments])
        sees = node.name in _SEES_FACES
        return _together(*[self.visit(each, sees and at == 0) for at, each in enumerate(node.arguments)])

    def _receivers(self, node: tree.Call, formula: Formula) -> list[Use]:
        try:
            filled = match(formula.signature, node.shape)
            _ = formula.body.tree
        except (Fault, ExprError):
            return []  # The call reports this itself, if it is ever reached.
        return [self.parameters.setdefault((formula, parameter), _UNUSED) for parameter in filled]

    def _argument(self, node: Node, receiver: Use) -> Use:
        use = self.visit(node, receiver.faces)
        return use if receiver.times else Use(odds=bool(use.times or use.odds))
