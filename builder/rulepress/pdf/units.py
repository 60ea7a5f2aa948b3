"""WeasyPrint measures in CSS pixels, and PDF in points."""

POINTS_PER_PIXEL = 0.75
