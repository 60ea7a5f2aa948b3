import gc
import logging
from datetime import UTC, datetime

import pytest
import weasyprint
from PIL import Image

from rulepress.findings import RulepressError
from rulepress.pdf.engine.layout import lay_out
from rulepress.resources import bundled
from support.pdfs import Bookmark, Link, Pdf
from support.printables import printable, printed, summary

LINK = '<link rel="stylesheet" href="game.css">'


def write(file, text):
    file.write_text(text, encoding="utf-8")


def test_text_links_and_bookmarks_reach_the_pdf(tmp_path):
    body = '<p><a href="#end">Onward</a> <a href="https://example.org/">Away</a><h1 id="end">End</h1>'
    result = printed(tmp_path, body, "h1 { break-before: page }")
    pdf = Pdf(result.data)
    assert (result.pages, pdf.pages) == (2, ["Onward Away", "End"])
    assert pdf.links == [Link(1, "Onward", 2), Link(1, "Away", "https://example.org/")]
    assert pdf.outline == [Bookmark(1, "End", 2)]
    assert pdf.words[0].left == pytest.approx(15, abs=1)


def test_bytes_depend_on_neither_the_folder_nor_the_clock(tmp_path, monkeypatch):
    monkeypatch.delenv("SOURCE_DATE_EPOCH", raising=False)
    body = '<img src="a.png"><a href="a.png">link</a> <a rel="attachment" href="a.png">file</a>'
    results = []
    for name, now in (("here", 1e9), ("there #2", 2e9)):
        monkeypatch.setattr("time.time", lambda now=now: now)
        (tmp_path / name).mkdir()
        Image.new("RGB", (4, 4), "red").save(tmp_path / name / "a.png")
        results.append(printed(tmp_path / name, body))
    assert results[0].data == results[1].data
    assert results[0].findings == ()
    assert len(Pdf(results[0].data).reader.pages[0].images) == 1


def test_source_date_epoch_dates_the_pdf(tmp_path, monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "86400")
    assert Pdf(printed(tmp_path, "a").data).reader.metadata.creation_date == datetime(1970, 1, 2, tzinfo=UTC)
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "soon")
    with pytest.raises(RulepressError, match="SOURCE_DATE_EPOCH"):
        printed(tmp_path, "a")


def test_bad_css_is_reported_at_its_line_in_every_document(tmp_path):
    write(tmp_path / "game.css", '@import "more.css";\n\np { colour: red }\n')
    write(tmp_path / "more.css", "p {\n  width: wide }\n")
    for _ in range(2):
        result = printed(tmp_path, "<p>a", head=LINK)
        assert summary(result) == [("bad-css", "game.css", 3), ("bad-css", "more.css", 2)]


@pytest.mark.parametrize(
    "slip",
    [
        "p { color: var() }",
        "p { color: color() }",
        "p { margin: calc(1pt +) }",
        "p { grid-template: 1 / }",
        "p { color: var(--acent) }",
        "p { width: calc(1pt * 2pt) }",
        "p { --gap: calc(1pt+2pt); padding: var(--gap) }",
        "p { --tint: color(); color: var(--tint) }",
        "p { font-size: calc(100% - 2pt) }",
    ],
)
def test_a_slip_in_a_value_is_skipped_and_reported_at_its_line(tmp_path, slip):
    write(tmp_path / "game.css", f"p {{ text-indent: 0 }}\n{slip}\n")
    result = printed(tmp_path, "<p>Ahoy", head=LINK)
    assert set(summary(result)) == {("bad-css", "game.css", 2)}
    assert Pdf(result.data).pages == ["Ahoy"]


def test_a_variable_of_the_wrong_kind_is_reported_where_the_game_sets_it(tmp_path):
    content = bundled("styles") / "base/content.css"
    write(tmp_path / "game.css", "\n:root { --accent: 17pt }")
    result = printed(
        tmp_path, "<h2>Ahoy</h2>", head=f'<link rel="stylesheet" href="{content.as_uri()}">{LINK}'
    )
    assert ("bad-css", "game.css", 2) in summary(result)


def test_missing_and_damaged_files_are_reported_where_they_are_named(tmp_path):
    write(
        tmp_path / "game.css",
        "\np { background: url(paper.png) }\n@font-face { font-family: X; src: url(x.ttf) }",
    )
    write(tmp_path / "torn.png", "not a picture")
    body = '<p data-src="3"><img src="no such.png"><p data-src="4"><img src="torn.png">'
    assert [each for each in summary(printed(tmp_path, body, head=LINK)) if each[0] != "bad-css"] == [
        ("missing-image", "chapter.md", 3),
        ("bad-image", "chapter.md", 4),
        ("missing-image", "game.css", 2),
        ("missing-file", "game.css", 3),
    ]


def test_the_log_is_read_even_if_the_program_has_silenced_it(tmp_path, caplog):
    caplog.set_level(logging.CRITICAL, "weasyprint")
    assert summary(printed(tmp_path, '<a href="#nowhere">a</a>')) == [("layout-warning", "game.yaml", 1)]
    assert logging.getLogger("weasyprint").level == logging.CRITICAL


def test_stylesheets_apply_in_order_and_are_read_again_when_they_change(tmp_path):
    write(tmp_path / "game.css", "p::after { content: 'old' } p::before { content: 'linked' }")
    document = printable(tmp_path, "<p> ", "p::before { content: 'inline' }", LINK)
    first, second = lay_out(document), lay_out(document)
    assert first.document.font_config is second.document.font_config
    assert first.write() == second.write()
    assert Pdf(first.write()).text == "inline old"
    write(tmp_path / "game.css", "p::after { content: 'newer' }")
    assert Pdf(lay_out(document).write()).text == "inline newer"


def test_one_document_does_not_lend_its_fonts_to_the_next(tmp_path):
    font = next(bundled("styles").rglob("*.ttf")).as_uri()
    face = f'@font-face {{ font-family: Lent; src: url("{font}") }}'
    write(tmp_path / "a.svg", f'<svg xmlns="http://www.w3.org/2000/svg"><style>{face}</style></svg>')
    for body, css in (("", face), ('<img src="a.svg">', "")):
        assert lay_out(printable(tmp_path, body, css)).document.font_config.supplies("Lent")
        assert not lay_out(printable(tmp_path, "")).document.font_config.supplies("Lent")


def test_a_stylesheet_that_imports_itself(tmp_path):
    write(tmp_path / "game.css", '@import "game.css"; @import "game.css";')
    assert summary(printed(tmp_path, "a", head=LINK)) == [("refused-url", "game.yaml", 1)]


def test_a_crash_in_the_engine_names_the_document(tmp_path):
    with pytest.raises(RulepressError, match=r"layout engine failed on .*game\.yaml"):
        printed(tmp_path, "<p>" + "word " * 30, "body { columns: 2 } p::first-letter { float: left }")
    assert gc.isenabled()


def test_a_crash_in_drawing_is_an_error_too(tmp_path, monkeypatch):
    monkeypatch.setattr(weasyprint.Page, "paint", lambda *_, **__: 1 / 0)
    with pytest.raises(RulepressError, match="ZeroDivisionError"):
        printed(tmp_path, "a")


def test_a_layout_that_runs_away_is_stopped(tmp_path):
    css = "p { white-space: pre; orphans: 1; widows: 1; line-height: 200px }"
    with pytest.raises(RulepressError, match="never ends"):
        printed(tmp_path, "<p>" + "a\n" * 1000, css)
