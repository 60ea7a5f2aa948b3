"""A printed chance agrees with its roll: "5 or 6 on a d6 (33%)", or a Chance column beside the ranges."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from math import inf

from rulepress.checks.manuscript.grids import Slot
from rulepress.checks.manuscript.reading import Line, Manuscript, ManuscriptTable, normalize_signs
from rulepress.checks.manuscript.results import CheckResult
from rulepress.checks.manuscript.roll_columns import RollKey, read_key
from rulepress.checks.manuscript.roll_outcomes import Span, best_fit, spans
from rulepress.checks.manuscript.roll_tables import RollTable, roll_tables
from rulepress.checks.manuscript.typed_dice import (
    DICE,
    NOT_PLAIN,
    NUMBER,
    ROUGHLY,
    TypedDice,
    sentence_around,
    written,
)
from rulepress.findings import Finding, Location, Severity
from rulepress.game.text.languages import Language, language_for
from rulepress.game.text.numbers import ONES
from rulepress.game.text.prose import TypedCell
from rulepress.unchanging import unchanging

_COUNTS = {word: number for number, word in enumerate(ONES)} | {"twenty": 20}
_COUNT = rf"(?:\d{{1,6}}|{'|'.join(_COUNTS)})"
_FIGURE = (
    rf"(?P<roughly>{ROUGHLY} (?:an? )?|[~≈])?(?<![\w.,/+-])"
    rf"(?P<chance>(?P<percent>{NUMBER}) ?(?:%|per ?cent\b|prozent\b)"
    rf"|(?P<ways>{_COUNT})(?:(?: chances?| times?)?[- ](?:in|out of|sur|von|de cada)[- ]|/)(?P<of>{_COUNT})\b)"
)
_CHANCE = r"(?:chances?|probability|odds|likelihood|wahrscheinlichkeit|probabilité|probabilidad(?:es)?)"
_ROLLING = (
    r"(?:roll(?:ing|s)?|get(?:ting)?|scor(?:e|ing)|throw(?:ing)?|hit(?:ting)?|show(?:ing)?|com(?:e|ing) up)"
)
_RESULTS = (
    r"(?:an? )?(?:(?:roll|result|total) of )?(?:an? )?(?:natural |exactly )?"
    r"(?P<results>(?:(?:at (?:least|most)|(?:more|less) than|over|under|above|below) (?:an? )?)?(?<![\w.,/+-])"
    r"(?>\d{1,3}(?:(?: ?- ?| to |,? or (?:an? )?|, | (?:oder|ou|o) )\d{1,3}){0,5}"
    r"(?:\+| (?:or|and|oder|ou|o) (?:more|higher|better|above|over|greater|up|less|lower|below|under|fewer"
    r"|mehr|weniger|plus|moins|más|menos))?))(?![\w%])"
)
_DICE = rf"(?:an? |the |one |einem |un )?(?:single |plain )?(?P<dice>{DICE})"
_EVENTS = (
    rf"{_RESULTS} (?:on|with|using|auf|mit|sur|en|con) (?:a roll of )?{_DICE}(?: roll)?",
    rf"{_DICE}(?: (?:roll|result|total) of| rolls| shows| comes up| will roll| rolling| showing"
    rf"| and get(?:ting)?|:) {_RESULTS}",
    rf"(?<=roll ){_DICE}[^\d.]{{0,40}}?[.:;,]? (?:on|if you roll|if it shows) {_RESULTS}",
    rf"(?<=rolls ){_DICE}[^\d.]{{0,40}}?[.:;,]? on {_RESULTS}",
    r"recharge (?P<results>\d(?:-\d)?)(?P<dice>)",
)
_THAT_IS = r"(?:(?:that is|that's|which is|i\.e\.|or|soit|also),? )?(?:an? |une? |eine )?"
_CLAUSE = r"[^\d.;:()]{0,50}"
# Each says that the figure is the chance of this roll. "On a 1, there is a 50% chance of rain" does not.
_LINKS = (
    rf"EVENT(?:{_CLAUSE} ?[(\[]|, | ?[-=:] ?){_THAT_IS}{_FIGURE}(?: (?:de )?{_CHANCE}| of the time)?(?= ?[-.,;)\]]|$)",
    rf"{_FIGURE}{_CLAUSE}(?:[(\[]|{_CHANCE}[:,] |{_CHANCE} ?- ?)(?:{_ROLLING} |on )?EVENT(?= ?[-.,;)\]]|$)",
    rf"{_FIGURE}(?: {_CHANCE})? (?:of|to|that you) {_ROLLING} EVENT",
    rf"{_CHANCE} (?:of|to|that|for|de)(?: you)? (?:{_ROLLING} |obtenir |sacar )?EVENT"
    rf"(?: (?:is|are|est de|es del?)|:| =) (?:only |just |exactly )?{_FIGURE}",
    rf"EVENT(?:,? [^\W\d]+){{0,4}}? {_FIGURE} of (?:the time|(?:all )?rolls)",
    rf"EVENT,? (?:which )?(?:is|has|gives(?: you)?) (?:only |just )?(?:an? )?{_FIGURE} {_CHANCE}"
    r"(?=[.,;)]|$| (?:of|to) (?:success|succeed|happen|occur|com))",
    rf"EVENT (?:has|with) an? {_CHANCE} of {_FIGURE}",
    rf"EVENT (?:comes up|happens|occurs|succeeds) {_FIGURE}",
)
# The dice and the results stand apart in these.
_SPLIT_EVENTS = (
    rf"{_DICE},? (?:has|gives(?: you)?|you have|there is) (?:an? )?{_FIGURE} {_CHANCE} (?:of|to) {_ROLLING} {_RESULTS}",
    rf"{_DICE}, the {_CHANCE} of (?:{_ROLLING} )?{_RESULTS} (?:is|are) {_FIGURE}",
)
_IN_OTHER_WORDS = (
    rf"(?<![\w-])(?P<hits>{_COUNT})[- ]in[- ](?P<sides>{_COUNT})(?: chance)?"
    rf"(?: \(|, or ){_THAT_IS}{_FIGURE}(?: chance)?[).,]"
)
# Every branch starts with a fixed character, which makes the search several times quicker.
_HAS_FIGURE = re.compile(
    r"%|per ?cent|prozent|/(?<=\d/)\d|"
    + "|".join(
        rf"{word}(?<=[- ]{word})[- ](?:\d|t[wehr]|f[oi]|six|eight)"
        for word in ("in", "out of", "sur", "von", "cada")
    )
)
_HAS_IN = re.compile(rf"[- ](?i:in[- ]{_COUNT})")
_HAS_ROLL = re.compile(r"[dwDW][\d%]|echarge")
_MODIFIED = re.compile(
    r"\b(?:add\w*|subtract\w*|bonus\w*|modifi\w+|penalt\w+|least (?:one|once)|either|both|again|row)\b|(?<![\w+])\+\d",
    re.IGNORECASE,
)
_HEADER = re.compile(rf"\b(?:{_CHANCE}|prob|percent(?:age)?|frequency)\b|(?<![dw])%", re.IGNORECASE)
_CELL = re.compile(rf"{_FIGURE}(?: \(.*\))?", re.IGNORECASE)
_ROUGH_SLACK = 4


@unchanging()
class _Figure:
    """A printed chance, as `ways` in `of`. A percentage is exact to within `slack`."""

    text: str
    ways: Fraction
    of: int
    slack: Fraction | None

    def says(self, chance: Fraction) -> bool:
        if self.slack is not None:
            return abs(chance * 100 - self.ways) < self.slack
        if self.ways == 1 and chance:
            return abs(1 / chance - self.of) <= Fraction(1, 2)
        return abs(chance * self.of - self.ways) < Fraction(1, 2)

    def mismatch(
        self, chance: Fraction, roll: str, at: Location, severity: Severity, local: Language
    ) -> Finding:
        percent, ways = f"{written(chance * 100, local, 1)}%", chance * self.of
        share = (
            f"{ways} in {self.of}" if ways.denominator == 1 else f"{chance.numerator} in {chance.denominator}"
        )
        expected = percent if self.slack else share
        message = f"the text says {self.text}, and the chance of {roll} is {expected}"
        hint = f"write {expected}, or correct the roll"
        return Finding(
            "chance-mismatch", message, at, severity, found=self.text, expected=expected, hint=hint
        )


def check(manuscript: Manuscript) -> Iterator[CheckResult]:
    local = language_for(manuscript.language)
    for line in manuscript.lines:
        if _HAS_FIGURE.search(line.text):
            yield from _in_prose(line, local)
    if cells := dict(pair for table in manuscript.tables for pair in _chance_cells(table)):
        for table in roll_tables(manuscript.tables):
            yield from _in_table(table, cells, local)


def _count(text: str) -> int:
    return int(text) if text.isdigit() else _COUNTS[text.lower()]


def _figure(match: re.Match[str], local: Language) -> _Figure | None:
    if not match["percent"]:
        ways, of = _count(match["ways"]), _count(match["of"])
        return _Figure(match["chance"], Fraction(ways), of, None) if ways <= of > 0 else None
    if not (read := local.read_digits(match["percent"])):
        return None
    slack = Fraction(_ROUGH_SLACK) if match["roughly"] else Fraction(1, 10 ** read[1])
    return _Figure(match["chance"], Fraction(read[0]), 100, slack)


def _chance(odds: Mapping[int, Fraction], held: Sequence[Span]) -> Fraction:
    return sum((each for roll, each in odds.items() if any(a <= roll <= b for a, b in held)), Fraction())


def _wordings(text: str) -> Iterator[str]:
    """Only those that may apply, as all of them would be slow to compile."""
    if _HAS_ROLL.search(text):
        for event in (each for each in _EVENTS if re.search(each, text, re.IGNORECASE)):
            yield from (link.replace("EVENT", event) for link in _LINKS)
        yield from _SPLIT_EVENTS
    if _HAS_IN.search(text):
        yield _IN_OTHER_WORDS


def _in_prose(line: Line, local: Language) -> Iterator[CheckResult]:
    """Always a warning, since a game may have a rule elsewhere that changes its rolls."""
    matches = (
        match for each in _wordings(line.text) for match in re.finditer(each, line.text, re.IGNORECASE)
    )
    for match in {match.start("chance"): match for match in matches}.values():
        sentence = match[0].join(sentence_around(line.text, *match.span()))
        figure, (roll, chances) = _figure(match, local), _event(match)
        if not (figure and chances) or NOT_PLAIN.search(re.sub(r"(?i)\bcrit\w*", "", sentence)):
            continue
        if any(map(figure.says, chances)):
            yield CheckResult(1, line.places(*match.span()))
        elif not _MODIFIED.search(re.sub(DICE, "", sentence)):
            finding = figure.mismatch(chances[0], roll, line.locate(*match.span("chance")), "warning", local)
            yield CheckResult(1, line.places(*match.span()), (finding,))


def _event(match: re.Match[str]) -> tuple[str, list[Fraction]]:
    """The roll in words, and the chances that it may have, the likeliest meaning first."""
    if "hits" in match.re.groupindex:
        hits, sides = _count(match["hits"]), _count(match["sides"])
        return f"{hits} in {sides}", [Fraction(hits, sides)] if hits <= sides > 0 else []
    name = match["dice"] or "d6"
    dice, ranges = TypedDice.of(name), read_key(re.sub(r"\ban? ", "", match["results"]))
    if not ranges or dice.dice[0][1] in (66, 666):
        return "", []
    held = ranges.with_top_face(dice.span[1]).spans if dice.span[0] == 1 else ranges.spans
    chances = [_chance(dice.odds(), held)]
    count, sides = dice.dice[0]
    # "2 on a d6" may be short for 2 or less.
    if count == 1 and ranges.single:
        chances.append(_chance(dice.odds(), [(-inf, ranges.single)]))
    # "A 6 on 3d6" may be a pool, in which any one die will do.
    if 1 < count < 20 and (single := _chance(TypedDice(((1, sides),), 0, 1).odds(), held)):
        chances.append(1 - (1 - single) ** count)
    return f"{match['results']} on {name}", chances if chances[0] else []


def _chance_cells(table: ManuscriptTable) -> Iterator[tuple[TypedCell, Slot]]:
    """Each cell, with the nearest one after it that stands under a header such as "Chance"."""
    for grid in (table.grid, table.grid.turned()) if table.grid.width else ():
        columns = [at for at, slot in enumerate(grid.rows[0]) if _HEADER.search(slot.text)]
        for row in grid.rows[1:] if columns else ():
            for at, slot in enumerate(row):
                beside = row[next((column for column in columns if column > at), columns[-1])]
                if slot.cell and beside is not slot:
                    yield slot.cell, beside


def _odds(table: RollTable, outcomes: Sequence[int]) -> Mapping[int, Fraction]:
    """Dice that are read as digits, as d66 is, give each outcome equally often."""
    named = re.fullmatch(DICE, normalize_signs(table.die.name), re.IGNORECASE)
    summed = TypedDice.of(named[0]).odds() if named else {}
    return summed if set(summed) == set(outcomes) else dict.fromkeys(outcomes, Fraction(1, len(outcomes)))


def _in_table(table: RollTable, cells: Mapping[TypedCell, Slot], local: Language) -> Iterator[CheckResult]:
    rows: list[tuple[RollKey, Location, _Figure]] = []
    for key in table.keys:
        if key.ranges and key.slot.cell and (slot := cells.get(key.slot.cell)) and slot.cell:
            match = _CELL.fullmatch(slot.text) or _CELL.fullmatch(f"{slot.text}%")
            if match and (figure := _figure(match, local)):
                rows.append((key, slot.cell.location, replace(figure, text=slot.text)))
    if len(rows) < 2:
        return
    outcomes = best_fit(table.die, table.keys).outcomes
    odds, held = _odds(table, outcomes), [spans(key, outcomes) for key, _, _ in rows]
    readings = {
        "": held,
        " or more": [[(each[0][0], inf)] for each in held],
        " or less": [[(-inf, each[-1][1])] for each in held],
    }
    chances = {words: [_chance(odds, each) for each in reading] for words, reading in readings.items()}
    wrong = {
        words: [(*row, chance) for row, chance in zip(rows, found, strict=True) if not row[2].says(chance)]
        for words, found in chances.items()
    }
    words = min(wrong, key=lambda each: len(wrong[each]))
    # A column that mostly differs is the chance of something else, unless it shares out a whole.
    is_whole = not words and sum(figure.ways / figure.of for _, _, figure in rows) == 1
    if len(wrong[words]) * 2 > len(rows) and not (is_whole and len(wrong[words]) == 2 < len(rows)):
        return
    findings = []
    for key, at, figure, chance in wrong[words]:
        is_rounded = abs(figure.ways / figure.of - chance) * 100 < _ROUGH_SLACK
        is_sure = len(wrong[words]) * 3 <= len(rows) and not (is_rounded or table.die.is_open)
        roll = f"{key.slot.text}{words} on {table.die.name}"
        findings.append(figure.mismatch(chance, roll, at, "error" if is_sure else "warning", local))
    yield CheckResult(len(rows), tuple(at for _, at, _ in rows), tuple(findings))
