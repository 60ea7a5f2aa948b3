"""Reads a YAML file, and reads on past the slips that authors often make."""

import re
from pathlib import Path

from rulepress.findings import Finding, Location
from rulepress.source.folder import GameFolder
from rulepress.source.memo import FileMemo
from rulepress.source.yaml.composer import QUOTE_IT, Composer, OpenQuoteError, YamlLimitError, YamlSyntaxError
from rulepress.source.yaml.tree import Tree

_MAX_REPAIRS = 20
_KEY_AND_VALUE = re.compile(r"""(\s*+(?:- ++)*(?:[^\s{\["'#][^#]*?: ++|- ++))([^\s"'|>#](?:.*\S)?)\s*""")
# Text pasted from a web page has non-breaking spaces where YAML needs plain ones.
_STRUCTURE = re.compile(r"^[ \u00a0-]*+(?:[\w(), ]++:[ \u00a0]+)?", re.MULTILINE)
_FLOW_LINE = re.compile(r"^[ -]*+(?:[\w(), ]++: ++)?[{\[].*", re.MULTILINE)
_QUOTED_OR_GAP = re.compile(r"""("[^"]*+"|(?<!\w)'[^']*+')|(?<=[:,{\[])\u00a0""")
_TRIPS = re.compile(r"\{\{|\{=|: |:$|^[\[*&!@`%]")
_BARE_COLOUR = re.compile(r"(?m)^[^#\n]*: #[0-9a-fA-F]{3,8} *[,}]")
_TREES: FileMemo[Tree] = FileMemo("yaml")


def read_yaml(file: Path, folder: GameFolder) -> Tree | None:
    """A file's tree. None comes with a finding. An empty file is an empty mapping."""
    text = folder.read(file)
    if text is None:
        return None
    if (known := _TREES.recall(file, text)) is not None:
        return known
    faults = len(folder.findings)
    tree = parse_yaml(text, file, folder)
    if tree is not None and len(folder.findings) == faults:
        _TREES.keep(file, text, tree)
    return tree


def parse_yaml(text: str, file: Path, folder: GameFolder) -> Tree | None:
    if "\u00a0" in text:
        text = _STRUCTURE.sub(lambda start: start[0].replace("\u00a0", " "), text)
        text = _FLOW_LINE.sub(lambda line: _QUOTED_OR_GAP.sub(lambda part: part[1] or " ", line[0]), text)
    for _ in range(_MAX_REPAIRS):
        composer = Composer(text, file)
        try:
            tree = composer.compose()
        except YamlLimitError as error:
            folder.refuse_whole(error.problem, error.location, error.hint)
            return None
        except OpenQuoteError as error:
            hint = "close the quote; if the text does run on, indent its further lines"
            folder.report("yaml-syntax", error.problem, error.locations[0], hint)
            return None
        except YamlSyntaxError as error:
            # Quote the value as the author should, and read on, so that one run reports everything.
            repaired = _quote_value(text, error, folder)
            if repaired is None:
                return None
            text = repaired
        else:
            folder.findings += composer.findings
            return tree
    return None


def _quote_value(text: str, error: YamlSyntaxError, folder: GameFolder) -> str | None:
    lines = [*text.split("\n"), ""]
    for location in error.locations:
        match = _KEY_AND_VALUE.fullmatch(lines[location.line - 1])
        if match and (trip := _TRIPS.search(match[2])) and not re.match(r"\{[^{]|\[[^\]]*$", match[2]):
            at = Location(location.file, location.line, match.end(1) + trip.start() + 1, len(trip[0].strip()))
            folder.report("yaml-syntax", f"YAML misreads `{trip[0]}` in an unquoted value", at, QUOTE_IT)
            lines[location.line - 1] = match[1] + "'" + match[2].replace("'", "''") + "'"
            return "\n".join(lines)
    first, line = error.locations[0], lines[error.locations[0].line - 1]
    if re.match(r" *\t", line):
        hint = "indent with spaces, not tabs"
    elif line.startswith("```"):
        hint = "remove the lines of backticks, which were copied along with the YAML"
    elif any(re.match(r" *\w+:[^\s/]", lines[at.line - 1]) for at in error.locations):
        hint = "put a space after the colon that follows the key"
    elif colour := _BARE_COLOUR.search("\n".join(lines[: first.line])):
        # It took the closing brace with it, so the parser stops on some later line.
        first = Location(first.file, colour.string.count("\n", 0, colour.end()) + 1)
        hint = 'put the colour in quotes, as in "#a52a25", since `#` starts a comment'
    else:
        hint = "check the indentation and brackets here; quote a value that holds `{{`, `: `, `[` or `#`"
    notes = tuple(f"this part begins at {start}" for start in error.locations[1:] if start.line != first.line)
    folder.findings.append(Finding("yaml-syntax", error.problem, first, notes=notes, hint=hint))
    return None
