"""How a book's language writes numbers, dice, number words and yes or no."""

import re
from dataclasses import replace
from fractions import Fraction
from functools import cache

from rulepress.expr import Number
from rulepress.game.text.numbers import ONES, TENS, exact, is_short_integer
from rulepress.unchanging import unchanging

# Digits with whatever marks may group them or start their decimals. `read_digits` tells which.
DIGITS = r"(?:[0-9]{1,40}|(?=\.[0-9]))(?:[.,'’][0-9]{1,40}|[ \u00a0\u202f\u2009][0-9]{3}(?![0-9])){0,13}"
_BLANK_GROUPS = " \u00a0\u202f\u2009'’"


@unchanging()
class Language:
    """One language's conventions. `words` is the language whose words are printed: English, if ours lack it.

    `ordinals` are the endings of 1 and of any other number, where the number does not matter further.
    """

    words: str = "en"
    point: str = "."
    group: str = ","
    percent: str = "%"
    die: str = "d"
    yes: str = "yes"
    no: str = "no"
    to: str = "to"
    or_more: str = "or more"
    or_less: str = "or less"
    ordinals: tuple[str, str] | None = None

    def number(self, english: str) -> str:
        """`1,500.5%` with this language's marks."""
        marked = english.translate({ord("."): self.point, ord(","): self.group})
        return re.sub(r"(?<!\s)%", self.percent, marked)

    def dice(self, english: str) -> str:
        return english.replace("d", self.die)

    def spelled(self, number: int) -> str:
        """A number from 0 to 99 in words."""
        if self.words != "en":
            from num2words import num2words  # Slow to import, and an English book does without it.

            return str(num2words(number, lang=self.words))
        tens, ones = divmod(number, 10)
        return ONES[number] if number < len(ONES) else TENS[tens] + (f"-{ONES[ones]}" if ones else "")

    def read_digits(self, text: str) -> tuple[Number, int] | None:
        """The value of a match of DIGITS, and its decimal places. None unless it has one reading.

        English marks are read too, where they cannot be mistaken: `3.5`, but not the French `1.500`.
        """
        own = _read_digits(text, self.point, self.group)
        if own or re.fullmatch(r"[1-9][0-9]{0,2}\.[0-9]{3}", text):
            return own
        return _read_digits(text, ".", ",")

    def in_english(self, text: str) -> str:
        """A typed number or roll as data would write it: `1500` for `1.500`. Other text is unchanged."""
        if is_short_integer(text):
            return text
        if re.fullmatch(rf"\d*{self.die}\d[-+−\d {self.die}]*", text, re.IGNORECASE):
            return re.sub(self.die, "d", text, flags=re.IGNORECASE)
        match = re.fullmatch(rf"([-+−–×]?)({DIGITS})(\s?%)?", text)
        if not match or not (read := self.read_digits(match[2])):
            return text
        digits, places = re.sub(r"\D", "", match[2]), read[1]
        return match[1] + (f"{digits[:-places]}.{digits[-places:]}" if places else digits) + (match[3] or "")


ENGLISH = Language()
_TRANSLATED = {
    "de": Language(
        words="de",
        die="W",
        yes="ja",
        no="nein",
        to="bis",
        or_more="oder mehr",
        or_less="oder weniger",
        ordinals=(".", "."),
    ),
    "fr": Language(
        words="fr", yes="oui", no="non", to="à", or_more="ou plus", or_less="ou moins", ordinals=("er", "e")
    ),
    "es": Language(
        words="es", yes="sí", no="no", to="a", or_more="o más", or_less="o menos", ordinals=(".º", ".º")
    ),
}


def base_language(tag: str) -> str:
    """`de` for `de-CH`."""
    return tag.partition("-")[0].lower()


@cache
def language_for(tag: str) -> Language:
    """The marks follow the region too: `es-MX` writes 3.5, and `es` 3,5."""
    base = base_language(tag)
    if base == "en":
        return ENGLISH
    from babel import Locale, UnknownLocaleError, numbers  # As slow to import as num2words.

    language = _TRANSLATED.get(base, ENGLISH)
    try:
        locale = Locale.parse(tag, sep="-")
    except (UnknownLocaleError, ValueError):
        return language if tag == base else language_for(base)
    # Not every font has the narrow space.
    group = numbers.get_group_symbol(locale).replace("\u202f", "\u00a0").replace("'", "’")
    percent = "\u00a0%" if re.search(r"\s%", numbers.format_percent(1, locale=locale)) else "%"
    return replace(language, point=numbers.get_decimal_symbol(locale), group=group, percent=percent)


def _read_digits(text: str, point: str, group: str) -> tuple[Number, int] | None:
    whole = rf"[1-9][0-9]{{0,2}}(?:[{group}{_BLANK_GROUPS}][0-9]{{3}})+|[0-9]*"
    match = re.fullmatch(rf"({whole})(?:[{point}]([0-9]+))?", text)
    if not match or not text:
        return None
    places = len(match[2] or "")
    return exact(Fraction(int(re.sub(r"\D", "", text)), 10**places)), places
