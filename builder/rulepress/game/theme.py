"""A theme, and the fonts and colours that game.yaml changes in it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from rulepress.snippet import Snippet


@dataclass(frozen=True)
class Face:
    file: Path
    weight: int
    italic: bool


@dataclass(frozen=True, eq=False, kw_only=True)
class Theme:
    """`colours` are keyed by token (`accent-2`), and `fonts` by role (`body`)."""

    name: Snippet | None = None
    colours: Mapping[str, str] = field(default_factory=dict)
    fonts: Mapping[str, tuple[Face, ...]] = field(default_factory=dict)
