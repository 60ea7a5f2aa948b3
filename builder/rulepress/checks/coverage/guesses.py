"""Which rule a bare number may stand for, from the English sentence around it."""

import re
from collections.abc import Iterator
from itertools import pairwise

from rulepress.checks.coverage.names import (
    COINS,
    NameIndex,
    NameMatch,
    Stems,
    Subject,
    column_phrases,
    column_synonyms,
    column_unit,
    stem_set,
    stems,
    subject_columns,
)
from rulepress.checks.coverage.printed import PrintedNumber
from rulepress.game.rules.rows import RowValue
from rulepress.game.rules.tables import Column
from rulepress.unchanging import unchanging

_SENTENCE_END = re.compile(r"[.!?;](?:\s|$)")
_CLAUSE_END = re.compile(r"[,)—]|\b(?:and|but|so|which)\b")
_ARITHMETIC = re.compile(r"[-–+×*/]|\s(?:[-+×*/x]|to|or)\s\d")
_DASH = re.compile(r"—|\s[-–]\s")

_ARTICLES = stem_set("a an the each every one your their its this any single")
_EQUALS = stem_set("is are equals of always only just exactly number set to at starts begins : = (")
_HAS = stem_set("has have gets gives grants receives gains with")
_LINKS = (
    _ARTICLES
    | _HAS
    | stem_set(
        "is are of at for only just always will you it takes up uses fills occupies adds does 's : = ("
    )
    | stem_set(", ) which also itself still worth $ £ €")
)
# A character that "takes 7 hit points" does not have 7.
_EVENTS = stem_set("takes uses adds gains gets receives gives grants does deals at")
_JOINS = stem_set('and but so that while whereas , : ( "')
_CLOSERS = stem_set('and but so for in on each apiece ) , "')
_BUYING = stem_set("buy buys buying purchase pay pays spend")
_SERVICES = stem_set("for of mend mending repair repairing sell selling hire hiring rent renting")
_ANYONE = stem_set("you each every everyone a an all new players characters")
_NOT_MONEY = stem_set("actions turns rounds seconds minutes hours days weeks")
# With one of these, the number may be a change, a bound, a supposition or the state of one game.
_DOUBTS = stem_set(
    "if when whenever unless suppose say would might instead not never than more less fewer extra additional "
    "another further plus minus times per least most about roughly around now without after both together "
    "total left remaining off"
)


@unchanging()
class Guess:
    """The rule that a number may stand for. It is `sure` if the words state it, so that a difference is a slip."""

    rule: str | tuple[Subject, Column]
    sure: bool


@unchanging()
class _Sentence:
    before: Stems
    after: Stems
    signed: bool


def sentence_guesses(number: PrintedNumber, names: NameIndex, heading: str) -> Iterator[Guess]:
    """`heading` is the one above the number: under "Oilskin", "Cost: 6" needs no name."""
    before = stems(_DASH.sub(" : ", _SENTENCE_END.split(number.before)[-1]))
    rest = _SENTENCE_END.split(number.after)[0]
    sentence = _Sentence(before, stems(rest), signed=number.text[0] in "+-−–")
    in_sum = re.search(r"\d[-–]$", number.before) or _ARITHMETIC.match(rest)
    plain = not in_sum and _DOUBTS.isdisjoint((*before, *stems(_CLAUSE_END.split(rest)[0])))
    for guess in _guesses(sentence, names, heading):
        yield Guess(guess.rule, guess.sure and plain)
    if row := number.source.row:
        yield from (Guess((row, column), sure=False) for column in _columns_beside(row, sentence))


def _guesses(sentence: _Sentence, names: NameIndex, heading: str) -> Iterator[Guess]:
    earlier = list(names.within(sentence.before))
    for named in reversed(earlier):
        if not isinstance(named.rule, str):
            follows_row = any(_is_coupled(each, named, sentence.before) for each in earlier)
            guesses = _of_row(named.rule, named, sentence)
            yield from (Guess(guess.rule, guess.sure and not follows_row) for guess in guesses)
        else:
            yield from _of_value(named.rule, named, sentence)
    for named in names.within(sentence.after):
        yield from _named_after(named, sentence)
    for row in names.subjects(stems(heading)):
        yield from _of_row(row, NameMatch(row, 0, 0), sentence)


def _of_value(name: str, named: NameMatch, sentence: _Sentence) -> Iterator[Guess]:
    """As in "The target is 5", but not "the target is 30 feet away" or "the target of the spell"."""
    between = sentence.before[named.end :]
    if _EQUALS.issuperset(between):
        lead = sentence.before[: named.start]
        stated = _is_subject(lead) or (between == ("of",) and _is_unqualified(lead))
        is_distinct = named.end - named.start > 1
        yield Guess(name, stated and (is_distinct or (bool(between) and _ends(sentence.after))))


def _named_after(named: NameMatch, sentence: _Sentence) -> Iterator[Guess]:
    """As in "You have 12 starting points", and "pay 6 coins for an Oilskin"."""
    before, gap = sentence.before, sentence.after[: named.start]
    if isinstance(named.rule, str):
        if not gap:
            is_had = bool(before) and before[-1] in _HAS and not _ANYONE.isdisjoint(before)
            yield Guess(named.rule, is_had and named.end > 1)
    elif (_LINKS | _BUYING | COINS).issuperset(gap) and not COINS.isdisjoint(gap):
        is_price = not _BUYING.isdisjoint((*before[-1:], *gap)) and _ends(sentence.after[named.end :])
        for column in _columns_beside(named.rule, sentence):
            yield Guess((named.rule, column), is_price and _is_in_unit(column, sentence))


def _of_row(row: Subject, named: NameMatch, sentence: _Sentence) -> Iterator[Guess]:
    lead, between = sentence.before[: named.start], sentence.before[named.end :]
    columns = _columns_beside(row, sentence)
    is_aside = between[:1] == ("(",) or between[:2] == stems(", which")
    is_subject = _is_subject(lead) or (is_aside and _is_unqualified(lead))
    if owned := _columns_before(row, lead) if "of" in lead[-2:] else []:  # "The cost of an Oilskin is 6."
        columns, is_subject = columns or owned, True
    elif not between and not columns:  # "A Boat hook costs 5, and an Oilskin 6."
        columns = _last_columns_in(row, lead)
    is_stated = is_subject and len(columns) == 1 and _leads_straight_on(between, row)
    for column in columns:
        yield Guess((row, column), is_stated and _is_in_unit(column, sentence))
    # A character has so many numbers that one of them would agree by chance.
    if (
        isinstance(row, RowValue)
        and not columns
        and between
        and (_LINKS - {","}).issuperset(between)
        and _ends(sentence.after)
    ):
        yield from (Guess((row, column), sure=False) for column in subject_columns(row))


def _leads_straight_on(between: Stems, row: Subject) -> bool:
    """From a row's name to the number. An earlier statement may stand between: "costs 6 and takes 1 slot"."""
    own = {word for column in subject_columns(row) for words in _all_phrases(column) for word in words}
    said = between[max((index for index, word in enumerate(between) if word in ("and", ",")), default=0) :]
    is_linked = (_LINKS | own | {"and"}).issuperset(word for word in between if not word.isdigit())
    is_event = not isinstance(row, RowValue) and not _EVENTS.isdisjoint(between)
    return is_linked and not is_event and not any(map(str.isdigit, said))


def _last_columns_in(row: Subject, words: Stems) -> list[Column]:
    return next(
        (found for end in range(len(words), 0, -1) if (found := _columns_before(row, words[:end]))), []
    )


def _all_phrases(column: Column) -> set[Stems]:
    return column_phrases(column) | column_synonyms(column)


def _columns_beside(row: Subject, sentence: _Sentence) -> list[Column]:
    """A column's own name after the number says most: "costs 2 slots" is about slots."""
    after = sentence.after[2:] if sentence.after[:2] == stems("points of") else sentence.after
    leading = _columns_before(row, sentence.before)
    named, implied = (
        [
            column
            for column in subject_columns(row)
            if any(after[: len(words)] == words for words in phrases(column))
        ]
        for phrases in (column_phrases, column_synonyms)
    )
    return [column for column in named if column in leading] or named or leading or implied


def _columns_before(row: Subject, words: Stems) -> list[Column]:
    """The columns that the last words name, past any that only link."""
    for end in range(len(words), 0, -1):
        for phrases in (column_phrases, column_synonyms):
            found = [
                c
                for c in subject_columns(row)
                if any(words[:end][-len(each) :] == each for each in phrases(c))
            ]
            if found:
                return found
        if words[end - 1] not in _LINKS or words[end - 1] in (",", ")"):
            break
    return []


def _is_in_unit(column: Column, sentence: _Sentence) -> bool:
    """Not so in "costs 60 sp" of a column in gp, "costs 2 actions", "costs 1 to mend" or "has 12" of a bonus."""
    if column.format.name == "signed" and not sentence.signed and stems("adds") != sentence.before[-1:]:
        return False
    after = sentence.after
    if any(word == "to" and then not in _BUYING for word, then in pairwise(after[:3])):
        return False
    if _ends(after) or any(after[: len(words)] == words for words in column_phrases(column)):
        return True
    if column_unit(column):
        return after[0] == stems("coins")[0] or (
            after[0] not in COINS and after[:1] in column_synonyms(column)
        )
    return after[0] not in _NOT_MONEY


def _ends(words: Stems) -> bool:
    return not words or words[0] in _CLOSERS


def _is_subject(lead: Stems) -> bool:
    """Whether the clause is about the name itself, and not "a used Oilskin" or "mending an Oilskin"."""
    if lead and lead[0] in ("in", "at") and _is_unqualified(lead):
        return True
    while lead and lead[-1] in _ARTICLES:
        lead = lead[:-1]
    return not lead or lead[-1] in _JOINS or lead[-1] in _BUYING


def _is_unqualified(lead: Stems) -> bool:
    return bool(lead) and lead[-1] in _ARTICLES and _SERVICES.isdisjoint(lead[-2:])


def _is_coupled(first: NameMatch, second: NameMatch, words: Stems) -> bool:
    """As in "A Boat hook and an Oilskin cost 11" is about neither."""
    return first.end < second.start and (_ARTICLES | {"and", ","}).issuperset(words[first.end : second.start])
