"""Boxes for a page that bleeds on all four edges."""

from pikepdf import Page, Rectangle


def set_bleed(page: Page, bleed: float) -> None:
    """WeasyPrint's own BleedBox stops at 10 pt, however wide the bleed."""
    trim = Rectangle(page.TrimBox)
    box = [trim.llx - bleed, trim.lly - bleed, trim.urx + bleed, trim.ury + bleed]
    page.MediaBox = page.BleedBox = [round(edge, 3) for edge in box]
