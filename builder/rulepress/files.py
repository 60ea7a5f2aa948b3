"""The one door to a game's files: confinement, listing, reading, decoding, and a record of what was read.

The cache and the preview know a game only by that record, so a read that goes round this module leaves them stale.
No folder is built in: a caller confines a path with `is_inside`, naming the folders that it may lie in.
"""

import hashlib
import os
import re
import stat
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import BinaryIO

import webencodings

from rulepress.findings import Finding, Location
from rulepress.unchanging import unchanging

MAX_TEXT_BYTES = 8 * 2**20
# Hashing a larger file would take longer than the work that a cache could save.
MAX_HASHED_BYTES = 500 * 2**20
YAML_SUFFIXES = (".yaml", ".yml")
FONT_SUFFIXES = (".ttf", ".otf", ".woff", ".woff2")
MARKDOWN_SUFFIXES = (".md", ".markdown")
WORD_SUFFIX = ".docx"
MANUSCRIPT_SUFFIXES = (*MARKDOWN_SUFFIXES, WORD_SUFFIX)
# Hidden files, editors' lock files, and what other tools unpack.
_NOT_THE_AUTHORS = re.compile(r"(\.|~\$).*|node_modules|__MACOSX", re.DOTALL)
_NOT_TEXT = {
    b"PK\x03\x04": "a workbook or a word processor's document",
    b"\xd0\xcf\x11\xe0": "a workbook or a word processor's document",
    b"{\\rtf1": "a rich text (RTF) document",
}
_LINE_END = re.compile(r"\r\n?|\n")
_ZERO_WIDTH = re.compile("[\u200b\ufeff]+")
_records: ContextVar[tuple[set["Read"], ...]] = ContextVar("records", default=())


@unchanging()
class Read:
    """What was learnt of a path. `real` is where its links led, and a field that was not asked for is None.

    `status` is a file's size, or what is there instead. `content` is a digest, or why there is none.
    `entries` lists a folder: all of it, or only what matches `name`.
    """

    path: Path
    real: str
    status: int | str | None = None
    content: str | None = None
    entries: tuple[str, ...] | None = None
    name: str | None = None

    @classmethod
    def of(cls, file: Path) -> "Read":
        """The file as it is now, for one that a library will open by itself."""
        status = _status(file)
        is_huge = isinstance(status, int) and status > MAX_HASHED_BYTES
        return cls(file, _real(file), status, "not hashed" if is_huge else content_of(file))

    def still_holds(self) -> bool:
        """Whether the same would be learnt now. A link that leads somewhere new is not followed."""
        return (
            _real(self.path) == self.real
            and (self.status is None or _status(self.path) == self.status)
            and (self.content is None or Read.of(self.path).content == self.content != "not hashed")
            and (self.entries is None or _listing(self.path, self.name) == self.entries)
        )


@contextmanager
def recording(reads: set[Read]) -> Iterator[set[Read]]:
    """Adds to `reads` all that this thread reads or looks for meanwhile. Recordings may nest."""
    token = _records.set((*_records.get(), reads))
    try:
        yield reads
    finally:
        _records.reset(token)


def record(*reads: Read) -> None:
    """Adds to every open recording. Whatever keeps a file's content must record it again at each use."""
    for each in _records.get():
        each.update(reads)


def real_path(path: Path) -> Path:
    """The path with its links followed."""
    record(read := Read(path, _real(path)))
    return Path(read.real)


def is_inside(path: Path, *folders: Path) -> bool:
    """Whether the path, with its links followed, lies in one of the folders. It need not exist."""
    real = real_path(path)
    # A folder that a real path starts with has no links to follow.
    return real.is_absolute() and any(
        real.is_relative_to(folder) or real.is_relative_to(_real(folder)) for folder in folders
    )


def is_file_inside(file: Path, *folders: Path) -> bool:
    return is_inside(file, *folders) and is_file(file)


def home_of(file: Path, folders: Sequence[Path]) -> Path:
    """The innermost of the folders that the path starts with, or else the first. Links are not followed."""
    homes = (folder for folder in folders if len(folders) > 1 and file.is_relative_to(folder))
    return max(homes, key=lambda folder: len(folder.parts), default=folders[0])


def is_file(path: Path) -> bool:
    return isinstance(_recorded_status(path), int)


def is_folder(path: Path) -> bool:
    return _recorded_status(path) == "folder"


def saved_at(file: Path) -> int:
    """When the file last changed, or 0. It is not recorded, so it may set the order of work and nothing else."""
    try:
        return file.stat().st_mtime_ns
    except OSError:
        return 0


def list_folder(folder: Path, name: str | None = None) -> list[Path]:
    """A folder's entries, sorted, or those that macOS and Windows would take for `name`. Raises OSError."""
    try:
        entries = _entries(folder, name)
    except OSError as error:
        record(Read(folder, _real(folder), entries=_unlisted(error), name=name))
        raise
    if _records.get():
        record(Read(folder, _real(folder), entries=_listed(entries), name=name))
    return entries


def walk_folder(
    folder: Path, enter: Callable[[Path], bool], on_error: Callable[[Path, OSError], None]
) -> Iterator[Path]:
    """The author's files in a folder and below it. `enter` says whether to go into each folder, the first too."""
    if not enter(folder):
        return
    try:
        entries = list_folder(folder)
    except OSError as error:
        on_error(folder, error)
        return
    for entry in entries:
        if _NOT_THE_AUTHORS.fullmatch(entry.name):
            continue
        if _status(entry) != "folder":
            yield entry
        elif not (entry.is_symlink() and is_inside(folder, entry)):
            yield from walk_folder(entry, enter, on_error)


class TooLargeError(OSError):
    """A file that is larger than its reader allows."""


def read_bytes(file: Path, max_bytes: int | None = None) -> bytes:
    """The content of an ordinary file. Raises OSError, of which TooLargeError is a kind."""
    _require_ordinary(file, max_bytes)
    try:
        data = file.read_bytes()
    except OSError as error:
        record(Read(file, _real(file), content=type(error).__name__))
        raise
    if _records.get():
        record(Read(file, _real(file), len(data), hashlib.sha256(data).hexdigest()))
    return data


def open_file(file: Path) -> BinaryIO:
    """An ordinary file as a stream, for a reader that may need only its start. Raises OSError."""
    _require_ordinary(file, None)
    if _records.get():
        record(Read.of(file))
    return file.open("rb")


def content_of(file: Path) -> str:
    """A digest of the file, or why there is none."""
    if isinstance(status := _status(file), str):
        return status
    try:
        with file.open("rb", buffering=0) as stream:
            # `file_digest` takes longer to make its buffer than a small file takes to read.
            digest = (
                hashlib.sha256(stream.read()) if status < 2**20 else hashlib.file_digest(stream, "sha256")
            )
            return digest.hexdigest()
    except OSError as error:
        return type(error).__name__


def _require_ordinary(file: Path, max_bytes: int | None) -> None:
    status = _recorded_status(file)
    if status in ("folder", "special"):  # Opening a pipe would wait for ever.
        raise OSError(0, "it is not an ordinary file")
    if isinstance(status, int) and max_bytes is not None and status > max_bytes:
        raise TooLargeError(0, f"it is over the limit of {max_bytes // 2**20} MB")


def _recorded_status(path: Path) -> int | str:
    status = _status(path)
    if _records.get():
        record(Read(path, _real(path), status))
    return status


def _status(path: Path) -> int | str:
    try:
        found = path.stat()
    except (OSError, ValueError) as error:
        return type(error).__name__
    if stat.S_ISREG(found.st_mode):
        return found.st_size
    return "folder" if stat.S_ISDIR(found.st_mode) else "special"


def _real(path: Path) -> str:
    try:
        return os.path.realpath(path)
    except (OSError, ValueError):
        return ""


def _entries(folder: Path, name: str | None) -> list[Path]:
    wanted = name and casefold_name(name)
    names = sorted(os.listdir(folder))  # noqa: PTH208 (most are not wanted, and a Path is slow to make)
    return [folder / each for each in names if name is None or casefold_name(each) == wanted]


def _listing(folder: Path, name: str | None) -> tuple[str, ...]:
    try:
        return _listed(_entries(folder, name))
    except OSError as error:
        return _unlisted(error)


def _listed(entries: Sequence[Path]) -> tuple[str, ...]:
    return tuple(each.name + "/" * (_status(each) == "folder") for each in entries)


def _unlisted(error: OSError) -> tuple[str, ...]:
    return ("/", type(error).__name__)


def display_name(name: str) -> str:
    """A name that can be printed: each byte that is not UTF-8 becomes the replacement character."""
    return name if name.isascii() else re.sub("[\udc80-\udcff]", "\ufffd", name)


def casefold_name(name: str | Path) -> str:
    """The form in which macOS and Windows match names."""
    return unicodedata.normalize("NFC", display_name(str(name))).casefold()


class UndecodableError(ValueError):
    """Bytes that are not text. `recode_from` is the encoding that the hint offers, if recoding could help."""

    def __init__(self, reason: str, line: int = 1, recode_from: str | None = None) -> None:
        super().__init__(reason)
        self.line = line
        self.recode_from = recode_from

    def finding(self, file: Path) -> Finding:
        at = Location(file, self.line)
        hint = "save it as UTF-8 text"
        if file.suffix.lower() in (".csv", ".tsv"):
            hint += ' ("CSV UTF-8" in Excel), or use the .xlsx itself'
        if self.recode_from:
            hint += (
                f'; or run `rulepress recode "{at.path}" --from {self.recode_from}`, or with its own encoding'
            )
        return Finding("unreadable-file", f"cannot read {file.name}: {self}", at, hint=hint)


def decode(data: bytes) -> str:
    """Bytes as text: UTF-8, unless a byte-order mark says UTF-16. Raises UndecodableError."""
    if kind := next((kind for start, kind in _NOT_TEXT.items() if data.startswith(start)), None):
        raise UndecodableError(f"it is {kind} under another name")
    try:
        text: str = webencodings.decode(data, "utf-8", errors="strict")[0]
    except UnicodeDecodeError as error:
        line = line_after(error.object[: error.start].decode(error.encoding))
        reason = "it is not UTF-8" if error.encoding == "utf-8" else "it is damaged"
        raise UndecodableError(reason, line, "windows-1252" if error.encoding == "utf-8" else None) from error
    if "\0" in text:
        raise UndecodableError("it is not UTF-8 text", line_after(text.partition("\0")[0]), "utf-16le")
    return text


def line_after(text: str) -> int:
    """The number of the line on which the next character would stand."""
    return len(_LINE_END.findall(text)) + 1


def file_text(data: bytes) -> str:
    """A file's text as the readers see it. Raises UndecodableError."""
    return normalize_text(decode(data).rstrip("\x1a"))


def normalize_text(text: str) -> str:
    """The text in NFC, with Unix newlines and no stray zero-width spaces."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if "\u200b" in text or "\ufeff" in text:
        text = _ZERO_WIDTH.sub(_if_inside_a_word, text)
    return unicodedata.normalize("NFC", text)


def _if_inside_a_word(run: re.Match[str]) -> str:
    """There a zero-width space lets a line break. Anywhere else it is litter from a web page."""
    around = run.string[max(run.start() - 1, 0) : run.start()] + run.string[run.end() : run.end() + 1]
    return run[0] if re.fullmatch(r"""[^\s,;:|"'\[\]{}0-9]{2}""", around) else ""


def output_name(game: str, edition: str | None) -> str:
    """What a build is called, and with it the folder that it writes."""
    return game if edition is None else f"{game}-{edition}"
