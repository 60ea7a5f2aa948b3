"""Drives WeasyPrint: what it may read, what it logs, and where it needs help. `layout` is the way in."""
