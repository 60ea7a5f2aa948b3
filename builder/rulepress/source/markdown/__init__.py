"""Markdown and its extensions, to prose."""

from rulepress.source.markdown.reader import MarkdownReader

__all__ = ["MarkdownReader"]
