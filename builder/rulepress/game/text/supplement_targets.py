"""Where links and `[[mentions]]` lead in a game that extends another."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from rulepress.expr import ExprError
from rulepress.game.rules.rules import Rules
from rulepress.game.text.prose import Chapter, Link, Prose
from rulepress.game.text.targets import Target, Targets
from rulepress.game.text.terms import Glossary
from rulepress.unchanging import unchanging


@unchanging(eq=False, kw_only=True)
class BaseTarget(Target):
    """A place in a base's book. `book` is that book's title, and `depth` is 1 for the nearest base."""

    book: str
    depth: int


@unchanging()
class BaseBook:
    """The book that a game extends."""

    title: str
    targets: Targets

    def cite(self, target: Target) -> BaseTarget:
        book, depth = (target.book, target.depth + 1) if isinstance(target, BaseTarget) else (self.title, 1)
        return BaseTarget(**{**vars(target), "book": book, "depth": depth})


class SupplementTargets(Targets):
    """What this book prints comes first and then what the base has. Last come rows that no book prints."""

    def __init__(
        self,
        folder: Path,
        chapters: tuple[Chapter, ...],
        reference: Prose,
        rules: Rules,
        glossary: Glossary,
        base: BaseBook,
    ) -> None:
        super().__init__(folder, chapters, reference, rules)
        self._glossary = Glossary(
            tuple(term for term in glossary.terms if term.name in self._terms), rules.language
        )
        self._base = base

    def link(self, node: Link) -> Target | None:
        try:
            return super().link(node)
        except ExprError:
            with suppress(ExprError):
                if target := self._base.targets.link(node):
                    return self._base.cite(target)
            raise

    def _mentioned(self, name: str) -> list[Target]:
        own = super()._mentioned(name)
        return (
            [target for target in own if target.chapter]
            or [self._base.cite(target) for target in self._base.targets._mentioned(name)]
            or [self._as_in_base(target) for target in own]
        )

    def _as_in_base(self, target: Target) -> Target:
        """A row or table that has a new name here, and that only the base prints."""
        if target.table is None or target.table not in self._base.targets._rules.tables:
            return target
        rows = self._rules.table_values[target.table].rows
        key = next((row.key for row in rows if self._rows.get(row.row) is target), None)
        found = self._base.targets._mentioned(
            f"table:{target.table}" if key is None else f"{target.table}:{key}"
        )
        return replace(self._base.cite(found[0]), title=target.title) if len(found) == 1 else target

    def _titles(self) -> list[str]:
        return [*super()._titles(), *self._base.targets._titles()]
