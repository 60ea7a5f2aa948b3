"""What the readers of blocks, inline markup and raw HTML share."""

import re
from collections.abc import Callable
from functools import cached_property, partial
from typing import TypeVar
from urllib.parse import quote, unquote

from rulepress.findings import Location
from rulepress.game.text.prose import Heading, Image, Prose
from rulepress.game.text.wording import plain_text, slugify
from rulepress.snippet import Snippet
from rulepress.source.embedded_pictures import DataAddresses
from rulepress.source.markdown.builder import TreeBuilder
from rulepress.source.markdown.footnotes import Footnotes
from rulepress.source.markdown.resolver import Resolver, unused_name

_Answer = TypeVar("_Answer")


class DocumentState:
    """One piece of Markdown while it is being read: its tree so far, its footnotes and its anchors."""

    def __init__(self, resolver: Resolver, source: Snippet) -> None:
        self.folder = resolver.folder
        self.plain = resolver.plain
        self.tree = TreeBuilder(source.location, self.folder)
        self.footnotes = Footnotes(self.folder, prints_unused=self.plain)
        self.in_pipe_table = False
        self.lookups: list[tuple[Callable[[Resolver], object], object]] = []
        self._resolver = resolver
        self._source = source
        self._pictures = DataAddresses(self.folder)
        self._slugs: dict[str, int] = {}

    def heading(self, level: int, children: Prose, location: Location, typed: str | None) -> Heading:
        slug = typed or unused_name(slugify(plain_text(children)) or "section", self._slugs)
        anchor = self._anchor(slug, location if typed else None)
        return Heading(
            location=location,
            children=children,
            level=level,
            slug=slug,
            anchor=anchor,
            slug_is_typed=bool(typed),
        )

    def element_id(self, typed: str) -> dict[str, str]:
        """The attributes for an id in HTML. Two files of a plain manuscript may use the same one."""
        anchor = self._anchor(typed) if self.plain else typed
        return {"id": anchor} if anchor == typed else {"id": anchor, "data-typed-id": typed}

    def closes(self, tag: str) -> bool:
        return tag in self._closed_tags

    @cached_property
    def _closed_tags(self) -> set[str]:
        return set(re.findall(r"</(\w+)", self._source.text.lower()))

    def image(self, address: str, alt: str, caption: str, location: Location) -> Image:
        if self.plain and address[:5].lower() == "data:":
            picture = self._pictures.read(self._resolver.data_addresses.get(address, address), location)
            return Image(location=location, address="", file=None, alt=alt, caption=caption, embedded=picture)
        # No file's name has a control character, and no text may.
        address = re.sub(r"[\x00-\x1f\x7f]", lambda sign: quote(sign[0]), unquote(address))
        file = self._look_up(partial(Resolver.image_file, address=address, location=location))
        return Image(location=location, address=address, file=file, alt=alt, caption=caption)

    def _anchor(self, slug: str, typed_at: Location | None = None) -> str:
        return self._look_up(partial(Resolver.anchor, slug=slug, typed_at=typed_at))

    def _look_up(self, question: Callable[[Resolver], _Answer]) -> _Answer:
        """All that the prose owes to anything but its own text comes through here, so that it can be reused."""
        answer = question(self._resolver)
        self.lookups.append((question, answer))
        return answer
