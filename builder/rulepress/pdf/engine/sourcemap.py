"""Leads from an element or a URL of a document back to the line that the author typed."""

from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from urllib.parse import unquote, urljoin
from xml.etree.ElementTree import Element

from rulepress.files import UndecodableError, decode, read_bytes
from rulepress.findings import Location
from rulepress.render.printable import Printable
from rulepress.resources import bundled


def base_url(printable: Printable) -> str:
    return printable.folder.absolute().as_uri().removesuffix("/") + "/"


class SourceMap:
    def __init__(self, printable: Printable, root: Element) -> None:
        self.printable = printable
        self.root = root

    def locate(self, element: Element | None) -> Location:
        """The mark on the element, or on the nearest one around it."""
        while element is not None:
            if mark := self._mark(element):
                return mark
            element = self._parents.get(element)
        return self.printable.location

    def locate_first(self, element: Element | None) -> Location:
        """The first mark on or inside the element."""
        marks = () if element is None else map(self._mark, element.iter())
        return next(filter(None, marks), None) or self.locate(element)

    def locate_url(self, url: str, files: Iterable[Path]) -> Location:
        """The element that asks for a URL, or the line of one of these stylesheets or drawings."""
        base, wanted = base_url(self.printable), unquote(url)
        name = wanted.rstrip("/").rpartition("/")[2]
        for element in self.root.iter():
            links = (value for key, value in element.items() if key.endswith(("src", "href", "data")))
            if name in element.get("style", "") or any(_joined(base, link) == wanted for link in links):
                return self.locate(element)
        mentions = (_mention(name, file) for file in files if file.suffix.lower() in (".css", ".svg"))
        return next(filter(None, mentions), self.printable.location)

    def locate_css(self, word: str, files: Iterable[Path], line: int | None = None) -> Location | None:
        """Where one of these files that is a stylesheet of the game's has the word: on that line, if it is given."""
        own = (
            file for file in files if file.suffix.lower() == ".css" and bundled("styles") not in file.parents
        )
        return next(filter(None, (_mention(word, file, line) for file in own)), None)

    def _mark(self, element: Element) -> Location | None:
        mark, sources = element.get("data-src", ""), self.printable.sources
        return sources[int(mark)] if mark.isdecimal() and int(mark) < len(sources) else None

    @cached_property
    def _parents(self) -> dict[Element, Element]:
        return {child: parent for parent in self.root.iter() for child in parent}


def _joined(base: str, link: str) -> str | None:
    try:
        return unquote(urljoin(base, link.strip()))
    except ValueError:
        return None


def _mention(name: str, file: Path, only_line: int | None = None) -> Location | None:
    try:
        text = decode(read_bytes(file))
    except (OSError, UndecodableError):
        return None
    for number, line in enumerate(text.split("\n"), 1):
        if only_line in (None, number) and name in unquote(line):
            return Location(file, number, max(line.find(name), 0) + 1, len(name))
    return None
