"""The zip archive of a workbook or a Word file. No part of it is parsed until it is known to be of a bounded size."""

import io
import zipfile
from typing import IO, Any

from rulepress.findings import FindingCode
from rulepress.unchanging import unchanging

MAX_PACKAGE_BYTES = 100 * 2**20
MAX_PART_BYTES = 16 * 2**20
MAX_ELEMENTS = 300_000
MAX_PARTS = 10_000
_OLE = b"\xd0\xcf\x11\xe0"


class PackageError(Exception):
    """A package that is damaged or over a limit."""

    def __init__(self, problem: str, hint: str, code: FindingCode = "unreadable-file") -> None:
        super().__init__(problem)
        self.hint = hint
        self.code = code


@unchanging(kw_only=True)
class PackageKind:
    """How messages speak of one kind of package. `save_as`, `if_text` and `smaller` are hints."""

    noun: str
    old_suffix: str
    other_formats: str
    save_as: str
    if_text: str
    smaller: str

    def over_limit(self, limit: str) -> PackageError:
        return PackageError(f"it is over the limit of {limit}", self.smaller, "limit-exceeded")

    def as_error(self, error: Exception) -> PackageError:
        """Any failure as a PackageError: zipfile, zlib, the XML parsers and the libraries each have many."""
        return error if isinstance(error, PackageError) else PackageError("it is damaged", self.save_as)


class Package(zipfile.ZipFile):
    """An Office file's zip archive. Raises PackageError, or whatever zipfile makes of damage."""

    def __init__(self, data: bytes, kind: PackageKind) -> None:
        # ZipFile closes itself when it is collected, even if it was never opened.
        self.fp = None
        self._kind = kind
        if data.startswith(_OLE):
            problem = f"it has a password, or is an old {kind.old_suffix} file"
            raise PackageError(problem, f"{kind.save_as} with no password")
        if not data.startswith(b"PK"):
            raise PackageError(f"it is not a {kind.noun}", f"{kind.save_as}; {kind.if_text}")
        if data.count(b"PK\x01\x02") > MAX_PARTS:
            raise kind.over_limit(f"{MAX_PARTS:,} parts in a {kind.noun}")
        super().__init__(io.BytesIO(data))
        if "[Content_Types].xml" not in self.namelist():
            raise PackageError(f"it is in another format, such as {kind.other_formats}", kind.save_as)
        if sum(part.file_size for part in self.infolist()) > MAX_PACKAGE_BYTES:
            raise kind.over_limit(f"{MAX_PACKAGE_BYTES // 2**20} MB for an unpacked {kind.noun}")

    def open(self, name: str | zipfile.ZipInfo, *_: Any, **__: Any) -> IO[bytes]:
        """A part that is safe to parse as XML."""
        kind, part = self._kind, self.getinfo(name) if isinstance(name, str) else name
        if part.file_size > MAX_PART_BYTES:
            raise kind.over_limit(f"{MAX_PART_BYTES // 2**20} MB for one unpacked part ({part.filename})")
        data = self.unpack(part)
        # Without its zero bytes, the markup of UTF-16 is that of UTF-8.
        markup = data.replace(b"\0", b"")
        if b"<!DOCTYPE" in markup:
            raise PackageError(f"it declares XML entities, as no {kind.noun} does", kind.save_as)
        if markup.count(b"<") - markup.count(b"</") > MAX_ELEMENTS:
            raise kind.over_limit(f"{MAX_ELEMENTS:,} XML elements in one part ({part.filename})")
        return io.BytesIO(data)

    def unpack(self, part: zipfile.ZipInfo) -> bytes:
        """Any part, such as a picture, up to the size that the archive states for it."""
        # Other methods unpack without bound, and no office program uses them.
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise PackageError(f"it is packed in a way that {self._kind.noun}s are not", self._kind.save_as)
        with super().open(part) as stream:
            return stream.read(part.file_size)
