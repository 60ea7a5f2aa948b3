"""The game's one sheet, and legal characters whose derived values are typed, and so checked."""

import random

from benchmarks.book.prose import Prose
from benchmarks.book.tables import Table

VALUES = {"base_health": 8}
_ABILITIES = ("vigour", "grace", "wits", "presence")


def make_sheet(goods: Table, talents: Table) -> dict[str, object]:
    return {
        "title": "Traveller",
        "fields": {
            "name": {"type": "text"},
            **{ability: {"type": "number", "range": "1..5"} for ability in _ABILITIES},
            "talents": {"type": "list", "from": talents.name},
            "kit": {"type": "list", "from": goods.name},
            "story": {"type": "text", "lines": 3},
        },
        "derived": {
            "health": "base_health + 2 * vigour",
            "defence": "grace + wits",
            "load": "sum(item.slots for item in kit)",
        },
        "requires": [{"rule": "load <= 12 + vigour", "message": "The kit takes {{ load }} slots."}],
    }


def make_character(goods: Table, talents: Table, chance: random.Random, prose: Prose) -> dict[str, object]:
    scores = {ability: chance.randint(1, 5) for ability in _ABILITIES}
    return {
        "sheet": "traveller",
        "name": prose.unique("{name} the {person}"),
        **scores,
        "talents": chance.sample(talents.keys, 2),
        "kit": chance.sample(goods.keys, 3),
        "story": prose.fill("Left the {place} of {name} because of {trouble}."),
        "health": VALUES["base_health"] + 2 * scores["vigour"],
        "defence": scores["grace"] + scores["wits"],
    }
