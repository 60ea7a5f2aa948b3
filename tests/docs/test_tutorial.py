"""The tutorial, followed from its own text."""

from support.instructions import follow
from support.manual import DOCS, examples
from support.pdfs import Pdf


def test_the_tutorial_ends_in_a_printed_game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for example in examples(DOCS / "tutorial.md"):
        follow(example)
    output = tmp_path / "goat-parade" / "output" / "goat-parade"
    assert "42%" in Pdf(output / "home" / "booklet.pdf").text
    assert Pdf(output / "cards.pdf").text.count("Turnip") == 3
