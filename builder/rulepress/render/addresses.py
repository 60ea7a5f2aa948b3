"""The names of the site's pages and files, and the addresses that lead to them."""

from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

from rulepress.files import display_name, home_of
from rulepress.game.text.prose import Chapter
from rulepress.game.text.targets import Target
from rulepress.render.file_names import avoid_reserved_name

HOME_PAGE = "index.html"
REFERENCE_PAGE = "reference.html"
INDEX_PAGE = "book-index.html"


def chapter_page(chapter: Chapter) -> str:
    name = avoid_reserved_name(f"{chapter.slug}.html")
    return f"{chapter.slug}.chapter.html" if name in (HOME_PAGE, REFERENCE_PAGE, INDEX_PAGE) else name


def site_address(target: Target) -> str | None:
    """None for a row that no page prints."""
    if target.chapter:
        return address(chapter_page(target.chapter), target.anchor)
    return None if target.table else address(REFERENCE_PAGE, target.anchor)


def address(page: str, anchor: str = "") -> str:
    return quote(page) + (f"#{anchor}" if anchor else "")


def game_asset(file: Path, folders: Sequence[Path]) -> str:
    """Where the site keeps its copy of a file of the game, or of one of its bases."""
    real = [folder.resolve() for folder in folders]
    home = home_of(file.resolve(), real)
    place = f"base-{depth}" if (depth := real.index(home)) else "game"
    return f"assets/{place}/" + display_name(file.resolve().relative_to(home).as_posix())
