"""A game as HTML and SVG."""
