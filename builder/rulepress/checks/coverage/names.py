"""Finds the names of values, rows, characters and columns among the words of a sentence."""

import re
from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache

from rulepress.expr import KEYWORDS, Value, show
from rulepress.game.rules.records import CharacterValue
from rulepress.game.rules.rows import RowValue
from rulepress.game.rules.rules import Rules
from rulepress.game.rules.sheets import Derived, Field
from rulepress.game.rules.tables import Column
from rulepress.game.text.wording import normalize_name
from rulepress.unchanging import unchanging

Stems = tuple[str, ...]
# What a sentence may be about.
Subject = RowValue | CharacterValue

_TOKEN = re.compile(r"'s\b|[^\W_]+|[^\w\s-]")
_ENDING = re.compile(r"(?:(?<=[sxz])|(?<=[cs]h))es?$|(?<=\w{3})(?:ies|ie|y|ves|fe?|(?<!s)s)$")
_BRACKETED = re.compile(r"\(([^()]*)\)")
_MAX_NAME_LENGTH = 8


def stems(text: str) -> Stems:
    """The words and punctuation of a text, without endings: "costs" finds `cost`, and "torches" a Torch."""
    words = _TOKEN.findall(normalize_name(text))
    return tuple(_ENDING.sub("", word) for word in words)


def stem_set(text: str) -> frozenset[str]:
    return frozenset(stems(text))


COINS = stem_set("coins gp sp cp pp gold silver copper credits crowns dollars pennies pence shillings $ £ €")
_ABILITIES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
# A column named by one of the first words is also meant by one of the second.
_SYNONYMS = (
    (stem_set("cost price"), stem_set("costs price priced") | COINS),
    (stem_set("weight"), stem_set("weighs lb lbs pounds kg")),
    (stem_set("damage"), stem_set("deals inflicts")),
    (stem_set("resale"), stem_set("sells resells")),
)
_SPELLINGS = tuple(
    {stems(name) for name in names.split(", ")}
    for names in (
        "AC, armor class, armour class",
        "HP, hit points",
        "XP, experience, experience points",
        "CR, challenge, challenge rating",
        "HD, hit dice",
        "damage, dmg",
        *(f"{name[:3]}, {name}, {name} score" for name in _ABILITIES),
    )
)


def subject_columns(subject: Subject) -> list[Column]:
    """A character's fields and derived values are read as the columns of a row."""
    if isinstance(subject, RowValue):
        return [column for column in subject.table.columns[1:] if column.across is None]
    members: list[Field | Derived] = [*subject.sheet.fields.values()]
    members += (each for each in subject.sheet.derived.values() if not each.hidden)
    return _as_columns(tuple(members))


@lru_cache(maxsize=32)
def _as_columns(members: tuple[Field | Derived, ...]) -> list[Column]:
    return [
        Column(name=each.name, title=each.title, location=each.location, format=each.format)
        for each in members
    ]


def column_unit(column: Column) -> Stems:
    """As its format says, or its title: "Cost (gp)"."""
    return stems(column.format.unit or " ".join(_BRACKETED.findall(column.title)))


@lru_cache(maxsize=1024)
def column_phrases(column: Column) -> set[Stems]:
    own = {stems(column.name), stems(column.title), unbracketed(column.title), column_unit(column)} - {()}
    return own.union(*(names for names in _SPELLINGS if own & names))


def column_synonyms(column: Column) -> set[Stems]:
    own = column_phrases(column)
    return {(word,) for names, words in _SYNONYMS if own & {(name,) for name in names} for word in words}


def unbracketed(title: str) -> Stems:
    return stems(_BRACKETED.sub("", title))


def cell_expression(row: Subject, column: Column, quote: str) -> str:
    if column.across is not None:
        member = f"[{_literal(column.across, quote)}]"
    elif is_name(column.name):
        member = f".{column.name}"
    else:
        member = f"[{_literal(column.name, quote)}]"
    holder = row.table.name if isinstance(row, RowValue) else "characters"
    return f"{holder}[{_literal(row.key, quote)}]{member}"


def is_name(text: str) -> bool:
    return text.isidentifier() and text not in KEYWORDS


def _literal(key: Value, quote: str) -> str:
    text = show(key)
    if isinstance(key, int | Fraction):
        return text
    quote = "\"'".replace(quote, "") if quote in text else quote
    return f"{quote}{text}{quote}"


@unchanging()
class NameMatch:
    """A row, a character or a value's name, found in a sentence. `start` and `end` count words."""

    rule: Subject | str
    start: int
    end: int


class NameIndex:
    """A game's values, rows and sample characters, by the stems of their names."""

    def __init__(self, rules: Rules) -> None:
        self.tables = tuple(rules.table_values.values())
        self._rules: dict[Stems, list[Subject | str]] = defaultdict(list)
        for name in (*rules.values, *(name for name, each in rules.formulas.items() if not each.parameters)):
            self._rules[stems(name)].append(name)
        for table in self.tables:
            for row in table.rows:
                if (
                    table.table.key.type != "range"
                    and isinstance(row.key, str)
                    and re.search(r"[^\W\d]", row.key)
                ):
                    self._rules[stems(row.key)].append(row)
        for character in rules.sample_characters.records():
            self._rules[stems(character.title)].append(character)

    def subjects(self, words: Stems) -> list[Subject]:
        return [rule for rule in self._rules.get(words, ()) if not isinstance(rule, str)]

    def rows(self, words: Stems) -> list[RowValue]:
        return [rule for rule in self._rules.get(words, ()) if isinstance(rule, RowValue)]

    def values(self, words: Stems) -> list[str]:
        return [rule for rule in self._rules.get(words, ()) if isinstance(rule, str)]

    def within(self, words: Stems) -> Iterator[NameMatch]:
        """From left to right. The longest name wins: "Storm lantern" does not also name "Lantern"."""
        reached = 0
        for start in range(len(words)):
            ends = range(min(start + _MAX_NAME_LENGTH, len(words)), max(start, reached), -1)
            if end := next((end for end in ends if words[start:end] in self._rules), 0):
                yield from (NameMatch(rule, start, end) for rule in self._rules[words[start:end]])
                reached = end
