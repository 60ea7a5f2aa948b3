"""A PDF open in pdf.js, the viewer in Firefox, with its scripts running."""

import mimetypes
from pathlib import Path
from urllib.parse import urlsplit

from support.browser import unavailable

_FOLDER = Path(__file__).parents[1] / "browser"
# Every request is answered from disk, so nothing listens here.
_ORIGIN = "http://localhost"
_TYPES = {".mjs": "text/javascript", ".js": "text/javascript", ".wasm": "application/wasm"}


class Viewer:
    def __init__(self, page, data):
        if not (_FOLDER / "node_modules" / "pdfjs-dist").is_dir():
            unavailable("typing into PDFs needs pdf.js: run `make browser`")
        self.page = page
        self._data = data
        page.set_viewport_size({"width": 300, "height": 1000})
        page.context.unroute("**/*")
        page.context.route("**/*", self._answer)
        page.goto(f"{_ORIGIN}/viewer.html")
        page.wait_for_function("window.isReady?.()")
        self._settle()

    def fill(self, answers):
        """As a player would: pick, tick, or type and press Tab."""
        keyboard = self.page.keyboard
        for name, value in answers.items():
            field = self._field(name).first
            if isinstance(value, bool):
                field.set_checked(value, force=True)
            elif field.evaluate("field => field.tagName") == "SELECT":
                field.select_option(value=value, force=True)
            else:
                field.evaluate("field => { field.focus(); field.select() }")
                keyboard.insert_text(str(value)) if value != "" else keyboard.press("Delete")
                self._settle()
                keyboard.press("Tab")
            self._settle()

    def read(self, *names):
        return [self.everywhere(name)[0] for name in names]

    def everywhere(self, name):
        """What each of a field's widgets shows."""
        return self._field(name).evaluate_all(
            "all => all.map(f => f.type == 'checkbox' ? f.checked : f.value)"
        )

    @property
    def problems(self):
        return self.read("#problems")[0]

    def save(self):
        return bytes(self.page.evaluate("save()"))

    def _field(self, name):
        return self.page.locator(f'[name="{name}"]')

    def _settle(self):
        """pdf.js queues each event for its scripts with a timer, and they answer at once."""
        self.page.evaluate(
            "async () => { for (let n = 0; n < 3; n++) await new Promise(go => setTimeout(go)) }"
        )

    def _answer(self, route):
        file = _FOLDER / urlsplit(route.request.url).path.lstrip("/")
        if file.name == "sheet.pdf":
            route.fulfill(body=self._data, content_type="application/pdf")
        elif file.is_file():
            route.fulfill(path=file, content_type=_TYPES.get(file.suffix) or mimetypes.guess_type(file)[0])
        else:
            route.fulfill(status=404)
