"""Reads a cell by its column's type, and infers the type of a column that has none."""

import re
from collections.abc import Sequence

from rulepress.expr import Expression
from rulepress.findings import Finding
from rulepress.game.numbers import read_flag, read_number
from rulepress.game.ranges import read_ranges
from rulepress.game.tables import Cell, Column, ColumnType
from rulepress.game.wording import plain_text
from rulepress.snippet import Snippet
from rulepress.source.markdown import MarkdownReader

_NOTHING = ("-", "–", "—", "none")
_DECIMAL_COMMA = re.compile(r"[-+−]?[0-9]+,[0-9]+ ?%?")
_EITHER_WAY = re.compile(r"[-+−]?[1-9][0-9]{0,2}[.,][0-9]{3}")
_DATE = re.compile(
    r"(?i)\d+[-./ ]+(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)|^[a-z]{3}-\d+$|\d+[-./]\d+[-./]\d+"
)


def infer_type(texts: Sequence[str], is_key: bool) -> ColumnType:
    filled = [text for text in texts if text not in _NOTHING]
    if filled and all(read_number(text) is not None for text in filled):
        return "number"
    if is_key:
        return "range" if filled and all(read_ranges(text) for text in filled) else "text"
    numeric = (read_number(text) is not None or _DECIMAL_COMMA.fullmatch(text) for text in filled)
    return "number" if filled and all(numeric) else "text"


def read_cell(typed: Snippet, column: Column, markdown: MarkdownReader, decimal_comma: bool) -> Cell:
    """In a computed column the text is only kept, to be checked against the formula."""
    text = typed.text
    if column.formula:
        return Cell(typed=_with_point(typed), value=text)
    if column.type != "text" and column.type != "flag" and text in _NOTHING:
        return Cell(typed=typed, value=() if column.type == "list" else None)
    match column.type:
        case "number":
            return _number(typed, column, decimal_comma)
        case "range":
            return _range(typed, column)
        case "roll" | "formula":
            return Cell(typed=typed, value=text, expression=Expression(typed))
        case "flag":
            flag = read_flag(text)
            return (
                _faulty(typed, column, "yes or no", "write yes or no")
                if flag is None
                else Cell(typed=typed, value=flag)
            )
        case "list":
            return Cell(typed=typed, value=tuple(part.strip() for part in text.split(",") if part.strip()))
        case "row":
            return Cell(typed=typed, value=text)
    prose = markdown.text(typed)
    return Cell(typed=typed, value=plain_text(prose), prose=prose)


def _with_point(typed: Snippet) -> Snippet:
    """`1,5` can only be a decimal, where `1,500` could be thousands."""
    if _DECIMAL_COMMA.fullmatch(typed.text) and read_number(typed.text) is None:
        return Snippet(typed.text.replace(",", "."), typed.file, typed.anchors)
    return typed


def _number(typed: Snippet, column: Column, decimal_comma: bool) -> Cell:
    if decimal_comma and _EITHER_WAY.fullmatch(typed.text):
        whole, decimal = re.sub("[.,]", "", typed.text), typed.text.replace(",", ".") + "0"
        wanted = "clear: in a file with semicolons it could mark thousands or decimals"
        return _faulty(typed, column, wanted, f"write {whole} or {decimal}")
    typed = _with_point(typed)
    number = read_number(typed.text)
    if number is None:
        return _faulty(typed, column, "a number", "write a number, or give the column `type: text`")
    return Cell(typed=typed, value=number)


def _range(typed: Snippet, column: Column) -> Cell:
    ranges = read_ranges(typed.text)
    if ranges is None:
        return _faulty(typed, column, "a range", "write it as 3, 2-4, 11+ or 1, 3, 5")
    return Cell(typed=typed, value=typed.text if ranges.single is None else ranges.single, ranges=ranges)


def _faulty(typed: Snippet, column: Column, wanted: str, hint: str) -> Cell:
    if _DATE.search(typed.text):
        hint = "a spreadsheet may have turned this into a date: format the column as text, and type it again"
    message = f'"{typed.text}" in the column {column.name} is not {wanted}'
    return Cell(typed=typed, value=typed.text, fault=Finding("bad-value", message, typed.location, hint=hint))
