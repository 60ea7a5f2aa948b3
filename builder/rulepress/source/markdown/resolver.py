"""Settles what a piece of Markdown cannot know by itself: its anchors, and the files of its pictures."""

import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple, TypeAlias

from rulepress.findings import Location, Severity
from rulepress.source.folder import GameFolder
from rulepress.source.picture_limits import SMALLER_PICTURE, OversizeError, check_picture_file

_IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".svg", ".gif", ".webp")


class _Anchors(NamedTuple):
    """Those that have been handed out, and where an author typed any of them."""

    names: dict[str, int]
    typed: dict[str, Location]


class Resolver:
    """Keeps the anchors of one game unique, and finds its pictures."""

    def __init__(self, folder: GameFolder, plain: bool = False) -> None:
        self.folder = folder
        self.plain = plain
        # The `data:` addresses that were taken out of the text, by the short ones that stand for them.
        self.data_addresses: dict[str, str] = {}
        self._anchors = _Anchors({}, {})
        # Waits for a reader whose anchors come before any further ones of this.
        self._earlier: Callable[[], Resolver] | None = None

    @property
    def anchors(self) -> tuple[str, ...]:
        return tuple(self._taken().names)

    def anchor(self, slug: str, typed_at: Location | None = None) -> str:
        # Each file of a plain manuscript is a page with anchors of its own.
        key = f"{typed_at.file}#{slug}" if typed_at and self.plain else slug
        taken = self._taken()
        if typed_at and taken.typed.setdefault(key, typed_at) != typed_at:
            message = f"the anchor #{slug} is already used at {taken.typed[key]}"
            self.folder.report("duplicate-name", message, typed_at, "give one of the two another anchor")
        return unused_name(slug, taken.names)

    def image_file(self, address: str, location: Location) -> Path | None:
        """None comes with a finding."""
        file, plain = None, self.plain
        if re.match(r"[A-Za-z][\w+.-]+:|//", address):
            message = f"an image must be a file of the game, not {address[:60]}"
            hint = "save it in art/ and name that file"
            self.folder.report("missing-image", message, location, hint, "warning" if plain else "error")
        elif plain:
            file = find_plain_image(address, location, self.folder)
        else:
            file = self.folder.find(address, location, "missing-image")
        # The site copies what a link leads to, under that file's own name.
        if file and any(each.suffix.lower() not in _IMAGE_SUFFIXES for each in (file, file.resolve())):
            self.folder.report(
                "missing-image", f"{address} is not an image", location, "use PNG, JPEG or SVG"
            )
            file = None
        try:
            if file:
                check_picture_file(file)
        except OversizeError as error:
            self.folder.report("limit-exceeded", f"{address} {error}", location, SMALLER_PICTURE)
            return None
        return file

    def replay(self, lookups: "Lookups") -> bool:
        """Whether earlier lookups would come out the same now. Only then are their anchors taken."""
        trial = Resolver(GameFolder(*self.folder.paths), self.plain)
        trial._anchors = _Anchors(dict(self._taken().names), dict(self._taken().typed))
        if any(question(trial) != answer for question, answer in lookups) or trial.folder.findings:
            return False
        self._anchors = trial._anchors
        return True

    def _taken(self) -> _Anchors:
        if self._earlier:
            self._anchors, self._earlier = self._earlier()._anchors, None
        return self._anchors


Lookups: TypeAlias = Sequence[tuple[Callable[[Resolver], object], object]]


def find_plain_image(address: str, named_at: Location, folder: GameFolder) -> Path | None:
    """None comes with a finding."""
    path = address.partition("?")[0].partition("#")[0]
    above = named_at.file.parents
    starts = list(above) if path.startswith("/") else [above[0], folder.path]
    for start in starts:
        place = Path(os.path.normpath(start / path.lstrip("/")))
        if place.is_relative_to(folder.path):
            found = folder.look_for(place.relative_to(folder.path).as_posix(), folder.path)
            if found and folder.holds(found):
                return found
        if os.path.isfile(place):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
            message = f"{address} lies outside the manuscript's folder, so it is not printed"
            hint = "build a folder that holds both the text and the picture"
            folder.report("outside-game", message, named_at, hint, "warning")
            return None
    hint = "add the picture or correct its path; until then a placeholder is printed"
    # The site may keep its pictures apart from its text.
    severity: Severity = "warning" if path.startswith("/") else "error"
    folder.report("missing-image", f"there is no file {address}", named_at, hint, severity)
    return None


def unused_name(slug: str, used: dict[str, int]) -> str:
    """The slug, numbered if it is taken. `used` has each taken name, with its last namesake's number."""
    name, count = slug, used.get(slug, 0)
    while name in used:
        count += 1
        name = f"{slug}-{count}"
    used[name], used[slug] = 0, count
    return name
