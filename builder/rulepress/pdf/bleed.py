"""Boxes for a page that bleeds on all four edges."""

from pikepdf import Page


def set_bleed(page: Page, bleed: float) -> None:
    """WeasyPrint's own BleedBox stops at 10 pt, however wide the bleed."""
    left, bottom, right, top = (float(edge) for edge in page.TrimBox.as_list())
    box = [left - bleed, bottom - bleed, right + bleed, top + bleed]
    page.MediaBox = page.BleedBox = [round(edge, 3) for edge in box]
