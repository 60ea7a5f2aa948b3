"""Measures a paragraph's text once, and finds every place where a line of it may end."""

import re
import sys
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import accumulate, compress
from operator import mul
from typing import Any

import pyphen
from weasyprint.formatting_structure.boxes import AtomicInlineLevelBox, Box, InlineBox, LineBox, TextBox
from weasyprint.layout import inline
from weasyprint.text.ffi import FROM_UNITS, ffi
from weasyprint.text.line_break import get_log_attrs

from rulepress.pdf.engine.line_breaks import Break, Ruler
from rulepress.pdf.engine.shaping import shaped
from rulepress.pdf.engine.source_text import SOFT_HYPHEN

_PICTURE = "\ufffc"
_SPACES = " \xa0"
_EDGES = ("margin_{}", "border_{}_width", "padding_{}")
# Forced breaks, tabs, and text that runs from right to left.
_NOT_PLAIN = re.compile("[\t\n\f\x85\u0590-\u08ff\u200f\u2028-\u202e\ufb1d-\ufdff\ufe70-\ufefc]")
_WORD = re.compile(rf"(?:[^\W\d_]|[{SOFT_HYPHEN}\u0300-\u036f]){{4,}}")
# The bit by which Pango says that a line may start at a letter.
_MAY_BREAK = int.from_bytes(ffi.buffer(ffi.new("PangoLogAttr *", {"is_line_break": 1})), sys.byteorder)
# What a break costs, beside the costs in `line_breaks`. A name or a compound is broken less readily.
_HYPHEN, _AFTER_TWO_LETTERS, _IN_A_NAME, _IN_A_COMPOUND, _NO_SPACE = 0.2, 0.1, 0.15, 1.5, 0.1


class NotPlain(Exception):
    """The paragraph holds something that only WeasyPrint can measure."""


class Paragraph:
    """The text of a line box that is not yet broken into lines. A picture or an inline block counts as one letter."""

    def __init__(self, context: Any, box: LineBox, block: Box) -> None:
        self._context, self._block = context, block
        self._text = ""
        self._widths: list[float] = []
        self._leaves: list[Box] = []
        self._starts: dict[Box, int] = {}
        self._hyphens: dict[Box, float] = {}
        self._box = box
        self._gather(box)
        self._offsets = [self._starts[leaf] for leaf in self._leaves]
        spaces = map(mul, self._widths, map(_SPACES.__contains__, self._text))
        self.ruler = Ruler([0.0, *accumulate(self._widths)], [0.0, *accumulate(spaces)])
        end = len(self._text.rstrip(" "))
        found = {each.resume: each for each in (*self._hyphenations(), *self._between_words())}
        inside = map(found.__getitem__, sorted(found))
        self.breaks = [*(each for each in inside if 0 < each.end < end), Break(end, end)]

    def start_of(self, skip_stack: Any) -> int:
        """The offset that WeasyPrint resumes at."""
        box = self._box
        while skip_stack and not isinstance(box, TextBox):
            ((index, skip_stack),) = skip_stack.items()
            box = box.children[index]
        if box not in self._starts:
            raise NotPlain
        skipped = len(box.text.encode()[: next(iter(skip_stack))].decode()) if skip_stack else 0
        return self._starts[box] + skipped

    def cut_at(self, chosen: Break) -> tuple[Box, int]:
        """The box in which a line ends, and how many of its letters come before the next line."""
        leaf = self._leaf(chosen.resume - 1)
        return leaf, chosen.resume - self._starts[leaf]

    def _gather(self, box: Box) -> None:
        start = self._starts[box] = len(self._text)
        if isinstance(box, TextBox):
            if _NOT_PLAIN.search(box.text) or box.style["white_space"] not in ("normal", "nowrap"):
                raise NotPlain
            self._add(box, box.text, self._advances(box.text, box))
        elif not box.is_in_normal_flow() or box.is_leader:
            raise NotPlain
        elif isinstance(box, AtomicInlineLevelBox) and not any(map(_reaches_out, box.descendants())):
            copy = box.copy()
            inline.resolve_percentages(copy, self._block)
            copy.position_x = copy.position_y = 0
            self._add(
                box,
                _PICTURE,
                [inline.atomic_box(self._context, copy, 0, None, self._block, [], []).margin_width()],
            )
        elif isinstance(box, InlineBox | LineBox):
            for child in box.children:
                self._gather(child)
            if isinstance(box, InlineBox) and len(self._text) > start:
                inline.resolve_percentages(box, self._block)
                for place, side in ((start, "left"), (-1, "right")):
                    edges = (getattr(box, name.format(side)) for name in _EDGES)
                    self._widths[place] += sum(edge for edge in edges if edge != "auto")
        else:
            raise NotPlain

    def _add(self, leaf: Box, text: str, widths: list[float]) -> None:
        if text:
            self._leaves.append(leaf)
            self._text += text
            self._widths += widths

    def _advances(self, text: str, box: Box) -> list[float]:
        """The width of each letter. A ligature's is all given to its first."""
        if not box.style["font_size"]:
            raise NotPlain
        line = shaped(text, box.style)
        by_byte = [0.0] * (len(line.text.encode()) + 1)
        for _, _, offset, _, advances, starts, _ in line.runs:
            for start, advance in zip(starts, advances, strict=True):
                by_byte[offset + start] += advance * FROM_UNITS
        if text.isascii():
            return by_byte[: len(text)]
        return [by_byte[byte] for byte in accumulate(map(len, map(str.encode, text[:-1])), initial=0)]

    def _between_words(self) -> Iterator[Break]:
        text = self._text
        rules = get_log_attrs(text, self._box.style["lang"])
        bits = ffi.unpack(ffi.cast("unsigned *", rules), len(text))
        offsets = list(compress(range(1, len(text)), map(_MAY_BREAK.__and__, bits[1:])))
        for leaf, start in zip(self._leaves, self._offsets, strict=True):
            # WeasyPrint can end a line only in a text, so a picture keeps to a word that touches it.
            if leaf.style["white_space"] == "nowrap" or not isinstance(leaf, TextBox):
                continue
            for here in offsets[bisect_right(offsets, start) : bisect_right(offsets, start + len(leaf.text))]:
                if (letter := text[here - 1]) == " ":
                    yield Break(here - 1, here)
                elif letter != SOFT_HYPHEN:
                    yield Break(here, here, 0, letter in "-‐", _NO_SPACE)
                elif leaf.style["hyphens"] != "none":
                    yield Break(here, here, self._hyphen(leaf), True, _HYPHEN)

    def _hyphenations(self) -> Iterator[Break]:
        for match in _WORD.finditer(self._text):
            word, start = match[0], match.start()
            style = self._leaf(start).style
            least, left, right = style["hyphenate_limit_chars"]
            if len(word) < least or not style["lang"] or SOFT_HYPHEN in word:
                continue
            if not (places := _syllables(word, style["lang"], left, right)):
                continue
            cost = _HYPHEN + _IN_A_NAME * word[0].isupper()
            cost += _IN_A_COMPOUND * ("-" in self._text[max(start - 1, 0) : match.end() + 1])
            for letters in places:
                leaf, here = self._leaf(start + letters - 1), start + letters
                if leaf.style["hyphens"] == "auto" and leaf.style["white_space"] == "normal":
                    yield Break(
                        here, here, self._hyphen(leaf), True, cost + _AFTER_TWO_LETTERS * (letters < 3)
                    )

    def _hyphen(self, leaf: Box) -> float:
        if leaf not in self._hyphens:
            self._hyphens[leaf] = sum(self._advances(leaf.style["hyphenate_character"] or "\u200b", leaf))
        return self._hyphens[leaf]

    def _leaf(self, offset: int) -> Box:
        return self._leaves[bisect_right(self._offsets, offset) - 1]


def _reaches_out(box: Box) -> bool:
    """Whether setting it for a trial would leave something on the page."""
    return bool(box.footnote or not box.is_in_normal_flow())


@lru_cache(maxsize=20_000)
def _syllables(word: str, language: str, left: int, right: int) -> list[int]:
    """How many letters stand before each place where the word may break with no change of spelling."""
    patterns = _patterns(language, left, right)
    return [int(place) for place in patterns.positions(word) if not place.data] if patterns else []


@cache
def _patterns(language: str, left: int, right: int) -> Any:
    known = pyphen.language_fallback(language)
    return pyphen.Pyphen(lang=known, left=left, right=right) if known else None
