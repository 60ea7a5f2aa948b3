"""Dice and numbers as prose writes them, for the checks that work something out from a sentence."""

import re
from collections.abc import Mapping
from fractions import Fraction

from rulepress.expr import ExprError, Expression, Roll, Value, evaluate
from rulepress.game.rules.rules import Rules
from rulepress.game.text.languages import Language
from rulepress.unchanging import unchanging

# German books write W6. A generator may leave `5d8 + -1`.
DIE = r"\d{0,4}[dw](?:[1-9]\d{0,3}|%)"
ADDED = rf"(?: *(?:\+ *[-+]?|-|plus |minus ) *(?:{DIE}|\d{{1,6}}))"
DICE = rf"(?<![\w.,/])(?>{DIE}{ADDED}{{0,9}}(?: *[x*] *\d{{1,6}})?)(?![\w%]|[.,/]\d)"
NUMBER = r"(?>\d{1,9}(?:[.,]\d{1,6}){0,3})"
ROUGHLY = (
    r"(?:about|around|roughly|approx(?:imately|\.)?|nearly|almost|some|just (?:over|under)|[~≈]"
    r"|etwa|ca\.|rund|environ|unos|aproximadamente)"
)
HAS_DIE = re.compile(r"[dwDW][\d%]")
# With one of these, the dice are not simply rolled and added up.
NOT_PLAIN = re.compile(
    r"\b(?:(?:dis)?advantage|explod\w+|aces?|re-?roll\w*|drop\w* (?:the )?(?:low|high)\w*|keep\w*|discard\w*"
    r"|best|worst|(?:high|low)e(?:st|r) (?:of|die|dice|two|three)|twice|doubl\w+|half|halve\w*|critical\w*|crits?"
    r"|vorteil|nachteil|doppelt\w*|hälfte|(?:dés)?avantage|relanc\w+|moitié|(?:des)?ventaja|doble|mitad)\b",
    re.IGNORECASE,
)
SENTENCE_END = re.compile(r"(?<!\bavg)(?<!\bapprox)(?<!\bft)[.!?](?= |$)")
_SIGNED_TERM = re.compile(r"([-+]*)(?:(\d*)d(\d+)|(\d+))")
_SPELLINGS = (("plus", "+"), ("minus", "-"), (" ", ""), ("w", "d"), ("%", "100"), ("*", "x"))
_MAX_PIPS = 300


@unchanging()
class TypedDice:
    """A sum of dice. Each of `dice` is a count, negative if they are taken away, and a number of sides."""

    dice: tuple[tuple[int, int], ...]
    constant: int
    times: int

    @classmethod
    def of(cls, text: str) -> "TypedDice":
        text = text.lower()
        for typed, plain in _SPELLINGS:
            text = text.replace(typed, plain)
        terms, _, times = text.partition("x")
        dice, constant = [], 0
        for signs, count, sides, number in _SIGNED_TERM.findall(terms):
            sign = -1 if "-" in signs else 1
            if sides:
                dice.append((sign * int(count or 1), int(sides)))
            else:
                constant += sign * int(number)
        return cls(tuple(dice), constant, int(times or 1))

    @property
    def span(self) -> tuple[int, int]:
        low = sum(min(count, count * sides) for count, sides in self.dice)
        high = sum(max(count, count * sides) for count, sides in self.dice)
        return (low + self.constant) * self.times, (high + self.constant) * self.times

    @property
    def mean(self) -> Fraction:
        return Fraction(sum(self.span), 2)

    def odds(self) -> Mapping[int, Fraction]:
        """Empty if the roll is too large to be worth counting."""
        if sum(abs(count) * sides for count, sides in self.dice) > _MAX_PIPS:
            return {}
        terms = "".join(f"{count:+}d{sides}" for count, sides in self.dice)
        roll = work_out(f"({self.constant}{terms}) * {self.times}")
        try:
            odds = roll.odds() if isinstance(roll, Roll) else {}
        except ExprError:
            return {}
        return {total: chance for total, chance in odds.items() if isinstance(total, int)}


def work_out(source: str) -> Value:
    """The value of an expression that names no rule, or None if it has none."""
    try:
        return evaluate(Expression.of(source), Rules())
    except ExprError:
        return None


def sentence_around(text: str, start: int, end: int, reach: int = 200) -> tuple[str, str]:
    """What the same sentence says before and after a stretch of text."""
    before, after = text[max(start - reach, 0) : start], text[end : end + reach]
    return SENTENCE_END.split(before)[-1], SENTENCE_END.split(after)[0]


def written(number: Fraction | int, local: Language, places: int = 2) -> str:
    """A number for a message, with no more decimal places than it needs."""
    if number.denominator == 1:
        return str(number)
    return local.number(f"{float(number):.{places}f}".rstrip("0").rstrip("."))
