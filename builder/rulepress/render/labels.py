"""The words that rulepress prints on its own account."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Labels:
    appendix: str = "Appendix"
    box: str = "box"
    cards: str = "Cards"
    chapter: str = "Chapter"
    contents: str = "Contents"
    continued: str = "continued"
    credits: str = "Credits"
    derived: str = "Derived values"
    example: str = "Example"
    index: str = "Index"
    name: str = "Name"
    next: str = "Next"
    notes: str = "Notes"
    odds: str = "Odds"
    other: str = "Other"
    page: str = "page"
    previous: str = "Previous"
    ratings: str = "Ratings"
    reference: str = "Quick reference"
    row: str = "row"
    sheets: str = "Sheets"
    rules_check: str = "Rules check"
