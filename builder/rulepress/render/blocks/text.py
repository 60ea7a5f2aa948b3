"""Words, computed values and code."""

from typing import TYPE_CHECKING

from markupsafe import Markup, escape

from rulepress.expr import Scope, evaluate
from rulepress.game.formats import Format, format_value
from rulepress.game.prose import Code, Computed, Words
from rulepress.render.blocks.registry import draws

if TYPE_CHECKING:
    from rulepress.render.renderer import Renderer


@draws(Words)
def words(node: Words, r: "Renderer", scope: Scope) -> Markup:
    return escape(r.typesetter.set(node.text))


@draws(Computed)
def computed(node: Computed, r: "Renderer", scope: Scope) -> Markup:
    return escape(r.typesetter.set(format_value(evaluate(node.expression, scope), Format(node.format))))


@draws(Code)
def code(node: Code, r: "Renderer", scope: Scope) -> Markup:
    if node.block:
        return Markup("<pre{}><code>{}</code></pre>\n").format(r.mark(node.location), node.text.rstrip("\n"))
    return Markup("<code>{}</code>").format(r.typesetter.verbatim(node.text))
