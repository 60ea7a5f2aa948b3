"""Seeded random expressions, each with its meaning worked out by plain Python."""

import math
import operator
from collections import Counter
from fractions import Fraction
from itertools import product

NUMBERS = {"a": 7, "b": -3, "half": Fraction(1, 2), "debt": Fraction(-5, 2), "zero": 0, "blank": None}
ARITHMETIC = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "//": operator.floordiv,
    "%": operator.mod,
}
COMPARISONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, "==": operator.eq, "!=": operator.ne}
FUNCTIONS = {
    "floor": math.floor,
    "ceil": math.ceil,
    "abs": abs,
    "round": lambda x: int(x + Fraction(1, 2)) if x >= 0 else int(x - Fraction(1, 2)),
}


def arithmetic(rng, depth=4):
    """(text, function). The function raises TypeError or ZeroDivisionError where the text is an error."""
    if depth == 0 or rng.random() < 0.15:
        text = rng.choice([*NUMBERS, "(blank or 0)", "0.1", "2.5", *map(str, range(12))])
        value = 0 if "or" in text else NUMBERS[text] if text in NUMBERS else Fraction(text)
        return text, lambda: value
    (x, f), (y, g), (z, h) = (arithmetic(rng, depth - 1) for _ in range(3))
    symbol, test = rng.choice(list(ARITHMETIC)), rng.choice(list(COMPARISONS))
    name, n, compare = rng.choice(list(FUNCTIONS)), rng.randint(-2, 3), COMPARISONS[test]
    binary = f"({x} {symbol} {y})", lambda: ARITHMETIC[symbol](Fraction(f()), Fraction(g()))
    return rng.choice(
        [
            *[binary] * 6,
            (f"(-{x})", lambda: -f()),
            (f"({x} ** {n})", lambda: Fraction(f()) ** n),
            (f"{name}({x})", lambda: FUNCTIONS[name](+f())),
            (f"max({x}, {y})", lambda: max(f(), g())),
            (f"min([{x}, {y}, {z}])", lambda: min(f(), g(), h())),
            (f"({x} {test} {y} {test} {z})", lambda: compare(f(), g()) and compare(g(), h())),
            (f"({x} if {y} else {z})", lambda: f() if g() else h()),
            (f"({x} or {y} and not {z})", lambda: f() or (g() and not h())),
            (f"sorted([{x}, {y}, {z}])[{n}]", lambda: sorted([f(), g(), h()])[n]),
            (f"sum([{x}, {y}, {z}][{n}::-1])", lambda: sum([f(), g(), h()][n::-1])),
            (f"sum(i * {x} for i in -1..{n} if i)", lambda: sum(i * f() for i in range(-1, n + 1) if i)),
            (f"({x} in [{y}, {z}])", lambda: f() in [g(), h()]),
        ]
    )


DICE_FORMULAS = (
    "twice(r): r * r - r",
    "spread(p): highest(p) - lowest(p) + count(p, at_least=2)",
    "second(f): f[1] if len(f) > 1 else 0",
)


def _pool(rng):
    """(text, every equally likely fall, highest first)."""
    count, sides = rng.randint(0, 3), rng.choice([2, 3, 4, "F"])
    text, die = f"{count}d{sides}", [-1, 0, 1] if sides == "F" else list(range(1, sides + 1))
    if count < 3 and rng.random() < 0.3:
        text, die = f"explode({text}, depth=1)", [x + y if x == max(die) else x for x in die for y in die]
    falls = [sorted(fall, reverse=True) for fall in product(die, repeat=count)]
    while rng.random() < 0.35:
        keep = rng.randint(0, 3)
        if rng.random() < 0.5:
            text, falls = f"highest({text}, {keep})", [fall[:keep] for fall in falls]
        else:
            text, falls = f"lowest({text}, {keep})", [fall[::-1][:keep][::-1] for fall in falls]
    return text, falls


def _over(function, *tables):
    odds = Counter()
    for case in product(*(table.items() for table in tables)):
        odds[function(*(value for value, _ in case))] += math.prod(chance for _, chance in case)
    return odds


def dice(rng, depth=2):
    """(text, odds), by trying every fall of every die. The text may use DICE_FORMULAS."""
    if depth == 0:
        pool, falls = _pool(rng)
        low, high = rng.randint(0, 3), rng.randint(1, 4)
        text, score = rng.choice(
            [
                (pool, sum),
                (f"count({pool}, at_least={low})", lambda f: sum(x >= low for x in f)),
                (
                    f"count({pool}, at_least={low}, at_most={high})",
                    lambda f: sum(low <= x <= high for x in f),
                ),
                (f"count(faces({pool}), at_most={high})", lambda f: sum(x <= high for x in f)),
                (f"second(faces({pool}))", lambda f: f[1] if len(f) > 1 else 0),
                (f"spread({pool})", lambda f: sum(f[:1]) - sum(f[-1:]) + sum(x >= 2 for x in f)),
            ]
        )
        return text, {value: Fraction(n, len(falls)) for value, n in Counter(map(score, falls)).items()}
    (x, p), (y, q), (z, r) = (dice(rng, rng.randrange(depth)) for _ in range(3))
    text, function, *tables = rng.choice(
        [
            (f"({x} + {y})", operator.add, p, q),
            (f"({x} - {y} + 2)", lambda a, b: a - b + 2, p, q),
            (f"({x} * {y})", operator.mul, p, q),
            (f"({x} > {y})", operator.gt, p, q),
            (f"({x} <= {y} <= {z})", lambda a, b, c: a <= b <= c, p, q, r),
            (f"({x} if {y} > 1 else {z})", lambda a, b, c: a if b > 1 else c, p, q, r),
            (f"({x} or {y})", lambda a, b: a or b, p, q),
            (f"max({x}, {y})", max, p, q),
            (f"twice({x})", lambda a: a * a - a, p),
            (f"sum({x} for i in 1..2)", operator.add, p, p),
            (f"sum(v * v for v in [{x}, {y}] if v > 1)", lambda *vs: sum(v * v for v in vs if v > 1), p, q),
            (f"highest([{x}, {y}, {z}], 2)", lambda *vs: sum(vs) - min(vs), p, q, r),
        ]
    )
    return text, _over(function, *tables)
