"""Packs the EPUB: its list of files, what it says of itself, and the zip that holds them."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from uuid import NAMESPACE_URL, uuid5
from xml.etree.ElementTree import Element

from rulepress.game.game import Game
from rulepress.outputs.epub.pages import COVER, NAVIGATION, Pages
from rulepress.outputs.epub.xhtml import serialize, xml_text
from rulepress.outputs.html_tree import text_of
from rulepress.outputs.zips import EARLIEST_DATE, zipped
from rulepress.prepress.clock import source_date
from rulepress.render.direction import is_right_to_left
from rulepress.render.media_types import media_type
from rulepress.render.renderer import Renderer

STYLESHEET = "book.css"
_CONTAINER = b"""<?xml version="1.0" encoding="utf-8"?>
<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container">
<rootfiles><rootfile full-path="EPUB/package.opf" media-type="application/oebps-package+xml"/></rootfiles>
</container>
"""
_COMPRESSED = (".jpg", ".png", ".woff", ".woff2")


@dataclass(frozen=True)
class _Item:
    id: str
    path: str
    media_type: str
    properties: str


def pack(r: Renderer, pages: Pages, resources: Mapping[str, bytes]) -> bytes:
    """`resources` go by their place beside the documents."""
    documents = pages.documents
    files = {name: serialize(root) for name, root in documents.items()} | dict(sorted(resources.items()))
    items = {name: _item(number, name, documents.get(name)) for number, name in enumerate(files, 1)}
    images = [image for root in documents.values() for image in root.iter("img") if image.get("src") != COVER]
    turned = sum(
        len(text_of(body)) for root in documents.values() for body in root.findall("body[@dir='rtl']")
    )
    package = r.template(
        "epub/package.opf",
        identifier=_identifier(r.game),
        # The format requires a date, and the same sources must give the same bytes.
        modified=(source_date() or EARLIEST_DATE).strftime("%Y-%m-%dT%H:%M:%SZ"),
        items=items,
        cover=items[COVER],
        spine=[items[name] for name in pages.spine],
        is_rtl=is_right_to_left(r.game.settings.language)
        or (turned and 2 * turned > sum(len(text_of(root)) for root in documents.values())),
        has_pictures=bool(images) or any("svg" in item.properties for item in items.values()),
        is_described=all(image.get("alt", "").strip() for image in images),
    )
    entries = {
        "mimetype": b"application/epub+zip",
        "META-INF/container.xml": _CONTAINER,
        "EPUB/package.opf": xml_text(package).encode(),
        **{f"EPUB/{name}": data for name, data in files.items()},
    }
    return zipped(entries, {"mimetype", *(name for name in entries if name.endswith(_COMPRESSED))})


def _item(number: int, name: str, root: Element | None) -> _Item:
    has = {
        "nav": name == NAVIGATION,
        "cover-image": name == COVER,
        "svg": root is not None and root.find(".//svg") is not None,
    }
    kind = media_type(name) if root is None else "application/xhtml+xml"
    return _Item(f"item-{number}", name, kind, " ".join(key for key, applies in has.items() if applies))


def _identifier(game: Game) -> str:
    """It outlasts changes to the text, so that a reader knows a corrected book for the same one."""
    settings = game.settings
    name = [settings.title, settings.subtitle, settings.authors, settings.language, game.edition.name]
    return uuid5(NAMESPACE_URL, f"rulepress:{json.dumps(name)}").urn
