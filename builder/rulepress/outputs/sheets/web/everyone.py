"""What the view of all characters needs: the numbers that change in play, and the book's own characters."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rulepress.expr import ExprError, Expression, show
from rulepress.game.game import Game
from rulepress.game.rules.records import FilledShape, ItemValue
from rulepress.game.rules.sheets import Field, Sheet
from rulepress.outputs.sheets.html.controls import member
from rulepress.outputs.sheets.html.tree import Control, Listing, Panel, PanelItem
from rulepress.source.yaml.character_writer import Answers, character_yaml


@dataclass(frozen=True)
class Track:
    """A number of the sheet or, with `list`, of each item in that list."""

    name: str
    list: str = ""


def tracks(sheet: Sheet, panels: Sequence[Panel]) -> Iterator[Track]:
    """Boxes and clocks, numbers that run from zero to a limit of the character's own, and free counters."""
    read = {use.name for formula in _formulas(sheet) for use in formula.names()}
    for part in _parts(panels):
        field = sheet.fields.get(part.name)
        if isinstance(part, Listing):
            cells = (cell.name.rpartition(".")[2] for cell in part.spare.cells if _has_boxes(cell))
            yield from (Track(name, part.name) for name in cells)
        elif _has_boxes(part):
            yield Track(part.name)
        elif field and field.type == "number" and field.low and field.low.source.strip() == "0":
            is_counter = _may_be_left(field, sheet) and field.name not in read
            yield from [Track(part.name)] if is_counter or _is_own(field.high, sheet) else []


def _has_boxes(control: Control) -> bool:
    """Dots are mostly ratings."""
    return control.look in ("track", "clock")


def _is_own(formula: Expression | None, sheet: Sheet) -> bool:
    return formula is not None and any(sheet.fields_behind(formula))


def _may_be_left(field: Field, sheet: Sheet) -> bool:
    return field.optional or (field.default is not None and not _is_own(field.default, sheet))


def _formulas(sheet: Sheet) -> Iterator[Expression]:
    yield from (each.formula for each in sheet.derived.values())
    yield from (each.rule for each in sheet.requires)
    yield from (field.default for field in sheet.fields.values() if field.default)


def _parts(panels: Sequence[Panel]) -> Iterator[PanelItem]:
    for panel in panels:
        yield from panel.parts
        yield from _parts(panel.panels)


def book_characters(game: Game, sheet: Sheet) -> Iterator[tuple[str, str]]:
    """The title and file of each sample character that the game, or its edition, prints."""
    for sample in game.own_characters:
        if sample.sheet is sheet:
            try:
                yield sample.title, character_yaml(sheet, _answers(sample), game.rules)
            except ExprError:
                continue  # The checks report it.


def _answers(holder: FilledShape) -> Answers:
    """Without the author's comments, and the texts of other editions."""
    given: dict[str, str | list[Answers]] = {}
    for name, answer in holder.answers.items():
        field = holder.shape.fields.get(name)
        if field and field.type == "list":
            key = holder.rules.key_name(field)
            items = (ItemValue(field, item, holder) for item in answer.items)
            given[name] = [{**_answers(item), key: item.entry.key.text} for item in items]
        elif not (field and field.type == "image"):
            given[name] = show(member(holder, name)) if answer.prose else answer.typed.text
    return given
