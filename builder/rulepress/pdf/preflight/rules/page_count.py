"""There are as many pages as the printer can bind."""

from collections.abc import Iterator

from rulepress.game.sizes import Size
from rulepress.pdf.preflight.faults import Fault
from rulepress.pdf.preflight.proof import Proof


def check(proof: Proof) -> Iterator[Fault]:
    count = len(proof.pages)
    if proof.kind == "book":
        yield from _book(proof, count)
    elif proof.kind == "cover" and count != 1:
        problem = f"a cover is one page, and this file has {count}"
        yield Fault("page-count", None, problem, "put back, spine and front in one spread")
    elif proof.kind == "cards" and count % 2:
        problem = f"each card is two pages, and this file has {count}"
        yield Fault("page-count", None, problem, "give each card a back, then a front")


def _book(proof: Proof, count: int) -> Iterator[Fault]:
    printer, trim, last = proof.printer, proof.trim(proof.pages[0]), proof.pages[-1]
    if count < printer.least_pages:
        problem = f"{printer.title} binds at least {printer.least_pages} pages, and this file has {count}"
        yield Fault("page-count", None, problem, "add pages", proof.severity("least_pages"))
    multiple = printer.multiple_for(Size(trim.width, trim.height))
    if count % multiple:
        problem = f"{printer.title} binds a multiple of {multiple} pages, and this file has {count}"
        hint = f"add blank pages at the end to make {count + -count % multiple}"
        yield Fault("page-count", None, problem, hint, proof.severity("multiple"))
    if printer.last_page_blank and not all(paint.white for paint in last.marks.paints):
        problem = f"the last page is not blank, and {printer.title} prints its own marks there"
        yield Fault("last-page", count, problem, "end with an empty page", proof.severity("last_page_blank"))
