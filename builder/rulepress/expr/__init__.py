"""The expression language: parsing, exact evaluation, exact dice, and compilation to JavaScript."""

from rulepress.expr.errors import ExprError
from rulepress.expr.evaluator import evaluate
from rulepress.expr.expression import Expression, NameUse
from rulepress.expr.names import check_names
from rulepress.expr.operators import equal
from rulepress.expr.reserved_words import KEYWORDS, is_dice_name
from rulepress.expr.scope import Formula, Scope
from rulepress.expr.signatures import BUILTINS
from rulepress.expr.values import (
    Approximation,
    CellText,
    Collection,
    Number,
    OpenEnd,
    Record,
    Roll,
    Sample,
    Value,
    meaning_of,
    show,
)

__all__ = [
    "BUILTINS",
    "KEYWORDS",
    "Approximation",
    "CellText",
    "Collection",
    "ExprError",
    "Expression",
    "Formula",
    "NameUse",
    "Number",
    "OpenEnd",
    "Record",
    "Roll",
    "Sample",
    "Scope",
    "Value",
    "check_names",
    "equal",
    "evaluate",
    "is_dice_name",
    "meaning_of",
    "show",
]
