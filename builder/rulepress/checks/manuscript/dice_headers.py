"""Reads the die in a header, such as `d6`, `Roll (2d6)` or `d20 + level`, and what it may roll."""

import re
from itertools import accumulate, product

from rulepress.checks.manuscript.reading import normalize_signs
from rulepress.unchanging import unchanging

Outcomes = tuple[int, ...]

# German books write W6.
_DIE = r"(\d{0,2})[dw](\d{1,4}|%|f)(?![\w%])"
_ROLL = re.compile(rf"(?<![\w.]){_DIE}(?: ?\+ ?{_DIE})*(?P<shift> ?[-+] ?\d{{1,3}}(?!\w))?")
_PLAIN_WORDS = re.compile(
    r"\b(?:rolls?|rolled|results?|die|dice|score|total|throw|range|on|an?|the|or|cont(?:inued|d)?"
    r"|wurf|würfel|würfle|würfelwurf|ergebnis|jet|dés?|lancer|résultat|tirada|dados?|resultado|del?|du)\b|[\W_]"
)
# Under these, the numbers count dice or measure something. They are not what the die shows.
_MEASURES = re.compile(
    r"\b(?:damage(?! type)|dmg|hit (?:dice|die|points)|hd|hp|pool|number of|no\. of|how many|average|avg|mean|max|min"
    r"|odds|probability|drop|keep|highest|lowest|exploding|successes|per"
    r"|schaden|trefferwürfel|trefferpunkte|anzahl|(?:durch)?schnitt|erfolge|wahrscheinlichkeit"
    r"|(?<!type de )dégâts|de vie|moyenne|succès|probabilité"
    r"|(?<!tipo de )daño|de golpe|número de|promedio|éxitos|probabilidad)\b|#|!|\d ?[x*] ?\d"
)
_SIDES_UNSAID = re.compile(r"(?:roll )?\(?([123]d)\)?(?: roll)?")
_PERCENTILE = re.compile(r"(?:roll )?percentile (?:dice|die|roll)|% roll|roll %")
_MAX_WORDS = 6
_MAX_WORDS_OF_AN_ORDER = 12
_MAX_OUTCOMES = 10_000


@unchanging()
class HeaderDie:
    """The die that a header names. `readings` are the sets of outcomes that it may mean, the usual one first.

    `is_plain` if the header names nothing else; `is_open` if something unknown is added to the roll.
    `is_guess` if no header names it, and the text and the rows do not agree on one.
    """

    name: str
    readings: tuple[Outcomes, ...]
    is_plain: bool
    is_open: bool
    is_guess: bool = False


def read_die(header: str) -> HeaderDie | None:
    text = normalize_signs(header).lower()
    if match := _SIDES_UNSAID.fullmatch(text):
        return _guessed(match[1].upper(), f"{match[1]}6")
    if _PERCENTILE.fullmatch(text):
        return _guessed("d%", "d%")
    most_words = _MAX_WORDS_OF_AN_ORDER if text.startswith("roll ") else _MAX_WORDS
    if len(text.split()) > most_words or not (rolls := list(_ROLL.finditer(text))):
        return None
    rest = _ROLL.sub("", text)
    readings = tuple(reading for roll in rolls for reading in _readings(roll))
    if (
        not readings
        or _MEASURES.search(text)
        or (len(rolls) > 1 and not re.search(r"/|\b(?:or|oder|ou|o)\b", rest))
    ):
        return None
    is_open = (
        bool(re.match(r" ?(?:[+±]|plus|minus|-\w|with mod)", text[rolls[-1].end() :])) or "modif" in rest
    )
    name = header[rolls[0].start() : rolls[-1].end()]
    return HeaderDie(name, readings, is_open or not _PLAIN_WORDS.sub("", rest), is_open)


def _guessed(name: str, dice: str) -> HeaderDie:
    """It is not plain, so the rows must bear the guess out."""
    readings = tuple(reading for roll in _ROLL.finditer(dice) for reading in _readings(roll))
    return HeaderDie(name, readings, is_plain=False, is_open=False)


def name_of(die: HeaderDie, outcomes: Outcomes) -> str:
    """Of a header such as `d6/d12`, the die that gives these outcomes."""
    rolls = _ROLL.finditer(normalize_signs(die.name).lower())
    return next(
        (die.name[roll.start() : roll.end()] for roll in rolls if outcomes in _readings(roll)), die.name
    )


def weights_of(die: HeaderDie, outcomes: Outcomes) -> list[int]:
    """In how many ways each outcome of one reading comes up. Only dice that are added are uneven."""
    text = normalize_signs(die.name).lower()
    for roll in _ROLL.finditer(f"{text}6" if _SIDES_UNSAID.fullmatch(text) else text):
        dice = [len(_faces(sides)) for n, sides in re.findall(_DIE, roll[0]) for _ in range(int(n or 1))]
        if outcomes in _readings(roll) and sum(dice) - len(dice) + 1 == len(outcomes):
            ways = [1]
            for sides in dice:
                below = [0] * sides + list(accumulate(ways + [0] * (sides - 1)))
                ways = [high - low for low, high in zip(below, below[sides:], strict=False)]
            return ways
    return [1] * len(outcomes)


def is_plain_label(header: str) -> bool:
    """Whether a header is blank or says only "Roll", "Die" or the like."""
    return not _PLAIN_WORDS.sub("", header.lower())


def _readings(roll: re.Match[str]) -> list[Outcomes]:
    shift = int((roll["shift"] or "0").replace(" ", ""))
    dice = [(int(count or 1), sides) for count, sides in re.findall(_DIE, roll[0])]
    faces = [(count, _faces(sides)) for count, sides in dice]
    low = sum(count * each.start for count, each in faces)
    high = sum(count * (each.stop - 1) for count, each in faces)
    if not 0 < high - low <= _MAX_OUTCOMES:
        return []
    readings = [tuple(range(low, high + 1))]
    if len(dice) == 1:
        readings = _other_readings(*dice[0], readings[0])
    return [tuple(outcome + shift for outcome in reading) for reading in readings]


def _faces(sides: str) -> range:
    if sides == "f":
        return range(-1, 2)
    return range(1, int({"%": "100", "00": "100", "000": "1000"}.get(sides, sides)) + 1)


def _other_readings(count: int, sides: str, summed: Outcomes) -> list[Outcomes]:
    if count == 1 and summed[-1] in (10, 100, 1000):
        return [summed, tuple(range(summed[-1]))]
    if count == 1 and re.fullmatch("[23468]{2,4}", sides) and sides not in ("22", "24", "32"):
        # The first digit alone heads the rows of a grid, or a column of its own.
        return [_digits(sides), summed, _digits(sides[0])]
    if count == 2 and sides == "10":
        return [summed, tuple(range(1, 101)), tuple(range(100)), tuple(range(19))]
    if count in (2, 3) and sides in ("4", "6", "8"):
        return [summed, _digits(sides * count)]
    return [summed]


def _digits(sides: str) -> Outcomes:
    """One die for each digit, as d66 is read."""
    faces = ("12345678"[: int(digit)] for digit in sides)
    return tuple(int("".join(digits)) for digits in product(*faces))
