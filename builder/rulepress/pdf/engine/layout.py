"""Lays out one HTML document with WeasyPrint, audits the result, and writes it as PDF."""

import errno
import gc
import threading
import weakref
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from types import SimpleNamespace
from typing import Any

import pydyf
from weasyprint import DEFAULT_OPTIONS, HTML, Document
from weasyprint.css.counters import CounterStyle

from rulepress.findings import Finding, Report, RulepressError
from rulepress.pdf.audit import audit_layout
from rulepress.pdf.audit.glyphs import undrawn_letters
from rulepress.pdf.engine.backgrounds import bleed_backgrounds
from rulepress.pdf.engine.baseline_grid import on_the_grid
from rulepress.pdf.engine.column_trials import reusing_trials
from rulepress.pdf.engine.faulty_css import skipping_faulty_values
from rulepress.pdf.engine.fetcher import Fetcher
from rulepress.pdf.engine.hooks import replacing
from rulepress.pdf.engine.justification import even_spacing
from rulepress.pdf.engine.log import Log, LogMessage, page_limit, recording
from rulepress.pdf.engine.markers import mending_markers
from rulepress.pdf.engine.page import LaidOutPage
from rulepress.pdf.engine.pictures import add_profiles, placing_pictures
from rulepress.pdf.engine.shortcuts import taking_shortcuts
from rulepress.pdf.engine.sourcemap import SourceMap, base_url
from rulepress.pdf.engine.stylesheets import Styles, take_stylesheets
from rulepress.pdf.engine.text_layer import faithful_text, map_codes
from rulepress.pdf.engine.variables import remembering_variables
from rulepress.pdf.printed import Printed, Trace
from rulepress.prepress.clock import source_date, stopped_clock
from rulepress.render.printable import Printable

# The log, the fonts and the garbage collector belong to the whole process.
_ONE_AT_A_TIME = threading.RLock()
# pydyf asks for the highest level, which takes thrice as long as the usual one to save a few per cent.
_ZLIB = SimpleNamespace(compressobj=lambda level: zlib.compressobj())


@dataclass(eq=False)
class Layout:
    """Pages that are ready to write. Some faults show only in drawing, so read `findings` after `write`."""

    document: Document
    sources: SourceMap
    _styles: Styles
    _messages: list[LogMessage]
    _audited: list[Finding] = field(default_factory=list)

    @property
    def pages(self) -> list[LaidOutPage]:
        return [LaidOutPage(page) for page in self.document.pages]

    @property
    def findings(self) -> tuple[Finding, ...]:
        styles, fetcher = self._styles, self.document.url_fetcher
        files = [*styles.files, *fetcher.files]
        log = Log(self.sources, files, styles.failures + fetcher.failures, styles.messages + self._messages)
        letters = [logged.missing_letter for logged in self._messages if logged.missing_letter]
        undrawn = undrawn_letters(letters, self._audited, self.sources)
        return Report.of([*self._audited, *undrawn, *log.findings()]).findings

    @property
    def trace(self) -> Trace | None:
        printable = self.sources.printable
        if not printable.traced:
            return None
        return Trace(tuple(tuple(page.source_rects(printable.sources)) for page in self.pages))

    @property
    def overflow_count(self) -> int:
        """How many things are too wide for their place, or lost."""
        return sum(each.code in ("text-off-page", "table-too-wide", "text-lost") for each in self.findings)

    def write(self, **options: Any) -> bytes:
        """The options are those of WeasyPrint's `write_pdf`."""
        with _running(self.sources.printable, self._messages), replacing(pydyf, "zlib", _ZLIB):
            _make_portable(self.document)
            with stopped_clock(), faithful_text(self.document, self.sources.printable.tagged):
                return bytes(self.document.write_pdf(finisher=_finish, **options))


def _finish(document: Document, pdf: Any) -> None:
    add_profiles(document, pdf)
    map_codes(document, pdf)


class _StyledDocument(Document):  # type: ignore[misc]
    """Leaves the layout's context on the HTML. By its styles, the audit tells hidden text from lost text."""

    @classmethod
    def _build_layout_context(cls, html: HTML, *arguments: object) -> object:
        context = html.context = super()._build_layout_context(html, *arguments)
        # If the context held itself, its many boxes would wait for the garbage collector, which is slow over them.
        context.get_image_from_uri.keywords["context"] = weakref.proxy(context)
        return context


def lay_out(printable: Printable, *, audit: bool = True, **options: Any) -> Layout:
    """The options are those of WeasyPrint's `render`, such as `pdf_forms`."""
    messages: list[LogMessage] = []
    with (
        _running(printable, messages),
        page_limit(printable),
        skipping_faulty_values(),
        remembering_variables(),
        mending_markers(),
        reusing_trials(),
        even_spacing(),
        on_the_grid(),
    ):
        fetcher = Fetcher(printable.folder, *printable.bases)
        html = HTML(string=printable.html, base_url=base_url(printable), url_fetcher=fetcher)
        styles, sheets = take_stylesheets(html, (printable.folder, *printable.bases))
        options = DEFAULT_OPTIONS | options | {"stylesheets": sheets}
        counters = CounterStyle(styles.counters)
        document = _StyledDocument._render(html, styles.fonts, counters, styles.color_profiles, options)
        document.context = html.context  # Drawings need it until they are written.
        bleed_backgrounds(document)
        sources = SourceMap(printable, html.etree_element)
        audited = audit_layout(document, html.context.style_for, sources) if audit else []
    return Layout(document, sources, styles, messages, audited)


def print_document(printable: Printable) -> Printed:
    """Lays out and writes a document that needs nothing more done to it."""
    layout = lay_out(printable)
    data = layout.write()
    return Printed(data=data, pages=len(layout.pages), findings=layout.findings, trace=layout.trace)


@contextmanager
def collector_paused() -> Iterator[None]:
    """Layout makes millions of objects and frees few, so the garbage collector waits until it is done."""
    with _ONE_AT_A_TIME:
        collecting = gc.isenabled()
        gc.disable()
        try:
            yield
        finally:
            if collecting:
                gc.enable()


@contextmanager
def _running(printable: Printable, messages: list[LogMessage]) -> Iterator[None]:
    with collector_paused(), recording(messages), placing_pictures(printable), taking_shortcuts():
        try:
            yield
        except RulepressError:
            raise
        except OSError as error:
            advice = ". Make room in the temporary folder (TMPDIR)." if error.errno == errno.ENOSPC else ""
            raise RulepressError(f"cannot print {printable.location.path}: {error}{advice}") from error
        except Exception as error:
            raise RulepressError(
                f"the layout engine failed on {printable.location.path} ({error!r}). Unusual CSS or HTML is"
                " the likely cause: take out the latest change to the game's styles, pictures or raw HTML."
            ) from error


def _make_portable(document: Document) -> None:
    """Set the date, and drop links to files on this machine, which no reader could follow."""
    if date := source_date():
        document.metadata.created = document.metadata.modified = date.strftime("%Y-%m-%dT%H:%M:%SZ")
    document.metadata.attachments = []
    for page in document.pages:
        page.links = [link for link in page.links if _travels(*link[:2])]


def _travels(kind: str, target: str) -> bool:
    return kind == "internal" or (kind == "external" and not target.lower().startswith("file:"))
