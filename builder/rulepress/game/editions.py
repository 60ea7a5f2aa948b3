"""An edition of a game: which one it is, and what it leaves out of the full book."""

from rulepress.expr import ExprError
from rulepress.game.rules.records import CharacterValue
from rulepress.game.text.prose import Link, Mention
from rulepress.game.text.supplement_targets import BaseTarget
from rulepress.game.text.targets import Target, Targets
from rulepress.unchanging import unchanging


@unchanging(kw_only=True)
class Edition:
    """An edition's name, and the sheets and sample characters that it has in its rules but does not print.

    The full book has no name.
    """

    name: str | None = None
    omitted_sheets: frozenset[str] = frozenset()
    omitted_characters: frozenset[str] = frozenset()

    def omits(self, record: object) -> bool:
        return isinstance(record, CharacterValue) and record.character.name in self.omitted_characters


def cut_target(node: Link | Mention, edition: Targets, full: Targets) -> Target | None:
    """The place in the full book that a link or mention leads to, if the edition lacks it."""
    try:
        whole = _follow(node, full)
    except ExprError:
        return None
    if whole is None or not _is_printed(whole):
        return None
    try:
        own = _follow(node, edition)
    except ExprError as error:
        return None if error.finding.code == "ambiguous-name" else whole
    if own is None or not _is_printed(own):
        return whole
    # A link to a heading in its own file must not pass to a namesake in another.
    is_local = isinstance(node, Link) and whole.location.file == node.location.file
    return whole if is_local and own.location.file != node.location.file else None


def _follow(node: Link | Mention, targets: Targets) -> Target | None:
    return targets.link(node) if isinstance(node, Link) else targets.mention(node)


def _is_printed(target: Target) -> bool:
    """Whether the book itself has the place, in a chapter or in its reference."""
    return not isinstance(target, BaseTarget) and bool(target.chapter or not target.table)
