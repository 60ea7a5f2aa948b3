"""The short cut for simple paragraphs is held to what markdown-it makes of the same text."""

import dataclasses
import pickle
import random

import pytest

from rulepress.findings import Location
from rulepress.snippet import Snippet
from rulepress.source.folder import GameFolder
from rulepress.source.markdown import MarkdownReader, document
from rulepress.source.markdown.limits import MAX_MARKDOWN_DEPTH

SIMPLE = [
    *("*b*", "**c d**", "**Name.**", "*2*", "*e\nf*", "[3]{= a}", '[x y]{ = "}" }', "[a\nb]{=\nq}", "[l](#an-1)"),
    *("[a) b](#x)", "[[Name]]", "[[a|*b*]]", "[[t:n]]", "{{ a }}", "{{a|percent}}", "{{a|nothing}}"),
]  # fmt: skip
AROUND = [
    *("a", "word", "é", "2", "d6", " ", " ", " ", "\n", " \n", "\n ", "\t", "\u00a0", "\u2003", "😀", "\n> ", "\n- "),
    *".,!()“”—-%^#>}|:=*[]{_`\\&$\"'<~", "**", "{.c}", "[^1]", "\n\n[l]: x\n\n",
]  # fmt: skip


def described(value):
    """Nodes as plain data, with the place of each character."""
    if isinstance(value, Snippet):
        return value.text, [value.locate(at, len(value.text)) for at in range(len(value.text) + 1)]
    if dataclasses.is_dataclass(value):
        return type(value), [described(getattr(value, each.name)) for each in dataclasses.fields(value)]
    return [described(each) for each in value] if isinstance(value, tuple) else value


@pytest.fixture
def both_ways(tmp_path, monkeypatch):
    """Reads a text with the short cut and without, and says whether the short cut took any of it."""
    short_cut = document.simple_inlines

    def read(text, way):
        monkeypatch.setattr(document, "simple_inlines", way)
        folder = GameFolder(tmp_path)
        prose = MarkdownReader(folder).blocks(Snippet.at(text, Location(tmp_path / "a.md")))
        return described(prose), folder.findings

    def compare(text):
        taken = []
        quick = read(text, lambda *given: taken.append(short_cut(*given)) or taken[-1])
        assert quick == read(text, lambda *_: None), text
        return any(taken)

    return compare


@pytest.mark.parametrize("markup", SIMPLE)
def test_simple_markup_takes_the_short_cut(both_ways, markup):
    assert both_ways(f"Before it, {markup} and\nafter it.")


def test_any_text_is_read_alike_either_way(both_ways):
    chance = random.Random(5)
    texts = ["".join(chance.choices(SIMPLE + AROUND, k=chance.randint(1, 6))) for _ in range(3000)]
    assert 500 < sum(map(both_ways, texts)) < 2500


@pytest.mark.parametrize("depth", range(MAX_MARKDOWN_DEPTH - 3, MAX_MARKDOWN_DEPTH + 1))
def test_the_limit_on_nesting_is_the_same(both_ways, depth):
    assert both_ways(f"{'>' * depth} *a* [[b|*c*]]") is (depth < MAX_MARKDOWN_DEPTH - 1)


def test_a_stretch_that_is_wrapped_is_marked_to_the_end_of_its_line(tmp_path):
    source = Snippet.at("_a_ one \\* two\nthree", Location(tmp_path / "a.md"))
    [paragraph] = MarkdownReader(GameFolder(tmp_path)).blocks(source)
    words = paragraph.children[1].snippet
    assert (words.text, words.location.length) == (" one * two\nthree", len(" one * two"))


@pytest.mark.parametrize("kind", [Location, Snippet])
def test_every_field_is_kept_in_the_cache(kind):
    value = kind(*(each.name for each in dataclasses.fields(kind)))
    assert pickle.loads(pickle.dumps(value)) == value
