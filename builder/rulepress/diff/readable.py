"""Whether a version was read well enough to compare. What failed to load would look as if it had been removed."""

from rulepress.findings import Finding, Report
from rulepress.game.game import Game
from rulepress.source.files import MARKDOWN_SUFFIXES

_FILE_LOST = ("unreadable-file", "yaml-syntax", "csv-syntax", "later-format")
# The words around these are still read.
_IN_PROSE = ("bad-markup", "broken-link", "missing-image", "bad-suppression")


def reading_faults(game: Game) -> tuple[Finding, ...]:
    """The errors that keep some of the game from being read."""
    rules = game.rules
    characters = {each.location.file for each in rules.characters.values()}

    def loses_something(fault: Finding) -> bool:
        file = fault.location.file
        if fault.code in _FILE_LOST:
            return True
        if file.suffix.lower() in MARKDOWN_SUFFIXES:
            return fault.code == "limit-exceeded" or (fault.code == "outside-game" and file.is_symlink())
        # A character is often left behind by a change to its sheet.
        return fault.code not in _IN_PROSE and file not in characters

    faults = [each for each in game.findings if each.severity == "error" and loses_something(each)]
    return Report.of([*faults, *rules.broken.values(), *rules.broken_characters.values()]).findings
