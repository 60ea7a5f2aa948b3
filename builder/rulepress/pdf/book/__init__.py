"""Prints the book: its parts are laid out apart, and joined once every page's number is known."""

from rulepress.pdf.book.printing import print_book

__all__ = ["print_book"]
