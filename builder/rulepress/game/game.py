"""A whole game."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from rulepress.files import Read, home_of
from rulepress.findings import Finding, Location
from rulepress.game.editions import Edition, cut_target
from rulepress.game.rules.amendments import is_changed
from rulepress.game.rules.cards import Deck
from rulepress.game.rules.records import CharacterValue
from rulepress.game.rules.rules import Rules
from rulepress.game.rules.sheets import Sheet
from rulepress.game.settings.settings import Settings
from rulepress.game.suppressions import Suppression, SuppressionIndex
from rulepress.game.text.plain_targets import PlainTargets
from rulepress.game.text.prose import Chapter, Link, Mention, Prose, StatBlock, walk
from rulepress.game.text.supplement_targets import BaseBook, SupplementTargets
from rulepress.game.text.targets import Target, Targets
from rulepress.game.text.terms import Glossary
from rulepress.snippet import Snippet


@dataclass(frozen=True, eq=False, kw_only=True)
class Game:
    """A game as loaded. `findings` are the faults met in reading it; `plain` marks Markdown with no game.yaml."""

    name: str
    folder: Path
    # The game that this one extends, as it is without this one's amendments.
    base: "Game | None" = None
    # If this is an edition, `full` is the game without it.
    edition: Edition = field(default_factory=Edition)
    full: "Game | None" = None
    settings: Settings
    rules: Rules
    decks: Mapping[str, Deck]
    # Those of its bases that it leaves as they are, and so does not print.
    base_decks: Mapping[str, Deck] = field(default_factory=dict)
    chapters: tuple[Chapter, ...]
    reference: Prose = ()
    glossary: Glossary = field(default_factory=Glossary)
    # The titles, help and options of tables, sheets and cards, as typed.
    captions: tuple[Snippet, ...] = ()
    findings: tuple[Finding, ...] = ()
    suppressions: tuple[Suppression, ...] = ()
    # Over a limit, so that the game has nothing of them.
    oversize_files: frozenset[Path] = frozenset()
    plain: bool = False
    # Those in which plain Markdown was read, unless all of it was found to be ordinary.
    dialects: tuple[str, ...] = ()
    # It needs a later rulepress, or its base cannot be had. It is then empty, with a finding that says why.
    unread: bool = False
    # What was read, or looked for, in loading it.
    reads: frozenset[Read] = field(default=frozenset(), repr=False)
    # Those of them that its settings, bases and rules came from.
    rule_reads: frozenset[Read] = field(default=frozenset(), repr=False)
    # Every anchor that was handed out, in order, whether it is printed or not.
    anchors: tuple[str, ...] = field(default=(), repr=False)

    @cached_property
    def folders(self) -> tuple[Path, ...]:
        """Its own folder, then its bases', nearest first."""
        return (self.folder, *(self.base.folders if self.base else ()))

    def owns(self, location: Location) -> bool:
        """Whether this was typed in the game itself, and not in a base."""
        return home_of(location.file, self.folders) == self.folder

    @cached_property
    def printed_sheets(self) -> Mapping[str, Sheet]:
        """The sheets that it adds, or that its amendments change, unless its edition omits them."""
        sheets = (pair for pair in self.rules.sheets.items() if pair[0] not in self.edition.omitted_sheets)
        return {name: sheet for name, sheet in sheets if not self.base or is_changed(sheet, self.rules)}

    @cached_property
    def own_characters(self) -> Sequence[CharacterValue]:
        """The sample characters that it checks and prints."""
        kept = (each for each in self.rules.sample_characters.records() if not self.edition.omits(each))
        return [each for each in kept if self.owns(each.location)]

    @cached_property
    def targets(self) -> Targets:
        if self.plain:
            return PlainTargets(self.folder, self.chapters, self.reference, self.rules)
        if self.base:
            base = BaseBook(self.base.settings.title, self.base.targets)
            return SupplementTargets(
                self.folder, self.chapters, self.reference, self.rules, self.glossary, base
            )
        return Targets(self.folder, self.chapters, self.reference, self.rules, self.glossary)

    def cut_target(self, node: Link | Mention) -> Target | None:
        """Where a link or mention leads in the full book, if this is an edition that lacks the place."""
        return cut_target(node, self.targets, self.full.targets) if self.full else None

    @cached_property
    def suppression_index(self) -> SuppressionIndex:
        """A suppression that gives no reason silences nothing."""
        return SuppressionIndex(each for each in self.suppressions if each.reason)

    def documents(self) -> Iterator[Prose]:
        """The prose that stands on its own, outside any table, sheet or card."""
        yield self.settings.credits
        yield self.settings.cover.back
        for chapter in self.chapters:
            yield (chapter.heading, *chapter.body)
        yield self.reference

    def printed_characters(self) -> frozenset[str]:
        """The names of the sample characters that have a stat block in those documents."""
        nodes = (node for prose in self.documents() for node in walk(prose))
        return frozenset(node.character for node in nodes if isinstance(node, StatBlock) and node.character)
