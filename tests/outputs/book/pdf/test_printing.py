"""Books are read back with pdfium and pypdf. Each thing to be found has a word of its own."""

import random
import re
import statistics
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from itertools import pairwise
from multiprocessing import get_context

import pypdfium2
import pytest
from PIL import Image, ImageChops

import rulepress
from rulepress.outputs.book.html import render_book
from rulepress.outputs.book.pdf import printing
from rulepress.outputs.book.pdf.printing import print_book
from rulepress.render.printable import RenderOptions
from support.games import write_game
from support.pdfs import Pdf

SENTENCES = [
    "When the outcome is in doubt, the player picks up one die for each point of the ability.",
    "A companion who is close enough to help may lend another, and shares in whatever follows.",
    "The referee describes the weather, names the danger and asks what the crew will do next.",
    "If nobody rolls a success, the boat drifts and the night grows one hour shorter.",
]


def prose(paragraphs):
    pick = random.Random(paragraphs)
    return "".join(" ".join(pick.choices(SENTENCES, k=4)) + "\n\n" for _ in range(paragraphs))


def plan_of(folder, files, page="{size: a5}"):
    files = {"game.yaml": f"format: 1\ntitle: Night Ferry\npage: {page}\n"} | files
    return render_book(rulepress.load(write_game(folder, files)), RenderOptions())


def printed(plan):
    with ThreadPoolExecutor(1) as pool:
        return print_book(plan, pool)


def book_of(folder, files, page="{size: a5}"):
    result = printed(plan_of(folder, files, page))
    assert result.findings == ()
    return Pdf(result.data)


def lines_of(pdf, page):
    """The words of each line, in reading order."""
    lines = []
    for word in (word for word in pdf.words if word.page == page):
        if not lines or word.left < lines[-1][-1].left or abs(word.bottom - lines[-1][-1].bottom) > 8:
            lines.append([])
        lines[-1].append(word)
    return lines


@pytest.fixture(scope="module")
def plan(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ferry")
    Image.frombytes("RGB", (60, 20), random.Random(1).randbytes(3600)).save(folder / "map.png")
    files = {
        "game.yaml": "format: 1\ntitle: Night Ferry\nauthors: [The Ferry Guild]\nlanguage: en\n"
        "description: A game of crossings.\ncredits: Thanks to every rower.\npage: {size: a5}\n",
        "chapters/1.md": "# Setting Out\n\nRead [the long dark](#dusk) and [the oar rules](#oars) "
        f"before you play, and then [the web](https://example.com/). {SENTENCES[0]}\n\n![A map](map.png)\n\n"
        f"{prose(14)}## Oars\n\nOarword, with a note.[^1]\n\n[^1]: Noteword.\n",
        "chapters/2.md": f"# The Crossing\n\nFirstmention of [[Oars]].\n\n{prose(26)}## Dusk\n\n"
        "Duskword Éowyn.\n\n### Ébène\n\nEbonyword and [[Oars]].\n\n![A map](map.png)\n",
        "chapters/3.md": "# Charts {.appendix}\n\nChartword.\n\n1. One\n   - Inner\n",
    }
    return plan_of(folder, files)


@pytest.fixture(scope="module")
def result(plan):
    return printed(plan)


@pytest.fixture(scope="module")
def book(result):
    return Pdf(result.data)


def page_of(book, word):
    [page] = book.pages_with(word)
    return page


def test_the_book_has_its_parts_and_all_its_words(result, book):
    assert result.findings == ()
    assert result.pages == len(book)
    assert "Night Ferry" in book.pages[0]
    assert "Thanks to every rower." in book.pages[1]
    assert "appendixa" in book.pages[page_of(book, "Chartword") - 1].lower().replace(" ", "")
    assert page_of(book, "Noteword") == page_of(book, "Oarword")
    body = "".join(word.text for word in book.words if 50 < word.top < 548)
    assert all(re.sub(r"\W", "", prose(count)) in re.sub(r"\W", "", body) for count in (14, 26))


def test_page_references_name_the_true_pages(book):
    dusk, oars = page_of(book, "Duskword"), page_of(book, "Oarword")
    assert oars < 10 <= dusk
    assert f"the long dark (page {dusk}) and the oar rules (page {oars}) before" in book.text


def test_a_short_page_number_leaves_no_gap(book):
    line = next(line for line in lines_of(book, page_of(book, "the long dark")) if line[0].text == "Read")
    gaps = [after.left - before.right for before, after in pairwise(line)]
    assert max(gaps) < min(gaps) + 2.5
    text_edge = max(word.right for word in book.words if word.page == line[0].page)
    assert line[-1].right == pytest.approx(text_edge, abs=1.5)


def test_contents_index_links_and_bookmarks_agree_with_the_text(book):
    first, oars, second = (page_of(book, word) for word in ("the long dark", "Oarword", "Firstmention"))
    dusk, ebony, charts = (page_of(book, word) for word in ("Duskword", "Ebonyword", "Chartword"))
    listed = [
        ("Setting Out", first),
        ("Oars", oars),
        ("The Crossing", second),
        ("Dusk", dusk),
        ("Charts", charts),
    ]

    for title, page in [*listed, ("Index", len(book))]:
        assert re.search(rf"{title}[ .]*{page}\b", book.pages[2])
    assert [link.target for link in book.links if link.page == 3] == [
        *(page for _, page in listed),
        len(book),
    ]
    assert f"Dusk, {dusk} E Ébène, {ebony} O Oars, {oars}, {second}, {ebony}" in book.pages[-1]
    assert [link.target for link in book.links if link.page == len(book)] == [
        dusk,
        ebony,
        oars,
        second,
        ebony,
    ]
    assert {link.target for link in book.links if link.page == first} == {dusk, oars, "https://example.com/"}
    assert [(link.text, link.target) for link in book.links if link.page == second] == [("Oars", oars)]
    assert [(mark.level, mark.title, mark.page) for mark in book.outline] == [
        (1, "Contents", 3),
        (1, "Setting Out", first),
        (2, "Oars", oars),
        (1, "The Crossing", second),
        (2, "Dusk", dusk),
        (3, "Ébène", ebony),
        (1, "Charts", charts),
        (1, "Index", len(book)),
    ]


def test_margins_folios_and_running_heads_are_mirrored(book):
    width, height = book.size()
    openers = {mark.page for mark in book.outline if mark.level == 1}
    text_starts = defaultdict(set)
    for page in range(4, len(book)):
        words = [word for word in book.words if word.page == page]
        [folio] = [word for word in words if word.top > height - 56]
        assert folio.text == str(page)
        assert (folio.left > width / 2) == bool(page % 2)
        head = "".join(word.text for word in words if word.bottom < 56).lower()
        chapter = "settingout" if page < page_of(book, "Firstmention") else "thecrossing"
        assert head == ("" if page in openers else chapter if page % 2 else "nightferry")
        text_starts[page % 2].add(min(word.left for word in words))
    assert min(text_starts[1]) > max(text_starts[0]) + 5


def test_metadata(book):
    facts = book.reader.metadata
    assert (facts.title, facts.author, facts.subject) == (
        "Night Ferry",
        "The Ferry Guild",
        "A game of crossings.",
    )
    assert book.reader.root_object["/Lang"] == "en"
    assert book.reader.page_labels == [str(page) for page in range(1, len(book) + 1)]


def test_each_image_and_font_is_embedded_once(book):
    images, programs = set(), defaultdict(set)
    for page in book.reader.pages:
        drawn = page["/Resources"]["/XObject"].values()
        images |= {each.idnum for each in drawn if each["/Subtype"] == "/Image"}
        for font in page["/Resources"]["/Font"].values():
            descriptor = font["/DescendantFonts"][0]["/FontDescriptor"]
            programs[font["/BaseFont"]].add(descriptor.raw_get("/FontFile2").idnum)
    assert len(images) == 1
    assert {len(each) for each in programs.values()} == {1}


def test_shared_fonts_draw_the_same_pages(plan, result, monkeypatch):
    monkeypatch.setattr(printing, "share_fonts", lambda pdf, pool: None)
    apart = printed(plan).data
    assert len(result.data) < len(apart)
    for ours, theirs in zip(pypdfium2.PdfDocument(result.data), pypdfium2.PdfDocument(apart), strict=True):
        difference = ImageChops.difference(
            ours.render(grayscale=True).to_pil(), theirs.render(grayscale=True).to_pil()
        )
        assert (
            difference.getextrema()[1] < 110
        )  # A flattened accent is smoothed differently; a lost glyph is 230.


def test_worker_processes_give_the_same_bytes(plan, result):
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        assert print_book(plan, pool).data == result.data


def test_contents_of_three_pages_are_still_right(tmp_path):
    sections = "".join(f"## Part{number}x\n\nWord{number}x.\n\n" for number in range(75))
    book = book_of(tmp_path, {"chapters/1.md": f"# Parts\n\n{sections}"})

    assert page_of(book, "Word0x") == 5
    listed = re.findall(r"Part(\d+)x[ .]*(\d+)", " ".join(book.pages[1:4]))
    assert listed == [(str(number), str(page_of(book, f"Word{number}x"))) for number in range(75)]


def test_plain_markdown_has_no_empty_pages(tmp_path):
    (tmp_path / "notes.md").write_text("# Notes\n\nOnlyword.\n", encoding="utf-8")
    book = Pdf(printed(render_book(rulepress.load(tmp_path / "notes.md"), RenderOptions())).data)
    assert (len(book), page_of(book, "Onlyword")) == (3, 3)


@pytest.mark.parametrize(
    "page", ["{size: letter}", "{size: a4, columns: 1}", "{size: a5}", "{size: 6x9}", "{size: 5.5x8.5}"]
)
def test_lines_are_a_readable_length(tmp_path, page):
    book = book_of(tmp_path, {"chapters/1.md": f"# One\n\n{prose(3)}"}, page)
    lengths = [len(" ".join(word.text for word in line)) for line in lines_of(book, 3)]
    assert 45 <= statistics.median(lengths) <= 70


def test_tables_and_tall_blocks_lose_nothing(tmp_path):
    def table(name, rows):
        return (
            "| Key | Cost |\n|---|---|\n" + "".join(f"| {name}r{row}x | 1 |\n" for row in range(rows)) + "\n"
        )

    source = "# Tables\n\n" + "".join(f"{prose(1)}{table(f't{rows}', rows)}" for rows in (1, 2, 17, 41, 60))
    source += f"## Wideheading\n\n::: wide\nLeadword.\n\n{table('w', 60)}:::\n\n"
    source += "::: note\n" + "".join(f"Noter{line}x.\n\n" for line in range(110)) + ":::\n\nLastr0x.\n"
    book = book_of(tmp_path, {"chapters/1.md": source}, "{size: letter}")

    assert sorted(re.findall(r"\w+r\d+x", book.text)) == sorted(re.findall(r"\w+r\d+x", source))
    assert page_of(book, "Leadword") in book.pages_with("Wideheading")


def test_lines_are_not_broken_early(tmp_path):
    # The sweep of widths passes the one where the words fit and the space after them does not.
    widths = "".join(f".chapter p:nth-child({n}) {{ width: {225 + n}pt }}" for n in range(1, 61))
    paragraph = "The GM sets the scale of the game with two choices. The **layer** is one.\n\n"
    source = f"# One\n\n{paragraph * 60}Last.[^1]\n\n[^1]: Noted\n    briefly.\n"
    book = book_of(tmp_path, {"chapters/1.md": source, "styles/mine.css": widths})

    lines = [
        [word.text for word in line] for page in range(3, len(book) + 1) for line in lines_of(book, page)
    ]
    assert sum(line[:2] == ["The", "GM"] for line in lines) == 60
    assert any(line[-2:] == ["Noted", "briefly."] for line in lines)


def test_a_reference_to_something_hidden_is_reported(tmp_path):
    files = {
        "chapters/1.md": "# One\n\nSee [this](#gone).\n\n## Gone\n",
        "styles/mine.css": "h2 { display: none }",
    }
    result = printed(plan_of(tmp_path, files))
    assert {finding.code for finding in result.findings} == {"page-number-missing"}
    assert "0123" not in Pdf(result.data).text


def test_a_stylesheet_can_restyle_the_furniture_and_the_margins(tmp_path):
    style = """@page { background: #ffff00 }
        @page :left { margin-left: 100pt; margin-right: 30pt; @bottom-left { content: "Leaf " counter(page) } }
        @page :right { margin-left: 30pt; margin-right: 100pt }"""
    files = {"chapters/1.md": "# One\n", "chapters/2.md": "# Two\n\nVersoword.\n", "styles/mine.css": style}
    book = book_of(tmp_path, files)

    assert (book.pages_with("Leaf 4"), book.pages_with("Leaf 1")) == ([4], [])
    [word] = [word for word in book.words if word.text == "Versoword."]
    assert (word.page, word.left) == (4, pytest.approx(100, abs=1))
    assert pypdfium2.PdfDocument(book.data)[3].render().to_pil().getpixel((2, 2))[:3] == (255, 255, 0)


@pytest.mark.parametrize(
    ("style", "foot"),
    [
        ("", "{page}"),
        (".index-entry { break-after: page }", "{page}"),
        (".index { page: other }", "{page}"),
        ('@page { @bottom-center { content: "of" counter(pages) !important } }', "of{pages}"),
    ],
    ids=["usual", "longer than was allowed for", "pages of another name", "the book's length is printed"],
)
def test_the_index_has_its_own_furniture(tmp_path, style, foot):
    style += '@page other { @bottom-center { content: "Other" } }'
    text = "# One\n\n" + "".join(f"## {term}\n\nText.\n\n" for term in ("Ash", "Elm", "Fir", "Oak", "Yew"))
    book = book_of(tmp_path, {"chapters/1.md": text, "styles/mine.css": style})
    at_foot = {word.text for word in book.words if word.page == len(book) and word.top > book.size()[1] - 56}
    assert foot.format(page=len(book), pages=len(book)) in at_foot
    assert ("Other" in at_foot) == ("page: other" in style)
    assert "Yew" in book.pages[-1]


def test_binding_a_book_does_not_load_weasyprint():
    code = "import sys, rulepress.outputs.book.pdf.printing; sys.exit('weasyprint' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_laying_out_a_chapter_loads_neither_the_model_nor_pikepdf():
    code = (
        "import sys, rulepress.outputs.book.pdf.typesetting;"
        " sys.exit(bool({'rulepress.expr', 'pikepdf'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_no_heading_is_left_at_the_foot_of_a_column(tmp_path):
    pick = random.Random(2)
    sections = [f"## Head{number}x\n\nBody{number}x {prose(pick.randint(1, 2))}" for number in range(30)]
    book = book_of(tmp_path, {"chapters/1.md": "# One\n\n" + "".join(sections)}, "{size: letter}")

    last = {word.text: word for word in book.words if word.page < len(book)}
    for number in range(30):
        heading, body = last[f"Head{number}x"], last[f"Body{number}x"]
        assert heading.page == body.page
        assert 0 < body.top - heading.bottom < 25


def test_a_running_head_gives_only_the_start_of_a_very_long_title(tmp_path):
    title = "Ropes & knots, " * 12 + "finally"
    book = book_of(tmp_path, {"chapters/1.md": f"# {title}\n\n{prose(60)}"}, "{size: a5}")
    heads = [word for word in book.words if word.text.endswith("…")]
    assert heads
    assert {word.page for word in heads}.isdisjoint(w.page for w in book.words if w.text.lower() == "finally")
