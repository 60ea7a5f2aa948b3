"""Writes an SVG file afresh, without whatever a browser would run or fetch if it were opened by itself."""

import os
import re
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote
from xml.parsers import expat
from xml.sax.saxutils import escape, quoteattr

import tinycss2

from rulepress.files import is_inside, read_bytes
from rulepress.findings import Finding, Location
from rulepress.render.assets import Assets, is_self_contained
from rulepress.render.css_addresses import NOWHERE, imported_address, is_at_rule, readdress, readdress_rule
from rulepress.render.media_types import media_type
from rulepress.render.pictures.web import clean_address, data_address, web_copy
from rulepress.source.picture_limits import SMALLER_PICTURE, OversizeError, check_file_size

_BLANK = b'<svg xmlns="http://www.w3.org/2000/svg"/>'
# No XML name or namespace can hold it.
_SEPARATOR = "\x1f"
# Browsers act on these besides SVG. Other namespaces hold editors' notes and credits.
_LIVE_NAMESPACES = re.compile(r"xhtml|MathML|XSL|\.xul$")
_LIVE_ELEMENTS = ("script", "foreignobject", "handler", "listener")
_LIVE_ATTRIBUTES = re.compile(r"on[a-z]*|base|ping", re.IGNORECASE)
_MAY_HOLD_AN_ADDRESS = re.compile(r"(url|src|image|set)\(|\\", re.IGNORECASE)
# XMP names the artist and the place, and these attributes name the artist's folders.
_XMP_NAMESPACE = "adobe:ns:meta/"
_PRIVATE_ATTRIBUTES = ("absref", "docbase", "export-filename")
_WEB_LINK = re.compile(r"https?:|mailto:|#", re.IGNORECASE)


class _Name(NamedTuple):
    namespace: str
    local: str
    written: str

    @classmethod
    def of(cls, parsed: str) -> "_Name":
        *first, last = parsed.split(_SEPARATOR)
        if len(first) == 2:
            return cls(first[0], first[1], f"{last}:{first[1]}")
        return cls("".join(first), last, last)


def sanitize(file: Path, assets: Assets, *, shrink: bool = False) -> bytes:
    """A picture or font, as a site may hold it. `assets` is told what was left out.

    A stylesheet may count on a picture's size in pixels, so `shrink` is for those that none names.
    """
    data = read_bytes(file)
    if is_svg(file):
        return _Sanitizer(file, assets).rewritten(data)
    return (web_copy(data, shrink=shrink) or b"") if is_raster(file) else data


def is_raster(file: Path) -> bool:
    return not is_svg(file) and media_type(file.resolve().name).startswith("image/")


def is_svg(file: Path) -> bool:
    return file.resolve().suffix.lower() == ".svg"


class _Sanitizer:
    """Parses an SVG file and writes what is safe of it.

    The document type and processing instructions have no handler, and so are left out.
    """

    def __init__(self, file: Path, assets: Assets) -> None:
        self._file, self._assets = file, assets
        self._written: list[str] = []
        self._declarations: list[str] = []
        self._skipped_depth = 0
        self._last_opening = 0
        self._embedded_bytes = 0
        self._style: list[str] | None = None
        self._style_line = 0
        self._parser = parser = expat.ParserCreate(namespace_separator=_SEPARATOR)
        parser.namespace_prefixes = True
        parser.StartNamespaceDeclHandler = self._declare
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler, parser.CommentHandler = self._text, self._comment
        parser.ProcessingInstructionHandler = lambda target, _: self._instruction(target)
        parser.ExternalEntityRefHandler = lambda _context, _base, address, _name: self._entity(address)

    def rewritten(self, data: bytes) -> bytes:
        try:
            self._parser.Parse(data, True)
        except (expat.ExpatError, ValueError, LookupError) as error:
            hint = "save it again as PNG, JPEG or plain SVG"
            message = f"{self._file.name} cannot be drawn: {error}"
            self._assets.findings.append(Finding("bad-image", message, self._here(), hint=hint))
            return _BLANK
        except OversizeError as error:
            message = f"{self._file.name}, with the pictures that it names, {error}"
            self._assets.findings.append(
                Finding("limit-exceeded", message, self._here(), hint=SMALLER_PICTURE)
            )
            return _BLANK
        return "".join(self._written).encode("utf-8")

    def _declare(self, prefix: str | None, namespace: str | None) -> None:
        self._declarations.append(f" xmlns{f':{prefix}' if prefix else ''}={quoteattr(namespace or '')}")

    def _start(self, parsed: str, attributes: dict[str, str]) -> None:
        name, declarations, self._declarations = _Name.of(parsed), "".join(self._declarations), []
        if self._skipped_depth or name.namespace == _XMP_NAMESPACE:
            self._skipped_depth += 1
            return
        if self._style is not None or _is_live(name, attributes):
            self._leave_out(f"<{name.written}>")
            self._skipped_depth += 1
            return
        sized = name.local == "image" and {"width", "height"} <= attributes.keys()
        kept = (self._attribute(name, _Name.of(key), value, sized) for key, value in attributes.items())
        self._written.append(f"<{name.written}{declarations}{''.join(kept)}>")
        self._last_opening = len(self._written)
        if name.local == "style":
            self._style, self._style_line = [], self._parser.CurrentLineNumber

    def _end(self, parsed: str) -> None:
        if self._skipped_depth:
            self._skipped_depth -= 1
            return
        if self._style is not None:
            self._written.append(escape(self._stylesheet("".join(self._style))))
            self._style = None
        if self._last_opening == len(self._written):
            self._written[-1] = self._written[-1].removesuffix(">")
            self._written.append("/>")
        else:
            self._written.append(f"</{_Name.of(parsed).written}>")

    def _text(self, text: str) -> None:
        if self._skipped_depth:
            return
        if self._style is None:
            self._written.append(escape(text))
        else:
            self._style.append(text)

    def _comment(self, text: str) -> None:
        """It may be the picture's licence."""
        if not self._skipped_depth:
            self._written.append(f"<!--{text}-->")

    def _instruction(self, target: str) -> None:
        if target == "xml-stylesheet":
            self._leave_out("<?xml-stylesheet?>")

    def _entity(self, address: str | None) -> int:
        self._assets.refuse(address or "", "is an external entity, which is never read", self._here())
        return 1

    def _attribute(self, element: _Name, name: _Name, value: str, sized: bool) -> str:
        if name.namespace and name.local in _PRIVATE_ATTRIBUTES:
            return ""
        if _LIVE_ATTRIBUTES.fullmatch(name.local):
            return self._leave_out(f"the attribute {name.written}")
        if name.local == "href" and element.local == "a":
            if not _WEB_LINK.match(value):
                return self._leave_out("a link that is not http, https or mailto")
        elif name.local == "href":
            if value.lower().startswith("data:") and element.local not in ("image", "feImage"):
                return self._leave_out(f"a data: address on <{element.written}>")
            value = self._address(value.strip(), self._parser.CurrentLineNumber, shrink=sized)
        elif not name.namespace and _MAY_HOLD_AN_ADDRESS.search(value):
            tokens = tinycss2.parse_component_value_list(value)
            readdress(tokens, lambda typed, _: self._address(typed, self._parser.CurrentLineNumber))
            value = tinycss2.serialize(tokens)
        return f" {name.written}={quoteattr(value)}"

    def _stylesheet(self, css: str) -> str:
        def change(typed: str, line: int) -> str:
            return self._address(typed, self._style_line + line - 1)

        kept = []
        for rule in tinycss2.parse_stylesheet(css, skip_comments=True, skip_whitespace=True):
            if is_at_rule(rule, "import"):
                at = Location(self._file, self._style_line + rule.source_line - 1)
                self._assets.refuse(imported_address(rule), "cannot be imported into a drawing", at)
            elif rule.type != "error":
                readdress_rule(rule, change)
                kept.append(rule.serialize())
        return "\n".join(kept)

    def _address(self, typed: str, line: int, *, shrink: bool = False) -> str:
        if is_self_contained(typed):
            return clean_address(typed, shrink=shrink)
        file = self._assets.find(typed, Location(self._file, line))
        if not file or not is_inside(file, *self._assets.folders):
            return NOWHERE
        if is_raster(file):
            # A browser shows a drawing without the files that it names.
            picture = web_copy(read_bytes(file), shrink=shrink) or b""
            self._embedded_bytes += len(picture)
            check_file_size(self._embedded_bytes)
            return data_address(media_type(file.name), picture)
        path = Path(os.path.relpath(file, self._file.resolve().parent)).as_posix()
        return quote(path) + "".join(typed.partition("#")[1:])

    def _leave_out(self, what: str) -> str:
        message = f"{what} is not allowed in a drawing, and is left out of the site"
        hint = "remove it, or save the drawing as plain SVG"
        self._assets.findings.append(Finding("svg-removed", message, self._here(), "warning", hint=hint))
        return ""

    def _here(self) -> Location:
        return Location(self._file, self._parser.CurrentLineNumber, self._parser.CurrentColumnNumber + 1)


def _is_live(name: _Name, attributes: dict[str, str]) -> bool:
    animated = attributes.get("attributeName", "").rpartition(":")[2].strip()
    return bool(
        name.local.lower() in _LIVE_ELEMENTS
        or _LIVE_NAMESPACES.search(name.namespace)
        or animated == "href"
        or _LIVE_ATTRIBUTES.fullmatch(animated)
    )
