import base64
import os
import shutil
import socket

import pytest
from PIL import Image

from rulepress.pdf.engine.fetcher import Fetcher, Refusal
from rulepress.resources import bundled
from support.pdfs import Pdf
from support.printables import printed, summary

SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">\n{}</svg>'


@pytest.fixture
def game(tmp_path):
    """A game's folder, beside one whose name starts the same way."""
    for name in ("game", "game-private"):
        (tmp_path / name).mkdir()
        Image.new("RGB", (4, 4), "red").save(tmp_path / name / "a.png")
        (tmp_path / name / "a.css").write_text("body::after { content: 'styled' }", encoding="utf-8")
    return tmp_path / "game"


def pictures(result):
    return len(Pdf(result.data).reader.pages[0].images)


def test_files_of_the_game_and_data_urls_are_read(game):
    data = base64.b64encode((game / "a.png").read_bytes()).decode()
    for url in ("a.png", "art/../a.png?v=2", (game / "a.png").as_uri(), f"data:image/png;base64,{data}"):
        result = printed(game, f'<img src="{url}">', "", '<link rel="stylesheet" href="a.css">')
        assert (result.findings, pictures(result), Pdf(result.data).text) == ((), 1, "styled")


def test_a_game_may_itself_be_reached_through_a_link(game):
    (game.parent / "alias").symlink_to(game)
    assert pictures(printed(game.parent / "alias", '<img src="a.png">')) == 1


@pytest.mark.parametrize(
    "url", ["../game-private/a.png", "%2e%2e/game-private/a.png", "{private}/a.png", "link.png", "door/a.png"]
)
def test_a_picture_outside_the_game_is_refused(game, url):
    private = game.parent / "game-private"
    (game / "link.png").symlink_to(private / "a.png")
    (game / "door").symlink_to(private)
    result = printed(game, f'<p data-src="3"><img src="{url.format(private=private.as_uri())}">')
    assert summary(result) == [("refused-url", "chapter.md", 3)]
    assert pictures(result) == 0


@pytest.mark.parametrize(
    "rule",
    [
        '@import "../game-private/a.css";',
        "body { height: 9px; background: url(../game-private/a.png) }",
        "@font-face { font-family: X; src: url(../game-private/a.ttf) }",
    ],
)
def test_a_stylesheet_cannot_reach_outside(game, rule):
    (game / "game.css").write_text(f"\n{rule}", encoding="utf-8")
    result = printed(game, "", head='<link rel="stylesheet" href="game.css">')
    assert ("refused-url", "game.css", 2) in summary(result)
    assert (pictures(result), Pdf(result.data).text) == (0, "")


def test_a_drawing_cannot_reach_outside(game):
    (game / "a.svg").write_text(SVG.format('<image href="../game-private/a.png"/>'), encoding="utf-8")
    result = printed(game, '<img src="a.svg">')
    assert ("refused-url", "a.svg", 2) in summary(result)
    assert pictures(result) == 0


def test_the_fragment_of_a_url_is_no_part_of_the_path(game):
    Image.new("RGB", (4, 4)).save(game / "a.jpg")
    (game / "a.jpg#").mkdir()
    (game.parent / "diary").write_bytes(b"dear diary")
    result = printed(game, '<img src="a.jpg#/../../diary">')
    assert b"dear diary" not in result.data
    assert (game / "a.jpg").read_bytes() in result.data


def test_postscript_is_not_run(game):
    (game / "a.eps").write_bytes(b"%!PS-Adobe-3.0 EPSF-3.0\n%%BoundingBox: 0 0 9 9\n")
    assert summary(printed(game, '<img data-src="1" src="a.eps">')) == [("refused-url", "chapter.md", 1)]


def test_nothing_connects_to_a_server(game):
    with socket.create_server(("127.0.0.1", 0)) as server:
        url = f"http://127.0.0.1:{server.getsockname()[1]}"
        drawing = f'<style>@import "{url}/d.css";</style><use href="{url}/e.svg#e"/>'
        (game / "a.svg").write_text(SVG.format(drawing), encoding="utf-8")
        body = f'<img data-src="1" src="{url}/a.png"><img data-src="2" src="a.svg">'
        head = f'<link rel="attachment" href="{url}/b"><style>@import "{url}/c.css";</style>'
        result = printed(game, body, head=head)
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
    assert summary(result) == [
        ("refused-url", "chapter.md", 1),
        ("bad-image", "chapter.md", 2),
        ("refused-url", "game.yaml", 1),
    ]


def test_a_games_font_is_recorded_and_a_bundled_one_is_not(game):
    fonts, fetch = bundled("styles") / "fonts", Fetcher(game)
    shutil.copy(font := fonts / "bitter/Bitter_400Regular.ttf", game / "own.ttf")
    assert fetch(font.as_uri()).read() == fetch((game / "own.ttf").as_uri()).read() == font.read_bytes()
    assert [read.path for read in fetch.reads if read.content] == [game / "own.ttf"]
    with pytest.raises(Refusal):
        fetch(f"{fonts.as_uri()}/{os.path.relpath(game.parent / 'game-private/a.png', fonts)}")
