"""How much of a game's text is checked, and what to do about the rest."""

from collections.abc import Sequence

from rulepress.checks.coverage.printed import PrintedNumber, candidates, numbers
from rulepress.checks.coverage.proposals import Proposer
from rulepress.checks.coverage.texts import TextGroup, texts
from rulepress.checks.coverage.unprinted import UnprintedRule, unprinted, used_once
from rulepress.checks.suppressions import apply_suppressions
from rulepress.expr.limits import shared_budget
from rulepress.findings import Finding
from rulepress.game.game import Game
from rulepress.game.text.prose import Words
from rulepress.unchanging import unchanging

__all__ = ["CheckedCount", "Coverage", "PrintedNumber", "Unchecked", "coverage", "numbers"]


@unchanging()
class CheckedCount:
    """How many of some numbers are checked."""

    checked: int
    total: int

    @classmethod
    def of(cls, found: Sequence[PrintedNumber]) -> "CheckedCount":
        counted = [number for number in found if number.counted]
        return cls(sum(number.checked for number in counted), len(counted))

    @property
    def percent(self) -> float:
        """Rounded down to a tenth, so that 100 means every number."""
        return self.checked * 1000 // self.total / 10 if self.total else 100.0


@unchanging()
class Unchecked:
    """A number that nothing checks, and the claim that would."""

    number: PrintedNumber
    claim: str | None


@unchanging(kw_only=True)
class Coverage:
    """The coverage report. `stated_once` counts checked numbers that quote a value which nothing else uses."""

    name: str
    whole: CheckedCount
    stated_once: int
    parts: tuple[tuple[TextGroup, CheckedCount], ...]
    unchecked: tuple[Unchecked, ...]
    unprinted: tuple[UnprintedRule, ...]
    findings: tuple[Finding, ...]


@shared_budget()
def coverage(game: Game) -> Coverage:
    found = candidates(game)
    proposer = Proposer(game)
    unchecked, findings = [], []
    for number in (number for number in found if not number.checked):
        proposal = proposer.propose(number)
        if proposal and proposal.warning:
            warnings = apply_suppressions(game, [proposal.warning])
            findings += warnings
            proposal = proposal if warnings else None  # The author says that another rule is meant.
        if number.counted:
            unchecked.append(Unchecked(number, proposal.claim if proposal else None))
    return Coverage(
        name=game.name,
        whole=CheckedCount.of(found),
        stated_once=_stated_once(game, found),
        parts=_by_part(game, found),
        unchecked=tuple(unchecked),
        unprinted=tuple(unprinted(game)),
        findings=tuple(findings),
    )


def _stated_once(game: Game, found: Sequence[PrintedNumber]) -> int:
    lone = used_once(game)
    quoted = {
        number.node.expression.source.strip()
        for number in found
        if number.counted and number.checked and not isinstance(number.node, Words)
    }
    return len(lone & quoted)


def _by_part(game: Game, found: Sequence[PrintedNumber]) -> tuple[tuple[TextGroup, CheckedCount], ...]:
    """A chapter is listed even if it holds no number."""
    groups: dict[TextGroup, list[PrintedNumber]] = {text.part: [] for text in texts(game)}
    for number in found:
        groups[number.source.part].append(number)
    tallies = ((part, CheckedCount.of(group)) for part, group in groups.items())
    return tuple((part, tally) for part, tally in tallies if part.file or tally.total)
