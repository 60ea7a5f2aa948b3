"""Sheets (kinds of record), their layout, and the characters that fill them in. `records.py` gives their values."""

from collections.abc import Iterator, Mapping
from dataclasses import field
from fractions import Fraction
from pathlib import Path
from typing import Literal

from rulepress.expr import Expression, Value
from rulepress.findings import Finding, Location
from rulepress.game.settings.sizes import Size
from rulepress.game.text.formats import Format
from rulepress.game.text.prose import Node, Prose
from rulepress.snippet import Snippet
from rulepress.unchanging import unchanging

FieldType = Literal["text", "number", "flag", "choice", "list", "dice", "image"]
Look = Literal["line", "box", "big", "track", "dots", "clock", "moves"]
# These draw a number as that many ticks.
TRACK_LOOKS = ("track", "dots", "clock")


@unchanging(eq=False, kw_only=True)
class Placement:
    """One field or derived value in a section.

    `boxes` is the length of a track. `columns` picks what a list shows of each item, and how.
    `across` is how many items of an `every` list stand side by side.
    """

    name: Snippet
    look: Look | None = None
    title: str | None = None
    span: int = 1
    lines: int | None = None
    boxes: Expression | None = None
    columns: tuple["Placement", ...] = ()
    across: int | None = None


@unchanging(eq=False, kw_only=True)
class Section:
    """A titled area of a sheet: its fields, text, then sections. A row holds widths that add up to one."""

    location: Location
    title: str | None = None
    width: Fraction = Fraction(1)
    columns: int | None = None
    look: Look | None = None
    placements: tuple[Placement, ...] = ()
    text: Prose = ()
    sections: tuple["Section", ...] = ()
    new_page: bool = False


@unchanging(eq=False, kw_only=True)
class Derived:
    """A value that a sheet computes. A `hidden` one is a step that no sheet or stat block prints."""

    name: str
    title: str
    location: Location
    formula: Expression
    format: Format = field(default_factory=Format)
    hidden: bool = False
    help: str = ""


@unchanging(eq=False)
class Requirement:
    rule: Expression
    message: Prose


@unchanging(eq=False, kw_only=True)
class Shape:
    """What a sheet, or each item of a list, holds and must obey. No formula can name one of `rolls`."""

    fields: Mapping[str, "Field"] = field(default_factory=dict)
    derived: Mapping[str, Derived] = field(default_factory=dict)
    requires: tuple[Requirement, ...] = ()
    rolls: Mapping[str, Derived] = field(default_factory=dict)

    @property
    def names(self) -> list[str]:
        return [*self.fields, *self.derived]

    def fields_behind(self, rule: Expression) -> Iterator[str]:
        """The fields that a rule depends on. The first with an answer is the likeliest one to edit."""
        pending, visited = list(reversed(rule.names())), set()
        while pending:
            name = pending.pop().name
            if name in self.fields:
                yield name
            elif name in self.derived and name not in visited:
                visited.add(name)
                pending += reversed(self.derived[name].formula.names())


@unchanging(eq=False, kw_only=True)
class Field:
    """Something to fill in. `source` names a table or a sheet, and `where` narrows it; `options` stand in for it.

    `lines` is the room that a blank sheet leaves: lines of text, or rows of a list.
    An `every` list holds all that is on offer, whatever a character names.
    `neighbours` are the other names on its sheet or item.
    """

    name: str
    title: str
    location: Location
    type: FieldType
    help: str = ""
    format: Format = field(default_factory=Format)
    optional: bool = False
    default: Expression | None = None
    lines: int | None = None
    low: Expression | None = None
    high: Expression | None = None
    roll: Expression | None = None
    source: Snippet | None = None
    where: Expression | None = None
    options: tuple[str, ...] = ()
    open: bool = False
    repeat: bool = False
    every: bool = False
    neighbours: frozenset[str] = frozenset()
    item: Shape = field(default_factory=Shape)


@unchanging(eq=False, kw_only=True)
class Sheet(Shape):
    """A kind of character. No `size` means the user's paper, turned if `landscape`; no `layout`, the default.

    `bases` names the sheets that it extends, directly or through others. It holds all that it takes from them.
    """

    name: str
    title: str
    location: Location
    size: Size | None = None
    landscape: bool = False
    bases: tuple[str, ...] = ()
    layout: tuple[Section, ...] = ()
    # What `::: character` prints: the members that are named, or else a template.
    stat_block: tuple[Snippet, ...] = ()
    stat_block_text: Prose = ()

    @property
    def play_key(self) -> str:
        """The key of a character file's play state. It gives way to the sheet's own names."""
        key, taken = "in_play", {name.casefold() for name in self.names}
        while key in taken:
            key += "_"
        return key


@unchanging()
class Portrait:
    """The picture in an image field, as it was read. With no `file`, the character file itself holds it.

    A drawing may name other pictures in `folder`.
    """

    data: bytes = field(repr=False)
    is_drawing: bool
    file: Path | None = field(compare=False)
    folder: Path = field(compare=False)


@unchanging(eq=False, kw_only=True)
class PortraitNode(Node):
    """A character's picture, as a piece of prose."""

    portrait: Portrait
    alt: str


@unchanging(eq=False, kw_only=True)
class Answer:
    """What a character file gives for one name. `fault` says why it could not be read.

    `prose` is a text read as Markdown. Only the game's own characters have it: a player's text stays text.
    """

    typed: Snippet
    value: Value = None
    items: tuple["ListItem", ...] = ()
    portrait: Portrait | None = None
    fault: Finding | None = None
    prose: Prose = ()


@unchanging(eq=False)
class ListItem:
    key: Snippet
    answers: Mapping[str, Answer]


@unchanging(kw_only=True)
class PlayState:
    """What a player marks on a sheet outside its fields. No formula sees it.

    `ticks` counts the ticked boxes on each derived value's track.
    """

    ticks: Mapping[str, int] = field(default_factory=dict)
    notes: str = ""
    notes_location: Location | None = None


@unchanging(eq=False, kw_only=True)
class Character:
    """A character file as it was read. `name` is the file's name without its ending."""

    name: str
    sheet: Sheet
    location: Location
    answers: Mapping[str, Answer]
    play: PlayState = field(default_factory=PlayState)
