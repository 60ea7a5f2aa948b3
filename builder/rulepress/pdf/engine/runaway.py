"""Stops a layout that would never end: WeasyPrint can start the same page over and over."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from rulepress.findings import RulepressError
from rulepress.render.printable import Printable

_NEW_PAGE = "Step 5 - Creating layout - Page %d"
# Far more pages than any document of its length could fill.
_SPARE_PAGES, _CHARACTERS_PER_PAGE = 100, 20


@contextmanager
def page_limit(printable: Printable) -> Iterator[None]:
    limit = _SPARE_PAGES + len(printable.html) // _CHARACTERS_PER_PAGE

    def watch(record: logging.LogRecord) -> bool:
        if record.msg == _NEW_PAGE and record.args == (limit,):
            raise RulepressError(
                f"the layout of {printable.location.path} never ends: it was stopped at page {limit}."
                " A floated box of text, or a page with no room inside its margins, is the likely cause."
            )
        return False

    logger = logging.getLogger("weasyprint.progress")
    level, disabled = logger.level, logger.disabled
    logger.setLevel(logging.INFO)
    logger.disabled = False
    logger.addFilter(watch)
    try:
        yield
    finally:
        logger.removeFilter(watch)
        logger.setLevel(level)
        logger.disabled = disabled
