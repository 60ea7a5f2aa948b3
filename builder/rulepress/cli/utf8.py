"""File names are UTF-8 on macOS and Windows. Elsewhere an old locale can make them something narrower."""

import os
import sys


def restart_in_utf8() -> None:
    """Otherwise a heading with a letter that the locale lacks could be neither a site's page nor a link."""
    if sys.platform == "win32" or sys.getfilesystemencoding() == "utf-8":
        return
    # If it is set already, Python has been told to ignore it.
    if os.environ.get("PYTHONUTF8") != "1":
        os.execve(sys.executable, [sys.executable, *sys.orig_argv[1:]], os.environ | {"PYTHONUTF8": "1"})
