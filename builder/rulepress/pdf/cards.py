"""Prints cards.pdf. Each face is drawn once and placed as often as it is wanted, so copies cost nothing."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from io import BytesIO

from pikepdf import Dictionary, Name, Object, OutlineItem, Pdf

from rulepress.findings import Finding
from rulepress.game.sizes import Size
from rulepress.pdf.cards_fit import SMALLEST_TYPE, lay_out_faces, pages_of
from rulepress.pdf.cards_grid import MARGIN, Grid, best_grid, lone_grid
from rulepress.pdf.printed import Printed
from rulepress.render.cards import CardsPlan, Face, PrintedDeck

_MARK_STYLE = "0.35 G 0.3 w"


@dataclass(frozen=True, slots=True)
class _Card:
    """One card to cut out. `front` is a page of the laid-out faces."""

    deck: PrintedDeck
    front: int


def print_cards(plan: CardsPlan) -> Printed:
    layout = lay_out_faces(plan)
    pages = pages_of(layout.document, plan.faces)
    findings = (*plan.findings, *layout.findings, *_overflows(plan, pages), *_oversized(plan))
    output = BytesIO()
    with Pdf.open(BytesIO(layout.write())) as faces, Pdf.new() as pdf:
        fronts = [pdf.copy_foreign(page.as_form_xobject()) for page in faces.pages]
        first_pages: dict[PrintedDeck, int] = {}
        for grid, cards in _pagefuls(plan, pages):
            for card in cards:
                first_pages.setdefault(card.deck, len(pdf.pages))
            _add_page(pdf, grid, [fronts[card.front] for card in cards])
        _describe(pdf, faces, first_pages)
        pdf.save(output, deterministic_id=True, min_version=faces.pdf_version)
        return Printed(data=output.getvalue(), pages=len(pdf.pages), findings=findings)


def _pagefuls(plan: CardsPlan, pages: Mapping[Face, range]) -> Iterator[tuple[Grid, Sequence[_Card]]]:
    """Decks of one size share pages."""
    by_size: dict[Size, list[_Card]] = {}
    for deck in plan.decks:
        cards = (_Card(deck, page) for face in deck.faces for _ in range(face.copies) for page in pages[face])
        by_size.setdefault(deck.size, []).extend(cards)
    for size, stack in by_size.items():
        grid = best_grid(size, plan.paper) or lone_grid(size)
        for start in range(0, len(stack), grid.capacity):
            yield grid, stack[start : start + grid.capacity]


def _add_page(pdf: Pdf, grid: Grid, fronts: Sequence[Object]) -> None:
    steps = []
    for number in range(len(fronts)):
        x, y = grid.slot(number)
        steps.append(f"q 1 0 0 1 {x:.3f} {y:.3f} cm /Card{number} Do Q")
    steps.append(_MARK_STYLE)
    steps += (f"{x:.3f} {y:.3f} m {u:.3f} {v:.3f} l S" for (x, y), (u, v) in grid.cut_marks(len(fronts)))
    page = pdf.add_blank_page(page_size=(grid.page.width, grid.page.height))
    page.Resources = Dictionary(XObject={f"/Card{number}": front for number, front in enumerate(fronts)})
    page.Contents = pdf.make_stream("\n".join(steps).encode("ascii"))


def _describe(pdf: Pdf, faces: Pdf, first_pages: Mapping[PrintedDeck, int]) -> None:
    pdf.trailer.Info = pdf.copy_foreign(faces.docinfo)
    if Name.Lang in faces.Root:
        pdf.Root.Lang = str(faces.Root.Lang)
    # A page shrunk to fit the printer gives cards that are too small for their sleeves.
    pdf.Root.ViewerPreferences = Dictionary(PrintScaling=Name("/None"), DisplayDocTitle=True)
    with pdf.open_outline() as outline:
        outline.root.extend(OutlineItem(deck.title, page) for deck, page in first_pages.items())


def _overflows(plan: CardsPlan, pages: Mapping[Face, range]) -> Iterator[Finding]:
    for deck in plan.decks:
        for face in deck.faces:
            if (count := len(pages[face])) > 1:
                yield Finding(
                    "card-overflow",
                    f'"{face.title}" is too long for a card at {SMALLEST_TYPE:g} pt, so it takes {count} cards',
                    face.location,
                    "warning",
                    notes=(f"the deck is defined at {deck.location}",),
                    hint="shorten it, or give the deck a larger `size` or a shorter `text` of its own",
                )


def _oversized(plan: CardsPlan) -> Iterator[Finding]:
    room = Size(plan.paper.width - 2 * MARGIN, plan.paper.height - 2 * MARGIN)
    for deck in plan.decks:
        if best_grid(deck.size, plan.paper) is None:
            yield Finding(
                "card-too-big",
                f'the cards of "{deck.title}" are {_inches(deck.size)}, and the paper has room for {_inches(room)}',
                deck.location,
                "warning",
                notes=("each is printed on a larger page of its own",),
                hint="give the deck a smaller `size`",
            )


def _inches(size: Size) -> str:
    return f"{round(size.width / 72, 2):g}×{round(size.height / 72, 2):g} in"
