"""One note as it is parsed, with its callouts made boxes, and the parts of it that a link can name."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from rulepress.game.text.prose import Box, Element, Heading, Link, Mention, Node, Prose, Words, walk, words
from rulepress.game.text.stat_blocks import stat_block
from rulepress.game.text.wording import normalize_name, plain_text, title_from
from rulepress.source.dialects.jekyll import without_leftovers
from rulepress.source.dialects.markdown import without_extensions
from rulepress.source.dialects.obsidian.syntax import BLOCK_ID, without_fences, without_marks
from rulepress.source.dialects.obsidian.vault import Vault
from rulepress.source.dialects.pages import Draft
from rulepress.source.markdown.hidden import without_hidden

_CALLOUT = re.compile(r"\[!([^\[\]|]+)[^\[\]]*\][+-]?[ \t]*")
_BOXES = {"example": "example", **dict.fromkeys(("readaloud", "read-aloud", "recite"), "read-aloud")}


class Note:
    """A parsed note, whose links and embeds are still mentions."""

    def __init__(self, draft: Draft, vault: Vault) -> None:
        # A vault is often published as a site, and then has a site's mark-up too.
        source = without_hidden(without_leftovers(draft, vault.manuscript), vault.folder)
        source = without_extensions(without_marks(without_fences(source, vault), draft, vault))
        self._keeps_line_breaks = vault.keeps_line_breaks
        self._blocks: dict[str, Prose] = {}
        self.prose = self._shaped(vault.manuscript.markdown.whole_file(source))

    def part(self, name: str) -> tuple[str, Prose] | None:
        """The anchor and the prose of `Heading`, `Heading#Subheading` or `^block`. No name means the whole."""
        if not name:
            return "", self.prose
        if name.startswith("^"):
            anchor = BLOCK_ID + name[1:].lower()
            return (anchor, self._blocks[anchor]) if anchor in self._blocks else None
        found = None
        for title in name.split("#"):
            sections = self._sections.get(letters(title), [])
            inside = (each for each in sections if found and each[0].location.line > found[0].location.line)
            if not (found := next(inside, sections[0] if sections else None)):
                return None
        return (found[0].slug, (found[0], *found[1])) if found else None

    @cached_property
    def _sections(self) -> dict[str, list[tuple[Heading, list[Node]]]]:
        found: dict[str, list[tuple[Heading, list[Node]]]] = {}
        for siblings in (self.prose, *(node.children for node in walk(self.prose))):
            above: list[tuple[Heading, list[Node]]] = []
            for node in siblings:
                if isinstance(node, Heading):
                    above = [each for each in above if each[0].level < node.level]
                for _, body in above:
                    body.append(node)
                if isinstance(node, Heading):
                    above.append((node, []))
                    for name in {letters(plain_text(node.children)), letters(node.slug)}:
                        found.setdefault(name, []).append(above[-1])
        return found

    def _shaped(self, prose: Prose) -> Prose:
        shaped: list[Node] = []
        for typed in prose:
            node = _callout(typed)
            if node.children:
                node = replace(node, children=self._shaped(node.children))
            if self._keeps_line_breaks and is_element(node, "p", "li"):
                node = replace(node, children=tuple(_with_breaks(node.children)))
            ids = [name for child in node.children if (name := _block_id(child))]
            if ids and len(node.children) == 1 and shaped:
                # An id on a line of its own names the block above it.
                self._blocks.setdefault(ids[0], (shaped[-1],))
                shaped[-1:] = _anchored(shaped[-1], node.children[0])
                continue
            block = replace(node, tag="div") if isinstance(node, Element) and node.tag == "li" else node
            self._blocks |= dict.fromkeys(ids, (block,))
            shaped.append(node)
        return tuple(shaped)


def is_element(node: Node, *tags: str) -> bool:
    return isinstance(node, Element) and node.tag in tags


def _anchored(node: Node, anchor: Node) -> Prose:
    """The anchor goes among the block's first words. Before the block, it would part it from its heading."""
    if isinstance(node, Heading | Link | Mention) or not node.children:
        return node, anchor
    return (replace(node, children=(*_anchored(node.children[0], anchor), *node.children[1:])),)


def _block_id(node: Node) -> str | None:
    given = node.attributes if isinstance(node, Element) else {}
    name = given.get("data-typed-id", given.get("id", ""))
    return name.lower() if name.startswith(BLOCK_ID) else None


def letters(title: str) -> str:
    """A link cannot hold some of a heading's signs, so none of them count."""
    return re.sub(r"[\W_]", "", normalize_name(title)) or title


def _with_breaks(inlines: Prose) -> Iterator[Node]:
    for node in inlines:
        if not isinstance(node, Words) or "\n" not in node.text:
            yield node
            continue
        for line in re.finditer(r"[^\n]+|\n", node.text):
            text = node.snippet.slice(*line.span())
            at = text.location
            yield Element(location=at, tag="br") if line[0] == "\n" else Words(location=at, snippet=text)


def _callout(quote: Node) -> Node:
    """A quotation that opens with `[!kind] Title` as a box. Any other node is given back."""
    lead = quote.children[0] if is_element(quote, "blockquote") and quote.children else None
    first = lead.children[0] if lead and lead.children else None
    if not (lead and isinstance(first, Words) and (mark := _CALLOUT.match(first.text))):
        return quote
    rest = first.snippet.slice(mark.end())
    inlines = tuple(_with_breaks((Words.of(rest), *lead.children[1:])))
    end = next((place for place, node in enumerate(inlines) if is_element(node, "br")), len(inlines))
    kind = mark[1].strip().lower()
    title = inlines[:end] if plain_text(inlines[:end]) else ()
    opening = (replace(lead, children=inlines[end + 1 :]),) if inlines[end + 1 :] else ()
    body = (*opening, *quote.children[1:])
    if kind == "statblock":
        return stat_block(title, body, quote.location)
    if not body:  # All that it says is on its first line, which is then no title.
        title, body = (), (replace(lead, children=title),)
    elif not title and kind in (
        "note",
        "tip",
        "info",
        "warning",
        "caution",
        "important",
        "danger",
        "example",
    ):
        title = (words(title_from(kind), quote.location),)
    return Box(location=quote.location, kind=_BOXES.get(kind, "note"), title=title, children=body)
