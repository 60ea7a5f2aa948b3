"""A sum that is written out comes to what it says: `12 + 5 = 17`, or `15 (10 + 2 + 3)`."""

import re
from collections.abc import Iterator
from fractions import Fraction

from rulepress.checks.manuscript.reading import Line, Manuscript
from rulepress.checks.manuscript.results import CheckResult, mismatch
from rulepress.checks.manuscript.typed_dice import DIE, NUMBER, work_out, written
from rulepress.game.text.languages import Language, language_for
from rulepress.unchanging import unchanging

_OPERATORS = {
    "+": r"\+|\b(?:plus|más)\b",
    "-": r"-|\b(?:minus|moins|menos)\b",
    "*": r"[*·]|(?<![^\W\d])x(?![^\W\d])|\b(?:times|multiplied by|mal|fois)\b",
    "/": r"[/÷]|\b(?:divided by|geteilt durch|divisé par|dividido (?:por|entre))\b",
}
_OPERATOR = "|".join(_OPERATORS.values())
_SAYS_EQUALS = (
    r"(?:equals?|is|makes?|gives?|totals?|total(?:l?ing)|comes to|adds? up to|(?:for|giving) a total of"
    r"|ergibt|macht|ist|sind|égale?|font|fait|donne|soit|es igual a|es|son|da)\b"
)
_WORD = rf"(?!{_OPERATOR}|{_SAYS_EQUALS}|which\b)[^\W\d_]{{1,20}}\b(?:(?<=ft|lb)\.)?"
_ASIDE = rf"[(\[](?:{DIE}|[^\W\d][^()\[\]=+]{{0,30}})[)\]]"
_AMOUNT = rf"[$£€]?{NUMBER}(?![dw][\d%])(?: ?%)?(?: ?{_WORD}(?: {_WORD}){{0,2}})?(?: ?{_ASIDE})?"
_NEXT = rf" ?(?:{_OPERATOR}) ?(?:{_WORD} ){{0,2}}\(*[-+]?{_AMOUNT}"
_START = r"(?<![\w.,/^%)\]])"
_SUM = rf"\(*[-+]?{_AMOUNT}(?:\){{0,3}}{_NEXT}){{1,20}}"
_RESULT = rf"(?P<result>[-+]?[$£€]?{NUMBER}(?: ?%)?)(?![dw][\d%]|[½¼¾]|st\b|nd\b|rd\b|th\b|k\b)"
# These two are slow to compile, so that waits for a line with a sum in it.
_FORWARDS = (
    rf"(?i){_START}(?P<sum>(?>{_SUM})\){{0,3}})(?: ?(?P<sign>=) ?|,? (?:which )?{_SAYS_EQUALS} )"
    rf"(?:an? (?:total|result) of |(?-i:[A-Z]{{2,3}}) )?(?={_RESULT})"
)
_BACKWARDS = (
    rf"(?i){_START}{_RESULT}(?: {_WORD})?(?: ?(?P<bracket>\()| ?= ?|: )(?P<sum>(?>{_SUM}))"
    r"(?(bracket)\)|(?=[.;,)]|$))"
)
# As one pattern, these two would be searched far more slowly.
_HAS_SUM = re.compile(r"[-+x*·/÷] ?(?:\w+ ){0,2}[-+($£€]*\d")
_HAS_SUM_IN_WORDS = re.compile(r"(?:plus|más|minus|moins|menos|times|by|mal|fois|durch|par|por|entre) \d")
_TOKEN = re.compile(
    rf"(?P<aside>{_ASIDE})|(?P<number>{NUMBER})|(?P<operator>{_OPERATOR})|(?P<mark>[()%])|(?P<word>[^\W\d_]+)",
    re.IGNORECASE,
)
# The sum began earlier, with something that is not a number.
_UNFINISHED = re.compile(
    r"(?:[+*·÷^√]|\b(?:x|plus|minus|times)\b|\w [-/] )[^=.:;,(]{0,40}\(*$|[-/] ?$|\d $"
    r"|(?:\b(?:half|twice|double|triple|third|quarter|average(?= of)|root|higher|lower)|%|\d)(?: of)?(?: \w+)? $",
    re.IGNORECASE,
)
_GOES_ON = re.compile(
    rf" ?(?:[^\W\d]+\.? )?(?:{_OPERATOR}) ?[\d(]| ?[+^]| ?x\b| \d| (?:in|to|or|out of) \d|:\d"
    r"| (?:\w+ )?(?:more|less|fewer|over|under|short|above|below|higher|lower|too|million|thousand|and a)\b",
    re.IGNORECASE,
)
_ADJUSTED = re.compile(
    r"\b(?:min(?:imum)?|max(?:imum)?|cap(?:ped|s)?|halved|doubled|nearest|not|wrong\w*|mod(?:ulo)? \d)\b",
    re.IGNORECASE,
)
_SCALES = re.compile(r"per|each|every|half|twice|double|dice|die|k|or|to|and|for|of|at|if|pro|par|por")
_UNITS = re.compile(
    r"[cseg]p|pp|gold|silver|copper|ft|f[eo]{2}t|inch(?:es)?|yard|mile|km|m|cm|square|lb|pound|oz|kg|g|ton"
    r"|second|round|turn|min(?:ute)?|hour|day|week|month|year"
)
_NEUTRAL_WORDS = frozenset(
    ["total", "and", "in", "so", "to", "for", "ac", "dc", "damage", "hp", "hit", "point", "xp"]
)
_NEXT_WORD = re.compile(r" ?([^\W\d_]+)")
_REACH = 60


@unchanging()
class _Sum:
    """A sum as an expression, in which `%` follows a percentage. `labels` are the words among its numbers."""

    source: str
    operators: str
    labels: frozenset[str]

    def values(self) -> list[Fraction]:
        """The exact one first. A division may be rounded on the way, and a percentage may be a share."""
        plain, share = self.source.replace("%", ""), self.source.replace("%", "*0.01")
        sources = (plain, share, plain.replace("/", "//"), share.replace("0.01", "0.01*100", 1))
        found = (work_out(source) for source in dict.fromkeys(sources))
        return [Fraction(each) for each in found if isinstance(each, int | Fraction)]


def check(manuscript: Manuscript) -> Iterator[CheckResult]:
    local = language_for(manuscript.language)
    for line in manuscript.lines:
        if line.has_digit and (_HAS_SUM.search(line.text) or _HAS_SUM_IN_WORDS.search(line.text)):
            for match in (*re.finditer(_FORWARDS, line.text), *re.finditer(_BACKWARDS, line.text)):
                yield from _compare(line, match, local)


def _compare(line: Line, match: re.Match[str], local: Language) -> Iterator[CheckResult]:
    found = _read(match["sum"], local)
    result = local.read_digits(match["result"].strip("-+$£€% "))
    if not (found and result and (values := found.values()) and _stands_alone(line, match, found)):
        return
    printed = -result[0] if match["result"][0] == "-" else result[0]
    if "%" in match["result"] and "%" not in found.source and "/" in found.operators:
        values = [values[0] * 100, *values]
    places = line.places(match.start(), _end(match))
    if any(abs(value - printed) < Fraction(1, 10 ** result[1]) for value in values):
        yield CheckResult(1, places)
        return
    value = values[1] if "%" in found.source and "*" in found.operators and values[1:] else values[0]
    is_near = abs(value - printed) <= max(abs(value) / 2, Fraction(3))
    has_sign = bool(match.groupdict().get("sign"))
    if not (is_near or (has_sign and not found.labels)) or _ADJUSTED.search(
        line.text, match.start(), _end(match) + _REACH // 2
    ):
        return
    # Words may scale a number, and in `2 + 3 × 4` some authors work from left to right.
    is_mixed = len({sign in "+-" for sign in found.operators}) > 1 and "(" not in found.source
    is_sure = has_sign and is_near and not (found.labels or is_mixed or {"/", "%"} & {*found.source})
    typed, expected = line.run.text, written(value, local)
    number, working = (" ".join(typed[slice(*match.span(part))].split()) for part in ("result", "sum"))
    finding = mismatch(
        "sum-mismatch",
        f"the text says {number}, and {_balanced(working)} is {expected}",
        line.locate(*match.span("result")),
        found=number,
        expected=expected,
        source="the sum",
        is_sure=is_sure,
    )
    yield CheckResult(1, places, (finding,))


def _end(match: re.Match[str]) -> int:
    """A result is left out of its match, as it may begin the next sum."""
    return max(match.end(), match.end("result"))


def _balanced(text: str) -> str:
    """Without the bracket that opens a whole aside, as in `(12 + 5 = 17)`."""
    return text[1:] if text.startswith("(") and text.count("(") > text.count(")") else text


def _read(text: str, local: Language) -> _Sum | None:
    source, operators, labels = "", "", set()
    for token in _TOKEN.finditer(_balanced(text).lower()):
        if token["number"]:
            if not (read := local.read_digits(token[0])):
                return None
            source += f"{float(read[0]):.{read[1]}f}"
        elif token["operator"]:
            sign = next(sign for sign, spelled in _OPERATORS.items() if re.fullmatch(spelled, token[0]))
            if source[-1:] not in ("", "(", *_OPERATORS):
                operators += sign
            elif sign == "+":
                continue
            source += sign
        elif token["mark"]:
            source += token[0]
        elif token["word"]:
            labels.add(token[0].removesuffix("s"))
    return _Sum(source, operators, frozenset(labels))


def _stands_alone(line: Line, match: re.Match[str], found: _Sum) -> bool:
    """Whether these are all of a sum and its result, in one unit."""
    text, start = line.text, match.start()
    before = line.run.text[max(start - _REACH, 0) : start].rpartition("—")[2]
    if _UNFINISHED.search(text[start - len(before) : start]) or any(map(_SCALES.fullmatch, found.labels)):
        return False
    if _GOES_ON.match(text, _end(match)) or _is_range_or_fraction(line, match, found):
        return False
    word = _NEXT_WORD.match(text, match.end("result"))
    unit = word[1].lower().removesuffix("s") if word else ""
    if len({each for each in (*found.labels, unit) if _UNITS.fullmatch(each)}) > 1 and found.labels:
        return "*" in found.operators and unit in found.labels and len(found.operators) == 1
    # In "2 swords + 1 shield = 5 slots" the things are not what is counted.
    return not (found.labels and unit) or unit in found.labels | _NEUTRAL_WORDS


def _is_range_or_fraction(line: Line, match: re.Match[str], found: _Sum) -> bool:
    """As in `1–3 = 2 goblins`, `CR 1/2 = 100 XP` and `7 (2–12)`."""
    if found.operators.strip("-/"):
        return False
    typed = line.run.text[slice(*match.span("sum"))]
    if match.re.pattern == _BACKWARDS:
        return not {"−", "÷"} & {*typed}
    if "/" in found.operators:
        return bool(re.search(r"\w/\w", typed)) and (found.operators != "/" or "%" not in match["result"])
    is_rising = found.values()[0] < 0 and match["result"][0] != "-"
    return is_rising or bool(re.search(r"\w[-–—]\w|[-–—] ?0", typed))
