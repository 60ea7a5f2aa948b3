"""Where links lead in a plain manuscript, which may be one corner of a website."""

import os
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from rulepress.findings import did_you_mean
from rulepress.game.chapters import Chapter
from rulepress.game.prose import Link, Prose
from rulepress.game.rules import Rules
from rulepress.game.targets import Target, Targets, broken_link


class PlainTargets(Targets):
    """Each file is a page with anchors of its own. A link out of the manuscript has a target in no chapter."""

    def __init__(self, folder: Path, chapters: tuple[Chapter, ...], reference: Prose, rules: Rules) -> None:
        # A part with no file of its own borrows its first chapter's, and must not take the links to it.
        super().__init__(
            folder, tuple(sorted(chapters, key=lambda each: bool(each.folder))), reference, rules
        )
        self._folders = {file.parent for file in self._by_file}
        self._pages = {_folded(file): target for file, target in self._by_file.items()}
        self._permalinks: dict[str, Target] = {}
        self._anchors: dict[Path, dict[str, Target]] = {}
        for slug, targets in self._by_slug.items():
            for target in targets:
                self._anchors.setdefault(target.location.file, {}).setdefault(slug, target)
        for chapter in chapters:
            heading = chapter.heading
            target = Target(self._title(heading), heading.anchor, chapter, heading.location)
            if chapter.folder:
                self._pages[_folded(chapter.folder)] = target
            if chapter.permalink:
                self._permalinks.setdefault(chapter.permalink.strip("/"), target)

    def _inner_link(self, node: Link, path: str, slug: str) -> Target:
        source, path = node.location.file, path.partition("?")[0]
        page = self._page(path, source) if path else self._by_file.get(source)
        if page is None and self._leads_elsewhere(path, source):
            return Target(path, "", None, node.location)
        if page is None:
            hint = did_you_mean(Path(path).name, [file.name for file in self._by_file])
            raise broken_link(node, f"there is no file {path}", hint or "link to a file or a #heading")
        anchors = self._anchors.get(page.location.file, {})
        if found := anchors.get(slug.lower(), page if slug in ("", "top") else None):
            return found
        hint = (
            did_you_mean(slug, anchors) or "link to one of its headings, or name the file that has this one"
        )
        raise broken_link(node, f"{path or 'this file'} has no anchor #{slug}", hint)

    def _page(self, path: str, source: Path) -> Target | None:
        if path.startswith("/") and path.strip("/") in self._permalinks:
            return self._permalinks[path.strip("/")]
        files = (file for place in _places_meant(path, source, self._folder) for file in _spellings(place))
        return next((self._pages[name] for name in map(_folded, files) if name in self._pages), None)

    def _leads_elsewhere(self, path: str, source: Path) -> bool:
        """For a path that names no chapter: it names a real file, or a page of the site that is not here."""
        places = list(_places_meant(path, source, self._folder))
        # Path.exists raises on a name that is too long.
        if any(os.path.exists(file) for place in places for file in _spellings(place)):  # noqa: PTH110
            return True
        if not path.startswith("/"):
            return False
        is_page = Path(path).suffix.lower() in ("", ".md", ".html") and "/" in path.strip("/")
        return not (is_page and any(place.parent in self._folders for place in places[:-1]))


def _folded(file: Path) -> str:
    return unicodedata.normalize("NFC", str(file)).casefold()


def _places_meant(path: str, source: Path, folder: Path) -> Iterator[Path]:
    """Where a link in `source` may lead, the likeliest first. Nothing says where the site's root is."""
    rooted, inner = path.startswith("/"), path.replace("\\", "/").strip("/")
    # On a site, a page is often a folder of its own.
    starts = source.parents if rooted else (source.parent, folder, source.with_suffix(""))
    for start in starts:
        yield Path(os.path.normpath(start / inner))
    if rooted and "/" in inner:
        # The first name may be the site's own, or the one that this folder has there.
        yield Path(os.path.normpath(folder / inner.partition("/")[2]))


def _spellings(place: Path) -> Iterator[Path]:
    """The files that a site would serve at this address."""
    stem = str(place).removesuffix(".html").removesuffix(".htm")
    yield from (place, Path(f"{stem}.md"), Path(f"{stem}.markdown"))
    yield from (Path(stem) / name for name in ("index.md", "_index.md", "README.md"))
    if Path(stem).name == "index":
        yield place.with_name("README.md")
