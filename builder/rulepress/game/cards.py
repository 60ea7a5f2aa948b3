"""Decks of cards."""

from dataclasses import dataclass

from rulepress.expr import Expression
from rulepress.findings import Location
from rulepress.game.prose import Prose
from rulepress.game.sizes import Size
from rulepress.snippet import Snippet


@dataclass(frozen=True, eq=False, kw_only=True)
class Deck:
    """One card for each row or character of `source` that passes `where`, or one card of `text`.

    `copies`, `where`, `subtitle` and `text` see the row's cells or the character's fields.
    `stats` names the numbers shown at a glance.
    """

    name: str
    title: str
    location: Location
    size: Size
    source: Snippet | None = None
    where: Expression | None = None
    copies: Expression | None = None
    subtitle: Prose = ()
    stats: tuple[Snippet, ...] | None = None
    text: Prose = ()
