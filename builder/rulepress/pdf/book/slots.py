"""The places in a laid-out page that wait for a page number.

Lengths here are CSS pixels from the top left, as in WeasyPrint's content streams.
"""

from dataclasses import dataclass
from typing import Literal

Alignment = Literal["left", "center", "right", "justify"]


@dataclass(frozen=True)
class Slot:
    """`specimen` is every character that its number may need, and `widths` are theirs."""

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
