"""A deck draws on things that exist, and its counts of copies can be worked out and printed."""

from rulepress.checks.ledger import Ledger
from rulepress.checks.passages import deck_scopes
from rulepress.checks.sheets import unknown_among
from rulepress.findings import Finding
from rulepress.game.game import Game
from rulepress.game.selection import column_named, copies

MOST_CARDS = 10_000


def check(game: Game, ledger: Ledger) -> None:
    rules = game.rules
    cards = 0
    for deck in game.decks.values():
        with ledger.guard():
            before, cards = cards, cards + sum(copies(deck, scope) for scope in deck_scopes(deck, rules))
            if before <= MOST_CARDS < cards:
                message = f"this deck brings the game to {cards:,} cards, past the limit of {MOST_CARDS:,}"
                hint = "give it fewer `copies`, and print the file more than once"
                ledger.add(Finding("limit-exceeded", message, deck.location, hint=hint))
        source = deck.source.text if deck.source else ""
        if source in rules.tables:
            for stat in deck.stats or ():
                with ledger.guard():
                    column_named(rules.tables[source], stat)
        elif sheet := rules.sheets.get(source):
            ledger.add(
                *unknown_among(deck.stats or (), [*sheet.fields, *sheet.derived], f"the sheet {source}")
            )
