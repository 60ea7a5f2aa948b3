"""Seeded text with the rhythm of a rulebook: sentences of many shapes, long words, and invented names."""

import random
import re

_WORDS = {
    "person": """ferryman, warden, smuggler, cartographer, magistrate, apothecary, drover, lamplighter, envoy,
        quartermaster, pilgrim, tax collector, bell-founder, falconer, glassblower, archivist, miller, scout,
        innkeeper, surveyor, mercenary, herbalist, toll keeper, shipwright, astronomer, courier, gravedigger""",
    "place": """causeway, watchtower, granary, salt marsh, customs house, quarry, monastery, aqueduct, orchard,
        harbour, foundry, library, border fort, ravine, marketplace, observatory, lighthouse, catacomb, mill,
        vineyard, stockade, caravan yard, glacier, courthouse, boatyard, hermitage, amphitheatre""",
    "thing": """ledger, lantern, compass, crossbow, cloak, signet, rope, spyglass, flask, charter, saddle, flute,
        buckler, almanac, chisel, mirror, satchel, banner, hourglass, halberd, kettle, medallion, sextant,
        tinderbox, gauntlet, manuscript, harness, whistle, crucible, ladder""",
    "quality": """weathered, reluctant, splendid, forgotten, narrow, treacherous, patient, gilded, ramshackle,
        solemn, restless, famous, crooked, formidable, modest, flooded, secretive, brittle, generous, remote,
        threadbare, meticulous, disreputable, silent, prosperous, stubborn, peculiar, frozen, loyal, battered""",
    "act": """repair, conceal, examine, bargain for, defend, recover, abandon, identify, carry off, barter away,
        dismantle, counterfeit, borrow, deliver, search for, lay claim to, sabotage, describe, safeguard""",
    "deed": """crosses the river, calls for help, breaks a promise, holds the line, takes cover, sets an ambush,
        asks a favour, loses the trail, makes camp, raises the alarm, changes sides, tends the wounded,
        gives ground, reads the weather, forces a door, pays a debt, keeps watch, spreads a rumour""",
    "trait": """courage, patience, reputation, endurance, cunning, loyalty, fortune, discipline, curiosity,
        authority, composure, resourcefulness, perception, sympathy, ambition, craftsmanship""",
    "trouble": """fatigue, suspicion, bad weather, hunger, an old feud, a broken axle, fever, darkness, debt,
        superstition, a rival’s interference, rising water, desertion, a misunderstanding, frostbite""",
    "time": """at dawn, before the next scene, after a night’s rest, during the harvest, between journeys,
        at the end of the round, in the depth of winter, on market day, while the tide is out, after dark""",
    "hedge": "usually, seldom, sometimes, nearly always, occasionally, often, rarely, generally",
}
_CHOICES = {kind: re.split(r",\s+", words) for kind, words in _WORDS.items()}
_SENTENCES = """\
When a traveller {deed}, the referee decides whether {trait} or {trait} is at stake.
The {person} of {name} will {hedge} {act} the {thing}, provided that nobody mentions {trouble}.
You may {act} the {quality} {thing} {time}, but not while an ally {deed}.
Nothing tests {trait} like {trouble}.
If the company reaches the {place} {time}, each player says what their traveller hopes to {act}.
Beyond the {quality} {place} lies {name}, where every {person} owes something to the {person}.
A failed roll never stops the story: it brings {trouble}, or costs the {thing}, or alerts the {person}.
Whoever {deed} acts first.
Treat the {place} as **{quality}** ground until someone {deed}.
“Leave the {thing} with me,” says the {person}, “and be out of {name} {time}.”
Although the {person} seems {quality}, {trait} {hedge} counts for more here than {trait} does.
Write the {thing} on your sheet, and rub it out when you {act} it.
The referee should describe {trouble} plainly, so that the players can weigh it against their {trait}.
Travellers from {name} are {hedge} {quality}; those from {name} are merely *{quality}*.
Is the {thing} worth {trouble}?
An opponent who {deed} gives up the advantage of the {place} (and any claim to the {thing}).
Most disputes over the {quality} {place} are settled {time}, by the {person} or by {trouble}.
To {act} the {thing}, say how you go about it, name the risk, and roll with your {trait}.
This rule does not apply {time}.
The road from {name} to the {place} is {quality}, {quality} and {hedge} plagued by {trouble}.
Should the {person} refuse, the company must {act} the {thing} alone—or wait until someone {deed}.
It’s {hedge} wiser to {act} the {thing} than to explain it to the {quality} {person}.""".splitlines()
_TITLES = (
    "The {quality} {place}",
    "{trait} and {trait}",
    "The {person} of {name}",
    "The road to {name}",
    "The {person}’s {thing}",
    "Trouble at the {place}",
)
_SYLLABLES = (
    "Al Bar Cal Dor El Fen Gar Hal Is Jor Kel Lor Mar Nor Os Pel Quin Ros Sel Tor Ul Var Wyn Yar",
    "a e i o an en il or um ar",
    "by dale don ford gate holm mere moor ness stead thorpe wick mouth ley",
)


class Prose:
    def __init__(self, chance: random.Random) -> None:
        self._chance = chance
        self._taken: set[str] = set()

    def fill(self, pattern: str) -> str:
        """The pattern with a word of the named kind in each pair of braces, and a capital first."""
        text = re.sub(r"\{(\w+)\}", lambda slot: self._word(slot[1]), pattern)
        return text[0].upper() + text[1:]

    def sentences(self, count: int) -> list[str]:
        return [self.fill(pattern) for pattern in self._chance.sample(_SENTENCES, count)]

    def unique(self, *patterns: str) -> str:
        """A name that nothing else in the book has, so that `[[Name]]` is never ambiguous."""
        while (name := self.fill(self._chance.choice(patterns))).casefold() in self._taken:
            pass
        self._taken.add(name.casefold())
        return name

    def title(self) -> str:
        return self.unique(*_TITLES)

    def _word(self, kind: str) -> str:
        if kind == "name":
            return "".join(self._chance.choice(part.split()) for part in _SYLLABLES)
        return self._chance.choice(_CHOICES[kind])
