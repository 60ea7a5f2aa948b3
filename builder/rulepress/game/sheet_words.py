"""What a web sheet says on its own account. Its scripts fill in `{0}`, `{1}` and so on."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class SheetWords:
    add: str = "Add"
    box: str = "{0}, box {1}"
    cleared: str = "The sheet is blank again."
    dice: str = "Dice"
    differs: str = "The file gives {0} as {1}, and the rules give {2}."
    dismiss: str = "Dismiss"
    kept: str = "Not on this sheet, and kept as a comment when you save: {0}"
    more: str = "More about this item"
    new: str = "New"
    no_problems: str = "No rule is broken."
    no_script: str = "This sheet needs JavaScript to calculate, save and open."
    no_sheet: str = "it names no sheet; add the line “sheet: {0}”"
    no_storage: str = "This browser does not keep the sheet for you. Save it before you leave."
    not_opened: str = "{0} was not opened: {1}. The sheet is unchanged."
    not_text: str = "it is not UTF-8 text"
    open: str = "Open"
    opened: str = "Opened {0}."
    other_sheet: str = "it is for the sheet “{0}”, and this is “{1}”"
    print: str = "Print"
    problems: str = "Problems"
    remove: str = "Remove this row"
    removed: str = "The row is removed."
    rulebook: str = "Rulebook"
    save: str = "Save"
    saved: str = "Saved as {0}."
    still_blank: str = "Still to fill in: {0}."
    undo: str = "Undo"
