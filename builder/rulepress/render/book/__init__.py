"""A game as the HTML documents of its book."""

from rulepress.render.book.parts import render_book
from rulepress.render.book.plan import BookPlan

__all__ = ["BookPlan", "render_book"]
