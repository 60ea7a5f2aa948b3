"""The art across the head of an opener. Lengths are in points.

It is a document of its own, which is laid under the opener, because the text moves sideways as it is bound.
"""

from dataclasses import dataclass
from itertools import takewhile

from rulepress.game.text.prose import Image, Prose
from rulepress.outputs.book.html.geometry import Geometry
from rulepress.render.placements import placed_image

# The shares of the page's height that a banner may take.
_MIN_DEPTH, _MAX_DEPTH = 0.15, 0.45


@dataclass(frozen=True)
class Banner:
    """A picture across the head of an opener. `depth` is how far down from the trim the art reaches."""

    image: Image
    depth: float


def take_banner(body: Prose, geometry: Geometry) -> tuple[Banner | None, Prose]:
    """The banner among the pictures that open a chapter, and the chapter without it."""
    for node in takewhile(lambda node: placed_image(node, "banner", "page", "spread"), body):
        if image := placed_image(node, "banner"):
            return Banner(image, _depth(image, geometry)), tuple(each for each in body if each is not node)
    return None, body


def _depth(image: Image, geometry: Geometry) -> float:
    """The picture keeps its own shape if the page allows, and is otherwise cropped about its middle."""
    from rulepress.render.pictures.picture import picture_size  # Slow to import.

    assert image.file is not None
    page, bleed = geometry.size, geometry.art_bleed
    width, height = picture_size(image.file) or (2.5, 1)
    natural = (page.width + 2 * bleed) * height / width - bleed
    return min(max(natural, page.height * _MIN_DEPTH, geometry.top), page.height * _MAX_DEPTH)
