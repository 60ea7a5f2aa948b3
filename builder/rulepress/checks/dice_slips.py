"""Warns of dice that are written in a way that very likely means something else."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import filterfalse

from rulepress.checks.diagnostics import Diagnostics
from rulepress.checks.names import placed_expressions
from rulepress.checks.tracing import Subexpression, Tracer, body_of, root_of
from rulepress.expr import ExprError, Expression, Number, Roll, tree
from rulepress.expr.scope import Detail
from rulepress.expr.usage import use_of
from rulepress.findings import Finding
from rulepress.game.game import Game
from rulepress.game.rules.rules import Rules

_KEEPING_FACES = ("faces", "highest", "lowest")


def check(game: Game, diagnostics: Diagnostics) -> None:
    rules = game.rules
    roots = [body for name in rules.formulas if (formula := rules.formula(name)) for body in body_of(formula)]
    seen = {id(definition.body) for definition in rules.formulas.values()}
    for expression, inner, scope in placed_expressions(game):
        if id(expression) not in seen:
            seen.add(id(expression))
            roots += filterfalse(_only_looks_up, root_of(expression, scope, inner))
    # A book repeats its expressions, and seldom has a slip for which to find each place.
    if _slips({(root.node, root.scope, root.inner, root.formula): root for root in roots}.values(), rules):
        diagnostics.add(*_slips(roots, rules))


def slips_in(expression: Expression, rules: Rules) -> list[Finding]:
    """The warnings for one expression and the formulas that it reaches."""
    return _slips(root_of(expression, rules), rules)


def _only_looks_up(part: Subexpression) -> bool:
    """Most of a book's expressions are such as `gear["Rope"].cost`, and can neither be a slip nor cause one."""
    node = part.node
    while isinstance(node, tree.Member) or (
        isinstance(node, tree.Index) and isinstance(node.key, tree.Constant)
    ):
        node = node.owner
    return isinstance(node, tree.Name) and not part.at(node).called


def _slips(roots: Iterable[Subexpression], rules: Rules) -> list[Finding]:
    tracer = Tracer(roots, rules)
    found = list(_idle_explosions(tracer))
    # A chain such as `a + a + 3` is met again in each of its links, and is reported once.
    reported: set[Hashable] = set()
    for part in tracer.parts:
        for name, finding in (*_same_roll(part, tracer), *_separate_rolls(part, tracer)):
            if (key := (id(part.expression), finding.code, name)) not in reported:
                reported.add(key)
                found.append(finding)
    return found


def _idle_explosions(tracer: Tracer) -> Iterator[Finding]:
    """An argument may be counted in several ways, and one that sees the explosion is enough."""
    counts: dict[Hashable, list[tuple[Subexpression, Subexpression]]] = defaultdict(list)
    for count in tracer.parts:
        if count.builtin == "count" and (dice := count.given().get("dice")):
            for origin in tracer.origins(dice, _KEEPING_FACES):
                if origin.builtin == "explode" and _is_only_counted(dice):
                    reader = count.formula if any(each.parameter for each in dice.walk()) else count
                    counts[reader, origin.node].append((count, origin))
    for pairs in counts.values():
        if all(_changes_nothing(*pair, tracer) for pair in pairs):
            count, explosion = pairs[0]
            is_apart = count.expression is not explosion.expression
            yield Finding(
                "idle-explosion",
                "exploding changes nothing in this count: a die that explodes is still one die",
                explosion.expression.locate(explosion.node),
                "warning",
                notes=(f"the dice are counted at {count.expression.locate(count.node)}",) * is_apart,
                hint=f"for each explosion to add a die, write {explosion.text[:-1].rstrip(', ')}, extra=true)",
            )


def _is_only_counted(dice: Subexpression) -> bool:
    formula = dice.formula
    if not (formula and dice.parameter):
        return True
    with suppress(ExprError):
        return use_of(dice.parameter, formula.body.tree, formula.scope).sees <= {Detail.COUNTS}
    return False


def _changes_nothing(count: Subexpression, explosion: Subexpression, tracer: Tracer) -> bool:
    """Whether every face that explodes is counted, or left out, whatever is added to it."""
    bounds, given = count.given(), explosion.given()
    if "extra" in given or "dice" not in given:
        return False
    starts = _numbers(given["at_least"], tracer) if "at_least" in given else _top_faces(given["dice"], tracer)
    if "at_most" in bounds:
        limits = _numbers(bounds["at_most"], tracer)
        return bool(starts and limits) and max(limits) < min(starts)
    limits = _numbers(bounds["at_least"], tracer) if "at_least" in bounds else []
    return bool(starts and limits) and max(limits) <= min(starts)


def _numbers(part: Subexpression, tracer: Tracer, form: str = "{}") -> list[Number]:
    """Every number that it may be, or none if some cannot be told. Of a roll, the highest."""
    numbers: list[Number] = []
    for origin in tracer.origins(part):
        value = origin.value(form)
        with suppress(ExprError):
            value = list(value.odds())[-1] if isinstance(value, Roll) else value
        if not isinstance(value, int | Fraction):
            return []
        numbers.append(value)
    return numbers


def _top_faces(dice: Subexpression, tracer: Tracer) -> list[Number]:
    """The top face of the smallest die in each pool that it may be, or none if some cannot be told."""
    tops: list[list[Number]] = []
    for origin in tracer.origins(dice):
        for term in _chain(origin, "+"):
            if not isinstance(term.node, tree.Dice):
                tops.append(_numbers(term, tracer, "lowest({})"))
            elif isinstance(term.node.sides, tree.Node):
                tops.append(_numbers(term.at(term.node.sides), tracer, "d({})"))
            else:
                tops.append([int(term.node.sides)] if term.node.sides.isdecimal() else [])
    return [top for each in tops for top in each] if all(tops) else []


def _chain(part: Subexpression, *operators: str) -> list[Subexpression]:
    """The operands of `a + b + c`, or of another run of these operators."""
    waiting, operands = [part], []
    while waiting:
        each = waiting.pop()
        if isinstance(each.node, tree.Binary | tree.Logical) and each.node.operator in operators:
            waiting += each.children()[::-1]
        else:
            operands.append(each)
    return operands


def _same_roll(part: Subexpression, tracer: Tracer) -> Iterator[tuple[str, Finding]]:
    """`max(r, r)` and `r + r`, where r is an argument."""
    if not part.formula:
        return
    is_choice = part.builtin in ("max", "min", "highest", "lowest")
    if is_choice or part.builtin == "sum":
        items = part.children()
        if items and isinstance(items[0].node, tree.ListOf):
            items = items[0].children()
    else:
        items = _chain(part, "+")
    for name, times in Counter(each.parameter for each in items).items():
        if not name or times < 2:
            continue
        first, *repeats = (each for each in items if each.parameter == name)
        # A number may well be added to itself, but nobody picks the higher of one number.
        if tracer.may_be_roll(first) or (is_choice and not tracer.meanings(first)):
            mended = part.text
            for each in reversed(repeats):
                start, end = each.node.start - part.node.start, each.node.end - part.node.start
                mended = f"{mended[:start]}again({name}){mended[end:]}"
            hint = f"for a fresh roll, write {mended}" + (
                "" if is_choice else f"; to multiply one roll, {times} * {name}"
            )
            message = f"{name} is an argument, so it is rolled once, and is the same number each time here"
            is_hidden = "again" in part.formula.parameters or part.scope.knows("again")
            notes = ("this game has its own `again`, which must be renamed first",) * is_hidden
            yield (
                name,
                Finding(
                    "same-roll", message, part.expression.locate(part.node), "warning", notes=notes, hint=hint
                ),
            )


def _separate_rolls(part: Subexpression, tracer: Tracer) -> Iterator[tuple[str, Finding]]:
    """`dmg >= 7 and dmg <= 9`, and `dmg if dmg > 3 else 0`, where dmg is a named roll or a cell."""
    if isinstance(part.node, tree.Logical):
        # The very same test twice is meant as two tries.
        tests = {"".join(each.text.split()): each for each in _chain(part, "and", "or")}
        named = [each for test in tests.values() for each in _compared(test).values()]
        times = Counter(each.text for each in named)
        repeated = {each.text: each for each in named if times[each.text] > 1}
    elif isinstance(part.node, tree.Conditional):
        repeated = _compared(part.at(part.node.test))
        sides = (part.at(side) for side in (part.node.then, part.node.otherwise) if repeated)
        used = {each.text for side in sides for each in side.walk(settled=False) if _is_named(each)}
        repeated = {text: each for text, each in repeated.items() if text in used}
    else:
        return
    for text, each in repeated.items():
        if tracer.may_be_roll(each):
            message = f"{text} is rolled anew each time it is named, so these are separate rolls"
            hint = f"to look at one roll, pass {text} to a formula as its argument"
            if isinstance(part.node, tree.Logical):
                hint = f"to test one roll, write {_one_test(part, text)}, or pass {text} to a formula"
            yield (
                text,
                Finding("separate-rolls", message, part.expression.locate(part.node), "warning", hint=hint),
            )


def _is_named(part: Subexpression) -> bool:
    if isinstance(part.node, tree.Name):
        return not part.parameter and part.node.name not in part.variables
    # `table[d6].cell` plainly rolls for itself.
    return isinstance(part.node, tree.Member) and not any(
        isinstance(each.node, tree.Dice) for each in part.walk()
    )


def _compared(test: Subexpression) -> dict[str, Subexpression]:
    """The names and cells that a test compares, alone or in a sum."""
    comparisons = (each for each in test.walk(settled=False) if isinstance(each.node, tree.Comparison))
    terms = (term for each in comparisons for side in each.children() for term in _chain(side, "+", "-"))
    return {term.text: term for term in terms if _is_named(term)}


def _one_test(part: Subexpression, name: str) -> str:
    """Two tests of a name as one, with the author's own bounds where they are plain."""
    tests = [
        (each.node.operators[0], each.children()[1].text)
        for each in part.children()
        if isinstance(each.node, tree.Comparison)
        and len(each.node.operands) == 2
        and each.children()[0].text == name
    ]
    is_both = isinstance(part.node, tree.Logical) and part.node.operator == "and"
    match sorted(tests):
        case [("<" | "<=" as below, high), (">" | ">=" as above, low)] if is_both:
            return f"{low} {above.replace('>', '<')} {name} {below} {high}"
        case [("<" | "<=" as below, low), (">" | ">=" as above, high)]:
            flipped = {"<": "<=", "<=": "<", ">": "<=", ">=": "<"}
            return f"not {low} {flipped[below]} {name} {flipped[above]} {high}"
        case [("==", one), ("==", other)] if not is_both:
            return f"{name} in [{one}, {other}]"
    return f"a chain such as 7 <= {name} <= 9"
