"""The files and anchors that an address may mean, on the sites where plain Markdown is published."""

import os
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path


def places_meant(path: str, source: Path, folder: Path) -> Iterator[Path]:
    """Where a link in `source` may lead, the likeliest first. Nothing says where the site's root is."""
    rooted, inner = path.startswith("/"), path.replace("\\", "/").strip("/")
    # On a site, a page is often a folder of its own.
    starts = source.parents if rooted else (source.parent, folder, source.with_suffix(""))
    for start in starts:
        yield Path(os.path.normpath(start / inner))
    if rooted and "/" in inner:
        # The first name may be the site's own, or the one that this folder has there.
        yield Path(os.path.normpath(folder / inner.partition("/")[2]))


def files_meant(path: str, source: Path, folder: Path) -> Iterator[Path]:
    """The files that a site would serve at each of those places."""
    for place in places_meant(path, source, folder):
        stem = str(place).removesuffix(".html").removesuffix(".htm")
        yield from (place, Path(f"{stem}.md"), Path(f"{stem}.markdown"))
        yield from (Path(stem) / name for name in ("index.md", "_index.md", "README.md"))
        if Path(stem).name == "index":
            yield place.with_name("README.md")


def other_anchors(slug: str, title: str) -> tuple[str, ...]:
    """What kramdown, Pandoc, Python-Markdown and wikis call the heading that GitHub calls `slug`."""
    kramdown = re.sub(r"^[^a-z]+|[^a-z0-9-]", "", slug)
    unaccented = unicodedata.normalize("NFKD", slug).encode("ascii", "ignore").decode()
    return (
        kramdown,
        *(re.sub("-+", "-", each).strip("-") for each in (slug, unaccented, kramdown)),
        title.lower(),
    )
