"""There are as many pages as the printer can bind."""

from collections.abc import Iterator

from rulepress.game.sizes import Size
from rulepress.pdf.preflight.faults import Fault
from rulepress.pdf.preflight.submission import Submission


def check(submission: Submission) -> Iterator[Fault]:
    count = len(submission.pages)
    if submission.kind == "book":
        yield from _book(submission, count)
    elif submission.kind == "cover" and count != 1:
        problem = f"a cover is one page, and this file has {count}"
        yield Fault("page-count", None, problem, "put back, spine and front in one spread")
    elif submission.kind == "cards" and count % 2:
        problem = f"each card is two pages, and this file has {count}"
        yield Fault("page-count", None, problem, "give each card a back, then a front")


def _book(submission: Submission, count: int) -> Iterator[Fault]:
    printer, trim, last = submission.printer, submission.trim(submission.pages[0]), submission.pages[-1]
    if count < printer.least_pages:
        problem = f"{printer.title} binds at least {printer.least_pages} pages, and this file has {count}"
        yield Fault("page-count", None, problem, "add pages", submission.severity("least_pages"))
    multiple = printer.multiple_for(Size(trim.width, trim.height))
    if count % multiple:
        problem = f"{printer.title} binds a multiple of {multiple} pages, and this file has {count}"
        hint = f"add blank pages at the end to make {count + -count % multiple}"
        yield Fault("page-count", None, problem, hint, submission.severity("multiple"))
    if printer.last_page_blank and not all(paint.white for paint in last.marks.paints):
        problem = f"the last page is not blank, and {printer.title} prints its own marks there"
        yield Fault(
            "last-page", count, problem, "end with an empty page", submission.severity("last_page_blank")
        )
