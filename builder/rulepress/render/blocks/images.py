"""Images, in a line or as figures."""

from typing import TYPE_CHECKING
from urllib.parse import quote

from markupsafe import Markup

from rulepress.expr import Scope
from rulepress.game.prose import Image, Prose, Words
from rulepress.render.addresses import game_asset
from rulepress.render.blocks.registry import draws
from rulepress.render.measure import line_count

if TYPE_CHECKING:
    from rulepress.render.renderer import Renderer

# A figure's share of the page's height, which leaves room for a chapter's title above it.
_TALLEST = 0.72


@draws(Image)
def image(node: Image, r: "Renderer", scope: Scope) -> Markup:
    if node.caption:
        # A <figure> would end the paragraph that holds it.
        html = Markup('<span class="figure">{}<span class="caption">{}</span></span>')
        return html.format(_picture(node, r), r.text(node.caption))
    return _picture(node, r)


def lone_image(prose: Prose) -> Image | None:
    solid = [node for node in prose if not isinstance(node, Words) or node.text.strip()]
    return solid[0] if len(solid) == 1 and isinstance(solid[0], Image) else None


def figure(node: Image, r: "Renderer") -> Markup:
    classes = " ".join(name for name in node.classes if name != "wide")
    return r.template("blocks/figure.html", image=node, classes=classes, picture=_picture(node, r))


def _picture(node: Image, r: "Renderer") -> Markup:
    if node.file is None:
        return Markup('<span class="fault">?? {}</span>').format(node.alt or node.address)
    if "wide" in node.classes:
        r.span_columns()
    r.images.add(node.file)
    if r.medium == "site":
        return Markup('<img src="{}" alt="{}">').format(quote(game_asset(node.file, r.game.folder)), node.alt)
    # An image cannot break, so one taller than the page would run off it.
    caption = 1.2 * line_count(node.caption, r.measure.column)
    tallest = max(r.measure.height * _TALLEST - caption, r.measure.height / 3)
    html = Markup('<img src="{}" alt="{}" style="max-height: {:.1f}rem"{}>')
    return html.format(node.file.absolute().as_uri(), node.alt, tallest, r.mark(node.location))
