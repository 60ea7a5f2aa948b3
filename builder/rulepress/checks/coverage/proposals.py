"""The claim that would check a bare number, and a warning where the number and the rule differ."""

import re
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from rulepress.checks.claims.comparison import TypedValue, compare, definition_notes
from rulepress.checks.coverage.cells import CellPosition, cell_guesses, cell_positions
from rulepress.checks.coverage.guesses import Guess, sentence_guesses
from rulepress.checks.coverage.names import NameIndex, cell_expression
from rulepress.checks.coverage.printed import PrintedNumber
from rulepress.expr import ExprError, Expression, Roll, Value, evaluate
from rulepress.findings import Finding
from rulepress.game.game import Game
from rulepress.game.text.formats import Format, format_value
from rulepress.game.text.prose import Heading, Node, TypedTable, Words, walk
from rulepress.game.text.wording import plain_text
from rulepress.unchanging import unchanging

_DICE = re.compile(r"\d*[dw](?:\d|%|F)", re.IGNORECASE)


@unchanging()
class Proposal:
    """A claim to paste over a bare number. It holds the rules' number, so it checks."""

    claim: str
    warning: Finding | None = None


class Proposer:
    def __init__(self, game: Game) -> None:
        self._rules = game.rules
        self._names = NameIndex(game.rules)
        self._cells: dict[Node | None, CellPosition] = {}
        self._headings: dict[Node, str] = {}
        for prose in game.documents():
            heading = ""
            for node in walk(prose):
                if isinstance(node, Heading):
                    heading = plain_text(node.children)
                elif isinstance(node, TypedTable):
                    self._cells.update(cell_positions(node))
                elif isinstance(node, Words):
                    self._headings[node] = heading

    def propose(self, number: PrintedNumber) -> Proposal | None:
        """A sure guess comes first, or "costs 3" would pass for a resale price of 3."""
        tried = [
            (guess.sure, found) for guess in self._guesses(number) if (found := self._try(number, guess))
        ]
        sure = [proposal for is_sure, proposal in tried if is_sure]
        agreeing = [proposal for proposal in sure or [each for _, each in tried] if not proposal.warning]
        return next(iter(agreeing or sure), None)

    def _guesses(self, number: PrintedNumber) -> Iterator[Guess]:
        if not isinstance(number.node, Words):
            return
        if number.run.block in self._cells and not number.before.strip(" $£€"):
            yield from cell_guesses(self._cells[number.run.block], number.after.strip(" .*†"), self._names)
        yield from sentence_guesses(number, self._names, self._headings.get(number.node, ""))

    def _try(self, number: PrintedNumber, guess: Guess) -> Proposal | None:
        # YAML and CSV mostly hold text between double quotes.
        quote = "'" if number.file.suffix.lower() in (".yaml", ".yml", ".csv") else '"'
        source = guess.rule if isinstance(guess.rule, str) else cell_expression(*guess.rule, quote)
        try:
            expression = Expression.of(source)
            value = evaluate(expression, number.source.scope)
        except ExprError:
            return None  # The rule is broken, which its own check reports, or needs a character.
        if not _comparable(number.text, value):
            return None
        mismatch = compare(
            TypedValue(number.text, number.location, "suspect-number", language=self._rules.language), value
        )
        if mismatch is None:
            return Proposal(f"[{number.text}]{{= {source}}}")
        claim = f"[{_corrected(number, value, mismatch)}]{{= {source}}}"
        warning = replace(
            mismatch,
            severity="warning",
            message=f"the text says {mismatch.found}, and {source} is {mismatch.expected}",
            notes=tuple(definition_notes(expression, self._rules)),
            hint=f"if that is the rule meant, write {claim}",
        )
        return Proposal(claim, warning)


def _comparable(text: str, value: Value) -> bool:
    """A roll stands only for a roll, a percentage only for a share, and "3rd" for no amount."""
    if isinstance(value, Roll | str):
        notation = value if isinstance(value, str) else value.notation or ""
        return bool(_DICE.match(text) and re.fullmatch(r"\d*d[-+−\d%dF ]+", notation))
    if _DICE.match(text) or re.search(r"\d(?:st|nd|rd|th|e|er|re|\.?[ºª])$", text):
        return False
    if isinstance(value, bool) or not isinstance(value, int | Fraction):
        return False
    return not text.endswith("%") or isinstance(value, Fraction)


def _corrected(number: PrintedNumber, value: Value, mismatch: Finding) -> str:
    """The rules' number in the author's style, where a claim can read it so."""
    language = number.source.scope.language
    style = "words" if number.text[-1].isalpha() else "signed" if number.text[0] == "+" else None
    styled = (
        format_value(value, Format(style), language)
        if style and isinstance(value, int)
        else mismatch.expected or ""
    )
    styled = styled.capitalize() if number.text[0].isupper() else styled
    holds = compare(TypedValue(styled, number.location, mismatch.code, language=language), value) is None
    return styled if holds else format_value(value, language=language)
