"""Writes page numbers into the slots of a page's content stream, and closes up the lines round them."""

import re
import zlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

# WeasyPrint sets the text matrix once for each run, then gives only font, rise and show-text operators.
_RUN = re.compile(rb"1 0 0 -1 (?<![^\n]1 0 0 -1 )(\S+) (\S+) Tm\n((?:.* (?:Tf|Ts|TJ)\n)+)")
_SHOWN = re.compile(rb"\[.*\] TJ")
_GLYPH_STRING = re.compile(rb"<([0-9a-f]*)>")
_SHARE_BEFORE = {"left": 0.0, "justify": 0.0, "center": 0.5, "right": 1.0}


Alignment = Literal["left", "center", "right", "justify"]


@dataclass(frozen=True)
class Slot:
    """Room for a page number. `specimen` is every character that it may need, and `widths` are theirs."""

    anchor: str
    room: float
    specimen: str
    widths: tuple[float, ...]


@dataclass(frozen=True)
class Run:
    """A stretch of text that is drawn in one go, known by the point where its baseline starts."""

    origin: tuple[float, float]
    slot: Slot | None


@dataclass(frozen=True)
class SlotLine:
    """Text that moves together to close up the room which its page numbers leave unused."""

    runs: tuple[Run, ...]
    alignment: Alignment


@dataclass(frozen=True)
class Numbered:
    """A content stream with its page numbers. `unfilled` are the anchors whose numbers could not be written."""

    content: bytes
    unfilled: tuple[str, ...]


def number_pages(
    pages: Sequence[tuple[bytes, Sequence[SlotLine]]], page_of: Mapping[str, str]
) -> list[Numbered]:
    """`write_numbers` for each content stream and its lines. The streams come and go compressed."""
    numbered = (write_numbers(zlib.decompress(content), lines, page_of) for content, lines in pages)
    return [Numbered(zlib.compress(each.content), each.unfilled) for each in numbered]


def write_numbers(content: bytes, lines: Sequence[SlotLine], page_of: Mapping[str, str]) -> Numbered:
    found = [((float(run[1]), float(run[2])), run) for run in _RUN.finditer(content)]
    drawn = {origin: run[3] for origin, run in found}
    redrawn: dict[tuple[float, float], bytes] = {}
    unfilled = []
    for line in lines:
        runs = [run for run in line.runs if _is_drawn(run, drawn)]
        redrawn.update(_redraw(SlotLine(tuple(runs), line.alignment), drawn, page_of))
        unfilled += [
            run.slot.anchor
            for run in line.runs
            if run.slot and (run not in runs or run.slot.anchor not in page_of)
        ]
    pieces, done = [], 0
    for origin, match in found:
        if origin in redrawn:
            pieces += [content[done : match.start()], redrawn[origin]]
            done = match.end()
    return Numbered(b"".join([*pieces, content[done:]]), tuple(unfilled))


def _is_drawn(run: Run, drawn: Mapping[tuple[float, float], bytes]) -> bool:
    return run.origin in drawn and (not run.slot or len(_glyphs(drawn[run.origin])) == len(run.slot.specimen))


def _redraw(
    line: SlotLine, drawn: Mapping[tuple[float, float], bytes], page_of: Mapping[str, str]
) -> Iterator[tuple[tuple[float, float], bytes]]:
    """A justified line takes up the unused room between its letters, where it is too little to see."""
    shown = {run: drawn[run.origin] for run in line.runs}
    unused = dict.fromkeys(line.runs, 0.0)
    for run in line.runs:
        if run.slot:
            picks = [run.slot.specimen.index(each) for each in page_of.get(run.slot.anchor, "")]
            shown[run] = _spell(picks, shown[run])
            unused[run] = run.slot.room - sum(run.slot.widths[pick] for pick in picks)
    room, glyphs = sum(unused.values()), sum(len(_glyphs(each)) for each in shown.values())
    spacing = room / glyphs if line.alignment == "justify" and glyphs else 0.0
    shift = room * _SHARE_BEFORE[line.alignment]
    for run in line.runs:
        x, y = run.origin
        yield run.origin, b"1 0 0 -1 %f %f Tm\n%f Tc\n%b0 Tc\n" % (x + shift, y, spacing, shown[run])
        shift += spacing * len(_glyphs(shown[run])) - unused[run]


def _spell(picks: Sequence[int], specimen: bytes) -> bytes:
    glyphs = _glyphs(specimen)
    return _SHOWN.sub(b"[<%b>] TJ" % b"".join(glyphs[pick] for pick in picks), specimen)


def _glyphs(operators: bytes) -> list[bytes]:
    codes = b"".join(_GLYPH_STRING.findall(operators))
    return [codes[start : start + 4] for start in range(0, len(codes), 4)]
