"""Makes the README's pictures from the bundled games. After `make`: .venv/bin/python docs/images/make.py [OUTPUT]"""

import sys
from pathlib import Path

import pypdfium2
from PIL import Image, ImageFilter

HERE = Path(__file__).parent
HEIGHT, GAP, GROUND = 560, 30, "#d9d4cb"

# For each picture: the game, the chapter whose opening spread is shown, a character, and a page of cards.
PICTURES = {
    "classic": ("robots-and-rapiers", "Building a Robot", "armand", 1),
    "zine": ("robots-in-the-ruins", "Rolling the Dice", "alice", 1),
}


def pages(file: Path, *numbers: int) -> Image.Image:
    """Side by side, as in an open book. Drawn large and then reduced, which keeps small type even."""
    with pypdfium2.PdfDocument(file) as pdf:
        pdf.init_forms()
        drawn = [pdf[n - 1].render(scale=3 * HEIGHT / pdf[n - 1].get_height()).to_pil() for n in numbers]
    joined = Image.new("RGB", (drawn[0].width * len(drawn), drawn[0].height))
    for at, page in enumerate(drawn):
        joined.paste(page, (at * page.width, 0))
    return joined.reduce(3)


def opening_spread(book: Path, title: str) -> Image.Image:
    with pypdfium2.PdfDocument(book) as pdf:
        marks = [mark for mark in pdf.get_toc() if mark.level == 0]
        [number] = [m.get_dest().get_index() + 1 for m in marks if title.lower() in m.get_title().lower()]
    left = number - number % 2
    return pages(book, left, left + 1)


def laid_out(pieces: list[Image.Image]) -> Image.Image:
    lefts = [GAP + sum(piece.width + GAP for piece in pieces[:at]) for at in range(len(pieces) + 1)]
    table = Image.new("RGB", (lefts.pop(), HEIGHT + 2 * GAP), GROUND)
    for left, piece in zip(lefts, pieces, strict=True):
        table.paste("#7d776d", (left + 1, GAP + 4, left + piece.width + 1, GAP + HEIGHT + 4))
    table = table.filter(ImageFilter.GaussianBlur(6))
    for left, piece in zip(lefts, pieces, strict=True):
        table.paste(piece, (left, GAP))
    return table


def main(output: Path) -> None:
    for name, (game, chapter, character, cards) in PICTURES.items():
        book = output / game / "rulebook.pdf"
        pieces = [
            pages(book, 1),
            opening_spread(book, chapter),
            pages(output / game / "characters" / f"{character}.pdf", 1),
            pages(output / game / "cards.pdf", cards),
        ]
        laid_out(pieces).save(HERE / f"{name}.webp", quality=72, method=6)


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else HERE.parents[1] / "output")
