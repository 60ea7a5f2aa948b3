"""Decks of cards."""

from collections.abc import Iterator, Mapping
from dataclasses import field
from typing import Literal

from rulepress.expr import Expression
from rulepress.findings import Location
from rulepress.game.rules.tables import Row
from rulepress.game.settings.sizes import Size
from rulepress.game.text.prose import Image, Prose
from rulepress.snippet import Snippet
from rulepress.unchanging import unchanging

# A file of the game, or the name of a bundled icon.
CardPicture = Image | str


@unchanging(eq=False, kw_only=True)
class PictureSource:
    """Where a deck's art, or its icon, comes from: one `common` picture, or each card's own `member`."""

    common: CardPicture | None = None
    member: str = ""
    by_cell: Mapping[Snippet, CardPicture] = field(default_factory=dict)

    def of_row(self, row: Row) -> CardPicture | None:
        cell = row.cells.get(self.member)
        return self.by_cell.get(cell.typed) if cell else None


@unchanging()
class KindStyle:
    """What the author has chosen for one kind of card."""

    colour: str | None = None
    icon: CardPicture | None = None


@unchanging(eq=False, kw_only=True)
class Deck:
    """One card for each row or character of `source` that passes `where`, or one card of `text`.

    `copies`, `where`, `kind`, `subtitle`, `text` and `back` see the row's cells or the character's fields.
    `stats` names the numbers shown at a glance. An empty `back` is the designed one, and None is no back.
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
    back: Prose | None = None
    art: PictureSource = PictureSource()
    crop: bool = True
    borderless: bool = False
    colour: str | None = None
    icon: PictureSource = PictureSource()
    kind: Expression | None = None
    kinds: Mapping[Snippet, KindStyle] = field(default_factory=dict)
    stat_icons: Mapping[Snippet, CardPicture] = field(default_factory=dict)

    def images(self) -> Iterator[Image]:
        """The game's own pictures that it uses as art and icons."""
        pictures = [*self.stat_icons.values(), *(style.icon for style in self.kinds.values())]
        for source in (self.art, self.icon):
            pictures += filter(None, [source.common, *source.by_cell.values()])
        return (picture for picture in pictures if isinstance(picture, Image))


@unchanging(kw_only=True)
class CardPrinting:
    """How cards are put on paper. `offset` moves duplex backs right and down, in points."""

    layout: Literal["fronts", "duplex", "fold"] = "duplex"
    flip: Literal["long-edge", "short-edge"] = "long-edge"
    offset: tuple[float, float] = (0, 0)
    cut_marks: bool = True
