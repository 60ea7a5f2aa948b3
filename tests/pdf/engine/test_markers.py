"""A stylesheet's own list markers, read back from the PDF."""

import pytest

from support.pdfs import Pdf
from support.printables import printed

LIST = "<ol><li>Oar<li>Sail</ol>"


@pytest.mark.parametrize(
    ("content", "like", "text"),
    [
        ('"> "', '"> "', "Oar Sail > >"),
        ('counter(list-item, upper-roman) ". "', "upper-roman", "Oar Sail I. II."),
        ("none", "none", "Oar Sail"),
    ],
)
def test_a_markers_content_stands_where_a_list_style_would(tmp_path, content, like, text):
    chosen = Pdf(printed(tmp_path, LIST, f"li::marker {{ content: {content} }}").data)
    assert chosen.text == text
    assert chosen.words == Pdf(printed(tmp_path, LIST, f"li {{ list-style-type: {like} }}").data).words
