"""Images, in a line or as figures."""

from dataclasses import replace

from markupsafe import Markup

from rulepress.expr import Scope
from rulepress.game.settings.sizes import Size
from rulepress.game.text.prose import Image, Node
from rulepress.render.context import Context, Drawn, draws
from rulepress.render.measure import line_count
from rulepress.render.placements import PLACEMENTS, placed_image

# A figure's share of the page's height, which leaves room for a chapter's title above it.
_MAX_HEIGHT = 0.72
_MAX_HEIGHT_BESIDE_TEXT = 0.4
_MAX_CROPPED = 0.1


@draws(Image)
def image(node: Image, r: Context, scope: Scope) -> Drawn:
    html = _picture(node, r, _classes(node))
    if node.caption and _floats(node):
        html += Markup('<span class="art-caption">{}</span>').format(r.text(node.caption))
    elif node.caption:
        # A <figure> would end the paragraph that holds it.
        captioned = Markup('<span class="figure">{}<span class="caption">{}</span></span>')
        html = captioned.format(html, r.text(node.caption))
    return Drawn(html, _is_wide(node))


def whole_page_image(node: Node) -> Image | None:
    return placed_image(node, "page", "spread")


def figure(node: Image, r: Context) -> Drawn:
    """A picture that is a paragraph of its own."""
    if _floats(node):
        caption = Markup('<p class="art-caption"{}>{}</p>').format(
            r.mark(node.location), r.text(node.caption)
        )
        html = _picture(node, r, _classes(node)) + (caption if node.caption else "")
    else:
        html = r.template("blocks/figure.html", image=node, classes=_classes(node), picture=_picture(node, r))
    return Drawn(html, _is_wide(node))


def plates(node: Image, r: Context) -> list[Markup]:
    """The page of a `{.page}` picture, or the two of a `{.spread}`.

    It is shown whole if filling them would cut off too much, unless it is `{.fill}`.
    """
    from rulepress.render.pictures.picture import share_cropped  # Slow to import.

    assert node.file is not None
    size, is_spread = r.game.settings.page.size, "spread" in node.classes
    cropped = round(share_cropped(node.file, Size(size.width * (1 + is_spread), size.height)), 6)
    classes = _classes(node) + " art-whole" * (cropped > _MAX_CROPPED and "fill" not in node.classes)
    if not is_spread:
        return [_plate(node, r, classes)]
    classes += " art-captioned" * bool(node.caption) + " art-half"
    return [_plate(node, r, classes), _plate(replace(node, caption=""), r, f"{classes} art-second-half")]


def _plate(node: Image, r: Context, classes: str) -> Markup:
    return r.template("blocks/figure.html", image=node, classes=classes, picture=_img(node, r, Markup()))


def _is_wide(node: Image) -> bool:
    return any(name in node.classes for name in ("wide", "page", "spread", "banner", "top", "bottom"))


def _floats(node: Image) -> bool:
    return "left" in node.classes or "right" in node.classes


def _classes(node: Image) -> str:
    return " ".join(f"art-{name}" if name in PLACEMENTS else name for name in node.classes)


def _picture(node: Image, r: Context, classes: str = "") -> Markup:
    attributes = Markup(' class="{}"').format(classes) if classes else Markup()
    styles = [f"{side}: {size}" for side, size in (("width", node.width), ("height", node.height)) if size]
    if styles:
        styles.append("object-fit: contain" if node.width else "width: auto; object-fit: contain")
    if r.medium.paged and "icon" not in node.classes:
        # An image cannot break, so one taller than the page would run off it.
        share = _MAX_HEIGHT_BESIDE_TEXT if _floats(node) else _MAX_HEIGHT
        caption = 1.2 * line_count(node.caption, r.measure.column)
        tallest = max(r.measure.height * share - caption, r.measure.height / 3)
        styles.append(f"max-height: {tallest:.1f}rem")
    if styles:
        attributes += Markup(' style="{}"').format("; ".join(styles))
    return _img(node, r, attributes)


def _img(node: Image, r: Context, attributes: Markup) -> Markup:
    if node.embedded:
        r.embedded_pictures.add(node.embedded)
        address = r.medium.embedded_address(node.embedded)
    elif node.file:
        r.images.add(node.file)
        address = r.medium.image_address(node.file, r.game.folders)
    elif r.game.plain:
        name = node.alt or node.address.rpartition("/")[2][:60]
        return Markup('<span class="no-picture">{}</span>').format(r.text(name))
    else:
        return Markup('<span class="fault">?? {}</span>').format(node.alt or node.address)
    mark = r.mark(node.location) if r.medium.paged else ""
    return Markup('<img src="{}" alt="{}"{}{}>').format(address, node.alt, attributes, mark)
