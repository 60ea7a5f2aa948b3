"""A score agrees with its modifier, `14 (+2)`, in a book whose modifier is half of the score above 10."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence

from rulepress.checks.manuscript.reading import Line, Manuscript
from rulepress.checks.manuscript.results import MIN_SAMPLES, CheckResult, conventions
from rulepress.findings import Finding
from rulepress.unchanging import unchanging

_PAIR = re.compile(
    r"(?<![\w/+#-])(?<!\d[.,])(?P<score>[1-4]?\d) {0,3}\( *(?P<modifier>[-+] ?\d{1,2}|±?0) *\)"
)
_ABILITY = re.compile(
    r"\b(?:str|dex|con|int|wis|cha|strength|dexterity|constitution|intelligence|wisdom|charisma|ability score"
    r"|stä|ges|kon|wei|stärke|geschicklichkeit|konstitution|intelligenz|weisheit"
    r"|(?-i:FOR)|sag|force|dextérité|sagesse|charisme"
    r"|fue|(?-i:DES|CAR)|sab|fuerza|destreza|constitución|inteligencia|sabiduría|carisma)"
    r"(?: score)?(?: (?:of|is|to|becomes))?\W*$",
    re.IGNORECASE,
)
_NOT_A_SCORE = re.compile(
    r"\b(?:ac|dc|cr|hd|hp|thac0|class|armou?r|defen[cs]e|level|lvl|tier|rank|challenge|points|speed|move|initiative"
    r"|rk|sg|hg|stufe|rüstungsklasse|seite|ca|dd|fp|niveau|armure|cd|nivel|armadura|iniciativa|página"
    r"|init|perception|passive \w+|saves?|attacks?|hit|damage|bonus|proficiency|page|roll(?:s|ed)?)(?: of| an?)?\W*$",
    re.IGNORECASE,
)
_REACH = 40


def _half_above_ten(score: int) -> int:
    return (score - 10) // 2


def _banded(lowest: int, *tops: int) -> Callable[[int], int]:
    return lambda score: lowest + bisect_left(tops, score)


# These agree with the first rule on many scores, so that a short list could pass for it.
_OTHER_RULES: tuple[Callable[[int], int], ...] = (
    _banded(-3, 3, 5, 8, 12, 15, 17),
    _banded(-2, 3, 7, 13, 17),
    _banded(-1, 8, 12),
    _banded(-3, 0, 2, 5, 8, 11, 14),
    lambda score: score - 10,
)


@unchanging(eq=False)
class _Pair:
    line: Line
    match: re.Match[str]
    score: int
    modifier: int
    label: str

    @property
    def agrees(self) -> bool:
        return self.modifier == _half_above_ten(self.score)

    @property
    def names_ability(self) -> bool:
        return bool(_ABILITY.search(self.label))


def check(manuscript: Manuscript) -> Iterator[CheckResult]:
    pairs = [pair for group in _groups(manuscript.lines) for pair in _scores(group)]
    follows = conventions(((pair.line.file, pair) for pair in pairs), _follow_the_rule)
    for pair in pairs:
        if follows(pair.line.file):
            yield CheckResult(
                1, pair.line.places(*pair.match.span()), () if pair.agrees else (_mismatch(pair),)
            )


def _groups(lines: Sequence[Line]) -> Iterator[list[_Pair]]:
    """Pairs that stand together, as in a stat block. A label may come between two."""
    group: list[_Pair] = []
    last = 0
    for number, line in enumerate(lines):
        for match in _PAIR.finditer(line.text) if "(" in line.text else ():
            if number > last + 2:
                yield group
                group = []
            last = number
            label = _label(line, match)
            if not _NOT_A_SCORE.search(label):
                modifier = int(re.sub("[ ±]", "", match["modifier"]))
                group.append(_Pair(line, match, int(match["score"]), modifier, label))
    yield group


def _label(line: Line, match: re.Match[str]) -> str:
    before = line.text[max(match.start() - _REACH, 0) : match.start()]
    previous = line.previous if len(line.previous) < _REACH and not _PAIR.search(line.previous) else ""
    if before.strip():
        return before
    return previous if _ABILITY.search(previous) else line.column or previous


def _scores(group: Sequence[_Pair]) -> list[_Pair]:
    """Beside the usual abilities, another name is another kind of number. A lone pair proves nothing."""
    if sum(pair.names_ability for pair in group) > len(group) / 2:
        return [pair for pair in group if pair.names_ability or pair.agrees or not pair.label.strip()]
    is_block = len(group) >= 3
    return [pair for pair in group if pair.names_ability or is_block]


def _follow_the_rule(pairs: Sequence[_Pair]) -> bool:
    agreeing = [pair for pair in pairs if pair.agrees]
    share = 2 / 3 if len(pairs) <= 2 * MIN_SAMPLES else 3 / 4
    rival = max(sum(pair.modifier == rule(pair.score) for pair in pairs) for rule in _OTHER_RULES)
    # Rounding towards zero may be a book's rule, but done once it is a slip.
    towards_zero = sum(pair.modifier == int((pair.score - 10) / 2) for pair in pairs)
    return len(agreeing) >= max(2, share * len(pairs), rival, towards_zero - 1)


def _mismatch(pair: _Pair) -> Finding:
    found, expected = f"{pair.modifier:+}", f"{_half_above_ten(pair.score):+}"
    return Finding(
        "modifier-mismatch",
        f"the text says {found}, and a score of {pair.score} gives {expected}",
        pair.line.locate(*pair.match.span("modifier")),
        found=found,
        expected=expected,
        notes=("the book's other modifiers are (score − 10) ÷ 2, rounded down",),
        hint=f"write {expected}, or correct the score",
    )
