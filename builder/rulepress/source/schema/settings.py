"""game.yaml and errata.yaml."""

from typing import Annotated, Any

from pydantic import Field

from rulepress.source.schema.base import Colour, Names, Spec, one_of
from rulepress.source.schema.cards import CardPrintingSpec
from rulepress.source.schema.page import PageSpec
from rulepress.source.schema.printing import PrintSpec
from rulepress.source.schema.theme import ThemeSpec
from rulepress.source.yaml_tree import Scalar


class CoverSpec(Spec):
    shorthand = "image"
    image: Scalar | None = None
    back: Scalar | None = None
    colour: Colour | None = None


class ReferenceSpec(Spec):
    shorthand = "layout"
    layout: Annotated[str, one_of("sheet", "screen")] | None = None
    panels: Annotated[int, Field(ge=3, le=4)] | None = None

    @property
    def screen_panels(self) -> int | None:
        """Giving `panels` is enough to ask for a screen."""
        return {"sheet": None, "screen": self.panels or 3, None: self.panels}[self.layout]


class GameSpec(Spec):
    format: int
    title: Scalar
    subtitle: Scalar | None = None
    authors: Names = []
    description: Scalar | None = None
    credits: Scalar | None = None
    language: Annotated[str, Field(pattern=r"^[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*$")] = "en"
    words: Any = None
    theme: ThemeSpec = ThemeSpec.model_construct()
    page: PageSpec = PageSpec.model_construct()
    cover: CoverSpec = CoverSpec.model_construct()
    print: PrintSpec = PrintSpec.model_construct()
    reference: ReferenceSpec = ReferenceSpec.model_construct()
    cards: CardPrintingSpec = CardPrintingSpec.model_construct()
    ignore: dict[Scalar, Scalar] = {}
    chapters: Names | None = None


class ErratumSpec(Spec):
    where: Scalar | None = None
    said: Scalar
    ruling: Scalar
