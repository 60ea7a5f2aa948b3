"""Puts a page's stylesheets, images and fonts inside it, with the fonts cut down."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, partial
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import Any

from markupsafe import Markup, escape
from tinycss2.ast import Node

from rulepress.files import FONT_SUFFIXES, is_file_inside, read_bytes
from rulepress.game.game import Game
from rulepress.render.assets import Assets
from rulepress.render.browser_css import SiteStyles, font_family
from rulepress.render.media_types import media_type
from rulepress.render.pictures.web import data_address
from rulepress.render.stylesheets import Stylesheet, read_css, stylesheets
from rulepress.render.svg import sanitize
from rulepress.resources import bundled


def inline_css(game: Game, body: str) -> Markup:
    sheets = stylesheets(game, ["sheets", "web-sheet", "web-sheet-tools", "web-sheet-print", "dark"])
    own_css = "".join(
        read_css(each)
        for each in sheets
        if isinstance(each, str) or not is_file_inside(each, bundled("styles") / "base")
    )
    css = _InlineStyles(game.folders, body, own_css).joined(sheets)
    # To CSS, `\/` is a slash; to HTML, it cannot end the <style>.
    return Markup(css.replace("</", r"<\/"))


def with_inline_images(html: Markup, images: Iterable[Path], folders: Sequence[Path]) -> Markup:
    text, assets = str(html), Assets(*folders)
    for image in (each for each in images if is_file_inside(each, *folders, bundled("styles"))):
        source = f'src="{escape(image.absolute().as_uri())}"'
        text = text.replace(source, f'src="{_file_address(image, assets, shrink=True)}"')
    return Markup(text)


class _InlineStyles(SiteStyles):
    """Leaves out the bundled italic and code faces unless the page, its theme or its game calls for them."""

    def __init__(self, folders: Sequence[Path], body: str, own_css: str) -> None:
        super().__init__(Assets(*folders))
        self._letters = frozenset(body + body.upper() + own_css)
        # A word stressed in an entry is not worth four more faces. The browser slants it.
        body = body.partition('<template id="entries">')[0]
        self._italic = bool(re.search(r"<(em|i|cite|blockquote|h5|h6)\b", body)) or "italic" in own_css
        self._code = bool(re.search(r"<(code|kbd|samp|pre)\b", body)) or "code" in own_css.lower()

    def _rules(self, source: Stylesheet) -> Iterator[tuple[Node, Path]]:
        return (pair for pair in super()._rules(source) if not self._is_idle_face(*pair))

    def _is_idle_face(self, rule: Node, sheet: Path) -> bool:
        family = font_family(rule)
        if not family or not is_file_inside(sheet, bundled("styles")):
            return False
        return ("italic" in rule.serialize() and not self._italic) or ("code" in family and not self._code)

    def _link(self, file: Path) -> str:
        if file.suffix.lower() in FONT_SUFFIXES and (font := subset_font(read_bytes(file), self._letters)):
            return data_address("font/woff", font)
        return _file_address(file, self._assets)


def _file_address(file: Path, assets: Assets, *, shrink: bool = False) -> str:
    return data_address(media_type(file.name), sanitize(file, assets, shrink=shrink))


# What a player is likely to type. For any other letter the browser uses a font of its own.
_TYPED = frozenset(map(chr, [*range(0x20, 0x7F), *range(0xA0, 0x100)])) | frozenset("ŒœŠšŽžŸ‘’“”–—−…•€")
_FEATURES = ["kern", "lnum", "tnum"]
# Records of the `name` table: copyright, style, version, trademark, licence and its address.
_KEPT_RECORDS = [0, 2, 5, 7, 13, 14]
# Family, unique name, full name and PostScript name.
_NAME_RECORDS = [1, 3, 4, 6]


def subset_font(font: bytes, letters: frozenset[str]) -> bytes | None:
    """As WOFF; None if it cannot be read."""
    return _subset(font, frozenset(filter(str.isprintable, letters)) | _TYPED)


@lru_cache(maxsize=32)
def _subset(data: bytes, letters: frozenset[str]) -> bytes | None:
    # These are slow to import, and `check` never needs them.
    from fontTools.ttLib import TTFont

    from rulepress.pdf.subsets import web_subset

    def repacked(font: TTFont, flavor: str | None) -> bytes:
        font.flavor = flavor
        font.save(packed := BytesIO())
        return packed.getvalue()

    opened = partial(TTFont, recalcTimestamp=False, recalcBBoxes=False)
    try:
        # HarfBuzz does not read WOFF.
        whole = repacked(opened(BytesIO(data)), None) if data.startswith(b"wOF") else data
        if not (cut := web_subset(whole, letters, _FEATURES, _KEPT_RECORDS)):
            return None
        font = opened(BytesIO(cut))
        _rename(font, f"Sheet-{sha256(data).hexdigest()[:8]}")
        return repacked(font, "woff")
    except Exception:  # A damaged font can fail in any way. The browser may still manage it whole.
        return None


def _rename(font: Any, name: str) -> None:
    """A subset is a modified font, which may not use a Reserved Font Name. CSS finds it by its own rule."""
    for record in _NAME_RECORDS:
        font["name"].removeNames(nameID=record)
        font["name"].setName(name, record, platformID=3, platEncID=1, langID=0x409)
    if "CFF " in font:
        outlines = font["CFF "].cff
        top = outlines.topDictIndex[0]
        outlines.fontNames, top.FullName, top.FamilyName = [name], name, name
        for part in getattr(top, "FDArray", ()):
            part.FontName = name
