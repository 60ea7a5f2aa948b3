"""What an expression means, as something to compare: spellings that cannot differ in value come out equal."""

from collections.abc import Hashable, Iterator, Sequence
from fractions import Fraction

from rulepress.expr import ExprError, Expression, tree

_SPANS = ("start", "end", "name_start", "name_end")


def meaning(expression: Expression, parameters: Sequence[str] = ()) -> Hashable:
    try:
        return _meaning(expression.tree, tuple(parameters))
    except ExprError:
        return "unreadable", expression.source


def _meaning(node: tree.Node, bound: tuple[str, ...]) -> Hashable:
    """A number is a Fraction. A parameter or loop variable is its place among the `bound` names."""
    match node := node.bare():
        case tree.Constant(value=value):
            is_number = isinstance(value, int | Fraction) and not isinstance(value, bool)
            return Fraction(value or 0) if is_number else repr(value)
        case tree.Name(name=name) if name in bound:
            return "bound", bound[::-1].index(name)
        case tree.Loop():
            return "loop", _meaning(node.source, bound), _meaning(node.body, (*bound, node.variable))
        case tree.Dice(count=count, sides=sides):
            faces = _meaning(sides, bound) if isinstance(sides, tree.Node) else sides
            return "dice", _meaning(count, bound) if count else Fraction(1), faces
        case tree.Binary(operator="*" | "/") | tree.Unary(operator="-"):
            return _product(node, bound)
        case tree.Binary(operator="+" | "-"):
            return _sum(node, bound)
        case tree.Logical(operator=operator):
            return operator, *(_meaning(each, bound) for each in _operands(node, operator))
        case tree.Call():
            given = [_meaning(each, bound) for each in node.arguments]
            unnamed, keywords = node.shape
            return "call", node.name, *given[:unnamed], frozenset(zip(keywords, given[unnamed:], strict=True))
    parts = (part for name, part in vars(node).items() if name not in _SPANS)
    flat = (each for part in parts for each in (part if isinstance(part, tuple) else (part,)))
    return type(node).__name__, *(_meaning(p, bound) if isinstance(p, tree.Node) else p for p in flat)


def _sum(node: tree.Node, bound: tuple[str, ...]) -> Hashable:
    """Numbers are added up. Other terms keep their order, because `+` also joins text and lists."""
    total, terms = Fraction(0), []
    for sign, term in _chain(node, "+", "-"):
        meant = _meaning(term, bound)
        if isinstance(meant, Fraction):
            total += sign * meant
        else:
            terms.append((sign, meant))
    return ("sum", total, *terms) if terms else total


def _product(node: tree.Node, bound: tuple[str, ...]) -> Hashable:
    """Numbers are multiplied out, so that `x * 0.5`, `x * 1/2` and `x / 2` agree."""
    scale, factors = Fraction(1), []
    pending = list(_chain(node, "*", "/"))
    while pending:
        power, factor = pending.pop(0)
        if isinstance(factor, tree.Unary) and factor.operator == "-":
            scale = -scale
            pending[:0] = _chain(factor.operand, "*", "/", power)
        elif isinstance(meant := _meaning(factor, bound), Fraction) and meant:
            scale *= meant**power
        else:
            factors.append((power, meant))
    return ("product", scale, *factors) if factors else scale


def _chain(node: tree.Node, keeps: str, turns: str, sign: int = 1) -> Iterator[tuple[int, tree.Node]]:
    """The terms of `a + (b - c)` with their signs, or the factors of `a * (b / c)` with their powers."""
    node = node.bare()
    if isinstance(node, tree.Binary) and node.operator in (keeps, turns):
        yield from _chain(node.left, keeps, turns, sign)
        yield from _chain(node.right, keeps, turns, sign if node.operator == keeps else -sign)
    else:
        yield sign, node


def _operands(node: tree.Node, operator: str) -> Iterator[tree.Node]:
    node = node.bare()
    if isinstance(node, tree.Logical) and node.operator == operator:
        yield from _operands(node.left, operator)
        yield from _operands(node.right, operator)
    else:
        yield node
