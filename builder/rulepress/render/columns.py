"""Sorts prose into stretches that run in columns and blocks that span them.

CSS can do this with `column-span`, but WeasyPrint then loses text when a spanning block breaks across pages,
and parts a heading from the spanning block that follows it.
"""

import re
from dataclasses import dataclass
from itertools import groupby

from markupsafe import Markup

from rulepress.game.prose import Heading, Prose
from rulepress.render.renderer import Renderer

_WIDE = re.compile(r'\s*<\w+[^>]*? class="(?:[^"]* )?wide[ "]')


@dataclass(frozen=True)
class Stretch:
    html: Markup
    wide: bool


def stretches_of(prose: Prose, renderer: Renderer) -> list[Stretch]:
    blocks = [renderer.blocks((node,)) for node in prose]
    wide = [bool(_WIDE.match(block)) for block in blocks]
    for place in reversed(range(len(prose) - 1)):
        if isinstance(prose[place], Heading) and wide[place + 1]:
            wide[place] = True
    groups = groupby(zip(blocks, wide, strict=True), key=lambda pair: pair[1])
    return [Stretch(Markup("\n").join(block for block, _ in group), spans) for spans, group in groups]
