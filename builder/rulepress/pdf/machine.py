"""The text libraries and fonts that the machine brings to a layout, found without loading WeasyPrint."""

import ctypes
import functools
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from rulepress.findings import RulepressError
from rulepress.pdf.system import require_libraries

_NAME = {"darwin": "lib{}.{}.dylib", "win32": "lib{}-{}.dll"}.get(sys.platform, "lib{}.so.{}")


def library_versions() -> dict[str, object]:
    """Those that are installed. Without harfbuzz-subset, WeasyPrint cuts fonts down in another way."""
    versions: dict[str, object] = {"harfbuzz-subset": _library("harfbuzz-subset", 0) is not None}
    if pango := _library("pango-1.0", 0):
        versions["pango"] = pango.pango_version()
    if harfbuzz := _library("harfbuzz", 0):
        versions["harfbuzz"] = _call(harfbuzz.hb_version_string, ctypes.c_char_p)
    if fontconfig := _library("fontconfig", 1):
        versions["fontconfig"] = fontconfig.FcGetVersion()
    return versions


def font_files() -> list[str]:
    """The settings and the font folders that decide how a letter is drawn when the game's fonts lack it."""
    fontconfig = _library("fontconfig", 1)
    config = fontconfig and _call(fontconfig.FcInitLoadConfigAndFonts, ctypes.c_void_p)
    if not (fontconfig and config):
        return []
    try:
        listers = fontconfig.FcConfigGetConfigFiles, fontconfig.FcConfigGetFontDirs
        return [
            name for each in listers for name in _strings(fontconfig, _call(each, ctypes.c_void_p, config))
        ]
    finally:
        _call(fontconfig.FcConfigDestroy, None, config)


def _strings(fontconfig: ctypes.CDLL, listing: int) -> Iterator[str]:
    while name := _call(fontconfig.FcStrListNext, ctypes.c_char_p, listing):
        yield os.fsdecode(name)
    _call(fontconfig.FcStrListDone, None, listing)


def _call(function: Any, returns: type | None, *pointers: int) -> Any:
    function.restype = returns
    return function(*map(ctypes.c_void_p, pointers))


@functools.cache
def _library(name: str, major: int) -> ctypes.CDLL | None:
    if sys.platform == "win32":
        # Only WeasyPrint knows the folders that hold them.
        with suppress(RulepressError):
            require_libraries()
    try:
        return ctypes.CDLL(_NAME.format(name, major))
    except OSError:
        return None
