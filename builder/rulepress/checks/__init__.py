"""A game to findings. Each family of checks is one module with a `check(game, ledger)` function."""

from rulepress.checks import blocks, cards, characters, claims, links, names, rolls, settings, sheets, tables
from rulepress.checks.ledger import Ledger
from rulepress.findings import Report
from rulepress.game.game import Game

_FAMILIES = (settings, names, tables, rolls, sheets, characters, cards, claims, blocks, links)


def check(game: Game) -> Report:
    ledger = Ledger(game.findings)
    for family in _FAMILIES:
        family.check(game, ledger)
    return ledger.report()
