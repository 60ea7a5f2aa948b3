"""Removes the findings that the author has silenced, and reports suppressions that do nothing."""

from collections.abc import Iterable, Iterator, Sequence

from rulepress.findings import Finding, did_you_mean
from rulepress.game.game import Game
from rulepress.game.suppressions import Suppression

# Any other error means that something could not be read or worked out, and a book built past it would lack it.
_SILENCEABLE_ERRORS = frozenset({
    "average-mismatch", "broken-link", "cell-mismatch", "claim-mismatch", "derived-mismatch", "modifier-mismatch",
    "out-of-range", "ragged-row", "repeated-item", "requirement-failed", "roll-gap", "roll-overlap", "text-off-page",
})  # fmt: skip
# A plain check cannot tell whether these are used: only a build, or --coverage, finds them.
_FOUND_LATER = frozenset({
    "alt-text-missing", "bad-css", "book-padded", "card-overflow", "card-small-type", "card-too-big", "cid-font",
    "field-overflow", "layout-simplified", "layout-warning", "margin-widened", "missing-font", "missing-glyph",
    "screen-overflow", "screen-unfilled", "spine-estimated", "suspect-number", "svg-removed", "table-too-wide",
    "templates-untrusted", "text-off-page",
})  # fmt: skip


def unsilenced(game: Game, findings: Iterable[Finding]) -> list[Finding]:
    given = [each for each in game.suppressions if each.reason]
    return [f for f in findings if not (_may_be_silenced(f) and any(each.covers(f) for each in given))]


def faulty_suppressions(game: Game, findings: Sequence[Finding]) -> Iterator[Finding]:
    """`findings` are those of the checks, before any is silenced."""
    for suppression in game.suppressions:
        covered = [finding for finding in findings if suppression.covers(finding)]
        if not suppression.code or not suppression.reason:
            yield _bad(
                suppression, "a suppression needs a code and a reason", "write it as `CODE: why it is meant`"
            )
        elif not all(map(_may_be_silenced, covered)):
            yield _bad(
                suppression,
                f"{suppression.code} cannot be silenced",
                "mend it: the book would lack something",
            )
        elif not covered and suppression.code not in _FOUND_LATER:
            hint = did_you_mean(suppression.code, {each.code for each in findings} - {suppression.code})
            message = f"there is no {suppression.code} finding for this to silence"
            yield Finding(
                "unused-suppression", message, suppression.location, "warning", hint=hint or "remove it"
            )


def _may_be_silenced(finding: Finding) -> bool:
    return finding.severity == "warning" or finding.code in _SILENCEABLE_ERRORS


def _bad(suppression: Suppression, message: str, hint: str) -> Finding:
    return Finding("bad-suppression", message, suppression.location, hint=hint)
