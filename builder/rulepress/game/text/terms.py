"""A game's own terms, and where a text uses them or the variants that they replace."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import chain

from rulepress.findings import Location
from rulepress.game.text.languages import base_language
from rulepress.game.text.prose import Prose
from rulepress.snippet import Snippet
from rulepress.unchanging import unchanging

# Chinese and Japanese put no spaces between words, so each of their signs stands alone.
_LETTERS = r"(?:[^\W_\u3040-\u9fff]++|[\u0300-\u036f\u00ad])"
_HYPHENS = "-‐‑"
_TOKEN = re.compile(rf"({_LETTERS}++|\S)([{_HYPHENS}](?=\s*{_LETTERS}))?")


@unchanging(eq=False, kw_only=True)
class Term:
    name: str
    anchor: str
    location: Location
    meaning: Prose = ()
    avoid: tuple[Snippet, ...] = ()
    # For the index: the entry that lists it as a sub-entry, and other names that lead to it.
    under: str = ""
    also: tuple[str, ...] = ()

    @property
    def title(self) -> str:
        """As a headword: `victory` takes a capital, and `d100` does not."""
        first = re.split(r"[ -]", self.name)[0]
        return self.name[0].upper() + self.name[1:] if first.isalpha() and first.islower() else self.name


@unchanging()
class TermUse:
    """A stretch of text that is the term or, if `variant` is set, one of its variants."""

    term: Term
    variant: Snippet | None
    start: int
    end: int


@unchanging(slots=True)
class _Token:
    """A word or a sign. `joined` means that a hyphen ties it to the next."""

    text: str
    joined: bool
    start: int
    end: int


@unchanging(eq=False)
class _Spelling:
    term: Term
    variant: Snippet | None
    tokens: Sequence[_Token]
    forms: Sequence[frozenset[str]]

    def fits(self, found: Sequence[_Token]) -> bool:
        return len(found) == len(self.forms) and all(
            token.text.casefold() in forms for token, forms in zip(found, self.forms, strict=True)
        )

    def is_ordinary_word(self, found: Sequence[_Token]) -> bool:
        """One word without its capitals is another word: `Will` is not `will`, nor `HIT` `Hit`."""
        typed, word = self.tokens[0].text, found[0].text
        lost = any(
            a.isupper() and b.islower()
            for a, b in zip(typed, word[: 2 if typed.isupper() else 1], strict=False)
        )
        return len(found) == 1 and lost

    def closeness(self, found: Sequence[_Token]) -> tuple[bool, ...]:
        """Settles whose text it is when a variant differs from a term only in hyphens, number or case."""
        pairs = list(zip(self.tokens, found, strict=True))
        return (
            all(a.joined == b.joined for a, b in pairs[:-1]),
            all(a.text.casefold() == b.text.casefold() for a, b in pairs),
            all(a.text[:2] == b.text[:2] for a, b in pairs),
            self.variant is None,
        )


@unchanging(eq=False)
class Glossary:
    """A game's terms in alphabetical order, and a search for them in text."""

    terms: tuple[Term, ...] = ()
    language: str = "en"

    def named(self, text: str) -> Term | None:
        """The term that is the whole of this text, in any letter case, singular or plural."""
        tokens = _tokens(_TOKEN.finditer(text))
        fitting = [each for each in self._starting(tokens[0].text) if each.fits(tokens)] if tokens else []
        terms = [each for each in fitting if each.variant is None]
        return max(terms, key=lambda each: each.closeness(tokens)).term if terms else None

    def uses(self, text: str) -> Iterator[TermUse]:
        """Whole words, in order. One that lies inside a longer term or variant is left out."""
        matches, reached = list(_TOKEN.finditer(text)), 0
        for place, match in enumerate(matches):
            if not (spellings := self._starting(_normalize_word(match[1]))):
                continue
            fitting = [
                (spelling, found)
                for spelling in spellings
                if spelling.fits(found := _tokens(matches[place : place + len(spelling.tokens)]))
                and not spelling.is_ordinary_word(found)
            ]
            if fitting:
                best, found = max(fitting, key=lambda pair: (len(pair[1]), pair[0].closeness(pair[1])))
                if found[-1].end > reached:
                    reached = found[-1].end
                    yield TermUse(best.term, best.variant, match.start(), reached)

    def drifts(self, text: str) -> list[TermUse]:
        """The uses of variants. Most texts lack the words of any, and that is quick to see."""
        words = set(chain.from_iterable(map(_folded_tokens, text.split())))
        for word in words & self._by_first_word.keys():
            for each in self._by_first_word[word]:
                if each.variant and not any(map(words.isdisjoint, each.forms)):
                    return [use for use in self.uses(text) if use.variant]
        return []

    def _starting(self, word: str) -> Sequence[_Spelling]:
        return self._by_first_word.get(word.casefold(), ())

    @cached_property
    def _by_first_word(self) -> Mapping[str, Sequence[_Spelling]]:
        spellings = defaultdict(list)
        for term in self.terms:
            for variant in (None, *term.avoid):
                tokens = _tokens(_TOKEN.finditer(variant.text if variant else term.name))
                forms = [word_forms(token.text, self.language) for token in tokens]
                for first in forms[0]:
                    spellings[first].append(_Spelling(term, variant, tokens, forms))
        return spellings


def _tokens(matches: Iterable[re.Match[str]]) -> list[_Token]:
    return [_Token(_normalize_word(match[1]), bool(match[2]), *match.span(1)) for match in matches]


@lru_cache(maxsize=16384)
def _folded_tokens(unspaced: str) -> Sequence[str]:
    """No token spans a space, and a book has few different words, so each is cut up once."""
    return [_normalize_word(word).casefold() for word, _ in _TOKEN.findall(unspaced)]


def _normalize_word(word: str) -> str:
    return (
        word if word.isascii() else unicodedata.normalize("NFC", word).replace("\u00ad", "").replace("’", "'")
    )


# Each rule is an ending and what replaces it. A form that is no real word does no harm: no text has it.
_ENDINGS = {
    "en": (
        *(("$", "s"), ("(?<=..[^s])s$", ""), ("(?<=[sxzho])$", "es"), ("(?<=[sxzho])es$", "")),
        *(("y$", "ies"), ("(?<=..)ies$", "y"), ("fe?$", "ves"), ("(?<=[lra])ves$", "f"), ("ives$", "ife")),
        *(("^die$", "dice"), ("^dice$", "die"), ("man$", "men"), ("men$", "man")),
        *(("^foot$", "feet"), ("^feet$", "foot")),
    ),
    "de": (("$", "s"), ("$", "n"), ("$", "e"), ("$", "en"), ("$", "es"), ("(?<=....)(e|en|s)$", ""), ("en$", "e")),
    "fr": (("$", "s"), ("(?<=u)$", "x"), ("(?<=..)[sx]$", ""), ("al$", "aux"), ("aux$", "al")),
    "es": (
        *(("$", "s"), ("$", "es"), ("(?<=...)s$", ""), ("(?<=...)es$", "")),
        *(("z$", "ces"), ("ces$", "z"), ("ón$", "ones"), ("ones$", "ón")),
    ),
}  # fmt: skip


def word_forms(word: str, language: str) -> frozenset[str]:
    """In lower case, with the word itself. An abbreviation such as DCS loses no letter."""
    folded = word.casefold()
    if len(word) < 2 or not word.isalpha():
        return frozenset({folded})
    if word.isupper():
        return frozenset({folded, f"{folded}s"})
    endings = _ENDINGS.get(base_language(language), (("$", "s"),))
    return frozenset({folded, *(re.sub(ending, other, folded, count=1) for ending, other in endings)})
