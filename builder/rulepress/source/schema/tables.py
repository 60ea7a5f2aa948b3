"""An entry under `tables`."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from rulepress.source.schema.base import Flag, FormatName, Formatted, Spec, one_of
from rulepress.source.yaml_tree import Scalar


class ColumnSpec(Formatted):
    shorthand = "title"
    type: Annotated[str, one_of("text", "number", "roll", "range", "formula", "flag", "list")] | None = None
    source: Scalar | None = Field(None, alias="from")
    formula: Scalar | None = None
    roll: Scalar | None = None
    hidden: Flag = False


class AcrossSpec(ColumnSpec):
    name: Scalar
    keys: Any
    key_format: FormatName | None = None


def _from_names(columns: Any) -> Any:
    is_names = isinstance(columns, list) and all(isinstance(name, Scalar) for name in columns)
    return {name: {} for name in columns} if is_names else columns


class TableSpec(Spec):
    title: Scalar | None = None
    note: Scalar | None = None
    roll: Scalar | None = None
    columns: Annotated[dict[Scalar, ColumnSpec], BeforeValidator(_from_names), Field(min_length=1)]
    rows: Any
    across: AcrossSpec | None = None
