"""Opens a Word file within the limits on a package, and has mammoth read a cleaned copy of its text."""

import posixpath
import zipfile
from collections.abc import Mapping
from io import BytesIO
from typing import Any
from urllib.parse import unquote
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import mammoth.docx

from rulepress.source.dialects.word.cleaning import Cleaner, Picture, Role
from rulepress.source.dialects.word.styles import Numbering, Styles, W
from rulepress.source.office_package import Package, PackageError, PackageKind
from rulepress.unchanging import unchanging

MAX_XML_DEPTH = 60
WORD = PackageKind(
    noun="Word file",
    old_suffix=".doc",
    other_formats=".odt or .pages",
    save_as="open it in your word processor, and save it as a .docx file",
    if_text="if it is plain text, end its name with .md",
    smaller="split it into several files, or make its pictures smaller",
)
_STRICT = "{http://purl.oclc.org/ooxml/wordprocessingml/main}"


@unchanging()
class WordDocument:
    """mammoth's `tree` of a file, with the `roles` and `pictures` that its keys stand for."""

    tree: Any
    roles: Mapping[str, Role]
    pictures: Mapping[str, Picture]
    language: str
    package: Package

    def note(self, kind: str, name: str) -> Any:
        """mammoth's blocks of a footnote or an endnote. Raises PackageError."""
        try:
            return self.tree.notes.find_note(kind, name).body
        except KeyError as error:
            raise WORD.as_error(error) from error

    def picture_data(self, part: str) -> bytes:
        """Raises PackageError."""
        try:
            return self.package.unpack(self.package.getinfo(part))
        except Exception as error:
            raise WORD.as_error(error) from error


def open_document(data: bytes) -> WordDocument:
    """Raises PackageError."""
    try:
        return _opened(Package(data, WORD))
    except Exception as error:
        raise WORD.as_error(error) from error


def _opened(package: Package) -> WordDocument:
    """mammoth is given only the text, so it can open no other part, and no file outside."""
    main = _parts(package, "", by="Type").get("officeDocument", "word/document.xml")
    parts = _parts(package, main, by="Type")
    styles, numbering = (_xml(package, parts.get(name)) for name in ("styles", "numbering"))
    cleaner, copy = Cleaner(Styles(styles), Numbering(numbering)), BytesIO()
    texts = {"document": main} | {name: parts[name] for name in ("footnotes", "endnotes") if name in parts}
    with zipfile.ZipFile(copy, "w") as cleaned:
        for name, part in texts.items():
            root = _xml(package, part)
            if root.tag != W + name:
                raise PackageError("it is not a Word file", WORD.save_as)
            cleaner.clean(root, _parts(package, part, by="Id"))
            cleaned.writestr(f"word/{name}.xml", ElementTree.tostring(root))
            if (links := _relationships_of(part)) in package.namelist():
                cleaned.writestr(f"word/_rels/{name}.xml.rels", package.read(links))
    language = max(cleaner.languages, key=cleaner.languages.__getitem__, default="")
    return WordDocument(mammoth.docx.read(copy).value, cleaner.roles, cleaner.pictures, language, package)


def _relationships_of(part: str) -> str:
    folder, name = posixpath.split(part)
    return posixpath.join(folder, "_rels", f"{name}.rels")


def _parts(package: Package, source: str, by: str) -> dict[str, str]:
    """The parts of the package that `source` leads to, by their `Id` or the last word of their `Type`."""
    names, found = set(package.namelist()), {}
    for each in _xml(package, links if (links := _relationships_of(source)) in names else None):
        target = posixpath.join("/", posixpath.dirname(source), unquote(each.get("Target", "")))
        part = posixpath.normpath(target).lstrip("/")
        if each.get("TargetMode") != "External" and part in names:
            found[each.get(by, "").rpartition("/")[2]] = part
    return found


def _xml(package: Package, part: str | None) -> Element:
    """A part's root, in the usual namespace. With no part, it is empty."""
    if part is None:
        return Element("")
    root = ElementTree.parse(package.open(part)).getroot()
    layer = [root]
    for _ in range(MAX_XML_DEPTH):
        layer = [child for each in layer for child in each]
    if layer:
        raise PackageError(
            f"it is nested past the limit of {MAX_XML_DEPTH} levels",
            "take tables out of tables",
            "limit-exceeded",
        )
    for each in root.iter() if root.tag.startswith(_STRICT) else ():
        each.tag = each.tag.replace(_STRICT, W)
        each.attrib = {name.replace(_STRICT, W): given for name, given in each.items()}
    return root
