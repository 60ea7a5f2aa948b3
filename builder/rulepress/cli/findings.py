"""Findings as a compiler prints them."""

import re
import sys
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import TextIO

import typer

from rulepress.findings import Finding, Location, Report
from rulepress.source.files import LARGEST_TEXT_FILE, UndecodableError, decode

_COLOURS = {"error": "red", "warning": "yellow"}
_WIDEST_EXCERPT = 120
# A game's text must not be able to drive the terminal.
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]")
# The file of such a finding is one that rulepress must not read.
_UNREAD = ("outside-game", "unreadable-file")


def print_findings(findings: Iterable[Finding], stream: TextIO | None = None, expression: str = "") -> None:
    """`expression` is the source line of a finding in an expression from the command line."""
    for finding in findings:
        typer.echo(_as_text(finding, expression), file=stream or sys.stdout)


def summary(report: Report, unit: str = "value") -> str:
    problems = [
        count(len(found), kind)
        for kind, found in (("error", report.errors), ("warning", report.warnings))
        if found
    ]
    return f"{count(report.checked, unit)} checked, {' and '.join(problems) or 'no findings'}"


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _as_text(finding: Finding, expression: str) -> str:
    at, colour = finding.location, _COLOURS[finding.severity]
    margin = " " * (len(str(at.line)) + 1)
    lines = [
        typer.style(f"{finding.severity}[{finding.code}]", fg=colour, bold=True)
        + f": {tame(finding.message)}",
        f"{margin}--> {tame(at.path)}" + (f":{at.line}:{at.column}" if at.line else ""),
    ]
    if not at.line or (finding.code in _UNREAD and (at.line, at.column) == (1, 1)):
        source: list[str] = []
    else:
        source = _lines(at.file) if at.file.is_absolute() else expression.split("\n")
    if 0 < at.line <= len(source) and source[at.line - 1].strip():
        excerpt, carets = _excerpt(tame(source[at.line - 1]), at)
        lines += [f" {at.line} | {excerpt}", f"{margin} | {typer.style(carets, fg=colour, bold=True)}"]
    lines += [f"{margin}note: {tame(note)}" for note in finding.notes]
    lines += [f"{margin}help: {tame(finding.hint)}"] if finding.hint else []
    return "\n".join(lines) + "\n"


def tame(text: str) -> str:
    return _CONTROLS.sub(" ", text)


@lru_cache(maxsize=8)
def _lines(file: Path) -> list[str]:
    try:
        readable = file.is_file() and file.stat().st_size <= LARGEST_TEXT_FILE
        return decode(file.read_bytes()).split("\n") if readable else []
    except (OSError, UndecodableError):
        return []


def _excerpt(line: str, at: Location) -> tuple[str, str]:
    """A long line is cut down to the part around the fault."""
    column = min(at.column - 1, len(line))
    start = max(column - _WIDEST_EXCERPT // 3, 0) if len(line) > _WIDEST_EXCERPT else 0
    before = ("…" if start else "") + line[start:column]
    after = line[column : start + _WIDEST_EXCERPT]
    cut = "…" if start + _WIDEST_EXCERPT < len(line) else ""
    return before + after + cut, " " * _width(before) + "^" * max(_width(after[: at.length]), 1)


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in text)
