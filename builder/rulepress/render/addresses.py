"""The names of the site's pages and files, and the addresses that lead to them."""

from pathlib import Path
from urllib.parse import quote

from rulepress.game.chapters import Chapter
from rulepress.game.file_names import legible
from rulepress.game.targets import Target
from rulepress.render.devices import clear_of_devices

HOME_PAGE = "index.html"
REFERENCE_PAGE = "reference.html"
INDEX_PAGE = "book-index.html"


def chapter_page(chapter: Chapter) -> str:
    name = clear_of_devices(f"{chapter.slug}.html")
    return f"{chapter.slug}.chapter.html" if name in (HOME_PAGE, REFERENCE_PAGE, INDEX_PAGE) else name


def site_address(target: Target) -> str | None:
    """None for a row that no page prints."""
    if target.chapter:
        return address(chapter_page(target.chapter), target.anchor)
    return None if target.table else address(REFERENCE_PAGE, target.anchor)


def address(page: str, anchor: str = "") -> str:
    return quote(page) + (f"#{anchor}" if anchor else "")


def game_asset(file: Path, folder: Path) -> str:
    """Where the site keeps its copy of one of the game's files."""
    return "assets/game/" + legible(file.resolve().relative_to(folder.resolve()).as_posix())
