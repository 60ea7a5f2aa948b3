"""The rulebook of each profile: for the screen, for the user's own paper, or for a printer with its cover."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from rulepress.findings import Finding
from rulepress.game.game import Game
from rulepress.game.settings.settings import Cover, Page, Settings
from rulepress.game.settings.sizes import Size
from rulepress.outputs import OutputFile
from rulepress.outputs.book.base_pages import with_base_pages
from rulepress.outputs.book.black_and_white import on_white_paper
from rulepress.outputs.book.html import BookPlan, render_book
from rulepress.outputs.book.html.cover import render_cover
from rulepress.outputs.book.pdf.jobs import lay_out_segment, rehearse
from rulepress.outputs.protocol import Output, pdf_file
from rulepress.pdf.printed import Printed
from rulepress.pdf.system import require_libraries
from rulepress.render.direction import is_right_to_left
from rulepress.render.printable import RenderOptions

# The jobs that the print profile adds to the book's own.
_PRESS_JOBS = 5


class BookOutput(Output):
    _plans: Sequence[BookPlan] = ()

    @staticmethod
    def check(game: Game, options: RenderOptions) -> list[Finding]:
        return [] if options.profile == "screen" else _binding_faults(game.settings)

    @staticmethod
    def downloads(game: Game) -> dict[str, str]:
        return {"rulebook.pdf": "Rulebook"}

    def anticipate(self) -> None:
        # A supplement must wait for the pages of its base.
        if not self.game.base:
            self._plans = self._render()

    def start(self) -> None:
        self._plans = self._plans or self._render()
        segments = sum(len(plan.segments) for plan in self._plans)
        self.build.expect(segments + (_PRESS_JOBS if self.options.profile == "print" else 0))
        self.build.rehearsal = partial(rehearse, self._plans[0].blank)

    def _render(self) -> list[BookPlan]:
        """The book and, in the home profile, the booklet."""
        on_ready = partial(self.build.begin, lay_out_segment)
        render = partial(render_book, on_ready=on_ready, reuse=self.build.reuse)
        game, options = self.game, with_base_pages(self.game, self.options, self.build)
        if options.profile == "home":
            paper = options.paper.portrait
            folded = Page(size=Size(paper.height / 2, paper.width), columns=1)
            return [
                render(_on(Page(size=paper, columns=2), game), options),
                render(_on(folded, game), replace(options, tagged=False)),
            ]
        is_grey = options.profile == "print" and game.settings.printer.colour == "grey"
        return [render(game, on_white_paper(game, options) if is_grey else options)]

    def files(self) -> Iterator[OutputFile]:
        from rulepress.outputs.book.pdf.booklet import print_booklet
        from rulepress.outputs.book.pdf.printing import print_book

        book = self.build.run_here(print_book, self._plans[0])
        if self.options.profile == "print":
            yield from self._for_press(book)
        elif self.options.profile == "home":
            yield pdf_file("home/rulebook.pdf", book)
            yield pdf_file("home/booklet.pdf", self.build.run_here(print_booklet, self._plans[1]))
        else:
            yield pdf_file("rulebook.pdf", book)

    def _for_press(self, book: Printed) -> list[OutputFile]:
        """The cover waits for the book, whose page count sets its spine."""
        require_libraries()
        from rulepress.outputs.book.pdf.cover import print_cover
        from rulepress.outputs.press import finish_for_press

        inside = finish_for_press(self.build, "rulebook.pdf", book, "book")
        cover = self.build.pool.submit(print_cover, render_cover(self.game, self.options, book.pages))
        outside = finish_for_press(self.build, "cover.pdf", cover.result(), "cover")
        return [inside.result(), outside.result()]


def _binding_faults(settings: Settings) -> list[Finding]:
    """For a book that is to be bound: its margins, cover and booklet all have the spine on the left."""
    if not is_right_to_left(settings.language):
        return []
    message = f'a book in "{settings.language}" is bound on the right, and rulepress binds only on the left'
    hint = "build without `--profile` for the screen PDF and the site, or leave out the book with `--only`"
    return [Finding("text-direction", message, settings.location, hint=hint)]


def _on(page: Page, game: Game) -> Game:
    """The game with another page, and no background or cover art."""
    page = replace(page, opens_right=game.settings.page.opens_right)
    return replace(game, settings=replace(game.settings, page=page, cover=Cover()))
