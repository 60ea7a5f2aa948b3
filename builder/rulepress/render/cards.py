"""Turns a game's decks into one HTML document that holds each distinct card face once."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import ceil, sqrt

from rulepress.expr import ExprError
from rulepress.findings import Finding, Location
from rulepress.game.cards import Deck
from rulepress.game.game import Game
from rulepress.game.sizes import Size
from rulepress.render.cards_content import Content, Labelled, deck_contents
from rulepress.render.measure import Measure, text_width
from rulepress.render.printable import Printable, RenderOptions
from rulepress.render.renderer import Renderer

# These follow cards.css. They only guide the choice of sizes: whatever turns out wider wraps.
_SIDES, _ENDS = 34, 70
_ROOT_TYPE, _LABEL_TYPE, _FIGURE_TYPE = 9.25, 7, 17
_BOLDER, _CAPITALS = 1.08, 1.25
_CONTINUED_EMS, _PART_NUMBER_EMS = 5.5, 1.5
_BRIEF_LETTERS = 170


@dataclass(frozen=True, kw_only=True)
class Face:
    """`anchor` is the id of its element, and `length` counts the letters on it."""

    anchor: str
    title: str
    location: Location
    copies: int
    length: int


@dataclass(frozen=True, eq=False, kw_only=True)
class PrintedDeck:
    """`largest_type` is the size in points that its text starts from."""

    title: str
    location: Location
    size: Size
    largest_type: float
    faces: tuple[Face, ...]


@dataclass(frozen=True, kw_only=True)
class CardsPlan:
    printable: Printable
    paper: Size
    decks: tuple[PrintedDeck, ...]
    findings: tuple[Finding, ...] = ()

    @property
    def faces(self) -> list[Face]:
        """In the order of the document."""
        return [face for deck in self.decks for face in deck.faces]


@dataclass(frozen=True, kw_only=True)
class _CardView:
    anchor: str
    content: Content
    title_size: float
    reminder: str
    figure_rows: list[Sequence[Labelled]]


@dataclass(frozen=True, kw_only=True)
class _DeckView:
    """`brief` marks a deck with only a sentence or two on each card."""

    deck: PrintedDeck
    footer: str
    brief: bool
    cards: list[_CardView]


def render_cards(game: Game, options: RenderOptions) -> CardsPlan | None:
    """None if there is no card to print. A deck whose formulas fail is left out, and its finding kept."""
    r = Renderer(game, options, "card")
    views: list[_DeckView] = []
    findings = []
    for number, deck in enumerate(game.decks.values(), 1):
        r.measure = Measure.of(Size(deck.size.width - _SIDES, deck.size.height - _ENDS), 1, _ROOT_TYPE)
        try:
            if contents := deck_contents(deck, r):
                anchored = {f"card-{number}-{place}": content for place, content in enumerate(contents, 1)}
                views.append(_deck_view(deck, anchored, deck.title if deck.source else game.settings.title))
        except ExprError as error:
            findings.append(error.finding)
    if not views:
        return None
    printable = r.printable(
        "cards/cards.html", styles=["cards"], location=views[0].deck.location, decks=views
    )
    decks = tuple(view.deck for view in views)
    return CardsPlan(printable=printable, paper=options.paper, decks=decks, findings=tuple(findings))


def _deck_view(deck: Deck, contents: dict[str, Content], footer: str) -> _DeckView:
    # A poker card's text starts from 12 pt, and other sizes in proportion.
    largest = min(max(round(sqrt(deck.size.width * deck.size.height) / 17.5), 9), 16)
    faces = tuple(_face(anchor, content) for anchor, content in contents.items())
    return _DeckView(
        deck=PrintedDeck(
            title=deck.title, location=deck.location, size=deck.size, largest_type=largest, faces=faces
        ),
        footer=_shortened(footer, (deck.size.width - _SIDES) / _LABEL_TYPE / _CAPITALS - _PART_NUMBER_EMS),
        brief=all(map(_is_brief, contents.values())),
        cards=[
            _card_view(anchor, each, deck.size.width - _SIDES, largest) for anchor, each in contents.items()
        ],
    )


def _face(anchor: str, content: Content) -> Face:
    length = _letters((*content.figures, *content.phrases, *content.passages))
    return Face(
        anchor=anchor, title=content.title, location=content.location, copies=content.copies, length=length
    )


def _letters(parts: Iterable[Labelled]) -> int:
    return sum(len(part.label) + len(part.value.striptags()) for part in parts)


def _is_brief(content: Content) -> bool:
    structured = any(
        tag in part.value
        for part in content.passages
        for tag in ("<li", "<table", "<dl", "<h", "<fig", "<div")
    )
    labelled = any(part.label for part in content.passages)
    return not structured and not labelled and _letters(content.passages) <= _BRIEF_LETTERS


def _card_view(anchor: str, content: Content, width: float, largest_type: float) -> _CardView:
    return _CardView(
        anchor=anchor,
        content=content,
        title_size=_title_size(content.title, width, largest_type * 1.25),
        reminder=_shortened(content.title, width / _LABEL_TYPE - _CONTINUED_EMS),
        figure_rows=_figure_rows(content.figures, width),
    )


def _shortened(name: str, ems: float) -> str:
    """A name that is repeated in a card's margin has one line."""
    if text_width(name) <= ems:
        return name
    starts = (name[:end].rstrip() + "…" for end in range(min(len(name), int(ems * 4)), 0, -1))
    return next((start for start in starts if text_width(start) <= ems), "…")


def _title_size(title: str, width: float, largest: float) -> float:
    """Small enough that no word is broken, and the title takes two lines or so."""
    ems = max(1, text_width(title) / 1.8, *map(text_width, title.split()))
    return round(max(min(largest, width / (ems * _BOLDER)), 8), 1)


def _figure_rows(figures: Sequence[Labelled], width: float) -> list[Sequence[Labelled]]:
    """As few rows as leave room for the widest label or number, shared out evenly."""
    if not figures:
        return []
    label = max((text_width(word) for figure in figures for word in figure.label.upper().split()), default=0)
    value = max(text_width(figure.value.striptags()) for figure in figures)
    widest = max(label * _LABEL_TYPE * _BOLDER, value * _FIGURE_TYPE * _BOLDER, 24) + 3
    rows = ceil(len(figures) / max(int(width / widest), 1))
    in_a_row = ceil(len(figures) / rows)
    return [figures[start : start + in_a_row] for start in range(0, len(figures), in_a_row)]
