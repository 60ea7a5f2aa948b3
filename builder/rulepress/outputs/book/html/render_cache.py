"""Names all that a chapter's HTML depends on, so that it is not rendered again after an edit to another."""

from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast

from rulepress.game.game import Game
from rulepress.game.text.prose import Chapter, walk
from rulepress.render.index_subjects import is_scale
from rulepress.render.outline import Division
from rulepress.render.printable import RenderOptions
from rulepress.render.term_index import term_index

_Rendered = TypeVar("_Rendered")
Reuse = Callable[[object, Callable[[], Any]], Any]


class RenderCache:
    """Takes pieces of one book from a build's `reuse`, where that is sure to be right."""

    def __init__(self, game: Game, options: RenderOptions, reuse: Reuse | None) -> None:
        self._game = game
        # A manuscript's files and an edition's cuts reshape one another, and a game's own templates can read
        # anything. The preview traces a game that it has not checked, so nothing of it would be kept.
        is_unsure = game.plain or game.full or options.trust_templates or options.traced
        self._reuse = None if is_unsure else reuse
        self._own_reads: dict[Path, list[str]] = {}
        self._common: object = None
        if self._reuse:
            self._own_reads, shared = _split_reads(game)
            self._common = self._rest_of_the_book(shared), game.settings, options

    def get(self, inputs: object, render: Callable[[], _Rendered]) -> _Rendered:
        """For what needs nothing of any chapter's text, other than `inputs`."""
        return cast(_Rendered, self._reuse((self._common, inputs), render)) if self._reuse else render()

    def chapter(self, division: Division, render: Callable[[], _Rendered]) -> _Rendered:
        chapter = division.chapter
        if not (own := self._own_reads.get(chapter.file)):
            return render()
        return self.get((chapter.slug, division.word, division.number, own, self._indexed(chapter)), render)

    def _rest_of_the_book(self, shared_reads: list[str]) -> str:
        """A digest of the other files, and of all that one chapter can learn of another."""
        game = self._game
        facts = (
            shared_reads,
            game.anchors,
            game.targets.summary(),
            [name for name, table in game.rules.table_values.items() if is_scale(table, game)],
            [term.name for term in term_index(game).homes],
        )
        return sha256(ascii(facts).encode()).hexdigest()

    def _indexed(self, chapter: Chapter) -> object:
        """The uses of terms that the index has chosen in it."""
        index = term_index(self._game)
        nodes = enumerate(walk((chapter.heading, *chapter.body))) if index.by_node else ()
        return [
            (number, use.term.name, use.text, index.homes.get(use.term) is use)
            for number, node in nodes
            for use in index.by_node.get(node, ())
        ]


def _split_reads(game: Game) -> tuple[dict[Path, list[str]], list[str]]:
    """What was read of each file that only its own chapters came from, and of everything else."""
    files = {chapter.file for chapter in game.chapters} - {read.path for read in game.rule_reads}
    own: dict[Path, list[str]] = {file: [] for file in files}
    shared: list[str] = []
    for text, path in sorted((ascii(read), read.path) for read in game.reads):
        own.get(path, shared).append(text)
    return own, shared
