"""Finds the games, templates and styles that ship with rulepress."""

from pathlib import Path
from typing import Literal


def bundled(kind: Literal["content", "styles", "templates"]) -> Path:
    """The folder in an installed wheel or, failing that, in the checkout."""
    package = Path(__file__).resolve().parent
    installed = package / "data" / kind
    return installed if installed.is_dir() else package.parent.parent / kind


def themes() -> dict[str, Path]:
    """The stylesheet of each bundled theme, by the theme's name."""
    return {file.parent.name: file for file in sorted(bundled("styles").glob("themes/*/theme.css"))}
