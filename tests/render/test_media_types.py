import mimetypes

import pytest

from rulepress.render.media_types import media_type


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("site.css", "text/css"),
        ("Map.SVG", "image/svg+xml"),
        ("map.webp", "image/webp"),
        ("serif.woff2", "font/woff2"),
        ("notes.unheard-of", "application/octet-stream"),
    ],
)
def test_the_systems_settings_do_not_decide_a_media_type(name, kind, monkeypatch):
    monkeypatch.setitem(mimetypes.types_map, "." + name.rpartition(".")[2].lower(), "text/plain")
    assert mimetypes.guess_type(name)[0] == "text/plain"
    assert media_type(name) == kind
