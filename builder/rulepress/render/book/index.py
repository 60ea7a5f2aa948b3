"""The index: its terms and their order, and each term's page numbers once those are known."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

from markupsafe import Markup

from rulepress.game.wording import loosely
from rulepress.render.book.folios import Folios
from rulepress.render.book.plan import Bookmark, IndexEntry
from rulepress.render.renderer import IndexMark

_DEEPEST_HEADING = 4
_FROM_ONE = Folios()
_ARTICLES = {
    "en": ("a", "an", "the"),
    "de": ("der", "die", "das", "ein", "eine"),
    "fr": ("le", "la", "les", "l’", "l'", "un", "une"),
    "es": ("el", "la", "los", "las", "un", "una"),
}
# In Spanish, ñ is a letter of its own after n. This stand-in sorts after every n that a letter follows.
_AFTER_N = "nʒ"
_SECTION_NUMBER = re.compile(r"^(\d+(\.\d+)+\.?|\d+[.)])\s+")
# Letters that Unicode does not take apart into a base and an accent.
_BASE_LETTERS = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i"})


def index_entries(
    headings: Sequence[Bookmark], marks: Sequence[IndexMark], language: str = "en"
) -> tuple[IndexEntry, ...]:
    """One entry for each term, in order. A chapter's title or a question is a term only if it is mentioned."""
    mentioned = {loosely(mark.term) for mark in marks}
    homes = [
        IndexMark(heading.title, heading.anchor, True)
        for heading in headings
        if _names_a_subject(heading) or loosely(heading.title) in mentioned
    ]
    by_term: dict[str, list[IndexMark]] = defaultdict(list)
    for mark in [*homes, *marks]:
        by_term[loosely(_headword(mark.term, language))].append(mark)
    entries = [
        IndexEntry(
            _headword(found[0].term, language),
            homes=tuple(mark.anchor for mark in found if mark.main),
            mentions=tuple(mark.anchor for mark in found if not mark.main),
        )
        for term, found in by_term.items()
        if any(character.isalpha() for character in term)
    ]
    return tuple(sorted(entries, key=lambda entry: _order(entry.term, language)))


def letter_groups(
    entries: Sequence[IndexEntry], language: str = "en"
) -> list[tuple[str, list[tuple[int, IndexEntry]]]]:
    """Each initial with its entries, which keep their places in the whole list."""
    groups = groupby(enumerate(entries), key=lambda pair: _initial(pair[1].term, language))
    return [(initial, list(group)) for initial, group in groups]


def locators(entry: IndexEntry, page_of: Mapping[str, int], folios: Folios = _FROM_ONE) -> Markup:
    """`4, 7–9, 12`, each a link. A main page is bold, and so is never part of a run."""
    homes = _first_on_each_page(entry.homes, page_of)
    mentions = _first_on_each_page(entry.mentions, page_of)
    links = {page: _link("main", anchor, folios.of(page)) for page, anchor in homes.items()}
    for first, last in _runs(sorted(mentions.keys() - homes.keys()), folios):
        links[first] = _link("other", mentions[first], "–".join(map(folios.of, sorted({first, last}))))
    return Markup(", ").join(links[page] for page in sorted(links))


def _link(kind: str, anchor: str, text: str) -> Markup:
    return Markup('<a class="locator {}" href="#{}">{}</a>').format(kind, anchor, text)


def _first_on_each_page(anchors: Sequence[str], page_of: Mapping[str, int]) -> dict[int, str]:
    return {page_of[anchor]: anchor for anchor in reversed(anchors) if anchor in page_of}


def _runs(pages: Iterable[int], folios: Folios) -> Iterable[tuple[int, int]]:
    for _, group in groupby(enumerate(pages), key=lambda pair: (pair[1] - pair[0], pair[1] > folios.front)):
        run = [page for _, page in group]
        yield run[0], run[-1]


def _names_a_subject(heading: Bookmark) -> bool:
    return 1 < heading.level <= _DEEPEST_HEADING and not heading.title.endswith("?")


def _headword(term: str, language: str) -> str:
    """Without a section number or a leading article: "2.1 The long rest" is filed as "Long rest"."""
    term = _SECTION_NUMBER.sub("", term)
    first, rest = [*re.split(r" |(?<=^[Ll]['’])", term, maxsplit=1), ""][:2]
    if rest[:1].isalnum() and first.casefold() in _ARTICLES.get(language.lower().partition("-")[0], ()):
        return rest[0].upper() + rest[1:]
    return term


def _folded(term: str, language: str) -> str:
    """Without case, accents or punctuation."""
    term = term.casefold().replace("ñ", _AFTER_N) if language.lower().startswith("es") else term.casefold()
    letters = unicodedata.normalize("NFKD", term).translate(_BASE_LETTERS)
    return " ".join(re.sub(r"[^\w\s]|_", "", re.sub(r"[-–—/]", " ", letters)).split())


def _initial(term: str, language: str) -> str:
    first = _folded(term, language).replace(_AFTER_N, "ñ")[:1]
    return first.upper() if first.isalpha() else "#"


def _order(term: str, language: str) -> tuple[bool, str, str]:
    """Word by word, with numbers by value: Level 2 comes before Level 10."""
    padded = re.sub(r"\d+", lambda digits: digits[0].zfill(12), _folded(term, language))
    return _initial(term, language) != "#", padded, term
