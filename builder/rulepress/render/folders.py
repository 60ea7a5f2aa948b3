"""Whether a path stays in a folder, once links are followed."""

import os
from pathlib import Path


def leads_out(path: Path, folder: Path) -> bool:
    return not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def is_inside(file: Path, folder: Path) -> bool:
    """Whether it is a real file in the folder."""
    try:
        return file.is_file() and not leads_out(file, folder)
    except (OSError, ValueError):
        return False
