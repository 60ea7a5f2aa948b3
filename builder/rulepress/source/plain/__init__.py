"""Makes a book of Markdown that has no game.yaml."""

from rulepress.source.plain.book import read_plain

__all__ = ["read_plain"]
