"""`Finding`, the one diagnostic type that every stage shares, with the registry of its codes and its hints."""

import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache
from pathlib import Path
from typing import Literal

from rulepress.unchanging import unchanging

# The registry. mypy refuses any other code, and a test holds the manual's tables of codes to this list.
FindingCode = Literal[
    # Suppressions
    "bad-suppression", "unused-suppression",
    # Numbers
    "average-mismatch", "cell-mismatch", "chance-mismatch", "claim-mismatch", "claim-unreadable", "die-mismatch",
    "empty-claim", "missing-row", "modifier-mismatch", "roll-gap", "roll-overlap", "roll-unreachable",
    "span-mismatch", "stat-mismatch", "sum-mismatch", "suspect-number",
    # Characters
    "derived-mismatch", "missing-field", "out-of-range", "repeated-item", "requirement-failed",
    "unknown-choice",
    # Formulas and names
    "ambiguous-name", "bad-expression", "bad-name", "bad-term", "duplicate-name", "formula-cycle",
    "formula-error", "idle-explosion", "limit-exceeded", "same-roll", "separate-rolls", "term-drift",
    "unknown-name",
    # Files and markup
    "bad-markup", "bad-value", "broken-link", "csv-syntax", "doubtful-cell", "duplicate-key", "html-removed",
    "idle-class", "later-format", "merge-conflict", "missing-column", "missing-file", "missing-image",
    "missing-key", "outside-game",
    "placeholder", "ragged-row", "sample-name", "unknown-key", "unlisted-chapter", "unprinted-row",
    "unread-chapter", "unreadable-file", "unused-footnote", "yaml-comment", "yaml-syntax",
    # Layout
    "alt-text-missing", "bad-css", "bad-image", "card-overflow", "card-small-type", "card-too-big",
    "cover-overflow", "cover-size",
    "field-overflow", "layout-simplified", "layout-warning", "margin-widened",
    "missing-font", "missing-glyph", "output-kept", "page-gap", "page-number-missing", "page-spill",
    "page-split", "refused-url", "screen-overflow",
    "screen-unfilled", "sheet-layout", "sheet-odds", "spine-estimated", "stale-copy",
    "svg-removed", "table-too-wide",
    "templates-untrusted", "text-direction", "text-lost", "text-off-page",
    # Press files
    "annotation", "bleed", "cid-font", "colour-space", "cover-template", "damaged-pdf", "encrypted-pdf",
    "font-not-embedded", "ink-limit", "last-page", "low-resolution", "output-intent", "page-count",
    "page-size", "pdfx-label", "text-in-margin", "transparency", "trim-box",
]  # fmt: skip
# Any warning can be silenced too. Other errors mean that something could not be read or worked out.
SILENCEABLE_ERRORS: frozenset[FindingCode] = frozenset({
    "average-mismatch", "broken-link", "cell-mismatch", "chance-mismatch", "claim-mismatch", "derived-mismatch",
    "modifier-mismatch", "out-of-range", "ragged-row", "repeated-item", "requirement-failed", "roll-gap",
    "roll-overlap", "span-mismatch", "sum-mismatch", "text-off-page",
})  # fmt: skip
# Only a build or --coverage finds these, so `check` cannot tell whether a suppression of one is used.
FOUND_LATER: frozenset[FindingCode] = frozenset({
    "alt-text-missing", "bad-css", "card-overflow", "card-small-type", "card-too-big", "cid-font",
    "cover-template", "field-overflow", "idle-class", "layout-simplified", "layout-warning", "margin-widened",
    "missing-font", "missing-glyph", "page-gap", "page-spill", "page-split", "screen-overflow",
    "screen-unfilled", "spine-estimated",
    "suspect-number", "svg-removed", "table-too-wide", "templates-untrusted", "text-off-page",
})  # fmt: skip

Severity = Literal["error", "warning", "note"]
# The time to compare two names grows faster than their length.
_MAX_MISSPELLING_LENGTH = 200
# What other tools call our keys, types and functions. By spelling alone, `round_down` would be sent to `round`.
_OTHER_WORDS = {
    word: ours
    for ours, words in {
        "floor": "round_down rounddown trunc",
        "ceil": "round_up roundup ceiling",
        "mean": "average avg",
        "chance": "probability prob odds",
        "number": "integer int float numeric",
        "text": "string str",
        "flag": "checkbox boolean bool",
        "choice": "select dropdown enum",
        "range": "min max minimum maximum",
        "from": "table source",
        "note": "sidebar aside callout tip",
        "hardcover": "hardback hardbound casebound",
        "paperback": "softcover softback",
    }.items()
    for word in words.split()
}
MAX_COMPARISONS = 100_000


@unchanging(order=True, slots=True)
class Location:
    """A stretch of one line of a file. Lines and columns count from 1; line 0 is a file with no lines.

    In a workbook, `cell` is an address such as `Gear!B4`, `line` is the row, and `column` is not for users.
    """

    file: Path
    line: int = 1
    column: int = 1
    length: int = 1
    cell: str = ""

    @property
    def path(self) -> str:
        """The file as a user would open it from the current folder."""
        return _seen_from(os.getcwd(), self.file)  # noqa: PTH109 (making a Path would cost more than the rest)

    def __reduce__(self) -> tuple[object, ...]:
        """The cache holds very many, and pickle's own way with slots takes twice as long."""
        return Location, (self.file, self.line, self.column, self.length, self.cell)

    def __str__(self) -> str:
        return f"{self.path}:{self.cell or self.line}" if self.line else self.path


@lru_cache(maxsize=256)
def _seen_from(folder: str, file: Path) -> str:
    try:
        return file.relative_to(folder).as_posix()
    except ValueError:
        return file.as_posix()


@dataclass(frozen=True, slots=True)
class Finding:
    """Something wrong (an error) or doubtful (a warning), at the place that the author must edit.

    A note is advice, such as on a book's pages. It is in no `Report`, so it fails nothing.
    """

    code: FindingCode
    message: str
    location: Location
    severity: Severity = "error"
    found: str | None = None
    expected: str | None = None
    notes: tuple[str, ...] = ()
    hint: str | None = None


@dataclass(frozen=True, slots=True)
class Report:
    """The findings of one run, and how many values it compared."""

    findings: tuple[Finding, ...] = ()
    checked: int = 0

    @classmethod
    def of(cls, findings: Iterable[Finding], checked: int = 0) -> "Report":
        """Sort into reading order. A fault that was met by several routes is kept once."""
        unique: dict[tuple[Location, str, str], Finding] = {}
        for finding in findings:
            unique.setdefault((finding.location, finding.code, finding.message), finding)
        return cls(tuple(unique[key] for key in sorted(unique)), checked)

    @property
    def errors(self) -> tuple[Finding, ...]:
        return tuple(finding for finding in self.findings if finding.severity == "error")

    @property
    def warnings(self) -> tuple[Finding, ...]:
        return tuple(finding for finding in self.findings if finding.severity == "warning")

    @property
    def ok(self) -> bool:
        return not self.errors


class RulepressError(Exception):
    """A failure that belongs to no line of a game, such as a missing path. The message says what to do."""


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def did_you_mean(name: str, known: Iterable[str]) -> str | None:
    """A hint that names the closest known spelling, if one is close."""
    if len(name) > _MAX_MISSPELLING_LENGTH:
        return None
    spellings = {option.casefold(): option for option in known}
    if name.casefold() not in spellings and (ours := _OTHER_WORDS.get(name.casefold())) in spellings:
        return f'did you mean "{spellings[ours]}"?'
    matches = get_close_matches(name.casefold(), spellings, n=1)
    return f'did you mean "{spellings[matches[0]]}"?' if matches else None


class Hints:
    """Each hint compares a name with all that are known, so one slip that breaks thousands gets only so many."""

    def __init__(self) -> None:
        self._comparisons = 0
        self._given: dict[tuple[str, str], str | None] = {}

    def closest(self, name: str, known: Callable[[], Iterable[str]], among: str = "") -> str | None:
        """`among` tells one set of known names from another. A hint once given is given every time."""
        if (name, among) not in self._given and self._comparisons < MAX_COMPARISONS:
            spellings = list(known())
            self._comparisons += len(spellings)
            self._given[name, among] = did_you_mean(name, spellings)
        return self._given.get((name, among))
