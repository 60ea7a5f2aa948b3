"""Finds the games, templates and styles that ship with rulepress."""

from pathlib import Path
from typing import Literal


def bundled(kind: Literal["content", "styles", "templates"]) -> Path:
    """The folder in an installed wheel or, failing that, in the checkout."""
    package = Path(__file__).resolve().parent
    installed = package / "data" / kind
    return installed if installed.is_dir() else package.parent.parent / kind
