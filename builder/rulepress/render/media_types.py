"""The media type of a file, by its name."""

from mimetypes import MimeTypes

# Python's own table, since the shared one follows the system's settings, such as the Windows registry.
_TYPES = MimeTypes()
# Older versions of Python lack these.
for _kind in ("font/otf", "font/ttf", "font/woff", "font/woff2", "image/avif", "image/webp"):
    _TYPES.types_map[True][f".{_kind.partition('/')[2]}"] = _kind


def media_type(name: str) -> str:
    return _TYPES.guess_type(name)[0] or "application/octet-stream"
