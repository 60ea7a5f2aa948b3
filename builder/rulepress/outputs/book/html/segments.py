"""Renders each segment of the book as a document of its own."""

import re
from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import takewhile
from urllib.parse import unquote

from markupsafe import Markup

from rulepress.files import saved_at
from rulepress.findings import Location
from rulepress.game.game import Game
from rulepress.outputs.book.html.banners import take_banner
from rulepress.outputs.book.html.geometry import Geometry, geometry_of
from rulepress.outputs.book.html.plan import ROMAN_LETTERS, BookPlan, Metadata
from rulepress.outputs.book.html.render_cache import RenderCache, Reuse
from rulepress.render.book_css import has_contents, has_index
from rulepress.render.columns import Stretch, stretches_of
from rulepress.render.context import IndexMark, Medium
from rulepress.render.direction import RTL_LETTER
from rulepress.render.index import IndexEntry, index_entries, letter_groups
from rulepress.render.measure import Measure, line_count
from rulepress.render.outline import Bookmark, Division, bookmarks_of, divisions_of, front_count
from rulepress.render.printable import Printable, RenderOptions
from rulepress.render.renderer import Renderer

BOOK = Medium(
    link_address=lambda target: f"#{target.anchor}" if target.chapter else None,
    plates=True,
    follows_profile=True,
)
RendererMaker = Callable[[Game, RenderOptions, Medium], Renderer]

_REFERENCE = re.compile(r'(<a class="ref" href="(#[^"]*)"[^>]*>.*?</a>)', re.DOTALL)
_PAGE_REFERENCE = Markup(
    '<span class="page-ref"> </span><a class="page-ref page-ref-words" href="{1}">({0}\u00a0'
    '<span class="page-number" data-target="{1}"></span>)</a>'
)
_BACKGROUND = '@page {{ background: url("{}") center / cover no-repeat fixed var(--paper) !important }}'
_ID = re.compile(r' id="([^"]*)"')
_SLOT = re.compile(r' data-target="#([^"]*)"')


@dataclass(frozen=True)
class RunningHead:
    """What the running heads say on the pages of one segment."""

    title: str
    label: str = ""


def render_book(
    game: Game,
    options: RenderOptions,
    make_renderer: RendererMaker = Renderer,
    *,
    on_ready: Callable[[Printable], None] = lambda _: None,
    reuse: Reuse | None = None,
) -> BookPlan:
    """`on_ready` is given each segment as soon as it is finished. `reuse` is a build's, and spares chapters."""
    printer = game.settings.printer if options.profile == "print" else None
    geometry = geometry_of(game.settings.page)
    book = _Book(
        game, options, geometry.for_printer(printer, pages=1) if printer else geometry, make_renderer
    )
    settings, labels = game.settings, book.renderer().labels
    divisions = divisions_of(game, book.renderer())
    cache, front, rendered = RenderCache(game, options, reuse), front_count(divisions), {}
    for place in _most_urgent_first(divisions):
        rendered[place] = cache.chapter(divisions[place], partial(book.chapter, divisions[place]))
        # With front matter, a chapter waits to learn which of its page references are in roman numerals.
        if front is None:
            on_ready(rendered[place].text)
    chapters = [rendered[place] for place in range(len(divisions))]
    headings = [heading for each in divisions for heading in (each.heading, *each.subheadings)]
    marks = [mark for each in chapters for mark in each.marks]
    index_heading = Bookmark(labels.index, "book--index", 1)
    entries, index = cache.get((headings, marks), partial(book.index, index_heading, headings, marks))

    contents = [Bookmark(labels.contents, "book--contents", 1)] if has_contents(game) else []
    back = [index_heading] if index else []
    opening = [
        book.document("title"),
        *(book.document("contents", heading=each, divisions=divisions, back=back) for each in contents),
    ]
    front_segments = 0 if front is None else len(opening) + front
    segments = _with_roman_slots([*opening, *(each.text for each in chapters)], front_segments)
    for segment in opening if front is None else sorted(segments, key=lambda each: -len(each.html)):
        on_ready(segment)
    return BookPlan(
        segments=segments,
        banners={place: each.banner for place, each in enumerate(chapters, len(opening)) if each.banner},
        back_cover=book.document("back-cover")
        if settings.cover.has_finished_back and options.profile == "screen"
        else None,
        opens_right=settings.page.opens_right,
        blank=book.document("blank"),
        front_segments=front_segments,
        geometry=book.geometry,
        printer=printer,
        index=index,
        entries=entries,
        running_heads=book.running_heads(_running_heads(settings.title, contents, divisions, back)),
        bookmarks=(*contents, *bookmarks_of(divisions), *back),
        metadata=_metadata(game),
        base_pages=options.base_pages,
    )


def _most_urgent_first(divisions: Sequence[Division]) -> list[int]:
    """The chapter that was saved last, which is likely the one to need a layout, and then the long ones."""
    places = sorted(range(len(divisions)), key=lambda place: -len(divisions[place].chapter.body))
    latest = max(
        places, key=lambda place: saved_at(divisions[place].chapter.heading.location.file), default=0
    )
    return sorted(places, key=lambda place: place != latest)


def render_chapter(game: Game, options: RenderOptions, place: int, front: Container[str]) -> Printable:
    """One chapter of the book for the screen. `front` has the anchors of the front matter."""
    book = _Book(game, options, geometry_of(game.settings.page), Renderer)
    return _with_slots_for(front, book.chapter(divisions_of(game, book.renderer())[place]).text)


def _running_heads(
    title: str, contents: Sequence[Bookmark], divisions: Sequence[Division], back: Sequence[Bookmark]
) -> list[RunningHead]:
    """One for each segment of the book, in order."""
    return [
        RunningHead(title),
        *(RunningHead(each.title) for each in contents),
        *(RunningHead(each.heading.title, f"{each.word} {each.number}".strip()) for each in divisions),
        *(RunningHead(each.title) for each in back),
    ]


def _metadata(game: Game) -> Metadata:
    settings = game.settings
    return Metadata(
        title=settings.title,
        authors=settings.authors,
        description=" — ".join(filter(None, (settings.description or settings.subtitle, settings.notice))),
        language=settings.language,
    )


@dataclass(frozen=True)
class _Chapter:
    text: Printable
    banner: Printable | None
    marks: list[IndexMark]


@dataclass(frozen=True)
class _Book:
    game: Game
    options: RenderOptions
    geometry: Geometry
    make_renderer: RendererMaker

    def renderer(self) -> Renderer:
        renderer = self.make_renderer(self.game, self.options, BOOK)
        renderer.measure = self.geometry.measure
        return renderer

    def document(self, name: str, **context: object) -> Printable:
        return self._render(self.renderer(), name, self.game.settings.location, context)

    def running_heads(self, heads: Sequence[RunningHead]) -> Printable:
        printable, picture = self.document("furniture", heads=heads), self.game.settings.page.background
        return printable.styled(_BACKGROUND.format(picture.absolute().as_uri())) if picture else printable

    def index(
        self, title: Bookmark, headings: Sequence[Bookmark], marks: Sequence[IndexMark]
    ) -> tuple[tuple[IndexEntry, ...], Printable | None]:
        language = self.game.settings.language
        entries = index_entries(headings, marks, language, self.game.glossary)
        if not (entries and has_index(self.game)):
            return entries, None
        return entries, self.document("index", heading=title, groups=letter_groups(entries, language))

    def chapter(self, division: Division) -> _Chapter:
        renderer, chapter = self.renderer(), division.chapter
        renderer.prefix = chapter.slug
        banner, body = take_banner(chapter.body, self.geometry)
        stretches = stretches_of(body, renderer)
        # A picture that comes before any text goes before the title too, which would else stand alone.
        frontispieces = list(takewhile(lambda stretch: stretch.is_plate, stretches))
        stretches = stretches[len(frontispieces) :]
        name = "part" if chapter.kind == "part" else "chapter"
        context = {
            "frontispieces": frontispieces,
            "division": division,
            "banner": banner,
            "title": renderer.inline(chapter.heading.children),
            "stretches": stretches if name == "part" else with_initial(stretches, renderer.measure),
        }
        text = self._render(renderer, name, chapter.heading.location, context)
        if len(frontispieces) % 2:
            # The opener is then a right-hand page, so a style that asks for one adds no blank.
            text = text.styled("html { break-before: left }")
        if banner is None:
            return _Chapter(text, None, renderer.index_marks)
        art = self._render(self.renderer(), "banner", banner.image.location, {"banner": banner})
        return _Chapter(text, art, renderer.index_marks)

    def _render(
        self, renderer: Renderer, name: str, location: Location, context: dict[str, object]
    ) -> Printable:
        printable = renderer.printable(
            f"book/{name}.html",
            styles=[
                "columns",
                "book",
                "book-cover",
                "book-furniture" if name == "furniture" else "book-part",
            ],
            location=location,
            geometry=self.geometry,
            **context,
        )
        return replace(
            printable,
            html=_with_page_references(printable.html, renderer.labels.page),
            tagged=self.options.tagged and name not in ("furniture", "banner"),
            may_simplify=self.game.plain,
        )


def _with_roman_slots(segments: Sequence[Printable], front_segments: int) -> tuple[Printable, ...]:
    front = {anchor for segment in segments[:front_segments] for anchor in _ID.findall(segment.html)}
    return tuple(_with_slots_for(front, segment) for segment in segments)


def _with_slots_for(front: Container[str], segment: Printable) -> Printable:
    """Marks the slots that refer to the front matter, which need letters and more room."""

    def marked(slot: re.Match[str]) -> str:
        return f'{slot[0]} data-roman="{ROMAN_LETTERS}"' if unquote(slot[1]) in front else slot[0]

    return replace(segment, html=_SLOT.sub(marked, segment.html))


def _with_page_references(html: str, word: str) -> str:
    """Follow each link's text with "(page )" and an empty slot for the number."""
    return _REFERENCE.sub(lambda link: link[1] + str(_PAGE_REFERENCE.format(word, Markup(link[2]))), html)


_FIRST_LETTER = re.compile(
    r"(\s*<p\b[^>]*>(?:<(?:em|strong|b|i|span (?:data-proof|id)[^>]*)>)*)([“‘„«¿¡]?[^\W\d_][\u0300-\u036f]*)(.*?</p>)",
    re.DOTALL,
)
_OPENING_ART = re.compile(r'(\s*(<div class="(wide|gap)[^>]*>|</div>|<figure\b.*?</figure>))*\s*', re.DOTALL)


def with_initial(stretches: Sequence[Stretch], measure: Measure) -> list[Stretch]:
    """Only a chapter whose words open with a paragraph has one, and a single line is too short to hold it."""
    for place, stretch in enumerate(stretches):
        html = str(stretch.html)
        art = _OPENING_ART.match(html)
        start = art.end() if art else 0
        if start < len(html):
            marked = Markup(html[:start] + _with_initial(html[start:], measure))
            return [*stretches[:place], replace(stretch, html=marked), *stretches[place + 1 :]]
    return list(stretches)


def _with_initial(html: str, measure: Measure) -> str:
    opening = _FIRST_LETTER.match(html)
    # A right-to-left script has no capitals, and Arabic letters join.
    if (
        not opening
        or RTL_LETTER.search(opening[0])
        or line_count(Markup(opening[0]).striptags(), measure.column) < 2
    ):
        return html
    letter = f'<span class="initial">{opening[2]}</span>'
    return f'<div class="initial-room"></div>{opening[1]}{letter}{html[opening.end(2) :]}'
