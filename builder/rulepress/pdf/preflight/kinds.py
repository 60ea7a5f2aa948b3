"""Whether a file is a book, a cover or cards, when nobody says."""

import re
from io import BytesIO

import pikepdf

from rulepress.pdf.preflight.objects import MALFORMED
from rulepress.pdf.preflight.pages import Boxes
from rulepress.pdf.preflight.submission import Kind

_LONGEST_CARD = 5.5 * 72


def guess_kind(data: bytes, file_name: str) -> Kind:
    """By its shape above all: "Hard Cover Edition.pdf" and "House of Cards.pdf" may well be books."""
    try:
        with pikepdf.open(BytesIO(data)) as pdf:
            paper, count = Boxes.of(pdf.pages[0].obj).paper, len(pdf.pages)
    except MALFORMED:
        return "book"
    if max(paper.width, paper.height) <= _LONGEST_CARD or file_name.lower() == "cards.pdf":
        return "cards"
    called_cover = "cover" in re.findall("[a-z]+", file_name.lower())
    return "cover" if count == 1 and (called_cover or paper.width > paper.height) else "book"
