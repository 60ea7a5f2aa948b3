"""What game.yaml says."""

from collections.abc import Mapping
from dataclasses import field
from pathlib import Path

from rulepress.findings import Location
from rulepress.game.rules.cards import CardPrinting
from rulepress.game.settings.labels import Labels
from rulepress.game.settings.printers import CARD_PRINTER, Printer, printer_named
from rulepress.game.settings.sizes import PAPERS, Size
from rulepress.game.text.prose import Prose
from rulepress.snippet import Snippet
from rulepress.unchanging import unchanging


@unchanging()
class FontFace:
    file: Path
    weight: int
    italic: bool


@unchanging(eq=False, kw_only=True)
class Theme:
    """A game's look. `colours` are keyed by token (`accent-2`), and `fonts` by role (`body`)."""

    name: Snippet | None = None
    colours: Mapping[str, str] = field(default_factory=dict)
    fonts: Mapping[str, tuple[FontFace, ...]] = field(default_factory=dict)


@unchanging(kw_only=True)
class Margins:
    """A page's margins, in points. One that is None is chosen to suit the page."""

    top: float | None = None
    bottom: float | None = None
    inner: float | None = None
    outer: float | None = None


@unchanging(kw_only=True)
class Page:
    size: Size = PAPERS["letter"]
    columns: int = 2
    margins: Margins = Margins()
    type_size: float | None = None
    background: Path | None = None
    # Whether chapters start on a right-hand page.
    opens_right: bool = False


@unchanging(eq=False, kw_only=True)
class Cover:
    """A book's cover. `image` is the front's art, and `colour` is for the back and the spine.

    `wrap` is the back, spine and front in one picture. Art that is `lettered` has no type set on it.
    """

    image: Path | None = None
    back_image: Path | None = None
    wrap: Path | None = None
    lettered: bool = False
    back: Prose = ()
    colour: str | None = None

    @property
    def front(self) -> Path | None:
        """The picture that has the front in it."""
        return self.image or self.wrap

    @property
    def wrap_is_lettered(self) -> bool:
        """Beside an `image`, which `lettered` then describes, a wrap is always finished art."""
        return bool(self.wrap and (self.lettered or self.image))

    @property
    def has_finished_back(self) -> bool:
        return self.lettered if self.back_image else self.wrap_is_lettered


@unchanging(eq=False, kw_only=True)
class Settings:
    title: str
    location: Location
    subtitle: str = ""
    authors: tuple[str, ...] = ()
    description: str = ""
    credits: Prose = ()
    notice: str = ""
    language: str = "en"
    labels: Labels = field(default_factory=Labels)
    theme: Theme = field(default_factory=Theme)
    page: Page = Page()
    cover: Cover = Cover()
    # Where game.yaml names the cover's pictures and the background.
    picture_locations: tuple[tuple[Path, Location], ...] = ()
    has_contents: bool = True
    has_index: bool = True
    cards: CardPrinting = field(default_factory=CardPrinting)
    printer: Printer = field(default_factory=lambda: printer_named("drivethru"))
    card_printer: Printer = field(default_factory=lambda: printer_named(CARD_PRINTER))
    # The kinds of box that the game adds.
    boxes: tuple[str, ...] = ()
    # None if the reference is an ordinary sheet.
    screen_panels: int | None = None

    def where_named(self, picture: Path) -> Location:
        return dict(self.picture_locations).get(picture, self.location)
