"""The budgets that a sheet's `requires` imply: totals that are held to a limit."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise

from rulepress.expr import Expression, tree
from rulepress.game.rules.rules import Rules
from rulepress.game.rules.sheets import Derived, Field, Sheet
from rulepress.game.rules.tables import Column

_TOTALS, _ROUNDINGS = ("sum", "len"), ("ceil", "floor", "round")
_MAX_DEPTH = 12


@dataclass(frozen=True)
class Budget:
    """A total, and its limit; with no limit, the total is what is left. It lapses while any of `unless` holds."""

    title: str
    total: Expression
    limit: Expression | None
    unless: tuple[Expression, ...]


def budgets(sheet: Sheet, rules: Rules) -> Iterator[Budget]:
    """Several may have one title, as when a new character has a lower limit."""
    for requirement in sheet.requires:
        yield from _Finder(sheet, rules, requirement.rule).within(requirement.rule.tree, ())


class _Finder:
    """The search of one rule for its budgets."""

    def __init__(self, sheet: Sheet, rules: Rules, rule: Expression) -> None:
        self._sheet = sheet
        self._rules = rules
        self._rule = rule
        self._members: Mapping[str, Field | Derived] = {**sheet.fields, **sheet.derived}
        self._known: dict[tree.Node, bool] = {}

    def within(self, node: tree.Node, unless: tuple[Expression, ...]) -> Iterator[Budget]:
        match node.bare():
            case tree.Logical(operator=operator, left=left, right=right):
                for side, other in ((left, right), (right, left)):
                    yield from self.within(side, (*unless, self._part(other)) if operator == "or" else unless)
            case tree.Comparison(operators=operators, operands=operands):
                for operator, (left, right) in zip(operators, pairwise(operands), strict=True):
                    yield from self._compared(operator, left, right, unless)

    def _compared(
        self, operator: str, left: tree.Node, right: tree.Node, unless: tuple[Expression, ...]
    ) -> Iterator[Budget]:
        if operator in (">=", ">") or (operator == "==" and not self._is_total(left)):
            left, right = right, left
        elif operator not in ("<=", "<", "=="):
            return
        if _is_zero(left) or _is_zero(right):
            rest = right if _is_zero(left) else left
            if self._is_remainder(rest):
                yield Budget(self._title(rest), self._part(rest), None, unless)
        elif self._is_total(left) and (title := self._title(left)):
            limit = self._part(right)
            # Of whole numbers, "under 5" allows 4.
            limit = Expression.of(f"ceil({limit.source}) - 1") if operator in ("<", ">") else limit
            yield Budget(title, self._part(left), limit, unless)

    def _is_remainder(self, node: tree.Node) -> bool:
        """A derived value such as `points - spent`."""
        name = node.bare()
        derived = self._sheet.derived.get(name.name) if isinstance(name, tree.Name) else None
        formula = derived.formula.tree.bare() if derived else None
        return isinstance(formula, tree.Binary) and formula.operator == "-" and self._is_total(formula)

    def _is_total(self, node: tree.Node, depth: int = 0) -> bool:
        """Whether it adds up or counts several things. `2 + might` does not."""
        if node not in self._known:
            self._known[node] = depth < _MAX_DEPTH and self._adds_up(node.bare(), depth + 1)
        return self._known[node]

    def _adds_up(self, node: tree.Node, depth: int) -> bool:
        parts: tuple[tree.Node, ...] = ()
        match node:
            case tree.Name(name=name) if name in self._sheet.derived:
                parts = (self._sheet.derived[name].formula.tree,)
            case tree.Binary(operator=operator, left=left, right=right):
                if operator in ("+", "-") and self._varies(left) and self._varies(right):
                    return True
                parts = (left, right)
            case tree.Conditional(then=then, otherwise=otherwise):
                parts = (then, otherwise)
            case tree.Call(name=name, arguments=arguments):
                if name in _TOTALS:
                    return self._varies(node)
                if name in _ROUNDINGS:
                    parts = arguments[:1]
                elif formula := self._rules.formulas.get(name):
                    body = formula.body.tree.bare()
                    is_sum = isinstance(body, tree.Binary) and body.operator == "+"
                    is_sum = is_sum and sum(map(self._varies, arguments)) > 1
                    if is_sum or (isinstance(body, tree.Call) and body.name in _TOTALS):
                        return self._varies(node)
                    parts = arguments
        return any(self._is_total(part, depth) for part in parts)

    def _varies(self, node: tree.Node) -> bool:
        is_member = isinstance(node, tree.Name) and node.name in self._members
        return is_member or any(map(self._varies, node.children()))

    def _title(self, node: tree.Node) -> str:
        """Empty for a sum that the sheet's titles cannot spell."""
        match node.bare():
            case tree.Name(name=name) if name in self._members:
                return self._members[name].title
            case tree.Binary(operator="+", left=left, right=right):
                titles = [self._title(left), self._title(right)]
                return " + ".join(titles) if all(titles) else ""
            case tree.Call(name="len" | "sum", arguments=(listed,)):
                return self._title(listed)
            case tree.Loop() as loop:
                return self._loop_title(loop)
        return ""

    def _loop_title(self, loop: tree.Loop) -> str:
        """`item.cost for item in kit` is "Kit (Cost)", and `1 for move in moves if move.taken` "Moves (Taken)"."""
        listed = self._sheet.fields.get(loop.source.name) if isinstance(loop.source, tree.Name) else None
        if listed is None:
            return ""
        table = self._rules.tables.get(listed.source.text) if listed.source else None
        known: dict[str, Column | Field | Derived] = {
            **(table.by_name if table else {}),
            **listed.item.fields,
            **listed.item.derived,
        }
        first = loop.body.bare()
        first = first.test.bare() if isinstance(first, tree.Conditional) else first
        while isinstance(first, tree.Binary | tree.Logical | tree.ListOf):
            first = next(iter(first.children()), loop).bare()
        member = known.get(first.name) if isinstance(first, tree.Member) else None
        return f"{listed.title} ({member.title})" if member else ""

    def _part(self, node: tree.Node) -> Expression:
        return Expression.of(f"({self._rule.source[node.start : node.end]})")


def _is_zero(node: tree.Node) -> bool:
    bare = node.bare()
    return isinstance(bare, tree.Constant) and bare.value == 0
