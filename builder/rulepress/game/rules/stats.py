"""A character's fields and derived values, as a stat block or a card prints them when there is no template."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import groupby

from rulepress.expr import ExprError, Roll, Value
from rulepress.findings import Location
from rulepress.game.rules.expansion import expand, is_block, run_on, split_paragraph
from rulepress.game.rules.records import CharacterValue, FilledShape, ItemValue
from rulepress.game.rules.rows import RowValue
from rulepress.game.rules.rules import Rules
from rulepress.game.rules.sheets import Derived, Field, PortraitNode
from rulepress.game.text.formats import format_value
from rulepress.game.text.prose import Element, Node, Prose, TypedCell, TypedRow, TypedTable, words
from rulepress.game.text.roll_words import printed_result
from rulepress.game.text.stat_blocks import SUBHEADING, labelled_line, with_subheadings
from rulepress.game.text.wording import plain_text
from rulepress.unchanging import unchanging

# The first of these that an item has follows its name with no label: "Climbing 2".
_BARE_NUMBERS = ("rank", "level", "rating")
_MIN_SCORES = 2


@unchanging()
class Stat:
    """One labelled value of a character. `items` are those of a list that is too involved to read as one sentence."""

    label: str
    prose: Prose
    is_number: bool
    location: Location
    is_derived: bool = False
    items: Prose = ()

    @property
    def text(self) -> str:
        return plain_text(self.prose)


def stat_prose(character: CharacterValue, rules: Rules) -> Iterator[Node]:
    """In the sheet's order. Numbers that stand together make a grid of scores."""
    stats = (stat for each in printed_members(character) if (stat := stat_of(character, each, rules)).prose)
    for is_number, found in groupby(stats, lambda stat: stat.is_number):
        run = list(found)
        if is_number and len(run) >= _MIN_SCORES:
            yield from map(_scores, _families(run))
            continue
        for stat in run:
            at = stat.location
            if isinstance(stat.prose[0], PortraitNode):
                yield stat.prose[0]
                continue
            label = (words(stat.label, at),)
            if stat.items or not any(map(is_block, stat.prose)):
                yield labelled_line(label, () if stat.items else stat.prose, at)
                yield from with_subheadings(stat.items)
            else:
                yield Element(location=at, tag="div", attributes={"class": SUBHEADING}, children=label)
                yield from with_subheadings(
                    split_paragraph(Element(location=at, tag="p", children=stat.prose))
                )


def _families(numbers: list[Stat]) -> list[list[Stat]]:
    """Scores and the values derived from them get grids of their own, unless one would be nearly empty."""
    apart = [list(run) for _, run in groupby(numbers, lambda stat: (stat.is_derived, stat.text[0].isalpha()))]
    return apart if all(len(run) > _MIN_SCORES + 1 for run in apart) else [numbers]


def _scores(stats: list[Stat]) -> TypedTable:
    at = stats[0].location
    labels = (TypedCell(location=at, children=(words(stat.label, at),), header=True) for stat in stats)
    values = (TypedCell(location=stat.location, children=stat.prose) for stat in stats)
    rows = (TypedRow(location=at, children=tuple(cells)) for cells in (labels, values))
    return TypedTable(location=at, children=tuple(rows))


def printed_members(character: CharacterValue) -> list[Field | Derived]:
    """Those that the sheet lists. Else its fields, with the derived values after the last number among them."""
    sheet = character.sheet
    members: dict[str, Field | Derived] = {**sheet.fields, **sheet.derived}
    fields = [name for name, each in sheet.fields.items() if each.type != "image"]
    end = max(
        (n for n, name in enumerate(fields, 1) if sheet.fields[name].type in ("number", "dice")),
        default=len(fields),
    )
    derived = [name for name, each in sheet.derived.items() if not each.hidden]
    names = [name.text for name in sheet.stat_block] or [*fields[:end], *derived, *fields[end:]]
    return [members[name] for name in names if name in members and name != "name"]


def stat_of(holder: FilledShape, member: Field | Derived, rules: Rules) -> Stat:
    answer = holder.answers.get(member.name)
    at = answer.typed.location if answer else holder.location
    is_derived = isinstance(member, Derived)
    try:
        value = holder.member(member.name)
        if answer and answer.prose:
            prose = run_on(expand(answer.prose, holder.scope_for(member.name), rules))
            return Stat(member.title, prose, _is_number(value), at)
        if isinstance(value, tuple) and value and all(isinstance(each, ItemValue) for each in value):
            items = [_Item(each, rules) for each in value if isinstance(each, ItemValue) and _is_held(each)]
            is_involved = any(item.sentences for item in items) or (
                len(items) > 1 and any(item.typed_details > 1 for item in items)
            )
            listed = tuple(node for item in items for node in item.paragraphs()) if is_involved else ()
            prose = _joined((item.phrase() for item in items), ", ", at)
            return Stat(member.title, prose, False, at, is_derived, listed)
        text = _text(value, member, holder)
    except ExprError:
        return Stat(member.title, (words("??", at),), False, at)
    number = value.key if isinstance(value, RowValue) and not isinstance(value.key, str) else value
    return Stat(member.title, (words(text, at),) if text.strip() else (), _is_number(number), at, is_derived)


def _tick_box(item: ItemValue) -> Field | None:
    """The flag that says whether a character has this line of an `every` list, as with a playbook's moves."""
    flags = [each for each in item.shape.fields.values() if each.type == "flag"]
    is_first = bool(flags) and flags[0] is next(iter(item.shape.fields.values()))
    return flags[0] if item.field.every and is_first else None


def _is_held(item: ItemValue) -> bool:
    box = _tick_box(item)
    return box is None or bool(item.member(box.name)) or not item.is_idle


def _is_number(value: Value) -> bool:
    """Short text with a digit in it, such as `3/5` or `B4`, is read as one too."""
    if isinstance(value, str):
        return len(value) <= 6 and any(map(str.isdigit, value))
    if isinstance(value, Roll):
        return value.notation is not None
    return isinstance(value, int | Fraction) and not isinstance(value, bool)


def _text(value: Value, member: Field | Derived, holder: FilledShape) -> str:
    if value is None or value is False:
        return ""
    if isinstance(value, tuple):
        return ", ".join(_text(each, member, holder) for each in value)
    style, answer = member.format, holder.answers.get(member.name)
    if isinstance(value, RowValue) and not style.name:
        return value.title if isinstance(value.key, str) else style.with_unit(value.title)
    if isinstance(member, Field) and member.type == "choice":
        return format_value(value, replace(style, blank=""), holder.rules.language)
    if answer and "/" in answer.typed.text:
        style = replace(style, name=style.name or "fraction")
    formula = member.formula if isinstance(member, Derived) else None
    return printed_result(value, style, formula, holder.scope_for(member.name))


def _joined(parts: Iterable[Prose], separator: str, at: Location) -> Prose:
    return tuple(node for part in parts for node in (words(separator, at), *part))[1:]


class _Item:
    """An item of a list in words: its name, its short `details`, and its `sentences` of text."""

    def __init__(self, item: ItemValue, rules: Rules) -> None:
        self._at = item.location
        origin = item.origin
        is_row = isinstance(origin, RowValue)
        self.name = origin.title if origin and is_row else format_value(item.key, language=rules.language)
        self.details: list[Prose] = []
        self.sentences: list[Prose] = []
        fields, own_name = item.shape.fields, ""
        bare = next((n for n in _BARE_NUMBERS if n in fields and fields[n].type == "number"), None)
        for field in fields.values():
            stat = stat_of(item, field, rules)
            if not stat.prose or field.name == item.key_name or field.name not in (bare, *item.answers):
                continue
            if field.name == bare:
                self.name += f"\u00a0{stat.text}"
            elif field.name == "count" and stat.is_number:
                self.name += "" if stat.text == "1" else f"\u00a0×{stat.text}"
            elif field.title.casefold() == "name":
                own_name = stat.text
            elif field.type == "flag":
                self.details += [] if field is _tick_box(item) else [(words(field.title, self._at),)]
            elif field.type == "text" and " " in stat.text and stat.text.endswith((".", "!", "?")):
                self.sentences.append(stat.prose)
            else:
                self._add(stat)
        self.typed_details = len(self.details) + len(_own_columns(item)) + bool(own_name)
        for derived in item.shape.derived.values():
            if not derived.hidden and (stat := stat_of(item, derived, rules)).prose:
                self._add(stat)
        self.details += [(words(text, self._at),) for text in _own_columns(item)]
        if own_name:
            self.name, self.details = own_name, [(words(self.name, self._at),), *self.details]

    def _add(self, stat: Stat) -> None:
        label = f"{stat.label}\u00a0" if stat.is_number else f"{stat.label}: "
        self.details.append((words(label, self._at), *stat.prose))

    def _bracketed(self) -> Prose:
        inside = _joined(self.details, "; ", self._at)
        return (words(" (", self._at), *inside, words(")", self._at)) if inside else ()

    def _ending(self) -> Prose:
        said = _joined(self.sentences, " ", self._at)
        return (*self._bracketed(), *((words(". ", self._at), *said) if said else ()))

    def phrase(self) -> Prose:
        """`Climbing 2`, `Rope ×3` or `Pistol (shots 6; fittings: Sight)`."""
        return (words(self.name, self._at), *self._ending())

    def paragraphs(self) -> Prose:
        at = self._at
        name = Element(
            location=at, tag="span", attributes={"class": "item-name"}, children=(words(self.name, at),)
        )
        return split_paragraph(
            Element(location=at, tag="p", attributes={"class": "item"}, children=(name, *self._ending()))
        )


def _own_columns(item: ItemValue) -> list[str]:
    """What an open list's item says of itself. The book has no row in which to look it up."""
    table = item.rules.tables.get(item.field.source.text) if item.field.source else None
    if table is None or item.origin:
        return []
    language = item.rules.language
    given = (c for c in table.columns[1:] if c.name in item.answers and c.name not in item.shape.fields)
    return [
        f"{c.title}: {format_value(item.member(c.name), c.format, language)}" for c in given if not c.hidden
    ]
