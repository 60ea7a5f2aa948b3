"""Sizes of pages, sheets and cards, in points."""

import re

from rulepress.unchanging import unchanging

_POINTS = {"in": 72.0, '"': 72.0, "mm": 72 / 25.4, "cm": 72 / 2.54, "pt": 1.0}
_AMOUNT = r"([0-9]{1,5}(?:[.,][0-9]{1,5})?)\s*(in|mm|cm|pt|\")?"
NAMED_SIZES = {
    "letter": "8.5x11in",
    "legal": "8.5x14in",
    "half-letter": "5.5x8.5in",
    "digest": "5.5x8.5in",
    "a3": "297x420mm",
    "a4": "210x297mm",
    "a5": "148x210mm",
    "a6": "105x148mm",
    "b5": "176x250mm",
    "poker": "2.5x3.5in",
    "bridge": "2.25x3.5in",
    "tarot": "2.75x4.75in",
    "mini": "1.75x2.5in",
    "index-card": "5x3in",
}
_SHORTEST, _LONGEST = 72, 40 * 72


@unchanging(slots=True)
class Size:
    width: float
    height: float

    @property
    def landscape(self) -> "Size":
        return Size(max(self.width, self.height), min(self.width, self.height))

    @property
    def portrait(self) -> "Size":
        return Size(min(self.width, self.height), max(self.width, self.height))


def read_length(text: str) -> float | None:
    """`18mm`, `0.5in` or `-2pt`, in points."""
    match = re.fullmatch(rf"(-?){_AMOUNT}", text.strip().lower().replace("−", "-"))
    if not match or not (match[3] or float(match[2].replace(",", ".")) == 0):
        return None
    return _points(match[1] + match[2], match[3] or "pt")


def read_size(text: str) -> Size | None:
    """`a5`, `6x9` (inches), `148x210mm`, each perhaps followed by `landscape` or `portrait`."""
    name, turn = text.strip().lower(), ""
    if name.endswith(("landscape", "portrait")):
        name, _, turn = name.rpartition(" ")
    match = re.fullmatch(rf"{_AMOUNT}\s*[x×]\s*{_AMOUNT}", NAMED_SIZES.get(name.strip(), name.strip()))
    if not match:
        return None
    unit = match[4] or match[2] or "in"
    size = Size(_points(match[1], match[2] or unit), _points(match[3], unit))
    if not _SHORTEST <= size.portrait.width <= size.portrait.height <= _LONGEST:
        return None
    return {"landscape": size.landscape, "portrait": size.portrait}.get(turn, size)


def _points(amount: str, unit: str) -> float:
    return float(amount.replace(",", ".")) * _POINTS[unit]


PAPERS = {"letter": Size(612, 792), "a4": Size(210 * _POINTS["mm"], 297 * _POINTS["mm"])}
