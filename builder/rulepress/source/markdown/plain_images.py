"""Finds the pictures of a plain manuscript, whose addresses may start at the root of its site."""

import os
from pathlib import Path

from rulepress.findings import Location, Severity
from rulepress.source.files import GameFolder


def find_plain_image(address: str, named_at: Location, folder: GameFolder) -> Path | None:
    """None comes with a finding."""
    path = address.partition("?")[0].partition("#")[0]
    above = named_at.file.parents
    starts = list(above) if path.startswith("/") else [above[0], folder.path]
    for start in starts:
        place = Path(os.path.normpath(start / path.lstrip("/")))
        if place.is_relative_to(folder.path):
            found = folder.look_for(place.relative_to(folder.path).as_posix(), folder.path)
            if found and folder.holds(found):
                return found
        if os.path.isfile(place):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
            message = f"{address} lies outside the manuscript's folder, so it is not printed"
            hint = "build a folder that holds both the text and the picture"
            folder.report("outside-game", message, named_at, hint, "warning")
            return None
    hint = "add the picture or correct its path; until then a placeholder is printed"
    # The site may keep its pictures apart from its text.
    severity: Severity = "warning" if path.startswith("/") else "error"
    folder.report("missing-image", f"there is no file {address}", named_at, hint, severity)
    return None
