"""Renders each part of the book as a document of its own."""

import re
from dataclasses import dataclass, replace

from markupsafe import Markup

from rulepress.findings import Location
from rulepress.game.game import Game
from rulepress.render.book.geometry import geometry_of
from rulepress.render.book.index import index_entries, letter_groups
from rulepress.render.book.initial import with_initial
from rulepress.render.book.outline import Division, divisions_of
from rulepress.render.book.plan import Bookmark, BookPlan, Metadata
from rulepress.render.columns import stretches_of
from rulepress.render.printable import Printable, RenderOptions
from rulepress.render.renderer import IndexMark, Renderer

_REFERENCE = re.compile(r'(<a class="ref" href="(#[^"]*)"[^>]*>.*?</a>)', re.DOTALL)
_PAGE_REFERENCE = Markup(
    '<span class="page-ref"> </span><a class="page-ref page-ref-words" href="{1}">({0}\u00a0'
    '<span class="page-number" data-target="{1}"></span>)</a>'
)
_DEEPEST_BOOKMARK = 3


@dataclass(frozen=True)
class RunningHead:
    """What the furniture says on the pages of one part."""

    title: str
    label: str = ""


def render_book(game: Game, options: RenderOptions) -> BookPlan:
    book = _Book(game, options)
    settings, labels = game.settings, book.renderer().labels
    divisions = divisions_of(game, book.renderer())
    chapters = [book.chapter(division) for division in divisions]
    headings = [heading for each in divisions for heading in (each.heading, *each.subheadings)]
    entries = index_entries(headings, [mark for _, marks in chapters for mark in marks], settings.language)

    contents = Bookmark(labels.contents, "book--contents", 1)
    index = Bookmark(labels.index, "book--index", 1) if entries else None
    back = [index] if index else []
    heads = [
        RunningHead(settings.title),
        RunningHead(contents.title),
        *(RunningHead(each.heading.title, f"{each.word} {each.number}".strip()) for each in divisions),
        *(RunningHead(each.title) for each in back),
    ]
    return BookPlan(
        parts=(
            book.document("title"),
            book.document("contents", heading=contents, divisions=divisions, back=back),
            *(printable for printable, _ in chapters),
        ),
        index=book.document("index", heading=index, groups=letter_groups(entries, settings.language))
        if index
        else None,
        entries=entries,
        furniture=book.document("furniture", heads=heads),
        bookmarks=(contents, *(each for each in headings if each.level <= _DEEPEST_BOOKMARK), *back),
        metadata=Metadata(
            title=settings.title,
            authors=settings.authors,
            description=settings.description or settings.subtitle,
            language=settings.language,
        ),
    )


@dataclass(frozen=True)
class _Book:
    game: Game
    options: RenderOptions

    def renderer(self) -> Renderer:
        renderer = Renderer(self.game, self.options, "book")
        renderer.measure = geometry_of(self.game.settings.page).measure
        return renderer

    def document(self, name: str, **context: object) -> Printable:
        return self._render(self.renderer(), name, self.game.settings.location, context)

    def chapter(self, division: Division) -> tuple[Printable, list[IndexMark]]:
        renderer, chapter = self.renderer(), division.chapter
        renderer.prefix = chapter.slug
        context = {
            "division": division,
            "title": renderer.inline(chapter.heading.children),
            "stretches": with_initial(stretches_of(chapter.body, renderer), renderer.measure),
        }
        return self._render(renderer, "chapter", chapter.heading.location, context), renderer.index_marks

    def _render(
        self, renderer: Renderer, name: str, location: Location, context: dict[str, object]
    ) -> Printable:
        printable = renderer.printable(
            f"book/{name}.html",
            styles=["columns", "book", "book-cover", "book-furniture" if name == "furniture" else "book-part"],
            location=location,
            geometry=geometry_of(self.game.settings.page),
            **context,
        )
        return replace(printable, html=_with_page_references(printable.html, renderer.labels.page))


def _with_page_references(html: str, word: str) -> str:
    """Follow each link's text with "(page )" and an empty slot for the number."""
    return _REFERENCE.sub(lambda link: link[1] + str(_PAGE_REFERENCE.format(word, Markup(link[2]))), html)
