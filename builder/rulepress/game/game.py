"""A whole game."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from rulepress.findings import Finding
from rulepress.game.cards import Deck
from rulepress.game.chapters import Chapter
from rulepress.game.plain_targets import PlainTargets
from rulepress.game.prose import Prose
from rulepress.game.rules import Rules
from rulepress.game.settings import Settings
from rulepress.game.suppressions import Suppression
from rulepress.game.targets import Targets


@dataclass(frozen=True, eq=False, kw_only=True)
class Game:
    """A game as loaded. `findings` are the faults met in reading it; `plain` marks Markdown with no game.yaml."""

    name: str
    folder: Path
    settings: Settings
    rules: Rules
    decks: Mapping[str, Deck]
    chapters: tuple[Chapter, ...]
    reference: Prose = ()
    findings: tuple[Finding, ...] = ()
    suppressions: tuple[Suppression, ...] = ()
    plain: bool = False

    @cached_property
    def targets(self) -> Targets:
        kind = PlainTargets if self.plain else Targets
        return kind(self.folder, self.chapters, self.reference, self.rules)

    def documents(self) -> Iterator[Prose]:
        """The prose that stands on its own, outside any table, sheet or card."""
        yield self.settings.credits
        yield self.settings.cover.back
        for chapter in self.chapters:
            yield (chapter.heading, *chapter.body)
        yield self.reference
