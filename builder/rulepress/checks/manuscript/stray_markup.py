"""Markup that is so nearly right that Markdown takes it for words, and the book would print it."""

import re
from collections.abc import Iterator
from itertools import chain

from rulepress.checks.manuscript.reading import Line, Manuscript
from rulepress.checks.manuscript.results import CheckResult
from rulepress.checks.runs import Piece
from rulepress.findings import Finding
from rulepress.game.text.prose import Element, Words
from rulepress.snippet import Snippet

# What was typed, what was meant, and how to write that.
_Slip = tuple[re.Match[str], str, str]

_ANY_MARKUP = re.compile(r"[#\\\]{]")
# A monster's "#AT 2" and "#Appearing: 1d6" are counts, and "#solo" is a tag.
_HEADING = re.compile(r"(?m)^(?:#{2,6}|#(?![a-z]|(?i:at+|atk|attacks?|app|appearing|enc)\b))[^\W\d_]\w*")
_PAGE_BREAK = re.compile(r"(?m)^\\(?:page|newpage|pagebreak|clearpage|column|columnbreak) *$")
_CLAIM = re.compile(r"\](?:\( ?=|\{(?=[^\W\d]\w*[.(\[}]))")
_SPACED_ADDRESS = re.compile(r"\]\((?P<path>[^()<>\n]{1,200}\.(?i:png|jpe?g|svg|gif|webp|md))(?=[)#]| \")")
_ATTRIBUTES = re.compile(r"\{:? ?(?:\.[^\W\d]|(?:width|height|style)=|hidden\b)[^{}\n]{0,200}\}")
_NO_DOT = re.compile(r"\{(?:wide|column|left|right|top|bottom|page|spread|banner|icon)\}")
_SINGLE_BRACES = re.compile(r"(?<![{\]])\{ ?(?P<inside>(?P<name>\w+)(?:[ .(\[][^{}\n]{0,200}?)??) ?\}(?!\})")


def check(manuscript: Manuscript) -> Iterator[CheckResult]:
    for line in manuscript.lines:
        for piece in line.run.pieces if _ANY_MARKUP.search(line.text) else ():
            if not (isinstance(piece.node, Words) and _ANY_MARKUP.search(piece.text)):
                continue
            snippet = piece.node.snippet
            if snippet.paragraph:
                continue  # A Word file has no markup to mistype.
            slips = chain(_at_line_starts(line, piece), _within_lines(piece.text, manuscript))
            for match, meant, hint in slips:
                if not _is_escaped(snippet, match.start()):
                    message = f"`{match[0].strip()}` is printed as it stands, and is not read as {meant}"
                    finding = Finding(
                        "bad-markup", message, snippet.locate(*match.span()), "warning", hint=hint
                    )
                    yield CheckResult(findings=(finding,))


def _is_escaped(snippet: Snippet, at: int) -> bool:
    """Such a character takes more than one column of the source."""
    return snippet.locate(at + 1, at + 2).column - snippet.locate(at, at + 1).column > 1


def _at_line_starts(line: Line, piece: Piece) -> Iterator[_Slip]:
    if not (isinstance(line.run.block, Element) and line.run.block.tag == "p"):
        return
    for match in _HEADING.finditer(piece.text):
        if match.start() or not piece.start:
            yield match, "a heading", "put a space after the `#`; to print the sign, write `\\#`"
    for match in _PAGE_BREAK.finditer(piece.text):
        yield match, "a break", f"write `::: {'column' if 'column' in match[0] else 'page'}-break`"


def _within_lines(text: str, manuscript: Manuscript) -> Iterator[_Slip]:
    for match in _CLAIM.finditer(text):
        yield match, "a claim", "write `[text]{= expression}`"
    for match in _SPACED_ADDRESS.finditer(text):
        if " " in match["path"]:
            yield (
                match,
                "a picture or link",
                f"put a path with spaces in angle brackets: `(<{match['path']}>)`",
            )
    for match in _ATTRIBUTES.finditer(text):
        yield match, "a class or size", "put it straight after a picture or `[words]`, with no space"
    if match_at_start := _NO_DOT.match(text):
        yield match_at_start, "a class", f"write `{{.{match_at_start[0][1:]}`"
    for match in _SINGLE_BRACES.finditer(text):
        if match["name"] in manuscript.rule_names:
            yield match, "a value", f"write `{{{{ {match['inside']} }}}}`; to print the brace, write `\\{{`"
