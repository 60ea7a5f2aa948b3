"""The only way in which a document reads anything: `data:` URLs, its game's folder, and the package."""

from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import DataHandler, Request

from weasyprint.urls import URLFetcherResponse

from rulepress.files import Read, decode, is_file, is_inside, read_bytes, recording
from rulepress.render.assets import NOT_LOCAL, OUTSIDE, path_in_url
from rulepress.render.media_types import media_type
from rulepress.resources import bundled
from rulepress.source.picture_limits import OversizeError, check_file_size, check_picture

# Pillow would hand these to Ghostscript, which runs them.
_POSTSCRIPT = (b"%!PS", b"\xc5\xd0\xd3\xc6")
_BUNDLED_FONTS = frozenset(bundled("styles").glob("fonts/*/*.ttf"))
_MAX_READS = 40


@dataclass(frozen=True)
class Failure:
    """A URL that was not read. `reason` follows its name in a sentence."""

    url: str
    reason: str
    refused: bool
    oversize: bool = False


class Refusal(Exception):
    """The URL is one that a game may not read."""


class _Response(URLFetcherResponse):  # type: ignore[misc]
    @property
    def path(self) -> Path | None:
        """WeasyPrint opens a picture again by this, so it must name the very file that was allowed."""
        return local_path(self.url)


class Fetcher:
    """A WeasyPrint URL fetcher that remembers the files asked for, and the URLs that failed."""

    _fail_on_errors = False  # WeasyPrint reads this.

    def __init__(self, *folders: Path) -> None:
        self._roots = (*folders, bundled("styles"), bundled("templates"))
        self.files: list[Path] = []
        self.failures: list[Failure] = []
        self.reads: set[Read] = set()

    def __call__(self, url: str) -> URLFetcherResponse:
        try:
            with recording(self.reads):
                body, kind = self._read(url)
            if body.startswith(_POSTSCRIPT):
                raise Refusal("is PostScript, which is a program")
            check_picture(body)
        except OversizeError as error:
            self.failures.append(Failure(url, str(error), refused=True, oversize=True))
            raise
        except Refusal as refusal:
            self.failures.append(Failure(url, str(refusal), refused=True))
            raise
        except (OSError, ValueError, RuntimeError) as error:
            reason = "does not exist" if isinstance(error, FileNotFoundError) else "cannot be read"
            self.failures.append(Failure(url, reason, refused=False))
            raise
        path = local_path(url)
        return _Response(path.as_uri() if path else url, body, {"Content-Type": kind})

    def _read(self, url: str) -> tuple[bytes, str]:
        if urlsplit(url).scheme == "data":
            with DataHandler().data_open(Request(url)) as response:
                return response.read(), response.headers["Content-Type"]
        path = local_path(url)
        if path is None:
            raise Refusal(NOT_LOCAL)
        if path in _BUNDLED_FONTS:
            # Not recorded, or every job would hash them all twice. They are part of the cache's toolchain.
            self.files.append(path)
            return path.read_bytes(), media_type(path.name)
        if not is_inside(path, *self._roots):
            raise Refusal(OUTSIDE)
        self.files.append(path)
        if self.files.count(path) > _MAX_READS:
            raise Refusal("is read over and over, as when a stylesheet imports itself")
        if is_file(path):
            check_file_size(path.stat().st_size)
        kind = media_type(path.name)
        if kind == "text/css":
            # As for the site, whatever a `@charset` rule says.
            return decode(read_bytes(path)).encode("utf-8-sig"), kind
        return read_bytes(path), kind


def local_path(url: str) -> Path | None:
    """The file that a URL names on this machine. A path with two slashes is a network share on Windows."""
    parts = urlsplit(url)
    if parts.scheme != "file" or parts.netloc:
        return None
    path = path_in_url(parts.path)
    return None if path.startswith(("//", "\\\\")) else Path(path).absolute()
