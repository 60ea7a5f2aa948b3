"""Cuts a font down to what a web sheet can show."""

from functools import lru_cache
from io import BytesIO

FONT_SUFFIXES = (".otf", ".ttf", ".woff", ".woff2")
# What a player is likely to type. For any other letter the browser uses a font of its own.
_TYPED = frozenset(map(chr, [*range(0x20, 0x7F), *range(0xA0, 0x100)])) | frozenset("ŒœŠšŽžŸ‘’“”–—−…•€")
_COPYRIGHT_NAMES_AND_LICENCE = [0, 1, 2, 3, 4, 5, 6, 13, 14]


def subset_font(font: bytes, letters: frozenset[str]) -> bytes | None:
    """As WOFF; None if fontTools cannot read it."""
    return _subset(font, frozenset(filter(str.isprintable, letters)) | _TYPED)


@lru_cache(maxsize=32)
def _subset(data: bytes, letters: frozenset[str]) -> bytes | None:
    from fontTools import subset  # Slow to import, and `check` never needs it.
    from fontTools.ttLib import TTFont

    options = subset.Options(
        layout_features=["kern", "lnum", "tnum"], hinting=False, name_IDs=_COPYRIGHT_NAMES_AND_LICENCE
    )
    options.drop_tables += ["meta"]  # It would be dropped anyway, with a complaint on the terminal.
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=sorted(map(ord, letters)))
    packed = BytesIO()
    try:
        font = TTFont(BytesIO(data), lazy=True, recalcTimestamp=False, recalcBBoxes=False)
        subsetter.subset(font)
        font.flavor = "woff"
        font.save(packed)
    except Exception:  # A damaged font can fail in any way. The browser may still manage it whole.
        return None
    return packed.getvalue()
