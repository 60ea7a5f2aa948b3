"""Expressions as ES5 source, to run over the scripts in runtime/, which interface.js describes."""

import json
import re
from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import cache
from importlib.resources import files
from math import ceil, floor

from rulepress.expr import tree
from rulepress.expr.bounds import Interval
from rulepress.expr.constant_odds import (
    ODDS_FUNCTIONS,
    ConstantOdds,
    free_names,
    is_long,
    is_read_once,
    parameter_uses,
    shares_faces,
)
from rulepress.expr.die import StandardDie
from rulepress.expr.errors import EvalError
from rulepress.expr.expression import Expression
from rulepress.expr.limits import within_limits
from rulepress.expr.scope import Formula
from rulepress.expr.signatures import SIGNATURES, match
from rulepress.expr.tree import Node
from rulepress.expr.values import (
    Approximation,
    CellText,
    Collection,
    Number,
    OpenEnd,
    Record,
    Roll,
    Value,
    show,
)
from rulepress.unchanging import unchanging

_RUNTIME = ("numbers", "values", "die", "dice", "symbols", "odds", "builtins", "calls", "interface")
# The digits that the bounds of a long figure are given with.
_DIGITS = 13


@cache
def runtime_source() -> str:
    """Defines the global `Rulepress`. It is ASCII, without comments or indents."""
    body = "".join(packaged_script("rulepress.expr", f"runtime/{name}.js") for name in _RUNTIME)
    return f'var Rulepress = (function () {{\n"use strict";\n{body}}})();\n'


def packaged_script(package: str, name: str) -> str:
    """A script without its opening comment, its lines of comment or its indents."""
    source = files(package).joinpath(name).read_text(encoding="utf-8")
    lines = (line.strip() for line in source.partition("*/")[2].splitlines())
    return "".join(f"{line}\n" for line in lines if line and not line.startswith("//"))


def to_javascript(expression: Expression, figures: ConstantOdds | None = None) -> str:
    """Code for `Rulepress.evaluate(code, scope)`. Raises ExprError if the expression cannot be read."""
    code = within_limits(
        lambda: _Emitter(expression, figures).emit(expression.tree), lambda: expression.location
    )
    return f"function(R,s){{return {code}}}"


def formula_to_javascript(formula: Formula, scope: str, figures: ConstantOdds | None = None) -> str:
    """`scope` is JavaScript for the scope that the formula's body sees."""
    defaults = ",".join(
        f"{js_string(name)}:{to_javascript(each, figures)}" for name, each in formula.defaults.items()
    )
    parameters = _array(map(js_string, formula.parameters))
    body = to_javascript(formula.body, figures)
    uses = within_limits(lambda: parameter_uses(formula), lambda: formula.location)
    read_once = _array(js_string(name) for name, use in uses.items() if is_read_once(use))
    shared = _array(js_string(name) for name, use in uses.items() if shares_faces(use))
    return f"Rulepress.formula({parameters},{body},{scope},{{{defaults}}},{read_once},{shared})"


def value_to_javascript(value: Value, refer: Callable[[Record | Collection], str] | None = None) -> str:
    """`refer` gives the JavaScript for a record or a table. Without it, a record becomes its key."""
    if isinstance(value, Record | Collection):
        if refer:
            return refer(value)
        return value_to_javascript(value.key if isinstance(value, Record) else tuple(value.records()))
    if isinstance(value, tuple):
        return _array(value_to_javascript(item, refer) for item in value)
    if isinstance(value, CellText):
        return f"Rulepress.cell({js_string(value)},{_constant(value.meaning, 'Rulepress')},{js_string(value.unit)})"
    if isinstance(value, Roll):
        typed = value.notation or value.typed
        assert typed, "a roll that was worked out is written as its expression"
        return f"Rulepress.evaluate({to_javascript(Expression.of(typed))})"
    if isinstance(value, Interval | OpenEnd):
        return f"Rulepress.longFigure({js_string(show(value))},null,null)"
    if isinstance(value, int | Fraction) and is_long(value):
        return _long_figure(value)
    return _constant(value, "Rulepress")


def _long_figure(value: Number) -> str:
    """With bounds that are short enough to calculate with, if there are any."""
    low, high = (value.low, value.high) if isinstance(value, Approximation) else (value, value)
    ends = "null,null"
    if (digits := len(str(abs(value.numerator) // value.denominator))) <= _DIGITS:
        scale = 10 ** (_DIGITS - digits)
        ends = f"Rulepress.fraction({floor(low * scale)},{scale}),Rulepress.fraction({ceil(high * scale)},{scale})"
    return f"Rulepress.longFigure({js_string(show(value))},{ends})"


def js_string(text: str) -> str:
    """An ASCII literal with no angle or round brackets, so that it is safe in <script> and in a PDF."""
    return re.sub(r"[<>&()'\x7f]", lambda found: f"\\u{ord(found[0]):04x}", json.dumps(text))


def _constant(value: Number | str | None, runtime: str) -> str:
    if isinstance(value, str):
        return js_string(value)
    if isinstance(value, Fraction) or (value and is_long(value)):
        # The runtime refuses one that is too large, where a bare literal would be rounded in silence.
        return f"{runtime}.fraction({value.numerator},{value.denominator})"
    return json.dumps(value)


def _array(parts: Iterable[str]) -> str:
    return f"[{','.join(parts)}]"


@unchanging()
class _Emitter:
    """Writes the nodes of one expression."""

    expression: Expression
    figures: ConstantOdds | None

    def emit(self, node: Node) -> str:
        figure = self.figures.of(self.expression, node) if self.figures else None
        if figure is None:
            return self._compiled(node)
        if not (names := free_names(node)):
            return value_to_javascript(figure)
        otherwise = f"function(){{return {self._compiled(node)}}}"
        return f"R.figure(s,{_array(map(js_string, names))},{value_to_javascript(figure)},{otherwise})"

    def _argument(self, node: Node) -> str:
        inner = node.bare()
        return f"R.pass(s,{js_string(inner.name)})" if isinstance(inner, tree.Name) else self._lazy(node)

    def _lazy(self, node: Node) -> str:
        return f"function(){{return {self.emit(node)}}}"

    def _compiled(self, node: Node) -> str:
        match node:
            case tree.Constant():
                return _constant(node.value, "R")
            case tree.Name():
                return f"R.find(s,{js_string(node.name)})"
            case tree.Group():
                return self.emit(node.inner)
            case tree.Dice():
                return self._dice(node)
            case tree.Unary(operator="not"):
                return f"!R.truthy({self.emit(node.operand)})"
            case tree.Unary():
                return f'R.op("{node.operator}",0,{self.emit(node.operand)})'
            case tree.Binary():
                return f'R.op("{node.operator}",{self.emit(node.left)},{self.emit(node.right)})'
            case tree.Logical():
                return f"R.logical({json.dumps(node.operator == 'or')},{self.emit(node.left)},{self._lazy(node.right)})"
            case tree.Comparison(operands=(first, *rest)):
                operators = _array(map(js_string, node.operators))
                return f"R.chain({operators},{self.emit(first)},{_array(map(self._lazy, rest))})"
            case tree.Conditional():
                return (
                    f"(R.truthy({self.emit(node.test)})?{self.emit(node.then)}:{self.emit(node.otherwise)})"
                )
            case tree.ListOf():
                return _array(map(self.emit, node.items))
            case tree.Loop():
                body = f"function(s){{return {self.emit(node.body)}}}"
                return f"R.loop(s,{js_string(node.variable)},{self.emit(node.source)},{body})"
            case tree.Member():
                return f"R.member({self.emit(node.owner)},{js_string(node.name)})"
            case tree.Index():
                return f"R.index({self.emit(node.owner)},{self.emit(node.key)})"
            case tree.Slice():
                return f"R.slice({self.emit(node.owner)},{','.join(map(self.emit, node.bounds))})"
            case tree.Call():
                arguments, keywords = (
                    _array(map(self._argument, node.arguments)),
                    _array(map(js_string, node.keywords)),
                )
                return f"R.call(s,{js_string(node.name)},{arguments},{keywords}{_for_builtin(node)})"
        raise NotImplementedError(type(node))

    def _dice(self, node: tree.Dice) -> str:
        count, counted = (self.emit(node.count), "true") if node.count else ("1", "false")
        if isinstance(node.sides, Node):
            return f"R.dice({count},{self.emit(node.sides)},{counted})"
        sides = StandardDie.written(node.sides).kind
        if isinstance(sides, int):
            return f"R.dice({count},{sides},{counted})"
        return f'R.dice({count},null,{counted},"{sides}")'


def _for_builtin(node: tree.Call) -> str:
    """A function that puts the arguments `a` in the order of the builtin's parameters."""
    signature = SIGNATURES.get(node.name)
    if signature is None:
        return ""
    try:
        filled = match(signature, node.shape)
    except EvalError:
        return ""  # A formula of the same name may take these arguments.
    values = [f"a[{at}]()" for at in range(len(node.arguments))]
    if gathered := len(values) - len(filled):
        values[: gathered + 1] = [_array(values[: gathered + 1])]
    first = node.arguments[0].bare()
    if node.name == "mean" and isinstance(first, tree.Name):
        values = [f"function(){{return R.afresh(s,{js_string(first.name)})}}"]
    elif node.name in ("again", *ODDS_FUNCTIONS):
        values = ["a[0]"]
    given = dict(zip(filled, values, strict=True))
    ordered = [given.get(parameter, "void 0") for parameter in signature.parameters]
    return f",function(a){{return {_array(ordered)}}}"
