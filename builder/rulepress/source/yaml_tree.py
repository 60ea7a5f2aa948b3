"""YAML as a tree of text, in which every part knows where it was typed."""

import re
from bisect import bisect_right
from pathlib import Path
from typing import Any, Self, TypeAlias, TypeVar

import yaml
from pydantic_core import core_schema

from rulepress.findings import Finding, Location, Severity
from rulepress.snippet import Snippet
from rulepress.source.files import GameFolder
from rulepress.source.memo import FileMemo

DEEPEST_YAML = 40
MOST_YAML_VALUES = 500_000
_MOST_REPAIRS = 20
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_KEY_AND_VALUE = re.compile(r"""(\s*+(?:- ++)*(?:[^\s{\["'#][^#]*?: ++|- ++))([^\s"'|>#](?:.*\S)?)\s*""")
# Text pasted from a web page has non-breaking spaces where YAML needs plain ones.
_STRUCTURE = re.compile(r"^[ \u00a0-]*+(?:[\w(), ]++:[ \u00a0]+)?", re.MULTILINE)
_FLOW_LINE = re.compile(r"^[ -]*+(?:[\w(), ]++: ++)?[{\[].*", re.MULTILINE)
_QUOTED_OR_GAP = re.compile(r"""("[^"]*+"|(?<!\w)'[^']*+')|(?<=[:,{\[])\u00a0""")
_TRIPS = re.compile(r"\{\{|\{=|: |:$|^[\[*&!@`%]")
_QUOTE_IT = "quote the value: put it in 'single quotes', or on the next line after `>`"


class Scalar(str):
    snippet: Snippet
    quoted = False

    @classmethod
    def of(cls, snippet: Snippet) -> Self:
        scalar = cls(snippet.text)
        scalar.snippet = snippet
        return scalar

    @property
    def location(self) -> Location:
        return self.snippet.location

    @classmethod
    def __get_pydantic_core_schema__(cls, _source: Any, _handler: Any) -> core_schema.CoreSchema:
        return core_schema.json_or_python_schema(
            core_schema.str_schema(), core_schema.is_instance_schema(cls)
        )


class Map(dict[Scalar, "Tree"]):
    location: Location


class Seq(list["Tree"]):
    location: Location


Tree: TypeAlias = Scalar | Map | Seq
_Collection = TypeVar("_Collection", Map, Seq)
_TREES: FileMemo[Tree] = FileMemo()


def is_blank(tree: object) -> bool:
    blanks = ("",) if isinstance(tree, Scalar) and tree.quoted else ("", "~", "null")
    return isinstance(tree, str) and tree.strip() in blanks


class _SyntaxError(Exception):
    def __init__(self, problem: str, *locations: Location) -> None:
        self.problem = problem
        self.locations = locations


class _LimitError(Exception):
    def __init__(self, problem: str, location: Location, hint: str) -> None:
        self.problem, self.location, self.hint = problem, location, hint


def read_yaml(file: Path, folder: GameFolder) -> Tree | None:
    """None, with a finding, if the file cannot be read. An empty file is an empty mapping."""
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
    text = _STRUCTURE.sub(lambda start: start[0].replace("\u00a0", " "), text)
    if "\u00a0" in text:
        text = _FLOW_LINE.sub(lambda line: _QUOTED_OR_GAP.sub(lambda part: part[1] or " ", line[0]), text)
    for _ in range(_MOST_REPAIRS):
        composer = _Composer(text, file)
        try:
            tree = composer.compose()
        except _LimitError as error:
            folder.refuse_whole(error.problem, error.location, error.hint)
            return None
        except _SyntaxError as error:
            # Quote the value as the author should, and read on, so that one run reports everything.
            repaired = _quote_value(text, error, folder)
            if repaired is None:
                return None
            text = repaired
        else:
            folder.findings += composer.findings
            return tree
    return None


def _quote_value(text: str, error: _SyntaxError, folder: GameFolder) -> str | None:
    lines = [*text.split("\n"), ""]
    for location in error.locations:
        match = _KEY_AND_VALUE.fullmatch(lines[location.line - 1])
        if match and (trip := _TRIPS.search(match[2])) and not re.match(r"\{[^{]|\[[^\]]*$", match[2]):
            at = Location(location.file, location.line, match.end(1) + trip.start() + 1, len(trip[0].strip()))
            folder.report("yaml-syntax", f"YAML misreads `{trip[0]}` in an unquoted value", at, _QUOTE_IT)
            lines[location.line - 1] = match[1] + "'" + match[2].replace("'", "''") + "'"
            return "\n".join(lines)
    first, line = error.locations[0], lines[error.locations[0].line - 1]
    if re.match(r" *\t", line):
        hint = "indent with spaces, not tabs"
    elif line.startswith("```"):
        hint = "remove the lines of backticks, which were copied along with the YAML"
    elif any(re.match(r" *\w+:[^\s/]", lines[at.line - 1]) for at in error.locations):
        hint = "put a space after the colon that follows the key"
    else:
        hint = "check the indentation and brackets here; quote a value that holds `{{`, `: `, `[` or `#`"
    notes = tuple(f"this part begins at {start}" for start in error.locations[1:] if start.line != first.line)
    folder.findings.append(Finding("yaml-syntax", error.problem, first, notes=notes, hint=hint))
    return None


class _Composer:
    def __init__(self, text: str, file: Path) -> None:
        self.findings: list[Finding] = []
        self._text = text
        self._file = file
        self._line_starts = [0, *(match.end() for match in re.finditer("\n", text))]
        self._events = yaml.parse(text, Loader=_LOADER)

    def compose(self) -> Tree:
        documents: list[Tree] = []
        try:
            self._check_size()
            for event in self._events:
                if isinstance(event, yaml.NodeEvent) and not is_blank(tree := self._node(event, 0)):
                    documents.append(tree)
        except yaml.MarkedYAMLError as error:
            # The scanner reads ahead, and so can meet its own, deeper limit first.
            if (stop := error.problem_mark) and "maximum nesting" in str(error.problem):
                raise self._too_deep(stop.index) from error
            marks = [self._at(mark.index) for mark in (error.problem_mark, error.context_mark) if mark]
            raise _SyntaxError(f"this is not valid YAML: {error.problem}", *marks) from error
        except yaml.YAMLError as error:
            control = re.search(r"[\x00-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]", self._text)
            at = self._at(control.start() if control else 0)
            raise _SyntaxError("YAML cannot hold this control character", at) from error
        for extra in documents[1:]:
            self._report(
                "yaml-syntax", "a second YAML document starts here", extra.location, "remove the `---` line"
            )
        return documents[0] if documents else self._located(Map(), 0)

    def _check_size(self) -> None:
        """Counting is many times quicker than composing. Each value takes a character or more."""
        values = depth = 0
        for event in yaml.parse(self._text, Loader=_LOADER) if len(self._text) > MOST_YAML_VALUES else ():
            values += isinstance(event, yaml.NodeEvent)
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > DEEPEST_YAML:
                return  # Composing reports it.
            if values > MOST_YAML_VALUES:
                message = f"this file has more than the limit of {MOST_YAML_VALUES:,} keys and values"
                start = event.start_mark.index if event.start_mark else 0
                raise _LimitError(message, self._at(start), "split it into several files")

    def _node(self, event: Any, depth: int) -> Tree:
        start = event.start_mark.index
        if isinstance(event, yaml.AliasEvent) or event.anchor or event.tag:
            kind = "a tag" if getattr(event, "tag", None) else "an alias or anchor"
            hint = "write the value out, or name it under `values`; if this is text, quote it"
            self._report("yaml-syntax", f"{kind} is not allowed", self._at(start), hint)
        if isinstance(event, yaml.AliasEvent):
            return Scalar.of(Snippet.at("", self._at(start)))
        if isinstance(event, yaml.ScalarEvent):
            return self._scalar(event)
        if depth >= DEEPEST_YAML:
            raise self._too_deep(start)
        children = []
        while not isinstance(child := next(self._events), yaml.CollectionEndEvent):
            children.append(self._node(child, depth + 1))
        if isinstance(event, yaml.SequenceStartEvent):
            return self._located(Seq(children), start)
        return self._mapping(children, start)

    def _too_deep(self, index: int) -> _LimitError:
        message = f"this is nested past the limit of {DEEPEST_YAML} levels"
        return _LimitError(message, self._at(index), "close some brackets; if this is text, quote it")

    def _mapping(self, children: list[Tree], start: int) -> Map:
        mapping = self._located(Map(), start)
        first_seen: dict[str, Location] = {}
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Scalar):
                raise _SyntaxError("YAML reads `{{` or `[` here as the start of a key", key.location)
            if key in mapping:
                message = f'"{key}" is repeated; it was first given on line {first_seen[key].line}'
                self._report("duplicate-key", message, key.location, "remove or rename one of the two")
            else:
                mapping[key], first_seen[key] = value, key.location
        return mapping

    def _scalar(self, event: Any) -> Scalar:
        value, start, end = event.value, event.start_mark.index, event.end_mark.index
        if not event.style:
            self._notice_comment(value, end)
        if event.style in ("|", ">"):
            start = self._text.find("\n", start) + 1 or start
        elif event.style:
            start += 1
        first = self._at(start)
        anchors = {0: (0, first.line, first.column)}
        if not self._text.startswith(value, start) or "\n" in value:
            # Folding, indents and escapes move the text about, so find each word again.
            for word in re.finditer(r"""[^\s"'\\]+""", value):
                found = self._text.find(word[0], start, end)
                if found >= 0:
                    at, start = self._at(found), found + len(word[0])
                    offset, line, column = next(reversed(anchors.values()))
                    if (at.line, at.column) != (line, column + word.start() - offset):
                        anchors[word.start()] = (word.start(), at.line, at.column)
        scalar = Scalar.of(Snippet(value, self._file, tuple(anchors.values())).strip())
        scalar.quoted = bool(event.style)
        return scalar

    def _notice_comment(self, value: str, end: int) -> None:
        """`see #3` and `the # of dice` lose their ends to a comment. `5  # a remark` is meant."""
        after = self._text[end : end + 3]
        tight = re.fullmatch(r" #[^\s#]", after) and not re.fullmatch(r"[-+\d.]+", value)
        in_sentence = after == " # " and re.fullmatch(r"[^\W\d_]+(?:[,.]? [^\W\d_]+)+", value)
        if (tight or in_sentence) and not self._text.startswith(" # rulepress-ignore", end):
            hint = f"{_QUOTE_IT}; if it is a comment, put two spaces before the `#`"
            message = "YAML reads the rest of this line as a comment"
            self._report("yaml-comment", message, self._at(end + 1), hint, "warning")

    def _located(self, collection: _Collection, index: int) -> _Collection:
        collection.location = self._at(index)
        return collection

    def _at(self, index: int) -> Location:
        line = bisect_right(self._line_starts, index)
        return Location(self._file, line, index - self._line_starts[line - 1] + 1)

    def _report(self, code: str, message: str, at: Location, hint: str, severity: Severity = "error") -> None:
        self.findings.append(Finding(code, message, at, severity, hint=hint))
