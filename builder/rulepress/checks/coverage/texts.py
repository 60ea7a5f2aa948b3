"""The text that coverage reads, in the parts for which it gives a percentage."""

from collections.abc import Iterator
from pathlib import Path

from rulepress.checks.coverage.counting import is_data
from rulepress.checks.passages import character_texts, deck_scopes, sections
from rulepress.expr import ExprError, Scope
from rulepress.game.game import Game
from rulepress.game.rules.cards import Deck
from rulepress.game.rules.rows import RowValue, TableValue
from rulepress.game.rules.rules import Rules
from rulepress.game.text.prose import Prose, Words
from rulepress.game.text.wording import plain_text
from rulepress.unchanging import unchanging


@unchanging()
class TextGroup:
    """A chapter, or the reference, or all the text of tables, cards, sheets or characters."""

    title: str
    file: Path | None = None


@unchanging(eq=False)
class ScopedText:
    """Some prose, with the names that it sees. `row` is set for a cell of a rules table."""

    part: TextGroup
    prose: Prose
    scope: Scope
    row: RowValue | None = None


def texts(game: Game) -> Iterator[ScopedText]:
    """The game's own, without what a base wrote."""
    return (text for text in _texts(game) if not text.prose or game.owns(text.prose[0].location))


def _texts(game: Game) -> Iterator[ScopedText]:
    rules = game.rules
    for chapter in game.chapters:
        part = TextGroup(plain_text(chapter.heading.children), chapter.file)
        yield ScopedText(part, (chapter.heading, *chapter.body), rules)
    if game.reference:
        yield ScopedText(TextGroup("Reference", game.reference[0].location.file), game.reference, rules)
    tables, cards, sheets = (
        TextGroup("Text in tables"),
        TextGroup("Text on cards"),
        TextGroup("Text on sheets"),
    )
    for table in rules.table_values.values():
        yield from _table_texts(table, tables)
    for deck in game.decks.values():
        scope = _first_card(deck, rules)
        yield from (
            ScopedText(cards, prose, scope) for prose in (deck.subtitle, deck.text, deck.back) if prose
        )
    for sheet in rules.sheets.values():
        yield from (
            ScopedText(sheets, section.text, rules) for section in sections(sheet.layout) if section.text
        )
    characters = TextGroup("Text in characters")
    for prose in character_texts(game):
        if not all(isinstance(node, Words) and is_data(node.text, rules.language) for node in prose):
            yield ScopedText(characters, prose, rules)


def _table_texts(table: TableValue, part: TextGroup) -> Iterator[ScopedText]:
    """A key, and a cell that holds only a number, are rules themselves and not text about them."""
    if table.table.note:
        yield ScopedText(part, table.table.note, table.rules)
    language = table.rules.language
    columns = [column for column in table.table.columns[1:] if not column.formula]
    for row in table.rows:
        for column in columns:
            cell = row.row.cells.get(column.name)
            if cell and not all(
                isinstance(node, Words) and is_data(node.text, language) for node in cell.prose
            ):
                yield ScopedText(part, cell.prose, row.cell_scope(column), row)


def _first_card(deck: Deck, rules: Rules) -> Scope:
    """A deck's text is typed once, so it counts once."""
    try:
        return next(iter(deck_scopes(deck, rules)), rules)
    except ExprError:
        return rules  # The check of the deck reports why.
