"""Expands `::: if`, `::: each` and `::: character` into the prose that they print.

Chapters are expanded as they are loaded, so checks, links, the contents and `diff` see only what is printed.
Text that has a scope for each use, such as a deck's, is expanded where it is used.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import chain, groupby

from rulepress.expr import Collection, ExprError, Expression, Scope, evaluate, show, tree
from rulepress.findings import Finding, Location
from rulepress.game.rules.records import CharacterValue, FilledShape, ItemValue
from rulepress.game.rules.rows import RowValue
from rulepress.game.rules.rules import CHARACTERS, Rules
from rulepress.game.rules.scopes import RecordScope, ScopedRecord
from rulepress.game.rules.selection import holds
from rulepress.game.rules.sheets import Answer
from rulepress.game.rules.tables import Cell
from rulepress.game.text.prose import (
    Box,
    CharacterBlock,
    CharacterStats,
    Code,
    Computed,
    EachBlock,
    Element,
    Heading,
    IfBlock,
    Node,
    Prose,
    StatBlock,
    TypedTable,
    Unexpanded,
    Words,
    words,
)
from rulepress.game.text.stat_blocks import stat_block, with_subheadings
from rulepress.game.text.wording import plain_text, slugify

MAX_EXPANDED_NODES = 200_000
MAX_EXPANSION_DEPTH = 100
_BLOCK_TAGS = ("p", "ul", "ol", "dl", "div", "blockquote", "hr", "figure")


def expand(prose: Prose, scope: Scope, rules: Rules) -> Prose:
    """Prose as it prints in one scope, with no anchors of its own."""
    return Expander(rules).expand(prose, scope)


class Expander:
    """`anchor` turns a slug into an anchor that the book does not have yet."""

    def __init__(self, rules: Rules, anchor: Callable[[str], str] = lambda _: "") -> None:
        self._rules = rules
        self._anchor = anchor
        self._room = MAX_EXPANDED_NODES
        self._depth = 0
        self._under_way: set[object] = set()

    def expand(self, prose: Prose, scope: Scope) -> Prose:
        """A node that sees more than the game's names is copied, and the copy keeps its scope."""
        if scope is not self._rules:
            return self._all(prose, scope)
        if not (changing := set(filter(_changes, prose))):
            return prose
        made = (self._guarded(node, scope) if node in changing else (node,) for node in prose)
        return tuple(chain.from_iterable(made))

    def _all(self, prose: Prose, scope: Scope) -> Prose:
        return tuple(made for node in prose for made in self._guarded(node, scope))

    def _guarded(self, node: Node, scope: Scope) -> Prose:
        if self._room < 0 and scope is not self._rules:
            return ()
        room = self._room = self._room - (scope is not self._rules)
        self._depth += 1
        try:
            made = self._node(node, scope) if self._depth <= MAX_EXPANSION_DEPTH else _too_much(node)
            return _too_much(node) if self._depth == 1 and self._room < 0 <= room else made
        except ExprError as error:
            return (Unexpanded(location=node.location, fault=error.finding),)
        finally:
            self._depth -= 1

    def _node(self, node: Node, scope: Scope) -> Prose:
        if node.scope:
            return (node,)
        if isinstance(node, IfBlock):
            return self._all(node.children, scope) if holds(node.condition, scope) else ()
        if isinstance(node, EachBlock):
            return self._each(node, scope)
        if isinstance(node, CharacterBlock):
            return (self._character(node, scope),)
        if isinstance(node, Computed) and (member := self._member(node, scope)) is not None:
            return member
        if scope is self._rules and not node.children:
            return (node,)
        made = replace(
            node, children=self._all(node.children, scope), scope=None if scope is self._rules else scope
        )
        if isinstance(made, Box):
            made = replace(made, title=self._all(made.title, scope))
        if isinstance(made, StatBlock):
            made = replace(made, children=with_subheadings(made.children))
        return split_paragraph(self._named(made, scope))

    def _named(self, node: Node, scope: Scope) -> Node:
        """Each copy of a heading needs an anchor of its own."""
        if scope is self._rules:
            return node
        if isinstance(node, Heading | StatBlock):
            title = node.title if isinstance(node, StatBlock) else node.children
            is_typed = isinstance(node, Heading) and node.slug_is_typed
            slug = node.slug if is_typed else slugify(plain_text(title)) or "section"
            return replace(node, slug=slug, anchor=self._anchor(slug))
        if isinstance(node, Element) and "id" in node.attributes:
            given = {**node.attributes, "id": self._anchor(node.attributes["id"])}
            return replace(node, attributes={name: value for name, value in given.items() if value})
        return node

    def _each(self, node: EachBlock, scope: Scope) -> Prose:
        made: list[Node] = []
        for record in self._records(node, scope):
            self._room -= 1
            if self._room < 0:
                break
            inner = RecordScope(record, outer=scope)
            if node.where is None or holds(node.where, inner):
                copy = self._all(node.children, inner)
                if made and len(copy) == 1 and _is_list(made[-1]) and _is_list(copy[0]):
                    made[-1] = replace(made[-1], children=made[-1].children + copy[0].children)
                else:
                    made += copy
        return tuple(made)

    def _records(self, node: EachBlock, scope: Scope) -> Sequence[ScopedRecord]:
        items = node.items
        is_sheet = items.source in self._rules.sheets and not scope.knows(items.source)
        value = self._rules.source(items.snippet) if is_sheet else evaluate(items, scope)
        found = value.records() if isinstance(value, Collection) else value or ()
        listed = found if isinstance(found, tuple | list) else (found,)
        for each in listed:
            if not isinstance(each, ScopedRecord):
                message = f"`::: each` goes over rows, items or characters, and this gives {show(each)}"
                hint = "name a table, a sheet or a list field"
                raise ExprError(Finding("formula-error", message, items.location, hint=hint))
        return [each for each in listed if isinstance(each, ScopedRecord)]

    def _character(self, node: CharacterBlock, scope: Scope) -> StatBlock:
        character = self._rules.character(node.name) if node.name.text else _current(node, scope)
        block = self.stat_block(character, node.location)
        foot = with_subheadings(self._all(node.children, scope))
        if foot:
            foot = (Element(location=node.location, tag="hr"), *foot)
        return replace(block, children=block.children + foot, classes=block.classes + node.classes)

    def stat_block(self, character: CharacterValue, location: Location) -> StatBlock:
        """The sheet's template as this character fills it, or else the character's fields."""
        template = character.sheet.stat_block_text
        anchor, self._anchor = self._anchor, lambda _: ""
        try:
            body = self._once(character, template, character.scope, location)
        finally:
            self._anchor = anchor
        if not template:
            body = (CharacterStats(location=character.location, character=character.character.name),)
        if len(body) == 1 and isinstance(body[0], StatBlock):
            block = body[0]
        elif body and isinstance(body[0], Heading):
            block = stat_block((), body, location)
        else:
            block = StatBlock(location=location, children=with_subheadings(body))
        name = character.answers.get("name")
        title = block.title or (words(character.title, name.typed.location if name else character.location),)
        slug = slugify(character.title)
        # Two dashes leave the plain anchor to a heading of the same name.
        return replace(
            block,
            location=location,
            title=title,
            slug=slug,
            anchor=anchor(f"{slug}--stats"),
            character=character.character.name,
        )

    def _member(self, node: Computed, scope: Scope) -> Prose | None:
        """`{{ name }}` prints a field or a cell as it was written: with its Markdown, or in its format."""
        try:
            found = None if node.format else _member_named(node.expression, scope)
            return self._written(*found, node, scope) if found else None
        except ExprError:
            return None  # The check of the figure reports why.

    def _written(self, record: ScopedRecord, name: str, node: Computed, scope: Scope) -> Prose | None:
        """None if the plain value will do. `node` is what asks for it, in `scope`."""
        if isinstance(record, ItemValue) and name not in record.shape.names and record.origin:
            return self._written(record.origin, name, node, scope)
        if not _is_text(record, name) and isinstance(value := record.member(name), RowValue):
            record, name = value, value.table.key.name
        if isinstance(record, RowValue):
            column, cell = record.table.by_name[name], record.row.cells.get(name)
            given: Cell | Answer | None = cell
            style, inner = column.format.name, record.cell_scope(column)
        elif isinstance(record, FilledShape):
            member = record.shape.fields.get(name) or record.shape.derived.get(name)
            style, inner = member.format.name if member else None, record.scope_for(name)
            given = record.answers.get(name) if name in record.shape.fields else None
        else:
            return None
        if given and not all(isinstance(each, Words) for each in given.prose):
            return run_on(self._once((record, name), given.prose, inner, node.location))
        style = style or ("fraction" if given and "/" in given.typed.text else None)
        return (replace(node, format=style, scope=scope),) if style else None

    def _once(self, key: object, prose: Prose, scope: Scope, location: Location) -> Prose:
        if key in self._under_way:
            hint = "break the circle: a text or a stat block cannot print itself"
            fault = Finding("formula-cycle", "this prints the text that it stands in", location, hint=hint)
            return (Unexpanded(location=location, fault=fault),)
        self._under_way.add(key)
        try:
            return self._all(prose, scope)
        finally:
            self._under_way.discard(key)


def _member_named(expression: Expression, scope: Scope) -> tuple[ScopedRecord, str] | None:
    """The record and member that `traits` or `characters.hound.traits` names."""
    term = expression.tree
    if isinstance(term, tree.Name) and isinstance(scope, RecordScope):
        holder = scope.holder(term.name)
        return (holder, term.name) if holder else None
    if isinstance(term, tree.Member) and expression.source.startswith(CHARACTERS):
        owner = evaluate(Expression(expression.snippet.slice(term.owner.start, term.owner.end)), scope)
        field = owner.shape.fields.get(term.name) if isinstance(owner, FilledShape) else None
        return (
            (owner, term.name) if isinstance(owner, FilledShape) and field and field.type == "text" else None
        )
    return None


def _is_text(record: ScopedRecord, name: str) -> bool:
    """A text's value is not asked for: working it out would expand it again, outside this expansion's limits."""
    if isinstance(record, RowValue):
        cell = record.row.cells.get(name)
        return bool(cell and cell.prose)
    return isinstance(record, FilledShape) and name in record.answers and bool(record.answers[name].prose)


def _changes(node: Node) -> bool:
    """Whether it, or anything inside it, is to be expanded."""
    if type(node) is Words:
        return False
    if isinstance(node, Computed):
        return node.expression.source.startswith(CHARACTERS)
    inside = node.title + node.children if isinstance(node, Box) else node.children
    return isinstance(node, IfBlock | EachBlock | CharacterBlock) or any(map(_changes, inside))


def _current(node: CharacterBlock, scope: Scope) -> CharacterValue:
    """The character that a block with no name stands for."""
    for record in scope.records() if isinstance(scope, RecordScope) else ():
        found = record.origin if isinstance(record, ItemValue) else record
        if isinstance(found, CharacterValue):
            return found
    hint = "write `::: character NAME`, or put it inside `::: each SHEET`"
    raise ExprError(Finding("bad-markup", "this `::: character` names no one", node.location, hint=hint))


def _too_much(node: Node) -> Prose:
    message = (
        f"this prints more than the limit of {MAX_EXPANDED_NODES:,} pieces of text,"
        f" or nests them more than {MAX_EXPANSION_DEPTH} deep"
    )
    fault = Finding(
        "limit-exceeded", message, node.location, hint="go over fewer items, or nest fewer blocks"
    )
    return (Unexpanded(location=node.location, fault=fault),)


def _is_list(node: Node) -> bool:
    return isinstance(node, Element) and node.tag in ("ul", "ol")


def is_block(node: Node) -> bool:
    if isinstance(node, Element):
        return node.tag in _BLOCK_TAGS
    return node.block if isinstance(node, Code) else isinstance(node, Heading | Box | TypedTable)


def run_on(prose: Prose) -> Prose:
    """The first paragraph runs on in the sentence that asked for it."""
    first = prose[0] if prose else None
    is_plain = isinstance(first, Element) and first.tag == "p" and not first.attributes
    return (*prose[0].children, *prose[1:]) if is_plain else prose


def split_paragraph(node: Node) -> Prose:
    """A paragraph cannot hold the lists and paragraphs of a text that it prints, so they follow it."""
    if not (isinstance(node, Element) and node.tag == "p" and any(map(is_block, node.children))):
        return (node,)
    runs = ((apart, tuple(run)) for apart, run in groupby(node.children, is_block))
    return tuple(each for apart, run in runs for each in (run if apart else (replace(node, children=run),)))
