"""Sets one page from a list of pieces, in such a way that it can be set again from another."""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass, field
from math import inf
from typing import Any

from weasyprint.formatting_structure.boxes import Box
from weasyprint.layout import LayoutContext, block

from rulepress.pdf.engine.filling.pieces import Piece, Pieces, Resume
from rulepress.pdf.engine.filling.runs import SPACE, Joiner
from rulepress.pdf.engine.filling.spacing import share_blank
from rulepress.pdf.engine.filling.survey import FAULT, Hole, foot_of, fragments, holes, ink_top

# What setting a page changes, besides its boxes.
_STATE = ("footnotes", "current_page_footnotes", "reported_footnotes", "broken_out_of_flow", "page_bottom")


@dataclass(frozen=True)
class Plan:
    """What to set. `foot` is a picture for the foot of the page, and the page ends before piece `cut`."""

    pieces: Pieces
    foot: Piece | None = None
    cut: int | None = None


@dataclass(frozen=True)
class Trial:
    """A page as set. The next starts at piece `end`, and at `inner` within that."""

    plan: Plan
    result: tuple[Any, ...]
    section: Box | None = None
    end: int = 0
    inner: Resume = None
    holes: Sequence[Hole] = ()
    shown: dict[int, list[tuple[Box, Box]]] = field(default_factory=dict)

    @property
    def rest(self) -> Pieces:
        rest = self.plan.pieces[self.end :]
        return (rest[0].resumed(self.inner), *rest[1:]) if self.inner else rest

    def shows(self, piece: Piece) -> bool:
        return piece.place in self.shown


class Setter:
    """Sets the page that WeasyPrint is making. `path` leads from the root box to `section`, the chapter's."""

    def __init__(
        self,
        context: LayoutContext,
        set_root: Callable[[float], tuple[Any, ...]],
        section: Box,
        path: Sequence[int],
        joiner: Joiner,
        positioned: list[Box],
        short_by: float,
    ) -> None:
        self._context, self._set_root, self._section, self._path = context, set_root, section, path
        self._joiner, self._positioned, self.short_by = joiner, positioned, short_by
        self._restore = self._saved()
        self._heights: dict[int, float] = {}
        self._latest: Trial | None = None
        self.page: Box = context.current_footnote_area.page
        self.count = 0
        self._is_full = False

    def set(self, plan: Plan) -> Trial:
        self._restore()
        self.count += 1
        runs = self._joiner.runs(plan.pieces[: plan.cut])
        self._section.children = [run.box for run in runs]
        foot = plan.foot and self._set_foot(plan.foot)
        reserved = foot.border_height() + SPACE * foot.style["font_size"] if foot else 0
        result = self._set_root(reserved + self.short_by)
        section, resume = self._find(result[0]), result[1]
        if section is None:
            self._latest = Trial(plan, result)
            return self._latest
        for index in self._path:
            resume = resume and resume.get(index)
        end, inner = len(plan.pieces[: plan.cut]), None
        if resume:
            ((index, within),) = resume.items()
            end, inner = runs[index].position(within)
        shown: dict[int, list[tuple[Box, Box]]] = {}
        for box, parent in fragments(section):
            shown.setdefault(box.place, []).append((box, parent))
        rest = plan.pieces[end:]
        is_last = plan.pieces[0].is_plate or all(piece.is_plate for piece in rest)
        is_cut_short = not is_last and _is_asked_for(rest[0], inner, result[2])
        floor = seen = self._context.page_bottom - reserved
        if foot:
            foot.translate(dy=self._context.page_bottom - foot.border_box_y() - foot.border_height())
            if is_cut_short:
                share_blank(section, foot, FAULT * self.page.height)
            seen = ink_top(foot, section)
        found = list(holes(section, plan.pieces, None if is_last else end, floor, seen))
        if is_cut_short:
            found = self._unexplained(found, FAULT * self.page.height)
        if foot:
            section.children = [*section.children, foot]
        self._latest = Trial(plan, result, section, end, inner, found, shown)
        return self._latest

    def keep(self, trial: Trial) -> Trial:
        """Trials share pictures, list markers and footnotes, so only the latest can be kept."""
        return trial if trial is self._latest else self.set(trial.plan)

    def alone(self, piece: Piece, parent: Box, limit: float = inf) -> Box | None:
        """A copy of a piece, set by itself as wide as `parent`. None if it is taller than `limit`."""
        restore, box = self._saved(), piece.box.deepcopy()
        box.position_x = box.position_y = 0
        self._context.footnotes = []
        room = self._context.page_bottom - limit
        box, resume, *_ = block.block_level_layout(self._context, box, room, None, parent)
        restore()
        return None if resume else box

    def height(self, trial: Trial, piece: Piece, limit: float) -> float:
        """That of a piece which is at least partly on the page, or infinity if that is over the limit."""
        if piece.place not in self._heights:
            parts = trial.shown[piece.place]
            seen = sum(foot_of(box) - box.border_box_y() for box, _ in parts)
            whole = None if seen > limit else self.alone(piece, parts[0][1], limit)
            self._heights[piece.place] = inf if whole is None else whole.border_height()
        return self._heights[piece.place]

    def _unexplained(self, found: list[Hole], allowed: float) -> list[Hole]:
        """A page break explains the blank at the foot of a page, unless some trial has all but filled it."""
        self._is_full |= any(hole.at_foot and hole.looks <= 1.25 * allowed for hole in found)
        return [hole for hole in found if not hole.at_foot or (self._is_full and hole.looks > allowed)]

    def _set_foot(self, piece: Piece) -> Box:
        box = self._joiner.runs((piece,))[0].box
        box.position_x, box.position_y = self.page.content_box_x(), 0
        positioned = self._positioned
        return block.block_level_layout(
            self._context, box, -inf, None, self.page, True, positioned, positioned
        )[0]

    def _find(self, root: Box | None) -> Box | None:
        boxes = (box for body in (root.children if root else ()) for box in body.children)
        return next((box for box in boxes if box.element is self._section.element), None)

    def _saved(self) -> Callable[[], None]:
        context, area = self._context, self._context.current_footnote_area
        state = {name: copy(getattr(context, name)) for name in _STATE}
        shapes = {box: list(each) for box, each in context._excluded_shapes.items()}
        height, positioned, placed = area.height, self._positioned, list(self._positioned)

        def restore() -> None:
            for name, value in state.items():
                setattr(context, name, copy(value))
            context._excluded_shapes = {box: list(each) for box, each in shapes.items()}
            area.height, area.children = height, context.current_page_footnotes
            positioned[:] = placed

        return restore


def _is_asked_for(following: Piece, inner: Resume, next_page: dict[str, Any]) -> bool:
    """Whether it is the author who ends the page."""
    return not following.is_plate and (next_page["break"] != "any" or (following.is_forced and not inner))
