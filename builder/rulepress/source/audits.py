"""Reads the audit.yaml of bundled games: the relations to which typed stat blocks are held."""

import re
from dataclasses import field
from functools import cache, cached_property
from pathlib import Path

from rulepress.findings import RulepressError
from rulepress.game.rules.rules import Rules
from rulepress.resources import bundled
from rulepress.source.folder import GameFolder
from rulepress.source.markdown import MarkdownReader
from rulepress.source.rules import RulesReader
from rulepress.source.schema.audit import AuditSpec
from rulepress.source.schema.base import validate
from rulepress.source.yaml.reader import read_yaml
from rulepress.source.yaml.tree import Scalar
from rulepress.unchanging import unchanging

_FRAGMENT = re.compile(r"(?<!\?P)<(\w+)>")


@unchanging(eq=False)
class Audit:
    """One game's relations."""

    folder: Path
    spec: AuditSpec
    _patterns: dict[str, re.Pattern[str]] = field(default_factory=dict)

    @cached_property
    def rules(self) -> Rules:
        """They are read only once a figure needs them."""
        return RulesReader(MarkdownReader(GameFolder(self.folder)), "en").read()[0]

    @cached_property
    def groups(self) -> frozenset[str]:
        """Every name that a pattern can give."""
        finds = (each for relation in self.spec.relations.values() for each in relation.find)
        return frozenset(
            name for each in (*self.spec.facts, *finds) for name in self.pattern(each).groupindex
        )

    @cached_property
    def names(self) -> dict[str, Scalar]:
        return {str(name): source for name, source in self.spec.names.items()}

    def pattern(self, source: str) -> re.Pattern[str]:
        if source not in self._patterns:
            self._patterns[source] = re.compile(self._expanded(source), re.IGNORECASE | re.MULTILINE)
        return self._patterns[source]

    def _expanded(self, source: str) -> str:
        fragments = {str(name): text for name, text in self.spec.fragments.items()}
        return _FRAGMENT.sub(lambda name: f"(?:{self._expanded(fragments[name[1]])})", source)


@cache
def bundled_audits() -> tuple[Audit, ...]:
    return tuple(_read(file) for file in sorted(bundled("content").glob("*/audit.yaml")))


def _read(file: Path) -> Audit:
    folder = GameFolder(file.parent)
    tree = read_yaml(file, folder)
    spec = None if tree is None else validate(AuditSpec, tree, folder)
    if spec is None or folder.findings:
        raise RulepressError(f"{folder.findings[0].location}: {folder.findings[0].message}")
    return Audit(file.parent, spec)
