"""Rewrites the white space of flowing text, to keep clear of two faults in WeasyPrint's line breaking."""

import re

from markupsafe import Markup

_VERBATIM = re.compile(r"(<pre\b.*?</pre>|<svg\b.*?</svg>)", re.DOTALL)
_WHITE_SPACE = re.compile(r"[ \t\n]+")
_BEFORE_INLINE = re.compile(r"(?<=[^>]) (?=<(?:a|abbr|b|code|em|i|kbd|mark|small|span|strong)[ >])")


def mend_spaces(html: Markup) -> Markup:
    """A footnote keeps its newlines, so they become spaces.

    Text that fills a line but for its last space is broken after its first word, so that space gets a span.
    """
    pieces = _VERBATIM.split(str(html))
    pieces[::2] = [_BEFORE_INLINE.sub("<span> </span>", _WHITE_SPACE.sub(" ", each)) for each in pieces[::2]]
    return Markup("".join(pieces))
