"""Margins and type size that suit a trim size. Lengths are in points."""

from dataclasses import dataclass

from rulepress.game.settings import Page
from rulepress.game.sizes import Size
from rulepress.render.measure import Measure

# Column widths in ems. The body font averages 0.48 em to a character, so these hold 66 and 53 characters.
_LONGEST_LINE = 32
_COLUMN_LINE = 25.8
_SMALLEST_TYPE, _LARGEST_TYPE = 7.5, 11.5
_GAP_EMS = 1.8


@dataclass(frozen=True, kw_only=True)
class Geometry:
    """`overhang` is how far a wide table may reach into each margin of a page that has margin to spare."""

    size: Size
    columns: int
    type_size: float
    gap: float
    top: float
    bottom: float
    inner: float
    outer: float
    overhang: float

    @property
    def text_width(self) -> float:
        return self.size.width - self.inner - self.outer

    @property
    def text_height(self) -> float:
        return self.size.height - self.top - self.bottom

    @property
    def measure(self) -> Measure:
        return Measure.of(Size(self.text_width, self.text_height), self.columns, self.type_size)

    @property
    def list_columns(self) -> int:
        """How many columns of short lines, such as an index has, fit across the text."""
        return max(1, int(self.text_width / self.type_size // 14))


def geometry_of(page: Page) -> Geometry:
    size, columns = page.size, page.columns
    margin = size.portrait.width * (0.085 if columns > 1 else 0.115)
    room = size.width - 2 * margin
    gaps = _GAP_EMS * (columns - 1)
    ideal = room / (_LONGEST_LINE if columns == 1 else _COLUMN_LINE * columns + gaps)
    type_size = min(max(round(ideal * 4) / 4, _SMALLEST_TYPE), _LARGEST_TYPE if columns > 1 else _solo(size))
    spare = max(0.0, room - type_size * (_LONGEST_LINE * columns + gaps)) / 2
    binding = margin * 0.11
    return Geometry(
        size=size,
        columns=columns,
        type_size=type_size,
        gap=type_size * _GAP_EMS,
        top=max(size.height * 0.05 + type_size * 2.4, 36 + type_size * 3.1),
        bottom=max(size.height * 0.05 + type_size * 2.2, 36 + type_size * 2.9),
        inner=margin + spare + binding,
        outer=margin + spare - binding,
        overhang=spare,
    )


def _solo(size: Size) -> float:
    """The largest type for a single column: 10 pt in a pocket book, growing with the page."""
    return min(_LARGEST_TYPE, max(10.0, round(size.portrait.width / 25) / 2))
