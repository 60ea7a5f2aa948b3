"""Finds the numbers in a claim: digits, words, fractions and percentages."""

import re
from dataclasses import dataclass
from fractions import Fraction

from rulepress.expr import Number
from rulepress.game.numbers import NUMERAL, ONES, TENS, exact, numeral_value

_SMALL = {word: value for value, word in enumerate(ONES)} | {word: 10 * tens for tens, word in TENS.items()}
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 1000, "million": 10**6}
_ORDINALS = dict(
    zip(
        "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split(),  # noqa: SIM905
        range(1, 13),
        strict=True,
    )
) | {"sixteenth": 16, "twentieth": 20, "hundredth": 100}
_PARTS = {word: value for word, value in _ORDINALS.items() if value > 2} | {
    "half": 2,
    "halve": 2,
    "quarter": 4,
}
# These are numbers only where the text has no other: "no dice", but not "1 second" or "a single 6".
_WEAK: dict[str, Number] = {
    **_ORDINALS,
    **dict.fromkeys(("no", "none", "nothing"), 0),
    **dict.fromkeys(("once", "single"), 1),
    **dict.fromkeys(("twice", "double", "doubled", "doubles", "pair", "both"), 2),
    **dict.fromkeys(("thrice", "triple", "tripled", "treble"), 3),
    **dict.fromkeys(("half", "halved", "halve", "halves"), Fraction(1, 2)),
    **{"quarter": Fraction(1, 4), "dozen": 12},
}

_UNDER_100 = rf"(?:(?:{'|'.join(TENS.values())})(?:[- ](?:{'|'.join(ONES[1:10])}))?|{'|'.join(ONES)})\b"
_SCALED = rf"(?:{_UNDER_100}|an?\b)(?: (?:{'|'.join(_SCALES)})\b)+"
_WORDS = rf"{_SCALED}(?:,? (?:and )?(?:{_SCALED}|{_UNDER_100}))*|{_UNDER_100}"
_SHARE = rf"(?P<count>{_UNDER_100}|an?)[- ](?P<part>{'|'.join(_PARTS)})s?\b"
_FIGURE = re.compile(
    rf"(?P<bound>[<>] ?)?(?P<sign>(?<![\w)])(?:[-+−–]|minus ))?"
    rf"(?:(?=\.?[0-9½-¾¼⅓-⅞])(?x:{NUMERAL})|\b(?:(?:(?P<before>{_WORDS}) and )?{_SHARE}|(?P<words>{_WORDS})))"
    rf"(?P<percent> ?%| per ?cent\b)?",
    re.IGNORECASE,
)
# A pattern that ignores case takes these for plain letters, and `lower` does not.
_PLAIN_LETTERS = str.maketrans("\u00a0ſİı", " sIi")
_OUT_OF = re.compile(r"[- ](?:(?:chances?|times?|rolls?) )?(?:in|out of)[- ](?:every )?", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Figure:
    """`places` is set for a decimal or a percentage, which may be rounded. `bound` is `<` or `>`."""

    text: str
    value: Number
    places: int | None = None
    percent: bool = False
    bound: str = ""


def read_figures(text: str) -> list[Figure]:
    text = text.translate(_PLAIN_LETTERS)
    figures: list[Figure] = []
    previous: re.Match[str] | None = None
    for match in _FIGURE.finditer(text):
        figure = _figure(match)
        if previous and figure.value and _OUT_OF.fullmatch(text, previous.end(), match.start()):
            share = exact(Fraction(figures.pop().value, figure.value))
            figure = Figure(text[previous.start() : match.end()], share)
        figures.append(figure)
        previous = match
    weak = (Figure(word, _WEAK[word.lower()]) for word in re.findall(r"\w+", text) if word.lower() in _WEAK)
    return figures or list(weak)


def _figure(match: re.Match[str]) -> Figure:
    size: Number
    if match["part"]:
        size = _spelled(match["before"] or "") + Fraction(
            _spelled(match["count"]), _PARTS[match["part"].lower()]
        )
    else:
        size = _spelled(match["words"]) if match["words"] else numeral_value(match)
    percent = bool(match["percent"])
    places = len(match["places"]) if match["places"] else 0 if percent and isinstance(size, int) else None
    value = exact(Fraction(size if match["sign"] in (None, "+") else -size, 100 if percent else 1))
    return Figure(match[0], value, places, percent, (match["bound"] or "").strip())


def _spelled(text: str) -> int:
    total = group = 0
    for word in re.findall(r"\w+", text.lower()):
        if word in _SCALES:
            group *= _SCALES[word]
            if _SCALES[word] >= 1000:
                total, group = total + group, 0
        elif word != "and":
            group += _SMALL.get(word, 1)
    return total + group
