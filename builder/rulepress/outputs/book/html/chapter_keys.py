"""Names all that a chapter's HTML depends on, so that it is not rendered again after an edit to another."""

from collections.abc import Iterable, Sequence
from hashlib import sha256

from rulepress.files import Read
from rulepress.game.game import Game
from rulepress.game.text.prose import Chapter, walk
from rulepress.render.index_subjects import is_scale
from rulepress.render.outline import Division
from rulepress.render.printable import RenderOptions
from rulepress.render.term_index import term_index


def chapter_keys(game: Game, options: RenderOptions, divisions: Sequence[Division]) -> dict[int, object]:
    """The keys by the place of their division. One with no key must be rendered.

    A manuscript's files and an edition's cuts reshape one another, and a game's own templates can read anything.
    The preview prints a game unchecked, so its chapters are never kept.
    """
    if game.plain or game.full or options.trust_templates or options.traced:
        return {}
    pages = {read.path for read in game.reads} - {read.path for read in game.rule_reads}
    pages &= {chapter.file for chapter in game.chapters}
    shared = _in_order(read for read in game.reads if read.path not in pages), _lent_by_chapters(game)
    common = sha256(ascii(shared).encode()).hexdigest(), game.settings, options
    return {
        place: (common, place, each.word, each.number, _own(each.chapter, game))
        for place, each in enumerate(divisions)
        if each.chapter.file in pages
    }


def _lent_by_chapters(game: Game) -> object:
    """All that one chapter can learn of the others. Whatever else comes to read `game.chapters` belongs here."""
    return (
        game.anchors,
        game.targets.summary(),
        [name for name, table in game.rules.table_values.items() if is_scale(table, game)],
        [term.name for term in term_index(game).homes],
    )


def _own(chapter: Chapter, game: Game) -> object:
    """Its file, and the uses of terms that the index has chosen in it."""
    index = term_index(game)
    nodes = enumerate(walk((chapter.heading, *chapter.body))) if index.by_node else ()
    uses = [
        (number, use.term.name, use.text, index.homes.get(use.term) is use)
        for number, node in nodes
        for use in index.by_node.get(node, ())
    ]
    return _in_order(read for read in game.reads if read.path == chapter.file), uses


def _in_order(reads: Iterable[Read]) -> list[str]:
    return sorted(map(ascii, reads))
