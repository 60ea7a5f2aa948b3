"""The figures of a stat block follow from its scores and rating, in a book whose blocks mostly say so.

What is read, and how it must agree, is in a bundled game's audit.yaml.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from unicodedata import normalize

from rulepress.checks.manuscript.block_text import BlockText
from rulepress.checks.manuscript.reading import Manuscript
from rulepress.checks.manuscript.results import CheckResult
from rulepress.expr import Expression, Formula, Scope, Value, evaluate, show
from rulepress.expr.limits import SharedBudget, shared_budget
from rulepress.findings import Finding, Location
from rulepress.source.audits import Audit, bundled_audits
from rulepress.source.schema.audit import RelationSpec
from rulepress.source.yaml.tree import Scalar
from rulepress.unchanging import unchanging

_WHOLE = re.compile(r"[-+]*(?:[1-9]\d{0,2}(?:[,.]\d{3})+|\d+)?")
_FRACTION = re.compile(r"\d+/[1-9]\d*|0\.\d+")
_COMPUTED = re.compile(r"\{\{(.+?)\}\}")
_MOSTLY = Fraction(2, 3)
_MIN_WITH_ONE_CAUSE = 3


class _Names(Scope):
    """What was read from a block, then the audit's own names, then its game's rules."""

    def __init__(self, audit: Audit, values: Mapping[str, Value]) -> None:
        self._audit = audit
        self._values = dict(values)

    def find(self, name: str) -> "Value | Formula":
        if name not in self._values and name in self._audit.names:
            self._values[name] = self.value(self._audit.names[name])
        if name in self._values or name in self._audit.groups:
            return self._values.get(name)
        return self._audit.rules.find(name)

    def formula(self, name: str) -> Formula | None:
        return self._audit.rules.formula(name)

    def names(self) -> Iterable[str]:
        return [*self._values, *self._audit.names, *self._audit.groups, *self._audit.rules.names()]

    def value(self, source: Scalar) -> Value:
        return evaluate(Expression(source.snippet), self)


@unchanging(eq=False)
class _Figure:
    """A number in a stat block, with all that was read for it."""

    audit: Audit
    name: str
    relation: RelationSpec
    values: Mapping[str, Value]
    places: tuple[Location, ...]

    def given(self, name: str, value: Value) -> "_Figure":
        return replace(self, values={**self.values, name: value})

    @cached_property
    def names(self) -> _Names:
        return _Names(self.audit, self.values)

    @cached_property
    def applies(self) -> bool:
        return not self.relation.when or bool(self.names.value(self.relation.when))

    @cached_property
    def expected(self) -> Value:
        return self.names.value(self.relation.expected)

    @cached_property
    def fits(self) -> bool:
        if not self.applies or self.values["figure"] == self.expected:
            return True
        also = self.relation.also
        return bool(also and self.given("expected", self.expected).names.value(also))

    @cached_property
    def is_explained(self) -> bool:
        others = ((name, self.names.value(source)) for name, source in self.audit.spec.alternatives.items())
        readings = (self.given(name, value) for name, value in others if value is not None)
        # A reading under which the relation says nothing does not explain the figure.
        return self.fits or any(each.applies and each.fits for each in readings)


def check(manuscript: Manuscript) -> Iterator[CheckResult]:
    texts = [BlockText(block) for block in manuscript.stat_blocks if not block.character]
    for audit in bundled_audits() if texts else ():
        # A long bestiary must not use up the steps that the game's own expressions are allowed.
        with shared_budget(SharedBudget()):
            blocks = [_figures(text, audit) for text in texts]
            obeyed = _obeyed(blocks)
            results = [_result([each for each in block if each.name in obeyed]) for block in blocks]
        yield from results


def _figures(block: BlockText, audit: Audit) -> list[_Figure]:
    if audit.pattern(audit.spec.unless).search(block.text):
        return []
    facts: dict[str, Value] = {}
    for source in audit.spec.facts:
        if match := audit.pattern(source).search(block.text):
            facts = _values(match) | facts
    found: dict[tuple[str, int], _Figure] = {}
    for name, relation in audit.spec.relations.items():
        for match in _matches(block.text, relation, audit):
            typed = match["figure"]
            start, end = match.span("figure" if typed and "at" not in match.re.groupindex else "at")
            figure = _Figure(audit, name, relation, facts | _values(match), block.places(start, end))
            found.setdefault((name, start), figure)
    counts = Counter((figure.name, figure.values["figure"]) for figure in found.values())
    counted = (each.given("repeats", counts[each.name, each.values["figure"]]) for each in found.values())
    return [figure for figure in counted if figure.applies]


def _matches(text: str, relation: RelationSpec, audit: Audit) -> Iterator[re.Match[str]]:
    within = relation.within
    spans = [match.span() for match in audit.pattern(within).finditer(text)] if within else [(0, len(text))]
    for source in relation.find:
        for span in spans:
            yield from audit.pattern(source).finditer(text, *span)


def _values(match: re.Match[str]) -> dict[str, Value]:
    return {name: _value(text) for name, text in match.groupdict().items() if text is not None}


def _value(text: str) -> Value:
    """A number if it is one, and 0 for a bonus that is left out. Words are capitalised as names are."""
    closed = normalize("NFKC", text).replace("⁄", "/").replace(" ", "")
    if _WHOLE.fullmatch(closed):
        return int(re.sub(r"\D", "", closed) or 0) * (-1 if "-" in closed else 1)
    if _FRACTION.fullmatch(closed):
        return Fraction(closed)
    return " ".join(word.capitalize() if len(word) > 2 else word.lower() for word in text.split())


def _obeyed(blocks: Sequence[Sequence[_Figure]]) -> set[str]:
    """The relations that the book keeps to. One with few figures is trusted on the strength of the others."""
    verdicts: dict[str, list[bool]] = defaultdict(list)
    for block in blocks:
        for figure in block:
            verdicts[figure.name].append(figure.is_explained)
    everything = [verdict for each in verdicts.values() for verdict in each]
    if sum(everything) < 2 or sum(everything) < _MOSTLY * len(everything):
        return set()
    return {
        name
        for name, each in verdicts.items()
        if each.count(False) <= 1 or (2 * sum(each) >= len(each) and sum(each) + 1 >= _MOSTLY * len(each))
    }


def _result(figures: Sequence[_Figure]) -> CheckResult:
    """Several figures with one cause make one finding."""
    wrong = sorted((each for each in figures if not each.is_explained), key=lambda each: each.places)
    findings = {figure: _mismatch(figure) for figure in wrong}
    if len(wrong) > 1 and (
        cause := max(_causes(figures, wrong), key=lambda each: len(each[1]), default=None)
    ):
        change, (first, *others) = cause
        note = f"{change} would explain this figure and {len(others)} more in the stat block"
        findings[first] = replace(findings[first], notes=(*findings[first].notes, note))
        findings = {figure: finding for figure, finding in findings.items() if figure not in others}
    places = tuple(place for figure in figures for place in figure.places)
    return CheckResult(len(figures), places, tuple(findings.values()))


def _causes(figures: Sequence[_Figure], wrong: Sequence[_Figure]) -> Iterator[tuple[str, list[_Figure]]]:
    """Each change that would mend the whole block or several of its figures, with those figures."""
    for name, source in wrong[0].audit.spec.causes.items():
        values = wrong[0].names.value(source)
        for value in values if isinstance(values, tuple) else ():
            mended = [figure for figure in wrong if figure.given(name, value).fits]
            if len(mended) >= _MIN_WITH_ONE_CAUSE or (
                mended == wrong and all(figure.given(name, value).fits for figure in figures)
            ):
                yield f"a {name} of {show(value)}", mended


def _mismatch(figure: _Figure) -> Finding:
    relation, names = figure.relation, figure.given("expected", figure.expected).names
    found, expected = (relation.written.format(each) for each in (figure.values["figure"], figure.expected))
    working = _COMPUTED.sub(lambda each: _printed(evaluate(Expression.of(each[1]), names)), relation.working)
    return Finding(
        "stat-mismatch",
        f"the {figure.name} is {found}, and the rest of the stat block gives {expected}",
        figure.places[0],
        "warning",
        found=found,
        expected=expected,
        notes=(f"working: {working}",),
        hint=f"write {expected}, or correct what it follows from",
    )


def _printed(value: Value) -> str:
    return value if isinstance(value, str) else show(value)
