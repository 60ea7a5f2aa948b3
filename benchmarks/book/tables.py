"""Five kinds of table, each with true claims about it. Their values are worked out here, not by rulepress."""

import itertools
import math
import random
from dataclasses import dataclass
from fractions import Fraction

from benchmarks.book.prose import Prose

FORMULAS = {
    "hits(dice, need)": "count((dice)d6, at_least=need)",
    "rank_cost(rank, step)": "step * rank * (rank + 1) / 2",
}


@dataclass(frozen=True)
class Table:
    name: str
    definition: dict[str, object]
    claims: list[str]
    """Sentences that hold one claim each."""
    keys: tuple[str, ...] = ()
    block: str = "table"


def make_table(number: int, chance: random.Random, prose: Prose) -> Table:
    kinds = (_goods, _events, _odds, _talents, _ranks)
    return kinds[number % len(kinds)](f"table_{number + 1}", chance, prose)


def _goods(name: str, chance: random.Random, prose: Prose) -> Table:
    rows, claims = [], []
    for _ in range(chance.randint(5, 14)):
        item, cost = prose.unique("{quality} {thing}", "{name} {thing}"), chance.randint(4, 90)
        rows.append({"name": item, "cost": cost, "slots": chance.randint(1, 4)})
        row = f'{name}["{item}"]'
        claims.append(f"The [[{item}]] costs [{cost}]{{= {row}.cost}} marks.")
        claims.append(f"A dealer pays [{cost // 2}]{{= {row}.resale}} marks for a used {item}.")
    columns = {
        "name": "Item",
        "cost": "Cost",
        "slots": "Slots",
        "resale": {"title": "Resale", "formula": "cost // 2"},
    }
    definition: dict[str, object] = {
        "title": prose.unique("Goods of {name}"),
        "columns": columns,
        "rows": rows,
    }
    return Table(name, definition, claims, _keys(rows))


def _events(name: str, chance: random.Random, prose: Prose) -> Table:
    roll, dice, sides = chance.choice([("2d6", 2, 6), ("3d6", 3, 6), ("d20", 1, 20), ("d100", 1, 100)])
    totals = [sum(faces) for faces in itertools.product(range(1, sides + 1), repeat=dice)]
    cuts = sorted(chance.sample(range(dice + 1, dice * sides + 1), chance.randint(4, 8)))
    rows, claims = [], []
    for low, after in itertools.pairwise([dice, *cuts, dice * sides + 1]):
        event = prose.fill("The {quality} {person} {deed}")
        rows.append({"roll": f"{low}-{after - 1}" if after - low > 1 else str(low), "event": f"{event}."})
        share = _percent(Fraction(sum(low <= total < after for total in totals), len(totals)))
        claims.append(f"{event} on [{share}]{{= chance({low} <= {roll} < {after})}} of days.")
    title, columns = prose.unique("Events near {name}"), {"roll": roll, "event": "Event"}
    return Table(name, {"title": title, "roll": roll, "columns": columns, "rows": rows}, claims)


def _odds(name: str, chance: random.Random, prose: Prose) -> Table:
    need, most = chance.randint(4, 6), chance.randint(5, 9)
    hit = Fraction(7 - need, 6)
    columns: dict[str, object] = {"dice": "Dice"}
    claims = []
    for least, word in enumerate(("One", "Two", "Three"), 1):
        formula = f"chance(hits(dice, {need}) >= {least})"
        columns[word.lower()] = {"title": f"{word} or more", "formula": formula, "format": "percent"}
        for dice in range(3, most + 1):
            ways = (math.comb(dice, n) * hit**n * (1 - hit) ** (dice - n) for n in range(least, dice + 1))
            claim = f"[{_percent(sum(ways, Fraction()))}]{{= chance(hits({dice}, {need}) >= {least})}}"
            claims.append(f"Here a pool of {dice} dice scores {word.lower()} or more {claim} of the time.")
    title = prose.unique("Odds at {name}")
    return Table(name, {"title": title, "columns": columns, "rows": {"dice": f"3..{most}"}}, claims)


def _talents(name: str, chance: random.Random, prose: Prose) -> Table:
    rows, claims = [], []
    for _ in range(chance.randint(3, 6)):
        talent, cost = prose.unique("{quality} {trait}", "{person}’s {trait}"), chance.randint(2, 9)
        rows.append({"name": talent, "cost": cost, "text": " ".join(prose.sentences(2))})
        claims.append(f'Learning [[{talent}]] takes [{cost}]{{= {name}["{talent}"].cost}} weeks.')
    title, columns = prose.unique("Talents of {name}"), {"name": "Talent", "cost": "Weeks", "text": "Effect"}
    return Table(name, {"title": title, "columns": columns, "rows": rows}, claims, _keys(rows), "entries")


def _ranks(name: str, chance: random.Random, prose: Prose) -> Table:
    step, top = chance.randint(2, 12), chance.randint(6, 12)
    columns = {
        "rank": "Rank",
        "cost": {"title": "Experience", "formula": f"rank_cost(rank, {step})"},
        "bonus": {"title": "Bonus", "formula": "ceil(rank / 3)", "format": "signed"},
    }
    claims = [
        f"Rank {rank} in this guild takes [{step * sum(range(rank + 1))}]{{= {name}[{rank}].cost}} experience."
        for rank in range(1, top + 1)
    ]
    title = prose.unique("The guild of {name}")
    return Table(name, {"title": title, "columns": columns, "rows": {"rank": f"1..{top}"}}, claims)


def _keys(rows: list[dict[str, object]]) -> tuple[str, ...]:
    return tuple(str(row["name"]) for row in rows)


def _percent(share: Fraction) -> str:
    tenths = math.floor(share * 1000 + Fraction(1, 2))
    return f"{tenths // 10}.{tenths % 10}%"
