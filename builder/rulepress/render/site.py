"""The book as a static site, which works from disk with no network. Only its sheets and search have scripts."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from markupsafe import Markup

from rulepress.expr import ExprError
from rulepress.game.game import Game
from rulepress.game.prose import Heading, Prose
from rulepress.render.addresses import (
    HOME_PAGE,
    INDEX_PAGE,
    REFERENCE_PAGE,
    address,
    chapter_page,
    game_asset,
)
from rulepress.render.book.index import index_entries, letter_groups
from rulepress.render.book.outline import Division, divisions_of
from rulepress.render.book.plan import Bookmark, IndexEntry
from rulepress.render.printable import RenderOptions
from rulepress.render.renderer import IndexMark, Renderer
from rulepress.render.site_css import STYLESHEET, SiteStyles
from rulepress.render.site_search import SEARCH_INDEX, SEARCH_PAGE, SEARCH_SCRIPT, search_index
from rulepress.render.stylesheets import stylesheets
from rulepress.render.web_sheet import render_web_sheet
from rulepress.resources import bundled


@dataclass(frozen=True)
class Page:
    """A page as the navigation lists it. `word` and `number` are "Appendix" and "B", if it has them."""

    file: str
    title: str
    word: str = ""
    number: str = ""
    sections: tuple[Bookmark, ...] = ()

    def address(self, anchor: str = "") -> str:
        return address(self.file, anchor)


@dataclass(frozen=True)
class _Draft:
    """A page whose prose is rendered. Its frame must wait until all the pages are known."""

    page: Page
    template: str
    renderer: Renderer
    context: Mapping[str, object]


def render_site(game: Game, options: RenderOptions, sheet_files: Iterable[str] = ()) -> Mapping[str, bytes]:
    """`sheet_files` gives a file name, without its ending, to each of the game's sheets in turn."""
    divisions = divisions_of(game, Renderer(game, options, "site"))
    chapters = [_chapter(division, Renderer(game, options, "site")) for division in divisions]
    drafts = [_home(Renderer(game, options, "site")), *chapters]
    if game.reference:
        drafts.append(_reference(game.reference, Renderer(game, options, "site")))
    if index := _index(divisions, chapters, Renderer(game, options, "site")):
        drafts.append(index)
    pages = [draft.page for draft in drafts]
    search, scripts = _search(drafts, Renderer(game, options, "site"))
    sheets = dict(_sheets(game, options, sheet_files))
    return {
        **{draft.page.file: _framed(draft, pages, list(sheets)) for draft in (*drafts, search)},
        **scripts,
        **{page.file: html for page, html in sheets.items()},
        **_assets(game, {image for draft in drafts for image in draft.renderer.images}),
    }


def _sheets(game: Game, options: RenderOptions, files: Iterable[str]) -> Iterator[tuple[Page, bytes]]:
    for name, sheet in zip(files, game.rules.sheets.values(), strict=False):
        # A proof is built in spite of errors. The checks report a formula that cannot be read.
        with suppress(ExprError):
            yield Page(f"sheets/{name}.html", sheet.title), render_web_sheet(game, sheet, options)


def _home(r: Renderer) -> _Draft:
    settings = r.game.settings
    context = {"credits": r.blocks(settings.credits), "cover": ""}
    if settings.cover.image:
        r.images.add(settings.cover.image)
        context["cover"] = address(game_asset(settings.cover.image, r.game.folder))
    return _Draft(Page(HOME_PAGE, r.text(settings.title)), "home", r, context)


def _search(drafts: Sequence[_Draft], r: Renderer) -> tuple[_Draft, dict[str, bytes]]:
    """The search page, and the scripts that it loads."""
    texts = (
        (each.page.file, each.page.title, " ".join([str(each.context["body"]), *each.renderer.footnotes]))
        for each in drafts
        if "body" in each.context
    )
    script = (bundled("templates") / "site" / "search.js").read_bytes()
    page = _Draft(
        Page(SEARCH_PAGE, r.labels.search), "search", r, {"index": SEARCH_INDEX, "script": SEARCH_SCRIPT}
    )
    return page, {SEARCH_INDEX: search_index(texts), SEARCH_SCRIPT: script}


def _chapter(division: Division, r: Renderer) -> _Draft:
    chapter = division.chapter
    r.prefix = chapter.slug
    page = Page(
        chapter_page(chapter), division.heading.title, division.word, division.number, division.sections
    )
    return _Draft(page, "chapter", r, {"body": r.blocks((chapter.heading, *chapter.body))})


def _reference(prose: Prose, r: Renderer) -> _Draft:
    body = r.blocks(prose)
    if not (isinstance(prose[0], Heading) and prose[0].level == 1):
        body = Markup("<h1>{}</h1>").format(r.labels.reference) + body
    return _Draft(Page(REFERENCE_PAGE, r.labels.reference), "chapter", r, {"body": body})


def _index(divisions: Sequence[Division], chapters: Sequence[_Draft], r: Renderer) -> _Draft | None:
    headings: list[Bookmark] = []
    marks: list[IndexMark] = []
    page_of: dict[str, Page] = {}
    for division, draft in zip(divisions, chapters, strict=True):
        own_headings, own_marks = (division.heading, *division.subheadings), draft.renderer.index_marks
        headings += own_headings
        marks += own_marks
        page_of |= {heading.anchor: draft.page for heading in own_headings}
        page_of |= {mark.anchor: draft.page for mark in own_marks}
    language = r.game.settings.language
    groups = [
        (initial, [(entry.term, _locators(entry, page_of)) for _, entry in entries])
        for initial, entries in letter_groups(
            index_entries(headings, marks, language, r.game.glossary), language
        )
    ]
    return _Draft(Page(INDEX_PAGE, r.labels.index), "index", r, {"groups": groups}) if groups else None


def _locators(entry: IndexEntry, page_of: Mapping[str, Page]) -> list[tuple[Page, str, bool]]:
    """Each page once, with its first anchor and whether the term is explained there."""
    first: dict[Page, str] = {}
    for anchor in (*entry.homes, *entry.mentions):
        first.setdefault(page_of[anchor], anchor)
    return [(page, anchor, anchor in entry.homes) for page, anchor in first.items()]


def _framed(draft: _Draft, pages: Sequence[Page], sheets: Sequence[Page]) -> bytes:
    # The search page stands outside the order of reading.
    place = pages.index(draft.page) if draft.page in pages else len(pages)
    html = draft.renderer.template(
        f"site/{draft.template}.html",
        page=draft.page,
        home=pages[0],
        pages=pages[1:],
        previous=pages[place - 1] if 0 < place < len(pages) else None,
        next=pages[place + 1] if place + 1 < len(pages) else None,
        sheets=sheets,
        stylesheet=STYLESHEET,
        **draft.context,
    )
    return html.encode("utf-8")


def _assets(game: Game, images: set[Path]) -> dict[str, bytes]:
    styles = SiteStyles(game.folder)
    css = styles.joined(stylesheets(game, ["site"]))
    files = styles.files | {game_asset(image, game.folder): image for image in images}
    return {
        STYLESHEET: css.encode("utf-8"),
        **{name: file.read_bytes() for name, file in sorted(files.items())},
    }
