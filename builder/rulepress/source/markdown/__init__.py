"""Markdown and its extensions, to prose."""

from rulepress.source.markdown.reader import MarkdownReader, unused_name

__all__ = ["MarkdownReader", "unused_name"]
