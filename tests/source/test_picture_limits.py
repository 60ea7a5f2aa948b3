"""A picture that is too costly to draw is refused by its header or its outline."""

import base64
import struct
from io import BytesIO

import pytest
from PIL import Image

from support.games import findings, write_game
from support.printables import printed


def saved(width, height, kind):
    file = BytesIO()
    Image.new("1", (width, height)).save(file, kind)
    return file.getvalue()


def jpeg_that_claims(width, height):
    data = saved(8, 8, "JPEG")
    size = data.index(b"\xff\xc0") + 5
    return data[:size] + struct.pack(">HH", height, width) + data[size + 4 :]


def svg(body, entities=""):
    root = f'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">{body}</svg>'
    return f"<!DOCTYPE svg [{entities}]>{root}".encode()


def tenfold(levels, holder="g", use='<use href="#a{}"/>'):
    groups = (f'<{holder} id="a{n + 1}">{use.format(n) * 10}</{holder}>' for n in range(levels))
    return svg(f'<defs><rect id="a0"/>{"".join(groups)}</defs>{use.format(levels)}')


def messages(folder, name, data):
    write_game(folder, {name: data, "chapters/1.md": f"# One\n\n![A map]({name})\n"})
    found = findings(folder)
    assert all((each.code, each.location.line) == ("limit-exceeded", 3) for each in found)
    return [each.message for each in found]


REFUSED = {
    "wide.png": (lambda: saved(10_000, 8_001, "PNG"), "80,000,000 pixels"),
    "wide.jpg": (lambda: jpeg_that_claims(10_000, 10_000), "80,000,000 pixels"),
    "vast.jpg": (lambda: jpeg_that_claims(60_000, 60_000), "80,000,000 pixels"),
    "misnamed.svg": (lambda: jpeg_that_claims(60_000, 60_000), "80,000,000 pixels"),
    "uses.svg": (lambda: tenfold(9), "500,000 shapes"),
    "misnamed.png": (lambda: tenfold(9), "500,000 shapes"),
    "patterns.svg": (lambda: tenfold(9, "pattern", '<rect fill="url(#a{})"/>'), "500,000 shapes"),
    "letters.svg": (lambda: svg(f"<text>{'&e;' * 600}</text>", f'<!ENTITY e "{"a" * 999}">'), "500,000"),
    "circle.svg": (lambda: svg('<g id="a"><use href="#a"/></g>'), "uses itself"),
    "deep.svg": (lambda: svg("<g>" * 100 + "</g>" * 100), "100 levels"),
    "entities.svg": (lambda: svg("<text>&b;</text>", '<!ENTITY a "a"><!ENTITY b "&a;&a;">'), "one level"),
}
ALLOWED = {
    "wide.jpg": lambda: jpeg_that_claims(10_000, 8_000),
    "uses.svg": lambda: tenfold(4),
    "deep.svg": lambda: svg("<g>" * 99 + "</g>" * 99),
    "namespace.svg": lambda: svg('<g xmlns:x="&ns;"/>', '<!ENTITY ns "http://example.org/?a&amp;b">'),
}


@pytest.mark.parametrize("name", REFUSED)
def test_check_names_the_limit(tmp_path, name):
    make, limit = REFUSED[name]
    [message] = messages(tmp_path, name, make())
    assert message.startswith(name)
    assert limit in message


@pytest.mark.parametrize("name", ALLOWED)
def test_a_picture_within_the_limits_passes(tmp_path, name):
    assert messages(tmp_path, name, ALLOWED[name]()) == []


def test_a_huge_file_is_refused_by_its_size(tmp_path):
    assert messages(tmp_path, "a.png", saved(8, 8, "PNG")) == []
    with (tmp_path / "a.png").open("r+b") as file:
        file.truncate(100 * 2**20 + 1)
    assert ["100 MB" in each.message for each in findings(tmp_path)] == [True]


@pytest.mark.parametrize("inline", [False, True])
def test_a_picture_in_css_is_refused_by_the_layout(tmp_path, inline):
    (tmp_path / "a.svg").write_bytes(tenfold(9))
    address = f"data:image/svg+xml;base64,{base64.b64encode(tenfold(9)).decode()}" if inline else "a.svg"
    [finding] = printed(tmp_path, "<p>Text", f"p {{ background: url({address}) }}").findings
    assert finding.code == "limit-exceeded"
    assert "500,000 shapes" in finding.message
