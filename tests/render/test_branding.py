"""Fonts and colours from game.yaml."""

import pypdfium2
import pytest

import rulepress
from rulepress.resources import bundled
from support.games import places, write_game
from support.pdfs import Pdf

SETTINGS = """
    format: 1
    title: T
    theme:
      colors: {accent: "#00aa00"}
      fonts: {body: Source Code Pro, display: fonts/my face.ttf}
"""


@pytest.fixture(scope="module")
def output(tmp_path_factory):
    folder = tmp_path_factory.mktemp("branded")
    face = next(bundled("styles").glob("fonts/source-sans-3/*Italic.ttf")).read_bytes()
    files = {"game.yaml": SETTINGS, "fonts/my face.ttf": face, "chapters/1.md": "# One\n\n## Two\n\nText."}
    result = rulepress.build(rulepress.load(write_game(folder / "game", files)), folder, jobs=1)
    assert result.report.findings == ()
    return result.folder


def test_the_book_takes_the_fonts_and_the_colour(output):
    book = Pdf(output / "rulebook.pdf")
    page = book.pages_with("Text.")[0] - 1
    fonts = {
        str(font.get_object()["/BaseFont"])
        for font in book.reader.pages[page]["/Resources"]["/Font"].values()
    }
    assert {"body", "display"} <= {name.rpartition("Game-")[2].split("-")[0] for name in fonts}
    picture = pypdfium2.PdfDocument(output / "rulebook.pdf")[page].render(scale=2).to_pil().convert("RGB")
    assert (0, 170, 0) in {colour for _, colour in picture.getcolors(2**20)}


def test_the_site_carries_the_fonts_along(output):
    css = (output / "site/assets/site.css").read_text(encoding="utf-8")
    assert "#00aa00" in css and "file:" not in css
    assert list((output / "site").rglob("my face.ttf"))


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("fonts: {body: Comic Serif}", "unknown-name"),
        ("fonts: {body: fonts/none.ttf}", "missing-file"),
        ("fonts: {body: fonts/junk.ttf}", "unreadable-file"),
        ("colours: {accent: 'red; x'}", "bad-value"),
        ("name: gothic", "unknown-name"),
    ],
)
def test_a_mistake_is_reported(tmp_path, line, code):
    files = {"game.yaml": f"format: 1\ntitle: T\ntheme:\n  {line}\n", "fonts/junk.ttf": "junk"}
    assert places(write_game(tmp_path, files)) == [(code, "game.yaml", 4)]
