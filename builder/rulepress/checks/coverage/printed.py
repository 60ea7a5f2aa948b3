"""Every number that a game prints, and whether anything checks it."""

from bisect import bisect_right
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from math import gcd
from pathlib import Path

from rulepress.checks.coverage.counting import Span, lone_ones, number_spans
from rulepress.checks.coverage.texts import ScopedText, texts
from rulepress.checks.manuscript import checked_locations
from rulepress.checks.runs import Run, runs
from rulepress.expr import ExprError, Roll, Value, evaluate
from rulepress.expr.tree import Binary, Constant, Dice, ListOf, Unary
from rulepress.expr.tree import Node as Term
from rulepress.findings import Location
from rulepress.game.game import Game
from rulepress.game.rules.rules import Rules
from rulepress.game.rules.table_matching import match_table
from rulepress.game.text.prose import Claim, Computed, Heading, Node, Prose, TableBlock, Words, walk
from rulepress.unchanging import unchanging

_CONTEXT_WORDS = 4
_REACH = 160


@unchanging(eq=False, kw_only=True)
class PrintedNumber:
    """A number in the book. `start` and `end` are offsets in a Words node, and `offset` is one in the run.

    "One" and "half" are not `counted`: bare, they do not lower a percentage, so claimed they must not lift it.
    """

    location: Location
    text: str
    node: Words | Claim | Computed
    start: int = 0
    end: int = 0
    checked: bool
    counted: bool
    source: ScopedText
    run: Run
    offset: int

    @property
    def file(self) -> Path:
        return self.location.file

    @property
    def before(self) -> str:
        return self.run.text[max(self.offset - _REACH, 0) : self.offset]

    @property
    def after(self) -> str:
        end = self.offset + len(self.text)
        return self.run.text[end : end + _REACH]

    @property
    def context(self) -> str:
        """The number with a few words on each side."""
        before = f"{self.before}{self.text}".split()[-_CONTEXT_WORDS - len(self.text.split()) :]
        return " ".join(before) + " ".join(f".{self.after}".split()[: _CONTEXT_WORDS + 1])[1:]


def numbers(game: Game) -> list[PrintedNumber]:
    """In reading order within each paragraph and part."""
    return [number for number in candidates(game) if number.counted or number.checked]


def candidates(game: Game) -> list[PrintedNumber]:
    """The numbers, and each bare "one"."""
    found: list[PrintedNumber] = []
    # A character's name is not Markdown, so a number in it cannot be claimed.
    names = {name.typed.location for each in game.own_characters if (name := each.answers.get("name"))}
    for text in texts(game):
        compared = set(_compared_nodes(text.prose, game.rules))
        for run in runs(text.prose, text.scope):
            spans = number_spans(run.text, game.rules.language, heading=isinstance(run.block, Heading))
            in_run = [*_typed(run, spans, text, compared), *_worked_out(run, spans, text, compared)]
            in_run = [number for number in in_run if number.node.location not in names]
            found += sorted(in_run, key=lambda number: number.offset)
    places = checked_locations(game)
    # A template prints a number many times, and it was typed once.
    once: dict[Location, PrintedNumber] = {}
    for number in found:
        once.setdefault(
            number.location, replace(number, checked=True) if number.location in places else number
        )
    return list(once.values())


def _typed(run: Run, spans: list[Span], text: ScopedText, compared: set[Node]) -> Iterator[PrintedNumber]:
    ones = set(lone_ones(run.text, spans))
    for start, end in (*spans, *ones):
        piece = run.piece_at(start)
        if not isinstance(piece.node, Words):
            continue
        first, last = start - piece.start, min(end - piece.start, len(piece.text))
        # A sign or a die typed before a claim belongs to the claim's number.
        if end - piece.start > last and not number_spans(piece.text[first:last], text.scope.language):
            continue
        location = piece.node.snippet.locate(first, last)
        yield PrintedNumber(
            location=location,
            text=piece.text[first:last],
            node=piece.node,
            start=first,
            end=last,
            checked=piece.node in compared,
            counted=(start, end) not in ones,
            source=text,
            run=run,
            offset=start,
        )


def _worked_out(
    run: Run, spans: list[Span], text: ScopedText, compared: set[Node]
) -> Iterator[PrintedNumber]:
    for piece in run.pieces:
        node = piece.node
        if not isinstance(node, Claim | Computed):
            continue
        # A date or a page number that would not count bare does not count claimed.
        end = piece.start + len(piece.text)
        first = bisect_right(spans, piece.start, key=lambda span: span[1])
        counted = (
            bool(number_spans(piece.text, text.scope.language))
            and first < len(spans)
            and spans[first][0] < end
        )
        try:
            is_number = _is_numeric(evaluate(node.expression, node.scope or text.scope))
            checked = node in compared or not _repeats_itself(node.expression.tree)
        except ExprError:
            is_number = checked = False  # The check of claims reports why.
        if counted or is_number:
            yield PrintedNumber(
                location=node.location,
                text=piece.text,
                node=node,
                checked=checked,
                counted=counted,
                source=text,
                run=run,
                offset=piece.start,
            )


def _is_numeric(value: Value) -> bool:
    return isinstance(value, int | Fraction | Roll) and not isinstance(value, bool)


def _repeats_itself(term: Term) -> bool:
    """`7`, `-2`, `3/4`, `2d6+1` and `7 + 0` only spell a number. `3 + 4` is a sum, which can be wrong."""
    term = term.bare()
    if isinstance(term, Binary):
        left, right = term.left.bare(), term.right.bare()
        neutral = 0 if term.operator in "+-" else 1
        is_idle = _is(right, neutral) or (term.operator in "+*" and _is(left, neutral))
        if not (is_idle or isinstance(left, Dice) or _spells_a_share(term)):
            return False
    return isinstance(term, Constant | Unary | Dice | Binary | ListOf) and all(
        map(_repeats_itself, term.children())
    )


def _is(term: Term, number: int) -> bool:
    return isinstance(term, Constant) and term.value == number


def _spells_a_share(term: Binary) -> bool:
    match term.operator, term.left, term.right:
        case "/", Constant(value=int(top)), Constant(value=int(bottom)):
            return gcd(top, bottom) == 1 or bottom == 100
    return False


def _compared_nodes(prose: Prose, rules: Rules) -> Iterator[Node]:
    """What stands in the cells of typed tables that are held against the rules."""
    for block in walk(prose):
        if isinstance(block, TableBlock) and block.typed:
            with suppress(ExprError):
                for row in match_table(block, rules).rows:
                    yield from walk(tuple(cell for _, cell in row.cells))
                yield from walk(tuple(row for table in block.typed for row in table.rows[:1]))
