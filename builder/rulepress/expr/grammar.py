"""Has lark parse an expression by grammar.lark, and builds its syntax tree."""

import re
import sys
from dataclasses import replace
from fractions import Fraction
from functools import cache
from importlib.resources import files
from importlib.util import cache_from_source
from typing import Any
from unicodedata import normalize

from lark import Lark, Token, Transformer, UnexpectedInput, UnexpectedToken, v_args

from rulepress.expr import tree
from rulepress.expr.limits import MAX_DIGITS, too_many_digits
from rulepress.expr.reserved_words import CONSTANTS, KEYWORDS, is_reserved
from rulepress.expr.syntax_errors import ParseError, explain, parse_error
from rulepress.expr.tree import Node
from rulepress.unchanging import unchanging

_ASCII_OPERATORS = {"−": "-", "–": "-", "‑": "-", "×": "*", "÷": "/", "≤": "<=", "≥": ">=", "≠": "!="}
_ESCAPES = {"n": "\n", "t": "\t", "\\": "\\", '"': '"', "'": "'"}


def parse_by_grammar(text: str) -> Node:
    try:
        root: Any = _parser().parse(text)
    except UnexpectedInput as error:
        if isinstance(error, UnexpectedToken) and error.token.type == "$END":
            raise explain(text, len(text), len(text)) from None
        start = error.pos_in_stream or 0
        length = len(error.token) if isinstance(error, UnexpectedToken) else 1
        raise explain(text, start, start + length) from None
    assert isinstance(root, Node)
    return root


@cache
def _parser() -> Lark:
    grammar = files("rulepress.expr").joinpath("grammar.lark").read_text(encoding="utf-8")
    # The grammar's tables are slow to work out, so they are kept with this module's bytecode, and on the same terms.
    tables = not sys.dont_write_bytecode and f"{cache_from_source(__file__)}.lark"
    return Lark(grammar, parser="lalr", keep_all_tokens=True, transformer=_Builder(), cache=tables)


@unchanging()
class _Keyword:
    name: Token
    value: Node


def _span(first: Token | Node, last: Token | Node | None = None) -> tuple[int, int]:
    last = first if last is None else last
    start = first.start if isinstance(first, Node) else first.start_pos
    end = last.end if isinstance(last, Node) else last.end_pos
    return start or 0, end or 0


def _in_ascii(operator: Token) -> str:
    return _ASCII_OPERATORS.get(operator, str(operator))


def _name(token: Token) -> str:
    if is_reserved(token):
        kind = "a word of the language" if token in KEYWORDS else "a roll of dice"
        raise parse_error(f'"{token}" is {kind}, and cannot be a name', *_span(token))
    return normalize("NFC", str(token))


def _number(digits: str, token: Token) -> int | Fraction:
    if len(digits) > MAX_DIGITS:
        raise ParseError(too_many_digits(), *_span(token))
    number = Fraction(digits)
    return number.numerator if number.denominator == 1 else number


@v_args(inline=True)
class _Builder(Transformer[Token, Node]):
    """One method for each rule of the grammar."""

    def number(self, token: Token) -> Node:
        return tree.Constant(*_span(token), _number(str(token), token))

    def string(self, token: Token) -> Node:
        text = re.sub(r"\\(.)", lambda escape: _ESCAPES.get(escape[1], escape[0]), token[1:-1])
        return tree.Constant(*_span(token), text)

    def name(self, token: Token) -> Node:
        if token in CONSTANTS:
            return tree.Constant(*_span(token), CONSTANTS[token])
        return tree.Name(*_span(token), _name(token))

    def group(self, opening: Token, inner: Node, closing: Token) -> Node:
        return tree.Group(*_span(opening, closing), inner)

    def dice(self, *parts: Token | Node) -> Node:
        token = next(part for part in parts if isinstance(part, Token))
        digits, _, sides = token.replace("D", "d").partition("d")
        count = parts[0] if isinstance(parts[0], Node) else None
        if digits and count:
            raise parse_error("these dice are counted twice", *_span(count, token), "write (n)d6 or 3d6")
        if digits:
            count = tree.Constant(*_span(token), _number(digits, token))
        if sides.isdigit():
            sides = str(_number(sides, token))
        last = parts[-1]
        return tree.Dice(*_span(parts[0], last), count, last if isinstance(last, Node) else sides)

    def unary(self, operator: Token, operand: Node) -> Node:
        return tree.Unary(*_span(operator, operand), _in_ascii(operator), operand)

    def binary(self, left: Node, operator: Token, right: Node) -> Node:
        return tree.Binary(*_span(left, right), _in_ascii(operator), left, right)

    def logical(self, left: Node, operator: Token, right: Node) -> Node:
        return tree.Logical(*_span(left, right), str(operator), left, right)

    def comparator(self, *words: Token) -> str:
        return " ".join(map(_in_ascii, words))

    def comparison(self, *parts: Any) -> Node:
        return tree.Comparison(*_span(parts[0], parts[-1]), parts[1::2], parts[::2])

    def conditional(self, then: Node, _if: Token, test: Node, _else: Token, otherwise: Node) -> Node:
        return tree.Conditional(*_span(then, otherwise), then, test, otherwise)

    def member(self, owner: Node, _dot: Token, name: Token) -> Node:
        return tree.Member(*_span(owner, name), owner, normalize("NFC", str(name)), _span(name)[0])

    def index(self, owner: Node, _opening: Token, key: Node, closing: Token) -> Node:
        return tree.Index(*_span(owner, closing), owner, key)

    def bound(self, value: Node | None = None) -> Node:
        return value or tree.Constant(0, 0, None)

    def slice(self, owner: Node, *parts: Token | Node) -> Node:
        bounds = (*(part for part in parts if isinstance(part, Node)), self.bound())
        return tree.Slice(*_span(owner, parts[-1]), owner, bounds[:3])

    def list_of(self, *parts: Token | Node) -> Node:
        return tree.ListOf(*_span(parts[0], parts[-1]), tuple(p for p in parts if isinstance(p, Node)))

    def keyword(self, name: Token, _equals: Token, value: Node) -> _Keyword:
        return _Keyword(name, value)

    def call(self, name: Token, *parts: Any) -> Node:
        arguments: list[Node] = []
        keywords: list[str] = []
        for part in parts:
            if isinstance(part, _Keyword):
                keywords.append(_name(part.name))
                arguments.append(part.value)
            elif isinstance(part, Node):
                if keywords:
                    raise parse_error("an argument without a name cannot follow a named one", *_span(part))
                arguments.append(part)
        return tree.Call(*_span(name, parts[-1]), _name(name), _span(name)[1], (*arguments,), (*keywords,))

    def loop(self, word: Token, variable: Token, _in: Token, source: Node) -> Node:
        return tree.Loop(*_span(word, source), _name(variable), source, source)

    def filter(self, word: Token, test: Node) -> Node:
        return tree.Conditional(*_span(word, test), test, test, tree.ListOf(*_span(test), ()))

    def comprehension(self, item: Node, *clauses: tree.Loop | tree.Conditional) -> Node:
        start, end = _span(item, clauses[-1])
        body: Node = tree.ListOf(*_span(item), (item,))
        for clause in reversed(clauses):
            if isinstance(clause, tree.Loop):
                body = replace(clause, start=start, end=end, body=body)
            else:
                body = replace(clause, then=body)
        return body
