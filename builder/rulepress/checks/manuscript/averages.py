"""A printed average agrees with its dice: `51 (6d10+18)`."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import ceil, floor

from rulepress.checks.manuscript.reading import Line, Manuscript
from rulepress.checks.manuscript.results import MIN_SAMPLES, CheckResult, conventions
from rulepress.checks.manuscript.typed_dice import ADDED, TypedDice
from rulepress.findings import Finding
from rulepress.game.text.languages import DIGITS, Language, language_for
from rulepress.unchanging import unchanging

_POINTS = "trefferpunkte|lebenspunkte|tp|lep|lp|points? de vie|pv|puntos de (?:golpe|vida)"
_DAMAGE = "schaden|dégâts|daño"
_AVERAGE = re.compile(
    rf"(?<![\w/+#$£€])(?<!\d[.,])(?=\d)(?P<number>(?P<digits>{DIGITS})½?)"
    rf"(?P<unit> ?(?:hp|hit points|damage|pg|{_POINTS}|(?:de )?(?:{_DAMAGE})))? {{0,3}}[(\[] *"
    rf"(?P<dice>\d{{0,4}} ?[dw][1-9]\d{{0,3}}(?:(?: *[x*] *(?P<times>\d{{1,6}}))|{ADDED}*))"
    r"(?: (?:\w+ )?damage)? *[)\]]",
    re.IGNORECASE,
)
_SAYS_AMOUNT = re.compile(
    r"\b(?:hit ?points?|hp|hit|damage|dmg|average|avg|takes?|taking|deals?|dealing|regains?|heals?"
    rf"|{_POINTS}|\w*(?:{_DAMAGE})|treffer|erleidet|verursacht|heilt|(?:durch)?schnitt|touché|subit|inflige"
    r"|récupère|moyenne|impacto|recibe|sufre|recupera|promedio)\W*$",
    re.IGNORECASE,
)
_SAYS_AMOUNT_AFTER = re.compile(
    rf" (?:\w+ )?(?:damage|hit points)\b| (?:\w+ ){{0,2}}\w*(?:{_DAMAGE})\b| (?:{_POINTS})\b",
    re.IGNORECASE,
)
# In Spanish, PG are hit points and no page.
_SPANISH_POINTS = re.compile(r"\bPG\W*$", re.IGNORECASE)
# After these, the number names or counts something, and the dice only belong to it.
_LISTED = r"[ .:]*(?:\d+(?: \([^)]*\))?(?:,|,? (?:and|or|to|und|oder|bis|et|ou|à|y|o|a)) )*$"
_NEVER_AN_AMOUNT = re.compile(
    r"\b(?:levels?|lvl?|tier|rank|dc|page|pp?|pg|stufen?|grad|rang|sg|seite|niveaux?|dd|nivel(?:es)?|rango|cd"
    rf"|página|pág){_LISTED}|(?:\d ?[-x/+] ?|\d (?:to|bis|à|a) |\bx )$",
    re.IGNORECASE,
)
_SELDOM_AN_AMOUNT = re.compile(
    r"\b(?:grade|circle|stage|step|phase|round|turn|day|week|age|size|rating|tn|ac|cr|hd|hit dice|challenge"
    r"|difficulty|table|chapter|room|area|hex|no|na|appearing|enc|number|attacks|att?k?|morale"
    r"|(?:roll(?:s|ed|ing)?|gets|got|scores|result|total)(?: of)?(?: an?)?"
    r"|str|dex|con|int|wis|wil|cha|siz|pow|app|edu|strength|dexterity|constitution|intelligence|wisdom|charisma"
    r"|runde|tag|tabelle|kapitel|raum|anzahl|ergebnis|rk|würfel(?:t|st)(?: eine)?"
    r"|tour|jour|chapitre|salle|nombre|résultat|ca|obtient(?: un)?"
    r"|ronda|asalto|turno|día|tabla|capítulo|sala|número|resultado|saca(?: un)?)" + _LISTED,
    re.IGNORECASE,
)
_NAME = re.compile(r"\b[A-Z][\w'’]*:? +$")
_AFTER_A_PAUSE = re.compile(r"[^\W\d] ?—$")
_TIMES_AFTER = re.compile(r" *[x*] *(\d{1,6})\b", re.IGNORECASE)
_REACH = 60
_MAX_LABEL_LENGTH = 20


@unchanging(eq=False)
class _Average:
    line: Line
    match: re.Match[str]
    start: int
    printed: Fraction
    mean: Fraction

    @property
    def is_close(self) -> bool:
        """Right by some way of rounding. Damage is often at least 1."""
        is_least = self.mean < 1 and self.printed in (0, 1)
        return abs(self.printed - self.mean) < 1 or is_least or self.is_multiplied

    @property
    def is_multiplied(self) -> bool:
        """`50 (3d6 × 5)` rounds before it multiplies, and `65 (2d6+6) × 5` multiplies outside the brackets."""
        after = _TIMES_AFTER.match(self.line.text, self.match.end())
        inside, outside = int(self.match["times"] or 1), int(after[1]) if after else 1
        if (factor := inside * outside) <= 1:
            return False
        roll = self.mean / inside
        ways = (floor(roll) * factor, ceil(roll) * factor, floor(roll * factor), ceil(roll * factor))
        return self.printed in ways


@unchanging()
class _Convention:
    prints_averages: bool
    rounds_up: bool


def check(manuscript: Manuscript) -> Iterator[CheckResult]:
    local = language_for(manuscript.language)
    found = [each for line in manuscript.lines_with_dice for each in _averages(line, local)]
    habit_of = conventions(((average.line.file, average) for average in found), _convention)
    for average in found:
        habit = habit_of(average.line.file)
        if habit.prints_averages:
            places = average.line.places(average.start, average.match.end())
            yield CheckResult(1, places, tuple(_mismatch(average, habit, local)))


def _convention(averages: Sequence[_Average]) -> _Convention:
    close = [each for each in averages if each.is_close]
    halves = [each for each in close if each.mean > 1 and 0 < abs(each.printed - each.mean) < 1]
    up = sum(each.printed > each.mean for each in halves)
    return _Convention(
        prints_averages=len(averages) < 2 * MIN_SAMPLES or len(close) * 2 >= len(averages),
        rounds_up=up >= 3 and up > 2 * (len(halves) - up),
    )


def _averages(line: Line, local: Language) -> Iterator[_Average]:
    for match in _AVERAGE.finditer(line.text):
        mean, start = TypedDice.of(match["dice"]).mean, match.start()
        # In "round 2 105 (30d6)" the space does not group thousands.
        if " " in match["number"] and mean < 500:
            start += match["number"].rindex(" ") + 1
        if not (read := local.read_digits(line.text[start : match.end("digits")])):
            continue
        average = _Average(line, match, start, read[0] + Fraction("½" in match["number"], 2), mean)
        if _is_average(average, local):
            yield average


def _is_average(average: _Average, local: Language) -> bool:
    line, match = average.line, average.match
    before = line.text[max(average.start - _REACH, 0) : average.start]
    above = line.previous if len(line.previous) <= _MAX_LABEL_LENGTH and not line.column else ""
    label = before if before.strip() else line.column or above
    if re.fullmatch(r"[dw]\d+", match["dice"], re.IGNORECASE):
        return False  # "3 (d6)" is nearly always a rating and its die.
    if match["times"] == match["number"] and before.endswith(("by ", "times ")):
        return False  # "Multiply it by 10 (3d6 × 10)" spells out the roll.
    if before.endswith("-") and not _AFTER_A_PAUSE.search(line.run.text[: average.start][-_REACH:]):
        return False
    if local.words == "es" and _SPANISH_POINTS.search(label):
        return True
    if _NEVER_AN_AMOUNT.search(label):
        return False
    if match["unit"] or _SAYS_AMOUNT.search(label) or _SAYS_AMOUNT_AFTER.match(line.text, match.end()):
        return True
    if _SELDOM_AN_AMOUNT.search(label):
        return False
    # "Fireball 3 (8d6)" gives a rank. With nothing to say which is meant, a slip is near the mark.
    is_near = abs(average.printed - average.mean) <= max(average.mean / 4, Fraction(3, 2))
    return is_near or not (_NAME.search(before) or line.is_heading)


def _mismatch(average: _Average, habit: _Convention, local: Language) -> Iterator[Finding]:
    mean, typed = average.mean, average.line.run.text
    number = typed[average.start : average.match.end("number")]
    whole = max(ceil(mean) if habit.rounds_up else floor(mean), 0)
    exact = str(mean) if mean.denominator == 1 else local.number(f"{float(mean):.1f}")
    is_right = average.printed in (mean, whole, floor(mean)) or average.is_multiplied
    if is_right or (mean < 1 and average.is_close):
        return
    expected = exact if average.printed.denominator > 1 else str(whole)
    dice = " ".join(typed[slice(*average.match.span("dice"))].split())
    rounding = f" ({exact}, rounded {'up' if habit.rounds_up else 'down'})" if expected != exact else ""
    yield Finding(
        "average-mismatch",
        f"the text says {number}, and the average of {dice} is {expected}{rounding}",
        average.line.locate(average.start, average.match.end("number")),
        found=number,
        expected=expected,
        hint=f"write {expected}, or correct the dice",
    )
