"""Turns markdown-it's tokens into prose, finding again where each was typed."""

import re
from collections.abc import Collection, Iterable
from typing import Any

from markdown_it.token import Token

from rulepress.findings import Location, did_you_mean
from rulepress.game.text.prose import (
    Break,
    Code,
    Element,
    Node,
    Prose,
    TypedCell,
    TypedRow,
    TypedTable,
    Words,
    walk,
)
from rulepress.game.text.stat_blocks import labelled_line
from rulepress.snippet import Snippet
from rulepress.source.folder import GameFolder
from rulepress.source.markdown import attributes, inline_rules, limits, parser
from rulepress.source.markdown.builder import Maker, TreeBuilder
from rulepress.source.markdown.directives import BREAKS, TRANSPARENT, directive
from rulepress.source.markdown.hidden import without_hidden
from rulepress.source.markdown.inlines import add_inlines
from rulepress.source.markdown.parser import markdown_parser
from rulepress.source.markdown.resolver import Resolver
from rulepress.source.markdown.simple_inlines import simple_inlines
from rulepress.source.markdown.state import DocumentState

_COLONS_LINE = re.compile(rf"^[ \t]*{parser.COLONS.pattern}", re.MULTILINE)
# A non-breaking space after a marker would turn a heading or a list into a paragraph.
_MARKERS = re.compile(r"^[ \u00a0]*(?:(?:#+|[-*+>]|[0-9]+\.|:::+)[ \u00a0]+)+", re.MULTILINE)
_HOLDS_MARKDOWN = re.compile(r"""<[^<>]*\smarkdown\b(?!=["']?0)""")


class Document(DocumentState):
    """Reads one piece of Markdown."""

    def __init__(self, resolver: Resolver, source: Snippet, boxes: Collection[str] = ()) -> None:
        super().__init__(resolver, without_hidden(source, resolver.folder))
        self._boxes = boxes
        self._typed = source.text
        self._environment: dict[str, Any] = {}
        text = self._source.text
        self._line_starts = [0, *(match.end() for match in re.finditer("\n", text)), len(text) + 1]

    def read(self) -> Prose:
        if limits.has_too_many_marks(self._source.text, self._source.location, self.folder):
            return ()
        parser = markdown_parser(markdown=True)
        tokens: list[Token] = []
        if "\u00a0" in (text := self._source.text):
            text = _MARKERS.sub(lambda start: start[0].replace("\u00a0", " "), text)
        parser.block.parse(text, parser, self._environment, tokens)
        for index, token in enumerate(tokens):
            if token.type == "heading_open":
                self._add_heading(token, tokens[index + 1])
            elif token.type != "heading_close" and not (index and tokens[index - 1].type == "heading_open"):
                self._add_block(token)
        prose = self.footnotes.attach(self.tree.finish(), self._typed)
        if self.plain and "references" in self._environment:
            _report_undefined_links(prose, self._source.text, self._environment["references"], self.folder)
        return prose

    def read_line(self) -> Prose:
        return self.inline(self._source.strip() if self._source.text != self._typed else self._source)

    def inline(self, source: Snippet) -> Prose:
        if limits.has_too_many_marks(source.text, source.location, self.folder):
            return ()
        outer, self.tree = self.tree, TreeBuilder(source.location, self.folder, self.tree.levels)
        self._add_inlines(source)
        prose, self.tree = self.tree.finish(), outer
        return prose

    def _add_block(self, token: Token) -> None:
        if token.hidden:
            return
        if token.nesting < 0:
            self.tree.close_markdown()
        elif token.nesting > 0:
            self._open(token)
        elif token.type == "inline":
            self._add_inlines(self._content(token))
        elif token.type == "colons":
            self._add_colons(self._source.slice(*token.meta["span"]), self._locate(token))
        elif token.type == "labelled":
            label, *lines = (self._source.slice(*span) for span in token.meta["spans"])
            value = self.inline(Snippet.joined(lines).strip())
            self.tree.add(labelled_line(self.inline(label), value, self._locate(token)))
        elif token.type == "cell":
            text = self._source.slice(*token.meta["span"]).strip()
            header, align = token.tag == "th", token.meta["align"]
            self.in_pipe_table = True
            self.tree.add(
                TypedCell(location=text.location, children=self.inline(text), header=header, align=align)
            )
            self.in_pipe_table = False
        elif token.type == "html_block":
            self._add_html(self._content(token))
        elif token.type == "hr":
            self.tree.add(Element(location=self._locate(token), tag="hr"))
        else:
            self.tree.add(Code(location=self._locate(token), text=token.content, block=True))

    def _open(self, token: Token) -> None:
        at = self._locate(token)
        given = {name: str(value) for name, value in token.attrs.items()}

        def make(children: Prose) -> Prose:
            if token.type == "footnote_reference_open":
                self.footnotes.define(token.meta["label"], children, at)
                return ()
            if kind := {"table": TypedTable, "tr": TypedRow}.get(token.tag):
                return (kind(location=at, children=children),)
            return (Element(location=at, children=children, tag=token.tag, attributes=given),)

        self.tree.open("markdown", token.tag, at, make)

    def _add_heading(self, token: Token, content: Token) -> None:
        text, given = attributes.split_trailing(self._content(content))
        if not attributes.hides(given):
            heading = self.heading(int(token.tag[1]), self.inline(text), text.location, given.pop("id", None))
            self.tree.add(attributes.with_attributes(heading, given, text.location, self))

    def _open_block(self, line: Snippet) -> None:
        rest, given = attributes.split_trailing(line)
        if not rest.text:  # Pandoc's `::: {.aside title="Title"}` has no kind before its braces.
            rest, given = line, given if attributes.hides(given) else {}
        kind, make = directive(rest, self.folder, self.inline, self.plain, self._boxes)
        self.tree.open("colons", kind, line.location, self._attributed(make, given, line.location))

    def _attributed(self, make: Maker, given: dict[str, str], at: Location) -> Maker:
        def made(children: Prose) -> Node | Prose:
            if attributes.hides(given):
                return ()
            block = make(children)
            return attributes.with_attributes(block, given, at, self) if isinstance(block, Node) else block

        return made

    def _add_colons(self, line: Snippet, at: Location) -> None:
        line = line.strip()
        if line.text and line.text.split()[0].lower() in BREAKS:
            self._add_break(line)
        elif line.text:
            self._open_block(line)
        elif not (self.tree.close_colons() or self.tree.follows(Break)):
            self.folder.report(
                "bad-markup", "this `:::` closes nothing", at, "remove it, or open a block above"
            )

    def _add_break(self, line: Snippet) -> None:
        name, *rest = line.text.lower().split()
        if rest:
            message, hint = f"`::: {name}` takes nothing after it", "put the rest on a line of its own"
        elif not self.tree.only_inside(() if self.plain else TRANSPARENT):
            message, hint = f"`::: {name}` cannot stand inside another block", "move it before or after"
        else:
            self.tree.add(Break(location=line.location, kind=BREAKS[name]))
            return
        self.folder.report("bad-markup", message, line.location, hint)

    def _add_html(self, html: Snippet) -> None:
        """A block of HTML runs to a blank line, so it may have swallowed `:::` lines."""
        start, markdown = 0, self.plain and bool(_HOLDS_MARKDOWN.match(html.text))
        for match in _COLONS_LINE.finditer(html.text):
            self._add_inlines(html.slice(start, match.start()).strip(), markdown)
            self._add_colons(html.slice(*match.span(1)), html.locate(*match.span()))
            start = match.end()
        self._add_inlines(html.slice(start).strip(), markdown)

    def _add_inlines(self, source: Snippet, markdown: bool = True) -> None:
        if markdown and self.tree.has_room and (nodes := simple_inlines(source, self.folder, self.inline)):
            self.tree.add(*nodes)
            return
        parser = markdown_parser(markdown)
        state = inline_rules.PositionedState(source.text, parser, self._environment, [])
        try:
            parser.inline.tokenize(state)
        except limits.TooDeepError as error:
            self.folder.findings.append(limits.too_deep(source.locate(error.offset, error.offset + 1)))
            self.tree.add(Words.of(source))
            return
        if any(mark in source.text for mark in "*_~"):  # These rules only pair delimiters.
            for rule in parser.inline.ruler2.getRules(""):
                rule(state)
        add_inlines(state.tokens, source, self, self.inline)

    def _locate(self, token: Token) -> Location:
        if "span" in token.meta:
            start, end = token.meta["span"]
            return self._source.locate(token.meta.get("at", start), end)
        line = token.map[0] if token.map else 0
        return self._source.locate(self._line_starts[line], self._line_starts[line + 1] - 1)

    def _content(self, token: Token) -> Snippet:
        """A block's text has lost its markers and indents, so look for each of its lines in the source."""
        first, last = token.map[0] if token.map else 0, len(self._line_starts) - 2
        anchors: list[tuple[int, int, int]] = []
        offset = 0
        for number, line in enumerate(token.content.split("\n"), first):
            start, end = self._line_starts[min(number, last)], self._line_starts[min(number, last) + 1] - 1
            found = max(self._source.text.rfind(line, start, end), start)
            piece = self._source.slice(found, min(found + len(line), end))
            if piece.text == token.content:
                return piece
            anchors.extend((offset + inner, row, column) for inner, row, column in piece.anchors)
            offset += len(line) + 1
        return Snippet(token.content, self._source.file, tuple(anchors), self._source.cell)


# Not `grid[row][column]`, nor a row of boxes or tags.
_REFERENCE = re.compile(r"(?<![\w\]])\[(\w[^\[\]]+)\]\[([\w -]*)\](?!\[)")


def _report_undefined_links(prose: Prose, typed: str, labels: Iterable[str], folder: GameFolder) -> None:
    """Warns of `[text][label]` with no such label. It is no error, since the brackets may be meant."""
    for node in (each for each in walk(prose) if isinstance(each, Words)):
        for match in _REFERENCE.finditer(node.text):
            if match[0] in typed:
                label = match[2] or match[1]
                hint = did_you_mean(label, [each.lower() for each in labels]) or f"add `[{label}]: ADDRESS`"
                message = f"this file does not define the link [{label}]"
                folder.report("broken-link", message, node.snippet.locate(*match.span()), hint, "warning")
