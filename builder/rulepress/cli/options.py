"""The options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

DEFAULT_OUT = Path("output")

Paper = Annotated[str, typer.Option(metavar="letter|a4", help="The paper in your printer.")]
Strict = Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")]
TrustTemplates = Annotated[
    bool, typer.Option("--trust-templates", help="Run the game's own templates, which are programs.")
]
