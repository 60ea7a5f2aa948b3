"""An entry under `sheets`."""

from fractions import Fraction
from typing import Annotated, Any

from pydantic import Field

from rulepress.game.numbers import read_number
from rulepress.source.schema.base import Flag, Formatted, Names, Spec, one_of, reader
from rulepress.source.yaml_tree import Scalar

Count = Annotated[int, Field(ge=1, le=200)]
LookName = Annotated[str, one_of("line", "box", "big", "track")]


class DerivedSpec(Formatted):
    shorthand = "formula"
    formula: Scalar
    help: Scalar | None = None
    hidden: Flag = False


class RollSpec(Formatted):
    shorthand = "formula"
    formula: Scalar


class RequirementSpec(Spec):
    shorthand = "rule"
    rule: Scalar
    message: Scalar | None = None


class ShapeSpec(Spec):
    fields: dict[Scalar, "FieldSpec"] = {}
    derived: dict[Scalar, DerivedSpec] = {}
    requires: list[RequirementSpec] = []
    rolls: dict[Scalar, RollSpec] = {}


class FieldSpec(ShapeSpec, Formatted):
    shorthand = "type"
    type: Annotated[str, one_of("text", "number", "flag", "choice", "list", "ranks")] | None = None
    help: Scalar | None = None
    default: Any = None
    optional: Flag = False
    lines: Count | None = None
    range: Scalar | None = None
    roll: Scalar | None = None
    source: Scalar | None = Field(None, alias="from")
    where: Scalar | None = None
    options: Names = []
    open: Flag = False
    repeat: Flag = False


class PlacementSpec(Spec):
    shorthand = "field"
    field: Scalar
    look: LookName | None = None
    title: Scalar | None = None
    span: Count = 1
    lines: Count | None = None
    boxes: Scalar | None = None
    columns: Names = []


def _share(text: str) -> Fraction | None:
    number = read_number(text)
    return Fraction(number) if number and 0 < number <= 1 else None


class SectionSpec(Spec):
    title: Scalar | None = None
    width: Annotated[Fraction, reader(_share, "a share of the row", lambda _: "write 1/2 or 40%")] = Fraction(
        1
    )
    columns: Count | None = None
    look: LookName | None = None
    fields: list[PlacementSpec] = []
    text: Scalar | None = None
    sections: list["SectionSpec"] = []
    new_page: Flag = False


class SheetSpec(ShapeSpec):
    title: Scalar | None = None
    size: Scalar | None = None
    layout: list[SectionSpec] = []
    stat_block: Names = []
