"""How an expression uses a name. A roll that is used twice must be rolled first; any other can wait."""

from dataclasses import replace

from rulepress.expr import tree
from rulepress.expr.errors import EvalError, ExprError
from rulepress.expr.expression import mentions_in_order
from rulepress.expr.limits import spend
from rulepress.expr.scope import Detail, Formula, Scope, Usage
from rulepress.expr.signatures import match
from rulepress.expr.tree import Node

_UNUSED = Usage()
# What becomes of a value, as the use that a name would have in its place.
_WHOLLY = Usage(1, sees=frozenset({Detail.ORDER, Detail.VALUES}))
_IN_ANY_ORDER = Usage(1, sees=frozenset({Detail.ITEMS, Detail.VALUES}))
_COUNTED = Usage(1, faces=True, sees=frozenset({Detail.COUNTS}))
_BY_FUNCTION = {
    "count": _COUNTED,
    "len": Usage(1),
    "matches": Usage(1, faces=True, sees=frozenset({Detail.SETS})),
    "reroll": Usage(1, faces=True, sees=frozenset({Detail.DICE, Detail.VALUES})),
    **dict.fromkeys(("faces", "highest", "lowest"), replace(_IN_ANY_ORDER, faces=True)),
    **dict.fromkeys(("all", "any", "max", "min", "sorted", "sum"), _IN_ANY_ORDER),
}


def use_of(name: str, node: Node, scope: Scope) -> Usage:
    """Formulas may call each other, so each parameter starts as unused and grows until nothing changes."""
    parameters: dict[tuple[Formula, str], Usage] = {}
    while True:
        before = dict(parameters)
        use = _UsageVisitor(name, scope, parameters).visit(node)
        for formula, parameter in list(parameters):
            survey = _UsageVisitor(parameter, formula.scope, parameters)
            parameters[formula, parameter] = survey.visit(formula.body.tree)
        if parameters == before:
            return use


def calls_itself(formula: Formula) -> bool:
    """Directly, or by way of other formulas."""
    reached = [formula]
    for each in reached:
        try:
            names = {node.name for node, _ in mentions_in_order(each.body.tree)} - {*each.parameters}
        except ExprError:
            continue
        spend(5 * len(names) + len(reached) // 8)
        called = [found for name in names if (found := each.scope.formula(name))]
        if formula in called:
            return True
        reached += [found for found in called if found not in reached]
    return False


def _together(*parts: Usage) -> Usage:
    uses = [use for use in parts if use is not _UNUSED]
    if len(uses) < 2:  # Most parts of an expression never mention the name.
        return uses[0] if uses else _UNUSED
    return Usage(
        min(sum(use.times for use in uses), 2),
        odds=any(use.odds for use in uses),
        mean=any(use.mean for use in uses),
        again=any(use.again for use in uses),
        faces=any(use.faces for use in uses),
        sees=frozenset().union(*(use.sees for use in uses)),
    )


class _UsageVisitor:
    def __init__(self, name: str, scope: Scope, parameters: dict[tuple[Formula, str], Usage]) -> None:
        self.name, self.scope, self.parameters = name, scope, parameters

    def visit(self, node: Node, fate: Usage = _WHOLLY) -> Usage:
        spend(10)
        match node:
            case tree.Name():
                return Usage(1, faces=fate.faces, sees=fate.sees) if node.name == self.name else _UNUSED
            case tree.Group():
                return self.visit(node.inner, fate)
            case tree.Conditional():
                if Detail.ITEMS not in fate.sees:
                    fate = replace(fate, sees=fate.sees | _WHOLLY.sees)
                one, other = self.visit(node.then, fate), self.visit(node.otherwise, fate)
                either = replace(_together(one, other), times=max(one.times, other.times))
                return _together(self.visit(node.test), either)
            case tree.Loop():
                return self._loop(node, fate)
            case tree.Member():
                return self.visit(node.owner, Usage(1, sees=frozenset({node.name})))
            case tree.Binary(operator="+" | "-") if fate.columns:
                return _together(self.visit(node.left, fate), self.visit(node.right, fate))
            case tree.Comparison(operators=("in" | "not in",), operands=(item, items)):
                return _together(self.visit(item), self.visit(items, _IN_ANY_ORDER))
            case tree.Call():
                return self._call(node, fate)
        return _together(*[self.visit(child) for child in node.children()])

    def _loop(self, node: tree.Loop, fate: Usage) -> Usage:
        in_order = Detail.ORDER in fate.sees
        inner = _WHOLLY if in_order else _IN_ANY_ORDER
        body = _UNUSED if node.variable == self.name else self.visit(node.body, inner)
        if body.sees == {Detail.COUNTS} and not in_order and (span := self._counts_each_face(node, fate)):
            body = replace(body, sees=frozenset({span}))
        source = self.visit(node.source, inner)
        if source.times and isinstance(node.source.bare(), tree.Name) and not in_order:
            item = _UsageVisitor(node.variable, self.scope, self.parameters).visit(node.body)
            if item.columns is not None:
                source = replace(source, sees=frozenset({Detail.ITEMS, *item.columns}))
        return _together(source, body, body)

    def _counts_each_face(self, node: tree.Loop, fate: Usage) -> range | None:
        """The faces, if k and f stand only as in `count(f, at_least=k, at_most=k) for k in 1..10`."""
        match node.source.bare():
            case tree.Binary(
                operator="..", left=tree.Constant(value=int(low)), right=tree.Constant(value=int(high))
            ):
                pass
            case _:
                return None
        body = node.body
        match body:
            case tree.Conditional(then=tree.ListOf(items=(tree.Name(),))) if not fate.sees:
                body = body.test  # Only the length is wanted.
        wanted = [self.name, node.variable, node.variable]
        mentions = mentions_in_order(body)
        counts = [
            each
            for each, inner in mentions
            if isinstance(each, tree.Call) and each.name == "count" and node.variable not in inner
            if [isinstance(given, tree.Name) and given.name for given in each.arguments] == wanted
        ]
        is_all = sum(each.name in wanted for each, _ in mentions) == 3 * len(counts)
        return range(low, high + 1) if is_all and not self.scope.formula("count") else None

    def _call(self, node: tree.Call, fate: Usage) -> Usage:
        formula = self.scope.formula(node.name)
        if formula:
            return _together(*map(self._argument, node.arguments, self._receivers(node, formula)))
        names = [bare.name for each in node.arguments if isinstance(bare := each.bare(), tree.Name)]
        if node.name in ("again", "mean") and len(names) == len(node.arguments):
            return (
                Usage(again=node.name == "again", mean=node.name == "mean") if self.name in names else _UNUSED
            )
        if node.name in ("chance", "mean"):
            return _together(
                *[self._argument(each, replace(_WHOLLY, times=0, odds=True)) for each in node.arguments]
            )
        is_alone = node.shape[0] == 1 or node.name not in ("max", "min", "sum")
        first = _BY_FUNCTION.get(node.name, _WHOLLY) if node.shape[0] and is_alone else _WHOLLY
        if Detail.DICE in first.sees and fate is _COUNTED:
            # In count(reroll(…)) itself, nothing else sees the dice that stay on the table.
            first = replace(first, sees=frozenset({Detail.DICE, Detail.COUNTS}))
        return _together(
            *[self.visit(each, _WHOLLY if at else first) for at, each in enumerate(node.arguments)]
        )

    def _receivers(self, node: tree.Call, formula: Formula) -> list[Usage]:
        try:
            filled = match(formula.signature, node.shape)
            _ = formula.body.tree
        except (EvalError, ExprError):
            return []  # The call reports this itself, if it is ever reached.
        return [self.parameters.setdefault((formula, parameter), _UNUSED) for parameter in filled]

    def _argument(self, node: Node, receiver: Usage) -> Usage:
        use = self.visit(node, receiver)
        if use is _UNUSED and receiver.times:
            return use
        is_passed = use.times > 0 and isinstance(node.bare(), tree.Name)
        use = replace(use, again=use.again or (is_passed and receiver.again))
        if receiver.times:
            # Once it is rolled, the mean that the receiver takes is that of its result.
            return replace(use, sees=use.sees | _WHOLLY.sees) if receiver.mean and use.times else use
        if is_passed and receiver.again and not receiver.odds:
            return Usage(again=True, mean=receiver.mean)
        return replace(
            use, times=0, odds=bool(use.times or use.odds), faces=False, sees=use.sees | _WHOLLY.sees
        )
