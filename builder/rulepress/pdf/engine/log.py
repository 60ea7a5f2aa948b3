"""Reads WeasyPrint's log: what it could not do becomes findings, and a layout that would never end is stopped."""

import inspect
import logging
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

from rulepress.findings import Finding, FindingCode, Location, RulepressError
from rulepress.pdf.engine.fetcher import Failure, local_path
from rulepress.pdf.engine.sourcemap import SourceMap, base_url
from rulepress.render.assets import KEEP_IN_GAME
from rulepress.render.printable import Printable
from rulepress.source.picture_limits import SMALLER_PICTURE

# The fetcher reports it, with its line.
_IGNORED = ("Failed to load stylesheet",)
_MISSING_GLYPH = re.compile(r"\.notdef glyph .*\(U\+([0-9A-F]+)\)", re.DOTALL)
_BAD_IMAGE = ("Failed to load image", "Failed to render SVG image")
_POSITION = re.compile(r" at (\d+):(\d+)")
_FAULTY_VALUE = re.compile(
    r"Ignored `(?P<name>[\w-]+): ?(?P<value>.*?) ?`|Invalid math function: (?P<math>[\w-]+\()"
)
_IMAGE_ENDINGS = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")
_MAX_URL_LENGTH = 80


@dataclass(frozen=True)
class LogMessage:
    """A warning or error, with the URL of the `stylesheet` being read or the `image` that failed."""

    text: str
    stylesheet: str | None = None
    image: str | None = None

    @property
    def missing_letter(self) -> str | None:
        match = _MISSING_GLYPH.match(self.text)
        return chr(int(match[1], 16)) if match else None


class _Recorder(logging.Handler):
    def __init__(self, messages: list[LogMessage]) -> None:
        super().__init__(logging.WARNING)
        self._messages = messages

    def emit(self, record: logging.LogRecord) -> None:
        message = record.getMessage()
        if record.name.startswith("weasyprint") and not message.startswith(_IGNORED):
            about_image = message.startswith(_BAD_IMAGE) and isinstance(record.args, tuple)
            image = str(next(iter(record.args or ()))) if about_image else None
            self._messages.append(LogMessage(message, _stylesheet_being_read(), image))


@contextmanager
def recording(messages: list[LogMessage]) -> Iterator[None]:
    """Add the log to `messages`, whatever the program has done to logging, and keep it off the terminal."""
    recorder = _Recorder(messages)
    loggers = [logging.getLogger(name) for name in ("weasyprint", "fontTools")]
    saved = [(logger.level, logger.propagate, logger.disabled) for logger in loggers]
    for logger in loggers:
        logger.setLevel(logging.WARNING)
        logger.propagate = logger.disabled = False
        logger.addHandler(recorder)
    try:
        yield
    finally:
        for logger, (level, propagate, disabled) in zip(loggers, saved, strict=True):
            logger.removeHandler(recorder)
            logger.setLevel(level)
            logger.propagate, logger.disabled = propagate, disabled


def _stylesheet_being_read() -> str | None:
    """The log gives a line but no file, so the file comes from the call that is parsing it."""
    frame = inspect.currentframe()
    while frame and frame.f_code.co_name != "preprocess_stylesheet":
        frame = frame.f_back
    return str(frame.f_locals["base_url"]) if frame else None


@dataclass(frozen=True)
class Log:
    """What went wrong in one document, and the files that it asked for."""

    sources: SourceMap
    files: Sequence[Path]
    failures: Sequence[Failure]
    messages: Sequence[LogMessage]

    def findings(self) -> Iterator[Finding]:
        yield from map(self._unread, self.failures)
        unread = {failure.url for failure in self.failures}
        for logged in self.messages:
            if logged.image is None and logged.missing_letter is None:
                yield self._complaint(logged)
            elif logged.image is not None and logged.image not in unread:
                yield self._bad_image(logged.image)

    def _unread(self, failure: Failure) -> Finding:
        message = f"{self._name(failure.url)} {failure.reason}"
        location = self.sources.locate_url(failure.url, self.files)
        if failure.oversize:
            return Finding("limit-exceeded", message, location, hint=SMALLER_PICTURE)
        if failure.refused:
            return Finding("refused-url", message, location, hint=KEEP_IN_GAME)
        code: FindingCode = (
            "missing-image" if failure.url.lower().endswith(_IMAGE_ENDINGS) else "missing-file"
        )
        return Finding(code, message, location, hint="correct the path, or add the file")

    def _bad_image(self, url: str) -> Finding:
        location = self.sources.locate_url(url, self.files)
        message = f"{self._name(url)} cannot be drawn"
        return Finding("bad-image", message, location, hint="save it again as PNG, JPEG or plain SVG")

    def _complaint(self, logged: LogMessage) -> Finding:
        position = _POSITION.search(logged.text)
        message = " ".join(_POSITION.sub("", logged.text).split()).rstrip(".")
        location = self.sources.printable.location
        if logged.stylesheet is None and position is None:
            return Finding("layout-warning", f"the layout engine reports: {message}", location, "warning")
        file = local_path(logged.stylesheet or "")
        if file is not None and file in self.files and file.is_file():
            location = Location(file, int(position[1]), int(position[2])) if position else Location(file)
        elif position and (fault := _FAULTY_VALUE.match(message)):
            location = self._late_fault(fault, int(position[1])) or location
        hint = "correct it or, if it is meant for the site, put it in @media screen"
        return Finding(
            "bad-css", f"this CSS has no effect in print: {message}", location, "warning", hint=hint
        )

    def _late_fault(self, fault: re.Match[str], line: int) -> Location | None:
        """A value with `var()` or `calc()` is judged where it is used, and the log then has its line but no file.

        If that line is a bundled one, the game has given a variable the wrong kind of value.
        """
        used = self.sources.locate_css(fault["name"] or fault["math"], self.files, line)
        return used or (self.sources.locate_css(fault["value"], self.files) if fault["value"] else None)

    def _name(self, url: str) -> str:
        name = unquote(url.removeprefix(base_url(self.sources.printable)))
        return f"{name[:_MAX_URL_LENGTH]}…" if name.startswith("data:") else name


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
