"""A sheet's script can work out the odds that its formulas ask for.

The script tries every fall of the dice, with numbers below 2⁵³. Formulas are followed for each sample character,
and for one whose numbers are at the top of their ranges.
"""

from collections.abc import Hashable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from math import comb, prod

from rulepress.checks.diagnostics import Diagnostics
from rulepress.expr import (
    Collection,
    ExprError,
    Expression,
    Formula,
    Record,
    Roll,
    Scope,
    Value,
    evaluate,
    show,
    tree,
)
from rulepress.expr.constant_odds import (
    MAX_WHOLE,
    ODDS_FUNCTIONS,
    ConstantOdds,
    evaluate_node,
    free_names,
    is_long,
    parameter_uses,
    shares_faces,
)
from rulepress.expr.die import StandardDie
from rulepress.expr.limits import within_limits
from rulepress.findings import Finding
from rulepress.game.game import Game
from rulepress.game.rules.records import CharacterValue, FilledShape
from rulepress.game.rules.rules import Rules
from rulepress.game.rules.scopes import Bindings
from rulepress.game.rules.sheets import Answer, Character, Shape, Sheet
from rulepress.snippet import Snippet
from rulepress.unchanging import unchanging

# The script has 2,000,000 steps, and one fall of the dice takes about this many for each die that it looks at.
_MAX_STEPS, _STEPS_PER_DIE = 2_000_000, 12
_MAX_CALL_DEPTH, _MAX_NODES = 25, 20_000
_HINT = (
    "put these odds in a table, with a row for each case and a `formula` column, and look them up: "
    "the build works a table out"
)


def check(game: Game, diagnostics: Diagnostics) -> None:
    figures = ConstantOdds(game.rules)
    for sheet in game.rules.sheets.values():
        found: dict[Hashable, Finding] = {}
        samples = [each for each in game.rules.sample_characters.records() if each.sheet is sheet]
        for character in (_strongest(sheet, game.rules), *samples):
            for expression, scope in chain(
                _formulas(sheet, character, character.scope),
                _cells(sheet, character.scope, game.rules, set()),
            ):
                # Other checks report a formula that fails.
                with suppress(ExprError):
                    if not figures.takes_odds(expression.tree):
                        continue
                    for finding in _CostEstimator(game.rules, figures).findings(expression, scope):
                        found.setdefault(finding.location, finding)
        diagnostics.add(*found.values())


def _strongest(sheet: Sheet, rules: Rules) -> CharacterValue:
    """A character whose numbers are at the top of their ranges."""
    answers: dict[str, Answer] = {}

    def character() -> CharacterValue:
        typed = Character(name=sheet.name, sheet=sheet, location=sheet.location, answers=dict(answers))
        return CharacterValue(typed, rules)

    for name, field in sheet.fields.items():
        if field.type == "number" and field.high:
            with suppress(ExprError):
                top = evaluate(field.high, character().scope_for(name))
                answers[name] = Answer(typed=Snippet.at(show(top), field.location), value=top)
    return character()


def _formulas(shape: Shape, record: FilledShape | None, outer: Scope) -> Iterator[tuple[Expression, Scope]]:
    """With no record, the shape's own names are unknown."""
    for each in (*shape.derived.values(), *shape.rolls.values()):
        yield each.formula, record.scope_for(each.name) if record else outer
    yield from ((requirement.rule, outer) for requirement in shape.requires)
    for field in shape.fields.values():
        yield from ((each, outer) for each in (field.default, field.low, field.high, field.roll) if each)
        yield from _formulas(field.item, None, outer)
        if record and field.type == "list":
            with suppress(ExprError):
                for item in record.items(field):
                    yield from _formulas(field.item, item, item.scope)


def _cells(shape: Shape, holder: Scope, rules: Rules, around: set[str]) -> Iterator[tuple[Expression, Scope]]:
    """The formulas in tables that read the character who holds their row. The build works out the others."""
    around = {*around, *shape.names}
    for field in shape.fields.values():
        yield from _cells(field.item, holder, rules, around)
        table = rules.table_values.get(field.source.text) if field.source else None
        if table is None:
            continue
        own = {*around, *field.item.names} - {*table.table.by_name}
        for row in table.rows:
            for column in row.table.columns:
                cell = row.row.cells.get(column.name)
                formula = column.formula or (cell.expression if cell and not cell.fault else None)
                if formula and _reads_any(formula, own):
                    yield formula, row.within(holder).cell_scope(column)


def _reads_any(formula: Expression, names: set[str]) -> bool:
    with suppress(ExprError):
        return any(use.name in names for use in formula.names())
    return False


class _TooCostly(Exception):
    """Raised for odds that a sheet's script cannot work out. Its argument says why."""


@unchanging()
class _Size:
    """The cost of some dice: the `falls` that are tried, the equally likely `cases`, the `dice` in a fall."""

    falls: int = 1
    cases: int = 1
    dice: int = 0

    def __mul__(self, other: "_Size") -> "_Size":
        return _Size(self.falls * other.falls, self.cases * other.cases, self.dice + other.dice)


@unchanging()
class _Context:
    """Where a node stands. Its dice are `summed` if only their total or their count of hits is read."""

    expression: Expression
    scope: Scope
    in_odds: bool = False
    summed: bool = True
    counted: bool = False
    # Its dice are rolled anew, though they may have been read before.
    repeats: bool = False
    calls: tuple[Hashable, ...] = ()


class _CostEstimator:
    """A walk of one formula, through all that it calls, which finds the odds that cost too much."""

    def __init__(self, rules: Rules, figures: ConstantOdds) -> None:
        self._rules, self._figures = rules, figures
        self._found: list[Finding] = []
        self._nodes = 0
        # The argument that each parameter of a call stands for.
        self._arguments: dict[Scope, dict[str, tuple[tree.Node, _Context]]] = {}
        self._read: set[tuple[Scope, str]] = set()
        self._shared: set[tuple[Scope, str]] = set()

    def findings(self, expression: Expression, scope: Scope) -> list[Finding]:
        self._asker = expression
        self._visit(expression.tree, _Context(expression, scope))
        return self._found

    def _visit(self, node: tree.Node, site: _Context) -> _Size:
        self._nodes += 1
        if self._nodes > _MAX_NODES or self._figure(node, site) is not None:
            return _Size()
        match node:
            case tree.Name() | tree.Call() if formula := site.scope.formula(node.name):
                return self._call(node, formula, site)
            case tree.Name() if site.in_odds:
                return self._name(node, site)
            case tree.Call() if node.name in ODDS_FUNCTIONS:
                self._odds(node, site)
                return _Size()
            case tree.Call() if site.in_odds and node.arguments:
                return self._builtin(node, site)
            case tree.Dice() if site.in_odds:
                return self._dice(node, site) * self._all(node, site)
            case tree.Loop() if site.in_odds:
                rounds = min(len(_faces(self._value(node.source, site))) or 1, 100)
                return prod([self._visit(node.body, site)] * rounds, start=self._visit(node.source, site))
            case tree.Conditional():
                return self._visit(node.test, site) * self._branches(node, site)
            case tree.Binary() if any(is_long(self._figure(each, site)) for each in node.children()):
                self._warn(node, site, "it calculates with odds that are not exact, or have too many digits")
        return self._all(node, site)

    def _all(self, node: tree.Node, site: _Context) -> _Size:
        size = _Size()
        for child in node.children():
            size *= self._visit(child, site)
        return size

    def _figure(self, node: tree.Node, site: _Context) -> Value:
        """What the build works out for the script."""
        figure = self._figures.of(site.expression, node)
        arguments = self._arguments.get(site.scope, ())
        with suppress(ExprError):
            if figure is not None and all(
                name not in arguments and site.scope.find(name) is self._rules.find(name)
                for name in free_names(node)
            ):
                return figure
        return None

    def _value(self, node: tree.Node, site: _Context) -> Value:
        """None if it cannot be known."""
        try:
            return evaluate_node(site.expression, node, site.scope)
        except ExprError:
            return None

    def _odds(self, node: tree.Call, site: _Context) -> None:
        try:
            self._read.clear()
            size = self._all(node, replace(site, in_odds=True, summed=True, counted=False))
            if size.falls * (size.dice + 2) * _STEPS_PER_DIE > _MAX_STEPS:
                raise _TooCostly("its dice can fall in too many ways")
            if size.cases > MAX_WHOLE or is_long(self._value(node, site)):
                raise _TooCostly("its odds have too many digits")
        except _TooCostly as reason:
            self._warn(node, site, str(reason))

    def _warn(self, node: tree.Node, site: _Context, reason: str) -> None:
        place = site.expression.locate(node)
        is_own = site.expression is self._asker
        message = f"a web or PDF sheet cannot work this out, and leaves it blank: {reason}"
        notes = () if is_own else (f"the odds are taken at {place}",)
        location = place if is_own else self._asker.location
        self._found.append(Finding("sheet-odds", message, location, "warning", notes=notes, hint=_HINT))

    def _branches(self, node: tree.Conditional, site: _Context) -> _Size:
        test = self._value(node.test, site) if site.in_odds or site.calls else None
        taken = (
            [node.then if test else node.otherwise] if isinstance(test, bool) else [node.then, node.otherwise]
        )
        return max((self._visit(each, site) for each in taken), key=lambda size: size.falls)

    def _call(self, node: tree.Name | tree.Call, formula: Formula, site: _Context) -> _Size:
        given: dict[str, tuple[tree.Node, _Context]] = {}
        if isinstance(node, tree.Call):
            names = (*formula.parameters[: node.shape[0]], *node.keywords)
            given = {name: (each, site) for name, each in zip(names, node.arguments, strict=False)}
        defaults = {
            name: (each.tree, _Context(each, formula.scope)) for name, each in formula.defaults.items()
        }
        arguments = {**defaults, **given}
        values = {name: self._value(*each) for name, each in arguments.items()}
        call = (formula, *(_identity(values[name], *self._origin(*each)) for name, each in arguments.items()))
        if call in site.calls and site.in_odds:
            raise _TooCostly(f"{formula.name} can come back to itself without end")
        if not site.in_odds:
            self._all(node, site)
        if call in site.calls or len(site.calls) > _MAX_CALL_DEPTH:
            return _Size()
        scope = Bindings({name: each for name, each in values.items() if each is not None}, formula.scope)
        self._arguments[scope] = arguments
        if any(isinstance(each, Roll) for each in values.values()):
            uses = within_limits(lambda: parameter_uses(formula), lambda: formula.location)
            self._shared.update((scope, name) for name, use in uses.items() if shares_faces(use))
        inner = replace(site, expression=formula.body, scope=scope, calls=(*site.calls, call))
        return self._visit(formula.body.tree, inner)

    def _origin(self, node: tree.Node, site: _Context) -> tuple[tree.Node, _Context]:
        """The argument that was first passed, through however many formulas."""
        while isinstance(name := node.bare(), tree.Name) and name.name in self._arguments.get(site.scope, ()):
            node, site = self._arguments[site.scope][name.name]
        return node, site

    def _name(self, node: tree.Name, site: _Context) -> _Size:
        """An argument's dice are counted once, however often they are read."""
        argument = self._arguments.get(site.scope, {}).get(node.name)
        if argument is None:
            return self._member(node, site)
        key = site.scope, node.name
        if key in self._read and not site.repeats:
            return _Size()
        if not site.repeats:
            self._read.add(key)
        summed = site.summed and key not in self._shared
        where = replace(
            argument[1], in_odds=True, summed=summed, counted=site.counted and summed, repeats=site.repeats
        )
        return self._visit(argument[0], where)

    def _member(self, node: tree.Name, site: _Context) -> _Size:
        """A derived value that is a roll."""
        for sheet in self._rules.sheets.values():
            derived = sheet.derived.get(node.name)
            if derived and derived not in site.calls and site.scope not in self._arguments:
                inner = replace(site, expression=derived.formula, calls=(*site.calls, derived))
                if site.scope.knows(node.name) and isinstance(self._value(node, site), Roll | None):
                    return self._visit(derived.formula.tree, inner)
        return _Size()

    def _builtin(self, node: tree.Call, site: _Context) -> _Size:
        named = dict(zip(node.keywords, node.arguments[node.shape[0] :], strict=True))
        if node.name == "draw" and len(node.arguments) == 2:
            deck, many = (self._value(each, site) for each in node.arguments)
            kinds = len(set(_faces(deck)))
            return (
                _Size(kinds**many, 1, len(_faces(deck)) // 8) if kinds and isinstance(many, int) else _Size()
            )
        if node.name in ("highest", "lowest", "faces", "matches"):
            site = replace(site, summed=False, counted=False)
        if node.name == "again":
            site = replace(site, repeats=True)
        size = self._all(node, replace(site, counted=site.summed) if node.name == "count" else site)
        if node.name in ("count", "reroll"):
            self._check_digits(node, site)
        if node.name == "reroll" and (site.scope, getattr(node.arguments[0], "name", "")) in self._shared:
            # Some of the dice, about two in three, fall a second time.
            again = self._visit(node.arguments[0], replace(site, repeats=True))
            return size * replace(again, falls=again.falls // 4 + 1)
        if node.name != "explode":
            return size
        depth = node.arguments[1] if node.shape[0] > 1 else named.get("depth")
        if depth is None or (isinstance(depth, tree.Constant) and depth.value is None):
            raise _TooCostly("its dice explode without end")
        rounds = self._value(depth, site)
        return (
            replace(size, cases=size.cases ** (rounds + 1))
            if isinstance(rounds, int) and 0 < rounds <= 100
            else size
        )

    def _check_digits(self, node: tree.Call, site: _Context) -> None:
        with suppress(ExprError):
            if isinstance(roll := self._value(node, site), Roll) and any(map(is_long, roll.odds().values())):
                raise _TooCostly("its odds have too many digits")

    def _dice(self, node: tree.Dice, site: _Context) -> _Size:
        count = self._value(node.count, site) if node.count else 1
        faces = self._value(node.sides, site) if isinstance(node.sides, tree.Node) else _sides(node.sides)
        sides = faces if isinstance(faces, int) else len(set(_faces(faces)))
        if not isinstance(count, int) or count < 1 or sides < 1:
            return _Size()
        if count > 1_000:
            raise _TooCostly("its dice can fall in too many ways")
        if site.counted:
            # How far the chance of a hit cancels is seen from the odds of the count.
            return _Size(count + 1, 1, 1)
        if site.summed and not any(isinstance(face, Record | str) for face in _faces(faces)):
            return _Size(count * (sides - 1) + 1, sides**count, 2 + sides // 2)
        return _Size(comb(count + sides - 1, count), sides**count, count)


def _identity(value: Value, node: tree.Node, site: _Context) -> Hashable:
    """Equal for two arguments that are known to be the same."""
    return (node, site.scope) if value is None or isinstance(value, Roll) else value


def _sides(written: str) -> int:
    kind = StandardDie.written(written).kind
    return kind if isinstance(kind, int) else len(StandardDie(kind).sides().faces)


def _faces(value: Value) -> tuple[Value, ...]:
    return (
        tuple(value.records()) if isinstance(value, Collection) else value if isinstance(value, tuple) else ()
    )
