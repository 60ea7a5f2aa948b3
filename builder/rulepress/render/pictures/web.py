"""Raster pictures as the site, the preview and web sheets hold them: as files, or inside `data:` addresses."""

import re
from base64 import b64encode
from typing import TYPE_CHECKING
from urllib.request import DataHandler, Request

from rulepress.render.media_types import media_type
from rulepress.source.picture_limits import OversizeError, check_file_size, check_picture

if TYPE_CHECKING:  # A worker that only lays out pages does without the game's model.
    from rulepress.game.text.prose import EmbeddedPicture

_EMBEDDED = re.compile(rb"data:image/\w+;base64,[\w+/=\s]+")


def web_copy(data: bytes, *, shrink: bool) -> bytes | None:
    """None for what cannot be read as a picture, since its metadata could not be taken out."""
    from rulepress.render.pictures.picture import Picture, PictureError  # Slow to import.

    try:
        check_file_size(len(data))
        check_picture(data)
        return Picture(data).for_web(shrink=shrink)
    except (OversizeError, PictureError):
        return None


def data_address(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{b64encode(data).decode('ascii')}"


def inline_address(picture: "EmbeddedPicture") -> str:
    """A `data:` address that holds the picture, without its metadata."""
    return data_address(media_type(picture.name), web_copy(picture.data, shrink=False) or b"")


def clean_address(address: str, *, shrink: bool = False) -> str:
    """A `data:` address, with each picture in it prepared. Any other is returned as it is."""
    if not address.lower().startswith("data:"):
        return address
    try:
        with DataHandler().data_open(Request(address)) as response:
            data, kind = response.read(), response.headers["Content-Type"]
    except ValueError:
        return address
    copy = web_copy(data, shrink=shrink)
    if copy is None:
        # It may be a drawing that holds pictures of its own.
        copy = _EMBEDDED.sub(lambda found: clean_address(found[0].decode()).encode(), data)
    return address if copy == data else data_address(kind, copy)
