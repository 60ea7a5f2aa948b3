"""What a reader's program uses: links, bookmarks, page labels and metadata."""

from collections.abc import Mapping, Sequence
from typing import cast

import pikepdf
from pikepdf import Array, Dictionary, Name

from rulepress.outputs.book.html.plan import Folios, Metadata
from rulepress.outputs.book.pdf.binding import BoundPage
from rulepress.pdf.printed import PageLink
from rulepress.prepress.clock import source_date
from rulepress.render.outline import Bookmark

_LINK = b"<< /Type /Annot /Subtype /Link /Rect [%.2f %.2f %.2f %.2f] /Border [0 0 0] >>"


def add_navigation(pdf: pikepdf.Pdf, pages: Sequence[BoundPage], bookmarks: Sequence[Bookmark]) -> None:
    places: dict[str, Array] = {}
    for bound in pages:
        for anchor, (x, y) in bound.laid_out.anchors.items():
            if anchor not in places:
                places[anchor] = Array([bound.page.obj, Name.XYZ, round(x + bound.shift, 2), y, 0])
    for bound in pages:
        links = [link for link in bound.laid_out.links if not link.internal or link.target in places]
        if links:
            bound.page.Annots = Array(_annotation(pdf, link, bound.shift, places) for link in links)
    _add_outline(pdf, [bookmark for bookmark in bookmarks if bookmark.anchor in places], places)
    pdf.Root.PageMode = Name.UseOutlines


def add_page_labels(pdf: pikepdf.Pdf, folios: Folios) -> None:
    front = [0, Dictionary(S=Name.r)] if folios.front else []
    body = [folios.front, Dictionary(S=Name.D)] if folios.front < len(pdf.pages) else []
    pdf.Root.PageLabels = Dictionary(Nums=[*front, *body])


def add_metadata(pdf: pikepdf.Pdf, metadata: Metadata) -> None:
    """There is a date only if SOURCE_DATE_EPOCH gives one."""
    facts = {
        "/Title": metadata.title,
        "/Author": ", ".join(metadata.authors),
        "/Subject": metadata.description,
        "/Creator": "rulepress",
    }
    if date := source_date():
        facts["/CreationDate"] = facts["/ModDate"] = date.strftime("D:%Y%m%d%H%M%SZ")
    for key, fact in facts.items():
        if fact:
            pdf.docinfo[key] = fact
    pdf.Root.Lang = metadata.language
    pdf.Root.ViewerPreferences = Dictionary(DisplayDocTitle=True)


def _annotation(pdf: pikepdf.Pdf, link: PageLink, shift: float, places: Mapping[str, Array]) -> Dictionary:
    left, bottom, right, top = link.area
    area = (left + shift, bottom, right + shift, top)
    # A book has thousands of links, and parsing is several times quicker than building.
    annotation = cast(Dictionary, pdf.make_indirect(pikepdf.Object.parse(_LINK % area)))
    if link.internal:
        annotation.Dest = places[link.target]
    else:
        annotation.A = Dictionary(S=Name.URI, URI=link.target)
    return annotation


def _add_outline(pdf: pikepdf.Pdf, bookmarks: Sequence[Bookmark], places: Mapping[str, Array]) -> None:
    with pdf.open_outline() as outline:
        parents = [(0, outline.root)]
        for bookmark in bookmarks:
            while parents[-1][0] >= bookmark.level:
                parents.pop()
            item = pikepdf.OutlineItem(bookmark.title, places[bookmark.anchor])
            item.is_closed = True
            parents[-1][1].append(item)
            parents.append((bookmark.level, item.children))
