"""An entry under `cards` in the rules, and the `cards` of game.yaml."""

from typing import Annotated, Literal

from pydantic import Field

from rulepress.game.cards import CardPrinting
from rulepress.game.sizes import read_length
from rulepress.source.schema.base import Flag, Names, SizeSpec, Spec, one_of, reader
from rulepress.source.yaml_tree import Scalar

# In points: the margin round the cards. Any further, and a back could leave the paper.
_FURTHEST_OFFSET = 18


class DeckSpec(Spec):
    title: Scalar | None = None
    size: SizeSpec | None = None
    source: Scalar | None = Field(None, alias="from")
    where: Scalar | None = None
    copies: Scalar | None = None
    subtitle: Scalar | None = None
    stats: Names | None = None
    text: Scalar | None = None
    back: Scalar | None = None


def _read_offset(text: str) -> float | None:
    length = read_length(text.removeprefix("+"))
    return length if length is not None and abs(length) <= _FURTHEST_OFFSET else None


_Offset = Annotated[
    float,
    reader(
        _read_offset,
        "a length of a quarter of an inch (6 mm) or less",
        lambda _: "write it with its unit, as 1.5mm or -2pt",
    ),
]


class OffsetSpec(Spec):
    x: _Offset = 0
    y: _Offset = 0


class CardPrintingSpec(Spec):
    shorthand = "layout"
    layout: Annotated[Literal["fronts", "duplex", "fold"], one_of("fronts", "duplex", "fold")] = "duplex"
    flip: Annotated[Literal["long-edge", "short-edge"], one_of("long-edge", "short-edge")] = "long-edge"
    offset: OffsetSpec = OffsetSpec.model_construct()
    cut_marks: Flag = True

    def printing(self) -> CardPrinting:
        offset = (self.offset.x, self.offset.y)
        return CardPrinting(layout=self.layout, flip=self.flip, offset=offset, cut_marks=self.cut_marks)
