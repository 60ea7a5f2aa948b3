"""A chapter that comes from the cache is the one that would have been rendered, whatever else was edited."""

from concurrent.futures import Executor
from io import BytesIO

import pytest
from PIL import Image

import rulepress
from rulepress.game.game import Game
from rulepress.outputs.book.html import render_book, segments
from rulepress.outputs.book.html.render_cache import RenderCache
from rulepress.pipeline.cache.calls import CachingPool
from rulepress.pipeline.cache.store import Store
from rulepress.render.outline import divisions_of
from rulepress.render.printable import RenderOptions
from rulepress.render.renderer import Renderer
from support.builds import rebuild
from support.games import SAMPLE, copy_game, edit, write_game

RULES = """
values: {crew: 4}
terms: {Parry: A block., Feint: A trick., Lunge: A thrust.}
tables:
  sizes:
    columns: {name: Name, step: Step}
    rows: [[Skiff, 1], [Barge, 2], [Galleon, 3]]
  gear:
    columns: {name: Name, text: {type: text}}
    rows: [[Rope, "Long.\\n\\n### Care\\n\\nDry it."], [Oar, Short.]]
  winds:
    columns: {name: Name, force: Force}
    rows: ../chapters/4.md
"""
WATCHED = """
# Harbours

![](../art/flag.png){.banner}

Take {{ crew }} hands, [drop anchor](#berth), read [[#tides]] and use [[Knots]]. A **Parry** stops a Feint.

## Mooring

::: table sizes
:::

::: entries gear
:::

::: table winds
:::

::: glossary
:::
"""


def picture(width):
    output = BytesIO()
    Image.new("RGB", (width, 100)).save(output, "PNG")
    return output.getvalue()


@pytest.fixture
def game(tmp_path):
    files = {
        "rules/core.yaml": RULES,
        "chapters/1.md": "# Sailing\n\nCast off.\n\n## Berth\n\n## Ebb {#tides}\n\n## Knots\n\nTie one.\n",
        "chapters/2.md": WATCHED,
        "chapters/4.md": "# Winds\n\n| Name | Force |\n|---|---|\n| Gale | 8 |\n",
        "art/flag.png": picture(400),
    }
    return write_game(tmp_path / "game", files)


@pytest.fixture
def cached(tmp_path):
    def render(folder, **options):
        pool = CachingPool(Executor(), Store(tmp_path, "tools"), lambda: None)
        plan = render_book(rulepress.load(folder), RenderOptions(**options), reuse=pool.reuse)
        pool.approve()
        return plan

    return render


@pytest.fixture
def rendered(monkeypatch):
    """The slug of each chapter that is rendered."""
    slugs, render = [], segments._Book.chapter
    monkeypatch.setattr(
        segments._Book, "chapter", lambda book, each: slugs.append(each.chapter.slug) or render(book, each)
    )
    return slugs


def watched(plan):
    [text] = (each for each in plan.segments if "drop anchor" in each.html)
    return text, [each for each in plan.entries if "harbours" in str(each) or "sizes--" in str(each)]


def adding(text):
    return lambda game: edit(game / "chapters/1.md", "Cast off.", f"Cast off.\n\n{text}")


def changing(name, old, new):
    return lambda game: edit(game / name, old, new)


def writing(name, content):
    return lambda game: write_game(game, {name: content})


EDITS_ELSEWHERE = {
    "a value": changing("rules/core.yaml", "crew: 4", "crew: 5"),
    "a setting": writing("game.yaml", "format: 1\ntitle: Test\nlanguage: de\n"),
    "a picture's shape": writing("art/flag.png", picture(250)),
    "a new stylesheet": writing("styles/own.css", "p { color: red }"),
    "its number": writing("chapters/0.md", "# Foreword\n\nRead on.\n"),
    "the kind of an earlier chapter": changing("chapters/1.md", "# Sailing", "# Sailing {.front}"),
    "the title that a mention prints": changing("chapters/1.md", "## Ebb", "## Flood"),
    "the anchor that a mention leads to": changing("chapters/1.md", "## Knots", "## Knots {#bends}"),
    "a link's target goes": changing("chapters/1.md", "## Berth", "Berth."),
    "its heading's anchor is taken": adding("## Mooring"),
    "an anchor is taken by text that is not printed": adding("::: if false\n## Care\n:::"),
    "a table is printed earlier": adding("::: table sizes\n:::"),
    "some rows are printed earlier": adding("::: entries gear where name == 'Oar'\n:::"),
    "the steps of a scale become nouns": adding("Board a skiff, the barge or a galleon."),
    "a term is explained elsewhere": adding("A **Parry** is a Parry, and each Parry is quick."),
    "a term in its glossary comes to be explained": adding("A **Lunge** is long."),
    "a term is used more elsewhere": adding("A Feint, a Feint and another Feint."),
    "the glossary moves": adding("::: glossary\n:::"),
    "a chapter that holds a table's rows": changing("chapters/4.md", "| 8 |", "| 9 |"),
}


@pytest.mark.parametrize("change", EDITS_ELSEWHERE)
def test_a_chapter_follows_an_edit_elsewhere(game, cached, change):
    before = cached(game)
    EDITS_ELSEWHERE[change](game)
    fresh = render_book(rulepress.load(game), RenderOptions())
    assert watched(fresh) != watched(before)
    assert cached(game) == fresh


@pytest.mark.parametrize(
    "change",
    [
        adding("Mind [[Oar]]."),
        changing("chapters/1.md", "## Berth", '## Berth {index="Docks"}'),
        changing("rules/core.yaml", "A block.", "{meaning: A block., also: Guard}"),
    ],
)
def test_the_index_follows_an_edit(game, cached, change):
    before = cached(game)
    change(game)
    fresh = render_book(rulepress.load(game), RenderOptions())
    assert fresh.entries != before.entries
    assert cached(game) == fresh


def test_a_chapter_follows_the_options(game, cached):
    before = cached(game)
    assert watched(cached(game, tagged=True)) != watched(before)


def test_new_paragraphs_leave_the_other_chapters_unrendered(game, cached, rendered):
    cached(game)
    adding("Row.\n\nRow, and mind [[Rope]].")(game)
    rendered.clear()
    plan = cached(game)
    # The rules are read from the second.
    assert sorted(rendered) == ["sailing", "winds"]
    assert plan == render_book(rulepress.load(game), RenderOptions())


def test_only_a_build_without_errors_keeps_its_chapters(game, tmp_path, rendered):
    def renders_the_watched(old, new):
        edit(game / "chapters/1.md", old, new)
        rendered.clear()
        rebuild(game, tmp_path / "out", only=["book"])
        return "harbours" in rendered

    steps = [("Cast off.", "[1]{= 2}"), ("[1]", "[2]"), ("[2]", "[two]")]
    assert [renders_the_watched(*step) for step in steps] == [True, True, False]


def test_a_chapter_learns_nothing_of_the_others_but_what_its_key_holds(tmp_path, monkeypatch):
    game, options = rulepress.load(copy_game(SAMPLE, tmp_path)), RenderOptions()
    divisions = divisions_of(game, Renderer(game, options, segments.BOOK))
    RenderCache(game, options, lambda inputs, render: render())
    book = segments._Book(game, options, segments.geometry_of(game.settings.page), Renderer)
    for name in ("chapters", "reference"):
        unread = property(lambda _, name=name: pytest.fail(f"game.{name} was read"))
        monkeypatch.setattr(Game, name, unread, raising=False)
    assert all(book.chapter(each).text.html for each in divisions)
