"""Finds the numbers in a claim: digits, words, fractions and percentages."""

import re
from dataclasses import replace
from fractions import Fraction
from functools import cache

from rulepress.checks.claims.vocabulary import any_of, unaccented, vocabulary
from rulepress.expr import Number
from rulepress.game.text.languages import DIGITS, language_for
from rulepress.game.text.numbers import VULGAR_FRACTIONS, exact
from rulepress.unchanging import unchanging

# A small `m` is left out: it is far more often metres.
_SUFFIXES = {"k": 1000, "K": 1000, "M": 10**6}
_MAX_WORDS = 16
# The word for minus is no sign in "plus or minus 2", "au moins 3" or "por lo menos 3".
_NO_SIGN_AFTER = "".join(
    rf"(?<!\b{word}.)" for word in ("plus", "or", "oder", "ou", "o", "au", "al", "lo", "cuando")
)


@unchanging(slots=True)
class Numeral:
    """A number as it stands in a text, from `start`. `value` is None if it has no one reading.

    `places` is set for a decimal or a percentage, which may be rounded. `per` is 100 for a percentage.
    """

    text: str
    start: int
    value: Number | None
    places: int | None = None
    per: int = 1

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def read_numerals(text: str, language: str = "en") -> list[Numeral]:
    return numeral_reader(language).figures(text)


class NumeralReader:
    """A parser for one language's numbers. `spelled` matches a whole number in words."""

    def __init__(self, language: str) -> None:
        self._local = language_for(language)
        self._words = words = vocabulary(language)
        # German joins a number's words, and may join a fraction to them: "zweihundertzehn", "zweieinhalb".
        gap, edge = ("[- ]?", "") if self._local.words == "de" else ("[- ]", r"(?:\b|(?=fold))")
        small, scale = any_of(words.cardinals) + edge, any_of(words.scales) + edge
        self._atom = re.compile(rf"{any_of({*words.cardinals, *words.scales})}{edge}")
        link = rf"(?:,? (?:{words.plus}) |, |{gap}(?:{words.plus})?)"
        # Only a Spanish hundred, which is one word, goes straight on to a smaller number.
        large = any_of({*words.scales, *(word for word, value in words.cardinals.items() if value >= 100)})
        scaled = rf"(?:(?:{small}|(?:{words.articles})\b){gap})?{large}{edge}"
        self.spelled = rf"(?:{scaled}(?:{link}{scaled}){{0,{_MAX_WORDS}}}(?:{link}{small})?|{small})"
        part = any_of(words.parts)
        numeral = (
            rf"(?:(?P<whole>[0-9]{{1,40}}) ?)?(?P<vulgar>[{''.join(VULGAR_FRACTIONS)}])"
            r"|(?:(?P<mixed>[0-9]{1,40}) )?(?P<top>[0-9]{1,40}) ?[/⁄] ?(?P<bottom>0*[1-9][0-9]{0,40})(?![.,]?[0-9])"
            rf"|(?P<digits>{DIGITS})"
        )
        share = (
            rf"(?:(?P<before>{self.spelled}|[0-9]{{1,40}})(?:[- ](?:{words.plus})[- ]|(?=einhalb)))?"
            rf"(?:(?P<count>{small}|[0-9]{{1,3}}(?= \w+s\b| \w+el\b)|{words.articles}){gap}"
            rf"|(?(before)|(?={part}[- ](?:(?:of |{words.articles}) ?){{0,2}}{scale})))(?P<part>{part})\b"
        )
        self._figure = re.compile(
            rf"(?P<sign>(?:(?<![\w)%])[-+–—]|−|{_NO_SIGN_AFTER}\b(?:{words.minus})\b) ?[$£€¥]?)?"
            rf"(?:\b(?P<ordinal>{any_of(word for word in words.ordinals if ' ' in word)})\b"
            rf"|\b{share}|(?=\.?[0-9½-¾¼⅓-⅞])(?:{numeral})|\b(?P<words>{self.spelled})(?:-?(?:{words.times}))?\b)"
            rf"(?P<scales>(?:[- ]?(?:of |de )?(?:(?:{words.articles}) )?{scale}\b){{0,3}})"
            r"(?: ?(?P<suffix>(?-i:[kKM]))\b)?"
            rf"(?: ?(?:(?P<percent>%|(?:{words.percent})\b)|(?P<per_mille>‰|(?:{words.per_mille})\b)))?",
            re.IGNORECASE,
        )
        self._out_of = re.compile(rf"[- ](?:{words.out_of})[- ]", re.IGNORECASE)

    def figures(self, text: str) -> list[Numeral]:
        plain = unaccented(text)
        found = [self._figure_at(match, text) for match in self._figure.finditer(plain)]
        figures: list[Numeral] = []
        for figure in found:
            last = figures[-1] if figures else None
            if last and self._out_of.fullmatch(plain, last.end, figure.start) and last.per == figure.per == 1:
                share = (
                    exact(Fraction(last.value, figure.value))
                    if last.value is not None and figure.value
                    else None
                )
                figures[-1] = Numeral(text[last.start : figure.end], last.start, share)
            else:
                figures.append(figure)
        # In "un bonus de +2" and "ein doppelter Wurf", the first word is only an article.
        firm = [each for each in figures if not re.fullmatch(self._words.articles, each.text, re.IGNORECASE)]
        return firm or self._lone(plain, text)

    def _lone(self, plain: str, text: str) -> list[Numeral]:
        values = {**self._words.ordinals, **self._words.lone}
        found = [
            Numeral(text[slice(*word.span())], word.start(), values[word[0].lower()])
            for word in re.finditer(r"\w+", plain)
            if word[0].lower() in values
        ]
        return [
            each for each in found if not re.fullmatch(self._words.articles, each.text, re.IGNORECASE)
        ] or found

    def _figure_at(self, match: re.Match[str], text: str) -> Numeral:
        per = 100 if match["percent"] else 1000 if match["per_mille"] else 1
        figure = Numeral(text[slice(*match.span())], match.start(), None, per=per)
        size, places = self._size(match)
        if size is None:
            return figure
        factor = _SUFFIXES.get(match["suffix"], 1)
        for word in re.findall(r"\w+", match["scales"].lower()):
            factor *= self._words.scales.get(word, 1)
        sign = 1 if not match["sign"] or match["sign"][0] == "+" else -1
        may_round = factor == 1 and (places > 0 or (per > 1 and isinstance(size, int)))
        return replace(
            figure, value=exact(Fraction(sign * size * factor, per)), places=places if may_round else None
        )

    def _size(self, match: re.Match[str]) -> tuple[Number | None, int]:
        """Without its sign and scale, and with its decimal places."""
        if match["digits"]:
            return self._local.read_digits(match["digits"]) or (None, 0)
        if match["vulgar"]:
            return int(match["whole"] or 0) + VULGAR_FRACTIONS[match["vulgar"]], 0
        if match["top"]:
            return int(match["mixed"] or 0) + Fraction(int(match["top"]), int(match["bottom"])), 0
        if match["ordinal"]:
            return self._words.ordinals[_key(match["ordinal"])], 0
        if match["words"]:
            return self._whole(match["words"]), 0
        before, count = self._whole(match["before"] or "0"), self._whole(match["count"] or "1")
        # "A million and a half" adds half a million.
        if before is None or count is None or _key(match["before"] or "0").split()[-1] in self._words.scales:
            return None, 0
        return before + Fraction(count, self._words.parts[_key(match["part"])]), 0

    def _whole(self, text: str) -> int | None:
        """None unless each group of the words is smaller than the one before."""
        if text.isdecimal():
            return int(text)
        if re.fullmatch(self._words.articles, text, re.IGNORECASE):
            return 1
        groups: list[int] = []
        for word in map(_key, self._atom.findall(text.lower())):
            size = self._words.cardinals.get(word)
            if size is None:
                scale = self._words.scales[word]
                smaller = [group for group in groups if group < max(scale, 100)]
                groups, size = groups[: len(groups) - len(smaller)], (sum(smaller) if smaller else 1) * scale
            groups.append(size)
        is_in_order = all(
            group % 10 == 0 and group > sum(groups[at + 1 :]) for at, group in enumerate(groups[:-1])
        )
        return sum(groups) if is_in_order else None


@cache
def numeral_reader(language: str) -> NumeralReader:
    return NumeralReader(language)


def _key(words: str) -> str:
    return words.lower().replace("-", " ")
