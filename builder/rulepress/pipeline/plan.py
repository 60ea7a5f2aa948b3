"""Which PDFs each part of a game makes. Importing this loads WeasyPrint."""

from collections.abc import Collection, Iterator

from rulepress.game.game import Game
from rulepress.pdf.book import print_book
from rulepress.pdf.cards import print_cards
from rulepress.pdf.forms import print_sheet
from rulepress.pdf.reference import print_reference
from rulepress.pdf.screen import print_screen
from rulepress.pipeline.home import home_jobs
from rulepress.pipeline.jobs import Job
from rulepress.pipeline.names import file_names
from rulepress.render.book import render_book
from rulepress.render.cards import render_cards
from rulepress.render.printable import RenderOptions
from rulepress.render.reference import render_reference
from rulepress.render.screen import render_screen
from rulepress.render.sheets import render_sheet


def plan_jobs(game: Game, parts: Collection[str], options: RenderOptions) -> list[Job]:
    planners = {"book": _book, "cards": _cards, "sheets": _sheets}
    return [job for part, planner in planners.items() if part in parts for job in planner(game, options)]


def _book(game: Game, options: RenderOptions) -> Iterator[Job]:
    if options.profile == "home":
        yield from home_jobs(game, options)
        return
    book = render_book(game, options)
    yield Job(
        part="book", path="rulebook.pdf", printer=print_book, plan=book, divides=True, steps=len(book.parts)
    )
    if screen := render_screen(game, options):
        yield Job(part="book", path="reference.pdf", printer=print_screen, plan=screen)
    elif reference := render_reference(game, options):
        yield Job(part="book", path="reference.pdf", printer=print_reference, plan=reference)


def _cards(game: Game, options: RenderOptions) -> Iterator[Job]:
    if cards := render_cards(game, options):
        yield Job(part="cards", path="cards.pdf", printer=print_cards, plan=cards)


def _sheets(game: Game, options: RenderOptions) -> Iterator[Job]:
    sheets, characters = game.rules.sheets, game.rules.cast.records()
    for name, sheet in zip(file_names(sheets), sheets.values(), strict=True):
        blank = render_sheet(game, sheet, options)
        yield Job(part="sheets", path=f"sheets/{name}.pdf", printer=print_sheet, plan=blank)
    names = file_names(each.character.name for each in characters)
    for name, character in zip(names, characters, strict=True):
        filled = render_sheet(game, character.sheet, options, character)
        yield Job(part="sheets", path=f"characters/{name}.pdf", printer=print_sheet, plan=filled)
