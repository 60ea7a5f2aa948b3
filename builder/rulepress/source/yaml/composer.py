"""Composes the YAML parser's events into a tree, within limits."""

import re
from bisect import bisect_right
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

import yaml

from rulepress.findings import Finding, FindingCode, Location, Severity
from rulepress.snippet import Snippet
from rulepress.source.yaml.pitfalls import FlowItem, key_inside_quote, split_numbers
from rulepress.source.yaml.tree import Map, Scalar, Seq, Tree, is_blank

MAX_YAML_DEPTH = 40
MAX_YAML_VALUES = 500_000
QUOTE_IT = "quote the value: put it in 'single quotes', or on the next line after `>`"
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_WORD = re.compile(r"""[^\s"'\\]+""")
_Collection = TypeVar("_Collection", Map, Seq)


class YamlSyntaxError(Exception):
    """Text that is not YAML."""

    def __init__(self, problem: str, *locations: Location) -> None:
        self.problem = problem
        self.locations = locations


class OpenQuoteError(YamlSyntaxError):
    """A quote that takes in the entries after it, so that none of them can be trusted."""


class YamlLimitError(Exception):
    """YAML that is over a limit."""

    def __init__(self, problem: str, location: Location, hint: str) -> None:
        self.problem, self.location, self.hint = problem, location, hint


def _span(event: Any) -> tuple[int, int]:
    return event.start_mark.index, event.end_mark.index


class Composer:
    """Builds the tree of one YAML text from the parser's events."""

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
            if (
                "quoted scalar" in str(error.context)
                and "end of stream" in str(error.problem)
                and error.context_mark
            ):
                raise OpenQuoteError(
                    "this quote is never closed", self._at(error.context_mark.index)
                ) from error
            marks = [self._at(mark.index) for mark in (error.problem_mark, error.context_mark) if mark]
            raise YamlSyntaxError(f"this is not valid YAML: {error.problem}", *marks) from error
        except yaml.YAMLError as error:
            control = re.search(r"[\x00-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]", self._text)
            at = self._at(control.start() if control else 0)
            raise YamlSyntaxError("YAML cannot hold this control character", at) from error
        for extra in documents[1:]:
            self._report(
                "yaml-syntax", "a second YAML document starts here", extra.location, "remove the `---` line"
            )
        return documents[0] if documents else self._located(Map(), 0)

    def _check_size(self) -> None:
        """Counting is many times quicker than composing. Each value takes a character or more."""
        values = depth = 0
        for event in yaml.parse(self._text, Loader=_LOADER) if len(self._text) > MAX_YAML_VALUES else ():
            values += isinstance(event, yaml.NodeEvent)
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_YAML_DEPTH:
                return  # Composing reports it.
            if values > MAX_YAML_VALUES:
                message = f"this file has more than the limit of {MAX_YAML_VALUES:,} keys and values"
                start = event.start_mark.index if event.start_mark else 0
                raise YamlLimitError(message, self._at(start), "split it into several files")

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
        if depth >= MAX_YAML_DEPTH:
            raise self._too_deep(start)
        children: list[Tree] = []
        unquoted = []
        while not isinstance(child := next(self._events), yaml.CollectionEndEvent):
            if event.flow_style and isinstance(child, yaml.ScalarEvent) and child.value and not child.style:
                unquoted.append(FlowItem(len(children), *_span(child)))
            children.append(self._node(child, depth + 1))
        is_list = isinstance(event, yaml.SequenceStartEvent)
        children = self._without_split_numbers(children, unquoted, is_list)
        return self._located(Seq(children), start) if is_list else self._mapping(children, start)

    def _without_split_numbers(
        self, children: list[Tree], unquoted: list[FlowItem], is_list: bool
    ) -> list[Tree]:
        """Their later pieces would only give further findings that mislead."""
        dropped: set[int] = set()
        for number in split_numbers(self._text, unquoted, len(children)):
            # In braces a piece is a key with no value, so `{1: 5,100: 6}` is sound.
            loose = (
                number.places[1:]
                if is_list
                else [at for at in number.places if at % 2 == 0 and is_blank(children[at + 1])]
            )
            if loose:
                dropped.update(loose, () if is_list else (at + 1 for at in loose))
                message = f"inside brackets, YAML cuts {number.text} apart at the comma"
                mark = "" if len(number.text.rpartition(",")[2]) == 3 else "."
                hint = f"write {number.text.replace(',', mark)}; if they are separate, put a space after the comma"
                at = replace(self._at(number.start), length=len(number.text))
                self._report("yaml-syntax", message, at, hint)
        return (
            [child for place, child in enumerate(children) if place not in dropped] if dropped else children
        )

    def _too_deep(self, index: int) -> YamlLimitError:
        message = f"this is nested past the limit of {MAX_YAML_DEPTH} levels"
        return YamlLimitError(message, self._at(index), "close some brackets; if this is text, quote it")

    def _mapping(self, children: list[Tree], start: int) -> Map:
        mapping = self._located(Map(), start)
        first_seen: dict[str, Scalar] = {}
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Scalar):
                raise YamlSyntaxError("YAML reads `{{` or `[` here as the start of a key", key.location)
            if key in mapping:
                message = f'"{key}" is repeated; it was first given on line {first_seen[key].location.line}'
                self._report("duplicate-key", message, key.location, "remove or rename one of the two")
            else:
                mapping[key], first_seen[key] = value, key
        return mapping

    def _scalar(self, event: Any) -> Scalar:
        value, (start, end) = event.value, _span(event)
        if not event.style and self._text.startswith(" #", end):
            self._notice_comment(value, end)
        if event.style in ("|", ">"):
            start = self._text.find("\n", start) + 1 or start
        elif event.style:
            self._check_quote(start, end)
            start += 1
        is_as_typed = self._text.startswith(value, start) and "\n" not in value
        anchors = ((0, *self._place(start)),) if is_as_typed else self._anchors(value, start, end)
        scalar = Scalar.of(Snippet(value, self._file, anchors).strip())
        scalar.quoted = bool(event.style)
        return scalar

    def _anchors(self, value: str, start: int, end: int) -> tuple[tuple[int, int, int], ...]:
        """Folding, indents and escapes move the text about, so each word is found again."""
        anchors = {0: (0, *self._place(start))}
        for word in _WORD.finditer(value):
            found = self._text.find(word[0], start, end)
            if found >= 0:
                place, start = self._place(found), found + len(word[0])
                offset, line, column = next(reversed(anchors.values()))
                if place != (line, column + word.start() - offset):
                    anchors[word.start()] = (word.start(), *place)
        return tuple(anchors.values())

    def _check_quote(self, start: int, end: int) -> None:
        if (entry := key_inside_quote(self._text, start, end)) is not None:
            message = f"this quote is not closed on its line, so it swallows line {self._at(entry).line}"
            raise OpenQuoteError(message, self._at(start))

    def _notice_comment(self, value: str, end: int) -> None:
        """`see #3` and `the # of dice` lose their ends to a comment. `5  # a remark` is meant."""
        after = self._text[end : end + 3]
        tight = re.fullmatch(r" #[^\s#]", after) and not re.fullmatch(r"[-+\d.]+", value)
        in_sentence = after == " # " and re.fullmatch(r"[^\W\d_]+(?:[,.]? [^\W\d_]+)+", value)
        is_word = self._text.startswith(" # of ", end) and not value.isdecimal()
        if (tight or in_sentence or is_word) and not self._text.startswith(" # rulepress-ignore", end):
            hint = f"{QUOTE_IT}; if it is a comment, put two spaces before the `#`"
            message = "YAML reads the rest of this line as a comment"
            self._report("yaml-comment", message, self._at(end + 1), hint, "warning")

    def _located(self, collection: _Collection, index: int) -> _Collection:
        collection.location = self._at(index)
        return collection

    def _at(self, index: int) -> Location:
        return Location(self._file, *self._place(index))

    def _place(self, index: int) -> tuple[int, int]:
        """The line and the column."""
        line = bisect_right(self._line_starts, index)
        return line, index - self._line_starts[line - 1] + 1

    def _report(
        self, code: FindingCode, message: str, at: Location, hint: str, severity: Severity = "error"
    ) -> None:
        self.findings.append(Finding(code, message, at, severity, hint=hint))
