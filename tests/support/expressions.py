"""A small game for testing expressions, without files."""

from pathlib import Path

from rulepress.expr import Collection, Expression, Formula, Record, Scope, evaluate, show
from rulepress.findings import Location
from rulepress.snippet import Snippet


class Row(Record):
    def __init__(self, key, **cells):
        self._key, self.cells = key, cells

    key = property(lambda self: self._key)
    label = property(lambda self: f'the row "{self._key}"')

    def member(self, name):
        return self.cells[name]

    item = member

    def names(self):
        return self.cells


class Table(Collection):
    label = "the table"

    def __init__(self, *rows):
        self.rows = {row.key: row for row in rows}

    def records(self):
        return list(self.rows.values())

    def item(self, key):
        return self.rows[key]

    def names(self):
        return map(show, self.rows)


class Names(Scope):
    """Values, and formulas written `name(a, b=1): body`, each on its own line of rules.yaml."""

    def __init__(self, *formulas, **values):
        self.values = values
        for line, formula in enumerate(formulas, 1):
            head, body = formula.split(": ", 1)
            name, _, listed = head.rstrip(")").partition("(")
            parts = [part.strip().partition("=") for part in listed.split(",") if part]
            defaults = {part[0]: Expression.of(part[2]) for part in parts if part[2]}
            location = Location(Path("rules.yaml"), line)
            source = Expression(Snippet.at(body, Location(location.file, line, len(head) + 3)))
            values[name] = Formula(name, tuple(part[0] for part in parts), source, self, location, defaults)

    def find(self, name):
        return self.values[name]

    def names(self):
        return self.values


def value_of(text, scope=None):
    return evaluate(Expression.of(text), scope or Names())
