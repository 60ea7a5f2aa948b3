"""A game's rules: the one namespace of values, formulas and tables, with its sheets and characters."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import field
from functools import cached_property

from rulepress.expr import ExprError, Expression, Formula, Scope, Value
from rulepress.findings import Finding, Location, did_you_mean
from rulepress.game.rules.records import CharacterSet, CharacterValue, SourceScope
from rulepress.game.rules.rows import TableValue
from rulepress.game.rules.sheets import Character, Field, Sheet
from rulepress.game.rules.tables import Table
from rulepress.game.text.prose import Prose, is_conditional
from rulepress.snippet import Snippet
from rulepress.unchanging import unchanging

CHARACTERS = "characters"
EDITION = "edition"


@unchanging(eq=False)
class NamedValue:
    name: str
    value: Value
    location: Location


@unchanging(eq=False)
class Definition:
    """A formula as typed. `Rules` binds it to the game's names."""

    name: str
    body: Expression
    location: Location
    parameters: tuple[str, ...] = ()
    defaults: Mapping[str, Expression] = field(default_factory=dict)


@unchanging(eq=False, kw_only=True)
class Rules(SourceScope):
    """All that a game defines, and the scope in which the book's own expressions are evaluated.

    A name in `broken` could not be loaded. Using it raises its own finding again, so that
    one slip is reported once and not at every use.
    """

    language: str = "en"
    # What expressions see as `edition`, unless the game has a rule of that name.
    edition: str | None = None
    values: Mapping[str, NamedValue] = field(default_factory=dict)
    formulas: Mapping[str, Definition] = field(default_factory=dict)
    tables: Mapping[str, Table] = field(default_factory=dict)
    sheets: Mapping[str, Sheet] = field(default_factory=dict)
    characters: Mapping[str, Character] = field(default_factory=dict)
    broken: Mapping[str, Finding] = field(default_factory=dict)
    broken_characters: Mapping[str, Finding] = field(default_factory=dict)
    # The rules and sheets that come from a base, and are not amended.
    inherited: frozenset[str] = frozenset()

    def find(self, name: str) -> "Value | Formula":
        if name in self._namespace:
            return self._namespace[name]
        if name in self.broken:
            raise ExprError(self.broken[name])
        if name == CHARACTERS:
            return self.sample_characters
        if name == EDITION:
            return self.edition
        raise KeyError(name)

    def formula(self, name: str) -> Formula | None:
        found = self.find(name) if name in self.formulas or name in self.broken else None
        return found if isinstance(found, Formula) else None

    def names(self) -> Iterable[str]:
        return [*self._namespace, *self.broken, CHARACTERS, EDITION]

    def knows(self, name: str) -> bool:
        return name in self._namespace or name in self.broken or name in (CHARACTERS, EDITION)

    def defined_at(self, name: str) -> Location | None:
        found = self.values.get(name) or self.formulas.get(name) or self.tables.get(name)
        return found.location if found else None

    @cached_property
    def sample_characters(self) -> CharacterSet:
        """The sample characters."""
        filled = (CharacterValue(character, self) for character in self.characters.values())
        return CharacterSet("the set of sample characters", filled, self.broken_characters)

    def table(self, name: Snippet) -> TableValue:
        if name.text in self.tables:
            return self.table_values[name.text]
        raise self._unknown("table", name, self.tables)

    def character(self, name: Snippet) -> CharacterValue:
        if found := self.sample_characters.named(name.text):
            return found
        raise self._unknown("character", name, self.characters)

    def source(self, name: Snippet) -> TableValue | CharacterSet:
        """What `from: NAME` draws on: a table's rows, or a sheet's characters."""
        if name.text in self.tables:
            return self.table_values[name.text]
        if name.text in self.sheets:
            return self._characters_by_sheet[name.text]
        raise self._unknown("table or sheet", name, [*self.tables, *self.sheets])

    def key_name(self, listed: Field) -> str:
        """The name under which an item of this list gives its key."""
        table = self.tables.get(listed.source.text) if listed.source else None
        return table.key.name if table else "name"

    def settled(self, prose: Prose, scope: Scope) -> Prose:
        """The prose as it prints in a scope, if it has an `::: if` or an `::: each`."""
        if not is_conditional(prose):
            return prose
        from rulepress.game.rules.expansion import expand  # That module imports this one.

        return expand(prose, scope, self)

    def source_names(self, listed: Field) -> Sequence[str]:
        """The names that an item of this list takes from its row or character."""
        source = listed.source.text if listed.source else ""
        if source in self.tables:
            return list(self.tables[source].by_name)
        if source in self.sheets:
            return self.sheets[source].names
        return ["name"]

    @cached_property
    def table_values(self) -> Mapping[str, TableValue]:
        return {name: TableValue(table, self) for name, table in self.tables.items()}

    @cached_property
    def _characters_by_sheet(self) -> Mapping[str, CharacterSet]:
        everyone = self.sample_characters.records()
        return {
            name: CharacterSet(
                f"the sheet {name}",
                (c for c in everyone if c.sheet is sheet or name in c.sheet.bases),
                self.broken_characters,
            )
            for name, sheet in self.sheets.items()
        }

    @cached_property
    def _namespace(self) -> Mapping[str, "Value | Formula"]:
        formulas = {
            name: Formula(name, each.parameters, each.body, self, each.location, each.defaults)
            for name, each in self.formulas.items()
        }
        return {**{name: each.value for name, each in self.values.items()}, **formulas, **self.table_values}

    def _unknown(self, kind: str, name: Snippet, known: Iterable[str]) -> ExprError:
        if name.text in self.broken:
            return ExprError(self.broken[name.text])
        hint = did_you_mean(name.text, known) or f"known: {', '.join(list(known)[:12]) or 'none yet'}"
        return ExprError(
            Finding("unknown-name", f'there is no {kind} "{name.text}"', name.location, hint=hint)
        )
