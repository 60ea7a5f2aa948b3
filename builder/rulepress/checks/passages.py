"""All the prose of a game, each piece with the names that it can see."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache

from rulepress.expr import ExprError, Scope
from rulepress.game.game import Game
from rulepress.game.rules.cards import Deck
from rulepress.game.rules.expansion import Expander, expand
from rulepress.game.rules.records import FilledShape
from rulepress.game.rules.rules import Rules
from rulepress.game.rules.selection import deck_records
from rulepress.game.rules.sheets import Section
from rulepress.game.text.prose import Node, Prose, Words, walk


@lru_cache(maxsize=1)
def scoped_nodes(game: Game) -> Sequence[tuple[Node, Scope]]:
    """Every node but plain `Words`. A deck's text comes once for each card."""
    return [
        (node, node.scope or scope)
        for prose, scope in passages(game)
        for node in walk(prose)
        if type(node) is not Words
    ]


def sections(layout: Iterable[Section]) -> Iterator[Section]:
    for section in layout:
        yield section
        yield from sections(section.sections)


def deck_scopes(deck: Deck, rules: Rules) -> list[Scope]:
    return [record.scope for record in deck_records(deck, rules)] if deck.source else [rules]


@lru_cache(maxsize=1)
def passages(game: Game) -> Sequence[tuple[Prose, Scope]]:
    """Each text as it prints."""
    rules = game.rules
    expanded = [(expand(prose, scope, rules), scope) for prose, scope in _unexpanded(game)]
    return [*expanded, *((prose, rules) for prose in character_texts(game))]


@lru_cache(maxsize=1)
def character_texts(game: Game) -> Sequence[Prose]:
    """What the sample characters say, and the templates of those that no chapter prints."""
    return list(_character_texts(game))


def _character_texts(game: Game) -> Iterator[Prose]:
    rules = game.rules
    printed = cache(game.printed_characters)
    for character in game.own_characters:
        yield from (expand(prose, scope, rules) for prose, scope in _answers(character))
        if character.sheet.stat_block_text and character.character.name not in printed():
            yield Expander(rules).stat_block(character, character.location).children


def _answers(holder: FilledShape) -> Iterator[tuple[Prose, Scope]]:
    for name, answer in holder.answers.items():
        if answer.prose:
            yield answer.prose, holder.scope_for(name)
        try:
            items = holder.items(holder.shape.fields[name]) if answer.items else ()
        except ExprError:
            continue  # The check of the character reports why.
        for item in items:
            yield from _answers(item)


def _unexpanded(game: Game) -> Iterator[tuple[Prose, Scope]]:
    rules = game.rules
    yield from ((prose, rules) for prose in game.documents())
    for table in rules.table_values.values():
        yield table.table.note, rules
        for row in table.rows:
            for name, cell in row.row.cells.items():
                if not all(isinstance(node, Words) for node in cell.prose):
                    yield cell.prose, row.cell_scope(table.table.by_name[name])
                elif cell.prose:
                    yield cell.prose, rules
    for sheet in rules.sheets.values():
        for section in sections(sheet.layout):
            yield section.text, rules
    for deck in game.decks.values():
        yield tuple(deck.images()), rules
        try:
            scopes = deck_scopes(deck, rules)
        except ExprError:
            continue  # The check of the deck reports why.
        for scope in scopes:
            yield (*deck.subtitle, *deck.text, *(deck.back or ())), scope
