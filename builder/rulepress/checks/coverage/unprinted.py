"""The rules that the book never prints, and the values that it uses only once."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping

from rulepress.checks.passages import character_texts, sections
from rulepress.expr import ExprError, Expression
from rulepress.findings import Location
from rulepress.game.game import Game
from rulepress.game.rules.rows import RowValue
from rulepress.game.rules.rules import Definition, NamedValue, Rules
from rulepress.game.rules.scopes import RecordScope
from rulepress.game.rules.sheets import Shape
from rulepress.game.rules.tables import Table
from rulepress.game.text.prose import Prose, RowsBlock, expressions_of, walk
from rulepress.unchanging import unchanging

Inner = frozenset[str]


@unchanging()
class UnprintedRule:
    """A rule that the book never prints. It is `used` if a sheet or a printed rule depends on it."""

    kind: str
    name: str
    location: Location
    used: bool


def unprinted(game: Game) -> list[UnprintedRule]:
    """A reader must be told a value or a table. Of a formula it is enough to print a result.

    An edition leaves rules out on purpose, so it lists only those that the full book lacks too.
    """
    rules = game.rules
    named = _reached(_in_text(game), lambda name: _in_cells(name, rules))
    behind_text = _reached(named, lambda name: _used_by(name, rules))
    used = _reached((*named, *_in_workings(game)), lambda name: _used_by(name, rules))
    kinds: tuple[tuple[str, Mapping[str, NamedValue | Definition | Table], set[str]], ...] = (
        ("value", rules.values, named),
        ("formula", rules.formulas, behind_text),
        ("table", rules.tables, named),
    )
    found = (
        UnprintedRule(kind, name, rule.location, name in used)
        for kind, defined, printed in kinds
        for name, rule in defined.items()
        if name not in printed and game.owns(rule.location)
    )
    if game.full:
        lacking = {rule.name for rule in unprinted(game.full)}
        found = (rule for rule in found if rule.name in lacking)
    return sorted(found, key=lambda rule: rule.location)


def used_once(game: Game) -> set[str]:
    """The values that only one place names, in all the text, rules, sheets and cards."""
    rules = game.rules
    uses = Counter((*_in_text(game), *_in_workings(game)))
    for name in (*rules.formulas, *rules.tables):
        uses.update(_used_by(name, rules))
    return {name for name in rules.values if uses[name] == 1}


def _reached(first: Iterable[str], following: Callable[[str], Iterable[str]]) -> set[str]:
    reached: set[str] = set()
    pending = list(first)
    while pending:
        if (name := pending.pop()) not in reached:
            reached.add(name)
            pending += following(name)
    return reached


def _in_text(game: Game) -> Iterator[str]:
    rules = game.rules
    for prose in game.documents():
        yield from _in_prose(prose, frozenset(), rules)
    for sheet in rules.sheets.values():
        for section in sections(sheet.layout):
            yield from _in_prose(section.text, frozenset(), rules)
        yield from _in_prose(sheet.stat_block_text, frozenset(sheet.names), rules)
    for prose in character_texts(game):
        yield from _in_prose(prose, frozenset(), rules)
    for deck in game.decks.values():
        source = deck.source.text if deck.source else ""
        yield source
        yield from _in_prose((*deck.subtitle, *deck.text, *(deck.back or ())), _members(source, rules), rules)


def _in_cells(name: str, rules: Rules) -> Iterator[str]:
    """What a table prints in its note and its text."""
    if table := rules.tables.get(name):
        yield from _in_prose(table.note, frozenset(), rules)
        for row in table.rows:
            for column, cell in row.cells.items():
                yield from _in_prose(cell.prose, frozenset(table.by_name) - {column}, rules)


def _in_workings(game: Game) -> Iterator[str]:
    rules = game.rules
    for sheet in rules.sheets.values():
        inner = frozenset(sheet.names)
        yield from _in_shape(sheet, inner, rules)
        for section in sections(sheet.layout):
            yield from _free((placed.boxes for placed in section.placements), inner)
    for deck in game.decks.values():
        yield from _free((deck.where, deck.copies), _members(deck.source.text if deck.source else "", rules))


def _used_by(name: str, rules: Rules) -> Iterator[str]:
    if formula := rules.formulas.get(name):
        yield from _free((formula.body,), frozenset(formula.parameters))
        yield from _free(formula.defaults.values(), frozenset())
    elif table := rules.tables.get(name):
        yield from _in_table(table, rules)


def _in_table(table: Table, rules: Rules) -> Iterator[str]:
    yield from _in_prose(table.note, frozenset(), rules)
    yield from _free(table.key_lists, frozenset())
    names = frozenset({*table.by_name, table.across_name or ""})
    for column in table.columns:
        inner = names - {column.name}
        yield from [column.source.text] if column.source else []
        yield from _free((column.formula,), inner)
        yield from _free((column.roll,), frozenset())
        for row in table.rows:
            if cell := row.cells.get(column.name):
                yield from _free((cell.expression,), inner)
                yield from _in_prose(cell.prose, inner, rules)


def _in_shape(shape: Shape, inner: Inner, rules: Rules) -> Iterator[str]:
    for derived in (*shape.derived.values(), *shape.rolls.values()):
        yield from _free((derived.formula,), inner - {derived.name})
    for requirement in shape.requires:
        yield from _free((requirement.rule,), inner)
        yield from _in_prose(requirement.message, inner, rules)
    for field in shape.fields.values():
        yield from _free((field.default, field.low, field.high, field.roll), inner - {field.name})
        yield from [field.source.text] if field.source else []
        inside = inner | {*rules.source_names(field), *field.item.names}
        yield from _free((field.where,), inside)
        yield from _in_shape(field.item, inside, rules)


def _in_prose(prose: Prose, inner: Inner, rules: Rules) -> Iterator[str]:
    for node in walk(prose):
        members = set()
        if isinstance(node.scope, RecordScope) and expressions_of(node):
            records = list(node.scope.records())
            members = {name for record in records for name in record.names()}
            yield from (record.table.name for record in records if isinstance(record, RowValue))
        yield from _free(expressions_of(node), inner | members)
        if isinstance(node, RowsBlock):
            yield node.table.text
            yield from _free((node.where,), _members(node.table.text, rules))


def _members(source: str, rules: Rules) -> Inner:
    if sheet := rules.sheets.get(source):
        return frozenset(sheet.names)
    return frozenset(rules.tables[source].by_name if source in rules.tables else ())


def _free(expressions: Iterable[Expression | None], inner: Inner) -> Iterator[str]:
    """The game's names in these expressions. An inner name hides one, except where it is called."""
    for expression in expressions:
        try:
            uses = expression.names() if expression else ()
        except ExprError:
            continue  # The check of names reports why.
        yield from (use.name for use in uses if use.call or use.name not in inner)
