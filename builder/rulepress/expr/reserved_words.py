"""The words that cannot be names."""

import re

CONSTANTS = {"true": True, "false": False, "none": None, "True": True, "False": False, "None": None}
KEYWORDS = frozenset({"and", "or", "not", "in", "if", "else", "for", *CONSTANTS})
_DICE_NAME = re.compile(r"[0-9]*[dD]([0-9]+|F|%)")


def is_dice_name(name: str) -> bool:
    return _DICE_NAME.fullmatch(name) is not None


def is_reserved(word: str) -> bool:
    return word in KEYWORDS or is_dice_name(word)
