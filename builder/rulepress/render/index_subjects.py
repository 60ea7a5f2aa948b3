"""Which titles a reader would look up, and in what words."""

import re
from fractions import Fraction
from functools import lru_cache

from rulepress.expr import ExprError
from rulepress.game.game import Game
from rulepress.game.rules.rows import TableValue
from rulepress.game.rules.tables import Column
from rulepress.game.text.alphabet import headword, sort_key
from rulepress.game.text.languages import base_language
from rulepress.game.text.wording import plain_text

_MAX_WORDS = 7
_GRADES = range(3, 16)
# A title that opens with a question word, or has the reader as its subject, is a sentence.
_SENTENCE = {
    "en": r"^(what|when|where|why|who|how|which|if)\s|\b(you|we)\b",
    "de": r"^(was|wann|wo|warum|wer|wie|wenn|welche[rs]?)\s|\b(du|wir)\b",
    "fr": r"^(que|quand|où|pourquoi|qui|comment|si|quel(le)?s?|ce qu[ei])\s|^(ce )?qu['’]|\b(vous|nous|tu)\b",
    "es": r"^(qué|cuándo|cuando|dónde|por qué|quién|cómo|cuál|si|lo que)\s|\b(tú|usted|nosotros)\b",
}
_SMALL_WORDS = {
    "en": "a an the your of for with to in on at by from and or is are",
    "de": "der die das den dem des ein eine einen einem von für mit zu im in auf und oder ist",
    "fr": "le la les l un une de du des d à au aux en pour avec sur par et ou est",
    "es": "el la los las un una de del a al en para con por y o es",
}
_ARTICLES = {
    "en": "an?|the|your",
    "de": "d(?:er|ie|as|e[nm])|eine?[nm]?",
    "fr": "une?|l[ea]",
    "es": "una?|el|la",
}
_LONGEST_ARTICLE = len("einem ")
_COUNTED = (
    "step|section|room|area|schritt|abschnitt|raum|étape|salle|paso|sección|sala",
    "[0-9]+|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve",
)
_NUMBERING = re.compile(
    rf"^(?:(?:{_COUNTED[0]}) (?:{_COUNTED[1]})\s?[:.–—-]|[0-9]+ [–—-])\s+(?=\S)", re.IGNORECASE
)
_FIGURES = re.compile(r"(?<=\S) \([^()]{0,20}[0-9][^()]{0,20}\)$|, \+[0-9].*$|, [0-9]+ [^\W\d].*$")
_ABBREVIATED = re.compile(r"(.{1,80}) \(([^\W\d_]{2,5})\)")
_PRICE = re.compile(
    r"cost|price|weight|kosten|preis|gewicht|co[uû]t|prix|poids|precio|peso|^[gsc]p$|^lb", re.IGNORECASE
)


def subject_of(title: str, language: str) -> str:
    """Without numbering or figures: "Step 2: The bribe (d6)" is filed as "Bribe"."""
    title = _NUMBERING.sub("", title)
    title = _FIGURES.sub("", _FIGURES.sub("", title))
    return headword(re.sub(r"(?<=\w{4})\.$|\s?:$", "", title), language)


def without_abbreviation(title: str) -> tuple[str, str]:
    """ "Hit Points (HP)" gives both. Any other brackets are part of the name."""
    found = _ABBREVIATED.fullmatch(title)
    if found and found[2].isupper() and re.match(".*".join(found[2]), found[1].upper()):
        return found[1], found[2]
    return title, ""


def is_sentence(title: str, language: str) -> bool:
    opening = _SENTENCE.get(base_language(language))
    return (
        bool(re.search(r"[?¿]|(…|\.\.\.)$", title))
        or len(title.split()) > _MAX_WORDS
        or bool(opening and re.search(opening, title, re.IGNORECASE))
    )


def is_small_word(word: str, language: str) -> bool:
    return word.casefold() in _SMALL_WORDS.get(base_language(language), "").split()


@lru_cache(maxsize=16)
def is_scale(table: TableValue, game: Game) -> bool:
    """Whether the rows are the steps of one measure, such as Tiny to Huge, which mean nothing by themselves.

    Their names are short and in no alphabetical order, and every figure rises or falls with them.
    Goods that are sorted by price are not steps, nor are things that the text speaks of as nouns.
    """
    names, language = [row.title for row in table.records()], game.settings.language
    if len(names) not in _GRADES or any(len(name.split()) > 2 for name in names):
        return False
    if len(names) > 3 and names == sorted(names, key=lambda name: sort_key(name, language)):
        return False
    figures = {each: _figures(table, each) for each in table.table.columns[1:] if not each.hidden}
    distinct = len(names) - (len(names) > 4)
    return (
        all(row in (sorted(row), sorted(row, reverse=True)) for row in figures.values())
        and any(len(set(row)) >= distinct and not _PRICE.search(each.title) for each, row in figures.items())
        and 2 * sum(_is_noun(name, game) for name in names) < len(names)
    )


def _figures(table: TableValue, column: Column) -> list[int | Fraction]:
    try:
        values = [row.value(column) for row in table.records()]
    except ExprError:
        return []
    figures = [each for each in values if isinstance(each, int | Fraction) and not isinstance(each, bool)]
    return figures if len(figures) == len(values) else []


def _is_noun(name: str, game: Game) -> bool:
    """A noun can end a phrase that an article starts: "a dagger." or "the dagger of", but "a big target"."""
    base = base_language(game.settings.language)
    if base not in _ARTICLES:
        return False
    ending = "|".join(_SMALL_WORDS[base].split())
    # The name is sought first: a pattern that starts with fixed text is searched many times quicker.
    uses = re.finditer(rf"{re.escape(name.casefold())}(?=[.,;:!?]| (?:{ending})\b)", _text_of(game))
    article = re.compile(rf"\b(?:{_ARTICLES[base]}) \Z")
    return any(article.search(use.string, use.start() - _LONGEST_ARTICLE, use.start()) for use in uses)


@lru_cache(maxsize=1)
def _text_of(game: Game) -> str:
    return " ".join(plain_text(chapter.body) for chapter in game.chapters).casefold()
