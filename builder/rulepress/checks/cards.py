"""A deck draws on things that exist, and its counts of copies can be worked out."""

from rulepress.checks.ledger import Ledger
from rulepress.checks.passages import deck_scopes
from rulepress.checks.sheets import unknown_among
from rulepress.game.game import Game
from rulepress.game.selection import column_named, copies


def check(game: Game, ledger: Ledger) -> None:
    rules = game.rules
    for deck in game.decks.values():
        with ledger.guard():
            for scope in deck_scopes(deck, rules):
                copies(deck, scope)
        source = deck.source.text if deck.source else ""
        if source in rules.tables:
            for stat in deck.stats or ():
                with ledger.guard():
                    column_named(rules.tables[source], stat)
        elif sheet := rules.sheets.get(source):
            ledger.add(
                *unknown_among(deck.stats or (), [*sheet.fields, *sheet.derived], f"the sheet {source}")
            )
