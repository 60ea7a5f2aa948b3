"""What a claim says of its number. Each word or sign that changes the number is obeyed, or else refused."""

import re
from functools import cache, lru_cache
from typing import Literal

from rulepress.checks.claims.numerals import Numeral, read_numerals
from rulepress.checks.claims.vocabulary import NUMBER, any_of, unaccented, vocabulary
from rulepress.expr import Number
from rulepress.game.text.languages import base_language, language_for
from rulepress.unchanging import unchanging

Bound = Literal["", "<", ">", "≤", "≥"]

_NEGATED: dict[Bound, Bound] = {"<": "≥", ">": "≤"}
_REFUSED_SIGNS = (
    rf"[±÷^¬‰‱%٪﹪<>‹›⁺⁻˗➖➗﹤﹥\u2200-\u22ff\u2a00-\u2aff]"
    rf"|!=|(?<!\w)\+ ?{NUMBER}|[-–—―/] ?[(\[$£€¥]? ?{NUMBER}(?<!\w[-–]{NUMBER})|\*\*"
    rf"|{NUMBER}(?:!|(?-i: ?(?:B|G|T|MM)\b)|(?:st|nd|rd|th)s\b|m (?:gold|coins|credits|[gscx]p)\b)"
    rf"|(?<=[$£€¥]){NUMBER} ?[mb]\b|\ban? {NUMBER}(?:rd|th)(?: of\b|$)|{NUMBER} (?:parte?|partie|teil)$"
)


@unchanging()
class Statement:
    """The numbers in a text and, for one, how it is meant. `refused` is a word or sign that cannot be obeyed."""

    figures: tuple[Numeral, ...]
    bound: Bound = ""
    about: bool = False
    nearly: bool = False
    refused: str = ""


@lru_cache(maxsize=4096)
def read_statement(text: str, language: str) -> Statement:
    figures = tuple(read_numerals(text, language))
    if len(figures) != 1:
        return Statement(figures)
    [figure] = figures
    if figure.value is None:
        return Statement(figures, refused=figure.text)
    if figure.text == text:
        return Statement(figures)
    rest = _Remainder(text, figure.start, figure.end, language)
    # The longer phrases go first: "more or less" holds "or less", which holds "less".
    about, nearly = rest.take("about"), rest.take("nearly")
    bounds = [bound for bound in _NEGATED.values() if rest.take(bound)]
    for bound, opposite in _NEGATED.items():
        bounds += [opposite] * rest.take(f"not {bound}") + [bound] * rest.take(bound)
    barely = bounds in (["<"], [">"]) and rest.take("barely")
    refused = rest.refused(figure) or (text if len(bounds) > 1 else "")
    if nearly and not bounds:
        return Statement(figures, about=True, nearly=True, refused=refused)
    return Statement(figures, bounds[0] if bounds else "", about or nearly or barely, refused=refused)


def read_span(text: str, language: str) -> tuple[Number, Number] | None:
    """The ends of `2–12`, `from two to twelve` or `between 2 and 12 days`."""
    words, plain = vocabulary(language), unaccented(text)
    is_between = re.search(rf"\b(?:{words.between})\b", plain, re.IGNORECASE)
    joints = rf"(?<=[\w%]) ?(?:--?|[–—…]|\.\.\.?) ?| (?:{words.plus if is_between else words.to}) "
    for joint in list(re.finditer(joints, plain, re.IGNORECASE))[:8]:
        sides = [read_statement(side, language) for side in (text[: joint.start()], text[joint.end() :])]
        if all(len(side.figures) == 1 and side == Statement(side.figures) for side in sides):
            low, high = (side.figures[0] for side in sides)
            touches = low.end == joint.start() and high.start == 0
            if touches and low.value is not None and high.value is not None and low.value < high.value:
                return low.value, high.value
    return None


def changes_nothing(text: str, start: int, end: int, language: str) -> bool:
    """Whether the words round a stretch of the text, such as its dice, leave it as it is."""
    rest = _Remainder(text, start, end, language)
    is_qualified = any(rest.take(kind) for kind in ("about", "nearly", "≥", "≤"))
    return not (is_qualified or rest.refused(None) or has_number(f"{text[:start]} {text[end:]}", language))


def has_number(text: str, language: str) -> bool:
    """Words such as "no" and "first", which are numbers only for want of another, do not count."""
    harmless = vocabulary(language).harmless
    figures = read_numerals(text, language)
    return any(not re.fullmatch(harmless, unaccented(each.text), re.IGNORECASE) for each in figures)


class _Remainder:
    """The words round a number. What is understood is taken out, and what is left must change nothing."""

    def __init__(self, text: str, start: int, end: int, language: str) -> None:
        self._typed = text[:start] + NUMBER + text[end:]
        self._left = unaccented(self._typed)
        self._language = language

    def take(self, kind: str) -> bool:
        self._left, count = _patterns(self._language)[kind].subn(lambda m: " " * len(m[0]), self._left)
        return count > 0

    def refused(self, figure: Numeral | None) -> str:
        kind = "refused" if language_for(self._language).words == base_language(self._language) else "foreign"
        if match := _patterns(self._language)[kind].search(self._left):
            return self._typed[slice(*match.span())].replace(NUMBER, figure.text if figure else "").strip()
        # A power belongs to a unit in `5 m²`, and to the number in `5²`.
        signs = re.sub(r"(?<=[^\W\d])[²³]", "", self._left)
        return next((sign for sign in signs if sign.isnumeric()), "")


@cache
def _patterns(language: str) -> dict[str, re.Pattern[str]]:
    words = vocabulary(language)

    def phrases(*patterns: str) -> str:
        return rf"(?<!\w)(?:{'|'.join(patterns)})(?:(?!\w)|(?<=['’]))"

    # A strict bound stands before its number: "over 3 rounds" has one, and "3 rounds over" may not.
    ahead = rf"(?= *(?:(?:an?|the|de[mnr]|die|das|l[ae]|el|una?) )?[$£€¥×]? *{NUMBER})"
    less, more = rf"(?:(?<!=)<|{phrases(words.less)}){ahead}", rf"(?:(?<!=)>|{phrases(words.more)}){ahead}"
    negation = rf"{phrases(words.negation)} (?:be )?"
    numbers = any_of({*words.lone, *words.ordinals, *words.parts, *words.scales})
    changers = (words.refused, words.less, words.more, words.minus, words.percent, words.per_mille)
    refused = (
        rf"{_REFUSED_SIGNS}|{phrases(*changers, rf'(?!no[.])(?:{words.negation})')}"
        rf"|\b(?!(?:{words.harmless})\b){numbers}\b"
    )
    patterns = {
        "about": rf"[~≈∼≃≅]|{phrases(words.about)}",
        "nearly": phrases(words.nearly),
        "barely": phrases(words.barely),
        "≥": rf"(?:≥|>=){ahead}|(?<={NUMBER})\+|{phrases(words.at_least)}",
        "≤": rf"(?:≤|<=){ahead}|{phrases(words.at_most)}",
        "not <": negation + less,
        "not >": negation + more,
        "<": less,
        ">": more,
        "refused": refused,
        # In a language whose words are not known, any word may be a "thousand" or a "less than".
        "foreign": rf"{refused}|[^\W\d_]{{3,}}|(?![a-z])[^\W\d_]",
    }
    return {kind: re.compile(pattern, re.IGNORECASE) for kind, pattern in patterns.items()}
