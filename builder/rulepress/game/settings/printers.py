"""What a commercial printer asks of a file. Lengths are in points, and the presets are in printers.toml."""

import tomllib
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Literal

from rulepress.findings import RulepressError, did_you_mean
from rulepress.game.settings.sizes import Size
from rulepress.unchanging import unchanging

BOOK_PRINTERS = ("drivethru", "lulu", "kdp")
CARD_PRINTER = "drivethrucards"
# By their names in game.yaml, which `Printer.unconfirmed` uses too.
PRESET_KEYS = frozenset(
    {
        "bleed",
        "bleed_at_spine",
        "text_margin",
        "gutter",
        "multiple",
        "least_pages",
        "max_pages",
        "max_blank_pages",
        "last_page_blank",
        "spine",
    }
    | {"pdfx", "colour", "ink_limit", "least_dpi"}
    | {"allows_cid_fonts", "allows_annotations", "allows_transparency"}
)
# Pages up to 6.14 x 9.21 in are printed six to a sheet.
_SMALL_PAGE = Size(442.5, 663.5)


@unchanging(kw_only=True)
class Case:
    """A hardcover. Each board is `wider` and `taller` than a page, and the art reaches `turn_in` past it."""

    wider: float
    taller: float
    turn_in: float


@unchanging(kw_only=True)
class Printer:
    """What a print shop asks. `gutters` pairs a page count with the inner margin of books at least that long.

    `least_pages_on` replaces `least_pages` for some papers. `max_blank_pages` is for the end of a book.
    Black type of up to `plain_black_up_to` points must be in black ink alone.
    `spine` and `profile` (a CMYK ICC file) come only from the user. `ink_limit` is a percentage.
    Only a hardcover has a `case`.
    `unconfirmed` names the figures that are not the printer's own word, of which `second_hand` have a source.
    """

    name: str
    title: str
    bleed: float
    bleed_at_spine: bool
    text_margin: float
    gutters: tuple[tuple[int, float], ...]
    multiple: int
    small_multiple: int
    least_pages: int
    last_page_blank: bool
    colour: Literal["cmyk", "rgb", "grey"]
    least_dpi: int
    allows_cid_fonts: bool
    allows_annotations: bool
    allows_transparency: bool
    page_thickness: tuple[tuple[str, float], ...]
    cover_thickness: float
    unconfirmed: frozenset[str]
    second_hand: frozenset[str] = frozenset()
    least_pages_on: tuple[tuple[str, int], ...] = ()
    max_pages: int | None = None
    max_blank_pages: int | None = None
    line_art_dpi: int = 0
    plain_black_up_to: int = 0
    refuses_marks: bool = False
    refuses_bookmarks: bool = False
    cover_on_template: bool = False
    pdfx: str | None = None
    ink_limit: int | None = None
    profile: Path | None = None
    paper: str = "white"
    spine: float | None = None
    case: Case | None = None
    cover_colour: Literal["cmyk", "rgb"] | None = None

    @property
    def beyond_page(self) -> tuple[float, float]:
        """How far the cover's art reaches past a page that is centred on it: at the side, and at the top."""
        if self.case is None:
            return self.bleed, self.bleed
        return self.case.turn_in + self.case.wider / 2, self.case.turn_in + self.case.taller / 2

    @property
    def for_cover(self) -> "Printer":
        """A book whose inside is grey still has a cover in colour, which `cover_colour` gives."""
        return replace(self, colour=self.cover_colour, cover_colour=None) if self.cover_colour else self

    @property
    def guessed(self) -> frozenset[str]:
        """The figures for which there is no source at all."""
        return self.unconfirmed - self.second_hand

    @property
    def least_pages_for_paper(self) -> int:
        return dict(self.least_pages_on).get(self.paper, self.least_pages)

    def gutter_for(self, pages: int) -> float:
        """The least distance from the spine to the text."""
        return max([self.text_margin, *(gutter for least, gutter in self.gutters if pages >= least)])

    def multiple_for(self, size: Size) -> int:
        small = size.width <= _SMALL_PAGE.width and size.height <= _SMALL_PAGE.height
        return self.small_multiple if small else self.multiple

    def spine_for(self, pages: int) -> float:
        """The user's figure, or else an estimate for a paperback."""
        if self.spine is not None:
            return self.spine
        return pages * dict(self.page_thickness)[self.paper] + self.cover_thickness

    def overridden(self, figures: Mapping[str, object]) -> "Printer":
        """With the user's figures, which count as confirmed."""
        changes = dict(figures)
        if "gutter" in changes:
            changes["gutters"] = ((1, changes.pop("gutter")),)
        elif "text_margin" in changes and self.gutters == ((1, self.text_margin),):
            changes["gutters"] = ((1, changes["text_margin"]),)
        if changes.get("colour") in ("grey", "gray"):
            needs_cmyk = any(changes.get(key) for key in ("pdfx", "ink_limit", "profile"))
            changes |= {"colour": "grey", "cover_colour": "cmyk" if needs_cmyk else self.for_cover.colour}
            # The other papers' figures are those of a colour book.
            changes["paper"] = "cream" if changes.get("paper", self.paper) == "cream" else "white"
        if "least_pages" in changes:
            changes["least_pages_on"] = ()
        if "multiple" in changes:
            changes["small_multiple"] = changes["multiple"]
        return replace(self, unconfirmed=self.unconfirmed - set(figures), **changes)  # type: ignore[arg-type]


@cache
def printer_named(name: str, *, hardcover: bool = False) -> Printer:
    """A printer whose hardcover figures are not known has no `case`, even if one is asked for."""
    presets = tomllib.loads(files(__package__).joinpath("printers.toml").read_text(encoding="utf-8"))
    if name not in presets:
        advice = did_you_mean(name, presets) or f"choose from {', '.join(presets)}"
        raise RulepressError(f'there is no printer called "{name}": {advice}')
    preset = presets[name]
    cased = preset.pop("hardcover", None)
    if hardcover and cased:
        preset |= {**cased, "case": Case(**cased["case"])}
    return Printer(
        name=name,
        gutters=tuple((least, gutter) for least, gutter in preset.pop("gutters")),
        page_thickness=tuple(preset.pop("page_thickness").items()),
        least_pages_on=tuple(preset.pop("least_pages_on", {}).items()),
        unconfirmed=PRESET_KEYS - set(preset.pop("confirmed")),
        second_hand=frozenset(preset.pop("second_hand")),
        **preset,
    )
