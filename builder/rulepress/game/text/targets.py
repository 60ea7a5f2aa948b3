"""Where links and `[[mentions]]` lead."""

import os
import re
import unicodedata
from collections import defaultdict
from functools import cached_property
from pathlib import Path
from urllib.parse import unquote

from rulepress.expr import ExprError
from rulepress.files import display_name
from rulepress.findings import Finding, Hints, Location, did_you_mean
from rulepress.game.rules.rows import RowValue, TableValue
from rulepress.game.rules.rules import Rules
from rulepress.game.rules.selection import block_rows
from rulepress.game.rules.table_matching import match_table
from rulepress.game.rules.tables import Row
from rulepress.game.text.prose import (
    Chapter,
    Element,
    EntriesBlock,
    Heading,
    Link,
    Mention,
    Node,
    Prose,
    RowsBlock,
    StatBlock,
    TableBlock,
    TermEntry,
    Words,
    walk,
)
from rulepress.game.text.terms import Glossary
from rulepress.game.text.wording import normalize_name, plain_text, slugify
from rulepress.unchanging import unchanging

_SCHEME = re.compile(r"([a-zA-Z][a-zA-Z0-9+.-]*):|//")
_SAFE_SCHEMES = {"http", "https", "mailto", None}


@unchanging(eq=False)
class Target:
    """A place in the book. `chapter` is None for one that only the reference has, or that nothing prints."""

    title: str
    anchor: str
    chapter: Chapter | None
    location: Location
    table: str | None = None
    # The table itself, and not one of its rows.
    is_table: bool = False


class Targets:
    """An index of all that links and mentions can reach. One that leads nowhere raises ExprError."""

    def __init__(
        self,
        folder: Path,
        chapters: tuple[Chapter, ...],
        reference: Prose,
        rules: Rules,
        glossary: Glossary | None = None,
    ) -> None:
        self._glossary = glossary or Glossary()
        self._terms: dict[str, Target] = {}
        self._stat_blocks: dict[str, dict[object, Target]] = defaultdict(dict)
        self._folder = folder
        self._rules = rules
        self._by_slug: dict[str, list[Target]] = defaultdict(list)
        self._by_title: dict[str, list[Target]] = defaultdict(list)
        self._by_file: dict[Path, Target] = {}
        self._homes: dict[Row, tuple[RowsBlock, Chapter]] = {}
        self._rows: dict[Row, Target] = {}
        self._table_homes: dict[str, tuple[RowsBlock, Chapter]] = {}
        self._blocks: list[tuple[RowsBlock, Chapter]] = []
        self._unread: list[Finding] = []
        self._hints = Hints()
        for chapter in chapters:
            self._add_places((chapter.heading, *chapter.body), chapter)
        self._add_places(reference, None)
        self._add_rows()

    def summary(self) -> object:
        """All that the answers owe to the chapters, as plain data. Moving text to other lines does not change it."""
        numbers = {block: number for number, (block, _) in enumerate(self._blocks)}
        stat_blocks = {name: found.values() for name, found in self._stat_blocks.items()}
        return (
            [
                {name: list(map(_described, found)) for name, found in named.items()}
                for named in (self._by_slug, self._by_title, stat_blocks)
            ],
            [(str(name), _described(each)) for name, each in (*self._by_file.items(), *self._terms.items())],
            [(block.title, chapter.slug) for block, chapter in self._blocks],
            {name: numbers[block] for name, (block, _) in self._table_homes.items()},
            {
                self._rows[row].anchor: numbers[home[0]]
                for row, home in self._homes.items()
                if row in self._rows
            },
        )

    def row_anchor(self, block: RowsBlock, row: RowValue) -> str | None:
        """The id that this block gives the row: its first entry is its home or, failing that, its first table."""
        home = self._homes.get(row.row)
        return self._rows[row.row].anchor if home and home[0] is block and row.row in self._rows else None

    def table_anchor(self, block: RowsBlock) -> str | None:
        """The id that this block gives its table: the first block with every row does or, failing that, the first."""
        home = self._table_homes.get(block.table.text)
        return self._table_target(block.table.text).anchor if home and home[0] is block else None

    def tables_called(self, name: str) -> list[str]:
        """The tables with this name or, failing that, with this title."""
        return [name] if name in self._rules.tables else self._tables_by_title.get(normalize_name(name), [])

    def rolled_table(self, node: Mention) -> TableValue | None:
        """The table that a mention in a cell rolls on. A roll table counts though a heading has its name."""
        found = self._mentioned(node.name)
        if len(found) == 1 and found[0].is_table and found[0].table:
            return self._rules.table_values[found[0].table]
        named = (self._rules.table_values[name] for name in self.tables_called(node.name))
        return None if any(each.table for each in found) else next((t for t in named if t.roll()), None)

    def mention(self, node: Mention) -> Target:
        found = self._mentioned(node.name)
        if len(found) == 1:
            return found[0]
        if not found and self._unread:
            raise ExprError(self._unread[0])  # It may well be a row of the table that could not be read.
        if not found:
            hint = (
                self._hints.closest(node.name.rpartition(":")[2], self._titles)
                or "add the heading, row or term, or drop the brackets"
            )
            message = f'no heading, table, row or term is called "{node.name}"'
            raise ExprError(Finding("unknown-name", message, node.location, hint=hint))
        picks = [_pick(target) for target in found]
        notes = tuple(f"{pick} is at {target.location}" for pick, target in zip(picks, found, strict=True))
        message = f'"{node.name}" could mean {len(found)} things'
        raise ExprError(
            Finding(
                "ambiguous-name", message, node.location, notes=notes, hint=f"pick one, such as {picks[0]}"
            )
        )

    def link(self, node: Link) -> Target | None:
        """None for an address on the web."""
        if scheme := _SCHEME.match(node.address):
            if (scheme[1] and scheme[1].lower()) in _SAFE_SCHEMES:
                return None
            raise broken_link(node, f"a link cannot use {scheme[0]}", "use an http, https or mailto address")
        path, _, slug = (unicodedata.normalize("NFC", unquote(part)) for part in node.address.partition("#"))
        return self._inner_link(node, path, slug)

    def _inner_link(self, node: Link, path: str, slug: str) -> Target:
        start = self._file_target(node, path) if path else self._by_file.get(node.location.file)
        if not slug and start:
            return start
        found = self._by_slug.get(slug.lower(), [])
        nearby = (target for target in found if start and target.location.file == start.location.file)
        if target := next(nearby, found[0] if found and not path else None):
            return target
        hint = (
            self._hints.closest(slug, self._by_slug.keys, "anchors")
            or f"put {{#{slug}}} after the heading that you mean"
        )
        raise broken_link(node, f"{path or 'the book'} has no anchor #{slug}", hint)

    def _file_target(self, node: Link, path: str) -> Target:
        starts = [] if path.startswith("/") else [node.location.file.parent]
        for start in [*starts, self._folder]:
            wanted = Path(os.path.normpath(start / path.strip("/")))
            stem = str(wanted).removesuffix(".html")
            for file in (wanted, Path(f"{stem}.md"), wanted / "index.md", wanted / "README.md"):
                if found := self._by_file.get(file) or self._by_spelling.get(_spelling(file)):
                    return found
        hint = did_you_mean(Path(path).name, [file.name for file in self._by_file])
        raise broken_link(
            node, f"{path} is not a chapter of this book", hint or "link to a chapter or a #heading"
        )

    @cached_property
    def _by_spelling(self) -> dict[str, Target]:
        return {_spelling(file): target for file, target in self._by_file.items()}

    def _titles(self) -> list[str]:
        titles = (target.title for targets in self._by_title.values() for target in targets)
        blocks = (target.title for targets in self._stat_blocks.values() for target in targets.values())
        return [*titles, *self._terms, *(table.title for table in self._rules.tables.values()), *blocks]

    @cached_property
    def _tables_by_title(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = defaultdict(list)
        for name, table in self._rules.tables.items():
            block, _ = self._table_homes.get(name, (None, None))
            for title in {
                normalize_name(name),
                normalize_name(table.title),
                normalize_name((block and block.title) or name),
            }:
                found[title].append(name)
        return found

    def _table_target(self, name: str) -> Target:
        table = self._rules.tables[name]
        block, chapter = self._table_homes.get(name, (None, None))
        title = (block and block.title) or table.title
        # The table's number keeps `Gear` apart from `gear`.
        anchor = f"{slugify(name)}--table-{list(self._rules.tables).index(name) + 1}"
        return Target(title, anchor, chapter, table.location, name, is_table=True)

    def _mentioned(self, name: str) -> list[Target]:
        if name.startswith("#"):
            return self._by_slug.get(name[1:].lower(), [])[:1]
        table, _, key = name.partition(":")
        if table.strip() in self._rules.broken:
            raise ExprError(self._rules.broken[table.strip()])
        if key and table.strip() in self._rules.tables:
            return [
                target
                for target in self._by_title.get(normalize_name(key), [])
                if target.table == table.strip()
            ]
        if found := self._by_title.get(normalize_name(name)):
            return found
        term = self._glossary.named(key if key and table.strip() == "term" else name)
        if term:
            return [self._terms[term.name]]
        wanted = key.strip() if key and table.strip() == "table" else name
        tables = [self._table_target(each) for each in self.tables_called(wanted)]
        return tables or list(self._stat_blocks.get(normalize_name(name), {}).values())

    def _add_places(self, prose: Prose, chapter: Chapter | None) -> None:
        for node in walk(prose):
            if isinstance(node, Words):
                continue
            if isinstance(node, Heading):
                target = Target(self._title(node), node.anchor, chapter, node.location)
                self._by_file.setdefault(node.location.file, target)
                for slug in {node.slug.lower(), node.anchor.lower()}:
                    self._by_slug[slug].append(target)
                if chapter:
                    self._by_title[normalize_name(target.title)].append(target)
            elif isinstance(node, StatBlock) and node.anchor and chapter:
                target = Target(self._title(node), node.anchor, chapter, node.location)
                # A character that is printed twice is at home in the first place.
                self._stat_blocks[normalize_name(target.title)].setdefault(node.character or node, target)
                for slug in {node.anchor.lower(), *(() if node.character else (node.slug.lower(),))}:
                    self._by_slug[slug].append(target)
            elif isinstance(node, RowsBlock) and chapter:
                self._blocks.append((node, chapter))
            elif isinstance(node, TermEntry) and chapter:
                self._terms[node.name] = Target(node.name, node.anchor, chapter, node.location)
                self._by_slug[node.anchor].append(self._terms[node.name])
            elif isinstance(node, Element) and (anchor := node.attributes.get("id")):
                self._by_slug[anchor.lower()].append(
                    Target(self._title(node), anchor, chapter, node.location)
                )

    def _title(self, node: Node) -> str:
        title = node.title if isinstance(node, StatBlock) else node.children
        try:
            return plain_text(title, self._rules)
        except ExprError:
            return plain_text(title)

    def _add_rows(self) -> None:
        for block, chapter in sorted(self._blocks, key=lambda pair: not isinstance(pair[0], EntriesBlock)):
            for row in self._printed_rows(block):
                self._homes.setdefault(row.row, (block, chapter))
        for block, chapter in sorted(self._blocks, key=lambda pair: pair[0].where is not None):
            if block.table.text in self._rules.tables:
                self._table_homes.setdefault(block.table.text, (block, chapter))
        for name, table in self._rules.table_values.items():
            if table.table.key.type != "text":
                continue
            for number, row in enumerate(table.rows, 1):
                home = self._homes.get(row.row)
                # Two dashes and the row's number keep this apart from any heading and any other row.
                anchor = f"{slugify(name)}--{number}-{slugify(row.title)[:40]}"
                self._rows[row.row] = Target(
                    row.title, anchor, home[1] if home else None, row.row.location, name
                )
                self._by_title[normalize_name(row.title)].append(self._rows[row.row])

    def _printed_rows(self, block: RowsBlock) -> list[RowValue]:
        if fault := self._rules.broken.get(block.table.text):
            self._unread.append(fault)
        try:
            if isinstance(block, TableBlock) and block.typed:
                return [match.row for match in match_table(block, self._rules).rows]
            return block_rows(block, self._rules)
        except ExprError:
            return []  # The check of the block reports why.


def prints_title(node: Mention, target: Target) -> bool:
    """Whether the mention is a name that is not meant for readers, such as `[[#rope]]` or `[[wild_magic]]`."""
    if node.has_label:
        return False
    is_table_name = target.is_table and normalize_name(plain_text(node.children)) != normalize_name(
        target.title
    )
    return is_table_name or node.name.startswith("#")


def _described(target: Target) -> tuple[object, ...]:
    return target.title, target.anchor, target.chapter and target.chapter.slug, str(target.location.file)


def _pick(target: Target) -> str:
    """The mention that means this target and no other."""
    if target.is_table:
        return f"[[table:{target.table}]]"
    return f"[[{target.table}:{target.title}]]" if target.table else f"[[#{target.anchor}]]"


def _spelling(file: Path) -> str:
    """As a link would name it, however the disk stores its accents."""
    return unicodedata.normalize("NFC", display_name(str(file)))


def broken_link(node: Link, message: str, hint: str) -> ExprError:
    return ExprError(Finding("broken-link", message, node.location, found=unquote(node.address), hint=hint))
