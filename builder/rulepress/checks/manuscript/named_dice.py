"""The die that a table is rolled with, as its caption, the text beside it or its rows give it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import inf

from rulepress.checks.manuscript.dice_headers import HeaderDie, read_die
from rulepress.checks.manuscript.reading import ManuscriptTable, normalize_signs
from rulepress.checks.manuscript.roll_columns import RollColumn
from rulepress.checks.manuscript.typed_dice import DICE, NOT_PLAIN, SENTENCE_END
from rulepress.game.text.prose import Element, Heading, Node
from rulepress.game.text.wording import plain_text
from rulepress.unchanging import unchanging

ROLLS = (
    r"\b(?:roll(?:s|ing|ed)?|throw|use|würf(?:le|elt?)|wirf|lance[zr]?|jette|jetez|tira[rd]?|lanza[rd]?)"
    r"(?: (?:an?|one|the|with|on|once|single|mit|eine[mn]?|un))*"
)
_ORDER = re.compile(
    rf"{ROLLS} \(?(?P<dice>{DICE})|(?<=\ba )(?P<early>{DICE})(?= (?:roll|table)\b)|(?<=table \()(?P<late>{DICE})",
    re.IGNORECASE,
)
_ANY_DICE = re.compile(DICE, re.IGNORECASE)
_TITLE_DIE = re.compile(
    rf"[(\[](?:roll )?(?P<dice>{DICE})[)\]]|^(?P<early>(?=1?[dw]){DICE})|[-:,] (?P<late>{DICE})$",
    re.IGNORECASE,
)
_POINTS_DOWN = re.compile(r"\b(?:table|chart|below|following|consult|tabelle|tableau|tabla)\b", re.IGNORECASE)
_POINTS_UP = re.compile(r"\b(?:(?:table|chart) above|(?:above|preceding) (?:table|chart))\b", re.IGNORECASE)
_TABLE_NAME = re.compile(r"\b(?:the|on) ((?:[A-Z][\w'’-]* (?:of |and )?)+)(?i:table|chart)\b(?! below)")
# The die decides whether or how often to roll on the table.
_IS_FOR_ELSE = re.compile(
    r"\b(?:times|how (?:many|often|long)|number of|damage|on an? \d|if|unless|instead"
    r"|then roll|and roll|mal|fois|veces)\b",
    re.IGNORECASE,
)
MODIFIED = re.compile(
    r"\b(?:add(?:s|ing|ed)?|subtract\w*|plus|minus|modifi\w+|bonus\w*|penalt\w+|adjust\w*"
    r"|addier\w+|abzieh\w+|malus|ajout\w+|soustra\w+|suma\w*|resta\w*|bonifica\w+|penaliza\w+)\b|\+|(?<!\w)-\d",
    re.IGNORECASE,
)
_SAYS_ROLL = re.compile(
    r"\b(?:roll(?:s|ed)?|die|dice|throw|\w*wurf|würfel|jet|dés?|lancer|tirada|dados?)\b", re.IGNORECASE
)
_SAYS_RESULT = re.compile(r"(?:result|total|ergebnis|résultat|resultado)?", re.IGNORECASE)
_USUAL_SUMS = {(2, 8): "2d4", (2, 12): "2d6", (3, 18): "3d6", (2, 16): "2d8", (2, 20): "2d10"}
_MAX_TITLE_WORDS = 8
_MAX_ROLL = 1000


@unchanging(eq=False)
class NamedDie:
    """A die that the text gives for a table. `node` is the caption, heading or paragraph."""

    die: HeaderDie
    node: Node


def _text(node: Node) -> str:
    return normalize_signs(plain_text((node,))).strip()


def _is_title(node: Node) -> bool:
    if isinstance(node, Heading) or (isinstance(node, Element) and node.tag == "caption"):
        return True
    text = _text(node)
    return len(text.split()) <= _MAX_TITLE_WORDS and not text.endswith((".", "!", "?"))


def title_of(table: ManuscriptTable) -> str:
    """In lower case, without a die or the word "table"."""
    titles = [_text(node) for node in table.before if _is_title(node)]
    return bare_title(titles[-1]) if titles else ""


def bare_title(text: str) -> str:
    return " ".join(re.sub(r"\b(?:table|chart|the)\b|\W", " ", _ANY_DICE.sub("", text).lower()).split())


def dice_in_text(table: ManuscriptTable) -> list[HeaderDie]:
    """Every die that is mentioned beside the table."""
    found = (read_die(each) for node in table.around for each in _ANY_DICE.findall(_text(node)))
    return [die for die in found if die]


def named_die(table: ManuscriptTable) -> NamedDie | None:
    """The nearest one. A heading ends the search, as what stands above it is about something else."""
    for node in reversed(table.before):
        text = _text(node)
        titled = _TITLE_DIE.search(text) if _is_title(node) else None
        for match in (titled,) if titled else _orders(text, table):
            if die := read_die(match[match.lastgroup or 0]):
                return NamedDie(replace(die, is_open=bool(MODIFIED.search(_ANY_DICE.sub("", text)))), node)
        if isinstance(node, Heading) and node is not table.before[-1]:
            break
        if isinstance(node, Heading) and not any(
            _POINTS_DOWN.search(_text(each)) for each in table.before[:-1]
        ):
            break
    for node in table.around[-1:]:
        for sentence in SENTENCE_END.split(_text(node)) if node not in table.before else ():
            if (
                _POINTS_UP.search(sentence)
                and (order := _ORDER.search(sentence))
                and (die := read_die(order[order.lastgroup or 0]))
            ):
                return None if _IS_FOR_ELSE.search(sentence) else NamedDie(die, node)
    return None


def _orders(paragraph: str, table: ManuscriptTable) -> Iterator[re.Match[str]]:
    """An order to roll that ends the paragraph or points at this table, the last first."""
    sentences = [each for each in SENTENCE_END.split(paragraph) if each.strip()]
    for back, sentence in enumerate(reversed(sentences)):
        match, name = _ORDER.search(sentence), _TABLE_NAME.search(sentence)
        if not match or (name and bare_title(name[1]) not in _own_words(table)):
            continue
        rest = " ".join([sentence[match.end() :], *sentences[len(sentences) - back :]])
        is_plain = not (_IS_FOR_ELSE.search(rest) or NOT_PLAIN.search(sentence) or _ANY_DICE.search(rest))
        if is_plain and (not back or _POINTS_DOWN.search(rest)):
            yield match


def _own_words(table: ManuscriptTable) -> str:
    headers = (slot.text for row in table.grid.rows[:1] for slot in row)
    return f"{title_of(table)} {bare_title(' '.join(f'{each} {each}s' for each in headers))}"


def implied_die(column: RollColumn, beside: Sequence[RollColumn], table: ManuscriptTable) -> HeaderDie | None:
    """For a column whose header names no die. `beside` are all the columns of its table."""
    header = column.header.text
    says_roll = bool(_SAYS_ROLL.search(header))
    if column.index or any(each.die for each in beside) or not (says_roll or _SAYS_RESULT.fullmatch(header)):
        return None
    keys = [key.ranges for each in beside if each.header.text == header for key in each.keys if key.ranges]
    top = 1000 if any(low > 100 for key in keys for low, _ in key.spans) else 100 if len(keys) > 1 else 10
    top = 10 if all(max(span) < 10 for key in keys for span in key.spans) else top
    starts_at_zero = keys[0].spans[0][0] <= 0
    spans = [span for key in keys for span in (key if starts_at_zero else key.with_top_face(top)).spans]
    ends = sorted(int(end) for span in spans for end in span if abs(end) != inf)
    if not 0 < ends[-1] - ends[0] <= _MAX_ROLL:
        return None
    if named := named_die(table):
        is_whole = any((each[0], each[-1]) == (ends[0], ends[-1]) for each in named.die.readings)
        if is_whole or says_roll or header:
            return replace(named.die, is_plain=False, is_guess=not is_whole)
    if not says_roll and not (header and sum(key.single is None for key in keys) > 2):
        return None
    return HeaderDie(_usual_name(ends), (_outcomes(ends),), is_plain=False, is_open=True, is_guess=True)


def _usual_name(ends: Sequence[int]) -> str:
    return _USUAL_SUMS.get((ends[0], ends[-1]), "this table")


def _outcomes(ends: Sequence[int]) -> tuple[int, ...]:
    """Rows from 11 to 66 that never end in 7, 8, 9 or 0 are those of a d66."""
    every = range(ends[0], ends[-1] + 1)
    digits = [roll for roll in every if re.fullmatch("[1-6]{2,3}", str(roll))]
    return tuple(digits if set(ends) <= set(digits) else every)
