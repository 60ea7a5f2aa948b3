"""Joins the segments into one PDF, laying each page over its running heads and background."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from io import BytesIO
from itertools import groupby

import pikepdf
from pikepdf import Name

from rulepress.findings import RulepressError
from rulepress.pdf.page_numbers import number_pages
from rulepress.pdf.printed import PageInfo, Segment, SourceRect


@dataclass(frozen=True)
class BoundPage:
    """A page of the joined book. `text` is its drawing in this `segment`, moved `shift` points to the right."""

    page: pikepdf.Page
    segment: int
    laid_out: PageInfo
    text: pikepdf.Object
    shift: float

    @property
    def source_rects(self) -> tuple[SourceRect, ...]:
        return tuple(rect.moved(self.shift) for rect in self.laid_out.source_rects)


@contextmanager
def bind(
    segments: Sequence[Segment], running_heads: Segment, banners: Mapping[int, Segment]
) -> Iterator[tuple[pikepdf.Pdf, list[BoundPage]]]:
    """The joined PDF and its pages. Only the running heads know left from right, so their margins rule."""
    laid_out = [(at, page) for at, segment in enumerate(segments) for page in segment.in_order(segment.pages)]
    if len(laid_out) != len(running_heads.pages):
        raise RulepressError(
            f"the book has {len(laid_out)} pages, and its running heads have {len(running_heads.pages)}: "
            "look for a style or template that adds page breaks to book/furniture.html"
        )
    with ExitStack() as stack:
        pdf = stack.enter_context(pikepdf.new())

        def pages_of(segment: Segment) -> list[pikepdf.Page]:
            return segment.in_order(list(stack.enter_context(pikepdf.open(BytesIO(segment.data))).pages))

        for segment in segments:
            pdf.pages.extend(pages_of(segment))
        underlays = pages_of(running_heads)
        pages = [
            BoundPage(page, at, own, page.Contents, round(frame.left - own.left, 2))
            for page, (at, own), frame in zip(pdf.pages, laid_out, running_heads.pages, strict=True)
        ]
        for number, (page, underlay) in enumerate(zip(pages, underlays, strict=True), 1):
            banner = {f"/Banner{number}": pages_of(banners[number])[0]} if number in banners else {}
            _lay_over(pdf, page, {f"/Furniture{number}": underlay, **banner})
        yield pdf, pages


def fill_slots(
    pages: Sequence[BoundPage], page_of: Mapping[str, str], pool: Executor | None = None
) -> list[tuple[str, ...]]:
    """Gives the anchors on each page whose numbers could not be written.

    A segment is one job, which is given only the numbers that it needs, so that the cache can outlast an edit.
    """
    waiting = [(place, page) for place, page in enumerate(pages) if page.laid_out.slot_lines]
    segments = [dict(group) for _, group in groupby(waiting, lambda each: each[1].segment)]
    contents = [
        [(page.text.read_raw_bytes(), page.laid_out.slot_lines) for page in each.values()]
        for each in segments
    ]
    needed = [_numbers_on(each.values(), page_of) for each in segments]
    unfilled: list[tuple[str, ...]] = [()] * len(pages)
    for segment, done in zip(
        segments, (pool.map if pool else map)(number_pages, contents, needed), strict=True
    ):
        for (place, page), numbered in zip(segment.items(), done, strict=True):
            page.text.write(numbered.content, filter=Name.FlateDecode)
            unfilled[place] = numbered.unfilled
    return unfilled


def _numbers_on(pages: Iterable[BoundPage], page_of: Mapping[str, str]) -> dict[str, str]:
    slots = (run.slot for page in pages for line in page.laid_out.slot_lines for run in line.runs)
    return {slot.anchor: page_of[slot.anchor] for slot in slots if slot and slot.anchor in page_of}


def _lay_over(pdf: pikepdf.Pdf, bound: BoundPage, underlays: Mapping[str, pikepdf.Page]) -> None:
    """The underlays stay where they are as the text moves. The first gives the page its size."""
    page, lowest = bound.page.obj, next(iter(underlays.values()))
    for box in (Name.MediaBox, Name.BleedBox, Name.TrimBox):
        page[box] = list(lowest.obj[box].as_list())
    # The pages of a segment share one dictionary of resources, so each form needs a name of its own.
    for name, underlay in underlays.items():
        page.Resources.XObject[name] = pdf.make_stream(
            underlay.Contents.read_bytes(),
            Type=Name.XObject,
            Subtype=Name.Form,
            BBox=page.MediaBox,
            Resources=pdf.copy_foreign(underlay.Resources),
        )
    drawn = "".join(f"{name} Do\n" for name in underlays)
    before = pdf.make_stream(f"{drawn}q\n1 0 0 1 {bound.shift:.2f} 0 cm\n".encode("ascii"))
    page.Contents = pikepdf.Array([before, bound.text, pdf.make_stream(b"\nQ\n")])
