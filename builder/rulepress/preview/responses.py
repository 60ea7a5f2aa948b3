"""What each address of a preview leads to. An address is only ever a name to look up, never a path on disk."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from http import HTTPStatus

from rulepress.preview.live import Preview
from rulepress.preview.pages.drawing import picture
from rulepress.preview.pages.shown import Shown
from rulepress.preview.pages.view import blocks
from rulepress.preview.panel import BLOCKS, PICTURE, Download, Status, notice, page_view, with_panel
from rulepress.preview.tasks import failure_message
from rulepress.render.addresses import HOME_PAGE, address
from rulepress.render.media_types import media_type

_HTML = "text/html; charset=utf-8"
_NUMBER = re.compile(r"[0-9]{1,6}")


@dataclass(frozen=True)
class Response:
    status: HTTPStatus
    body: bytes = b""
    kind: str = "text/plain; charset=utf-8"
    headers: Mapping[str, str] = field(default_factory=dict)


_NOT_FOUND = Response(HTTPStatus.NOT_FOUND, b"Not found\n")


def respond(preview: Preview, name: str, query: Mapping[str, str], for_reader: bool) -> Response:
    """`for_reader` is whether a browser will show the answer as a page."""
    if name in (PICTURE, BLOCKS):
        return _of_page(preview, name, query)
    name = name or HOME_PAGE
    is_asset = name.startswith("assets/")
    if not is_asset:
        preview.refresh()
    for download in preview.revision.downloads:
        if name.removesuffix("/") == download.view:
            preview.view(download.path, retry=True)
            title = preview.revision.game.settings.title
            return Response(HTTPStatus.OK, page_view(download, title, preview.status), _HTML)
        if name == download.path:
            # A browser's own viewer would go on showing the PDF after a save, and say nothing.
            is_opened = for_reader and "download" not in query
            return _redirect(download.view) if is_opened else _pdf(preview, download)
    try:
        data, status = preview.file(name)
    except Exception as error:
        return _notice(
            HTTPStatus.INTERNAL_SERVER_ERROR, preview.status, "failed", reason=failure_message(error)
        )
    if data is None:
        return _NOT_FOUND if is_asset else _missing(preview, name)
    if not is_asset:
        return Response(HTTPStatus.OK, with_panel(data, status), _HTML)
    # An SVG file that is opened by itself could run a script.
    return Response(HTTPStatus.OK, data, media_type(name), {"Content-Security-Policy": "sandbox"})


def _redirect(name: str) -> Response:
    return Response(HTTPStatus.FOUND, headers={"Location": "/" + address(name)})


def _missing(preview: Preview, name: str) -> Response:
    if new_name := preview.redirects.new_name(name):
        return _redirect(new_name)
    neighbour = preview.redirects.neighbour(name)
    division = preview.revision.site.divisions.get(neighbour)
    title = division.heading.title if division else "the contents"
    return _notice(HTTPStatus.NOT_FOUND, preview.status, "missing", link=address(neighbour), title=title)


def _pdf(preview: Preview, download: Download) -> Response:
    status = preview.printed(download.path)
    shown, errors = (
        status.documents.get(download.path, Shown()),
        status.refusals(plain=preview.revision.game.plain),
    )
    if shown.whole and shown.whole.save == status.save and not (errors or status.failure):
        return Response(
            HTTPStatus.OK, shown.whole.data, "application/pdf", {"Content-Disposition": "attachment"}
        )
    code = HTTPStatus.CONFLICT if errors else HTTPStatus.INTERNAL_SERVER_ERROR
    reason = status.failure or status.held or shown.failure
    return _notice(code, status, "unprinted", file=download.path, errors=errors, reason=reason)


def _of_page(preview: Preview, name: str, query: Mapping[str, str]) -> Response:
    """Its picture, or what can be clicked on it."""
    copy, page, width = preview.copy(query.get("copy", "")), _number(query, "page"), _number(query, "width")
    if not (copy and 0 <= page < len(copy.trace.rects)) or (name == PICTURE and width < 1):
        return _NOT_FOUND
    # A copy never changes.
    kept = {"Cache-Control": "private, max-age=600"}
    if name == PICTURE:
        return Response(HTTPStatus.OK, picture(copy.data, page, width), "image/png", kept)
    return Response(
        HTTPStatus.OK, json.dumps(blocks(copy, page, preview.folder)).encode(), "application/json", kept
    )


def _number(query: Mapping[str, str], key: str) -> int:
    """-1 if there is none."""
    return int(text) if _NUMBER.fullmatch(text := query.get(key, "")) else -1


def _notice(code: HTTPStatus, status: Status, kind: str, **context: object) -> Response:
    return Response(code, notice(kind, status, **context), _HTML)
