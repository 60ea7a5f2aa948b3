"""A process that loads a game again must see what a new process would."""

import random
import shutil
from dataclasses import fields, is_dataclass

import pytest

import rulepress
from rulepress.game.text.prose import Heading, Image, walk
from rulepress.pipeline.cache.store import Store
from rulepress.source import markdown as reader
from rulepress.source import memo
from rulepress.source.yaml import reader as yaml_files
from support.games import SAMPLE, copy_game, edit, places, write_files, write_game

PIECES = (
    "## Tolls",
    "## Tolls {#tolls}",
    "## Weather {#tolls-1}",
    '<div id="tolls">A gate.</div>',
    "![A map](art/map.svg)",
    '<img src="map.svg" alt="A map">',
    "See [the tolls](#tolls-1) and [[Tolls]].",
    "It costs [3]{= toll}, or {{ toll * 2 }} at night.",
    "A note.[^a]\n\n[^a]: Its text.",
    "::: note\nNever closed.",
    "---\ntitle: Front\n---",
    "",
)


def spelt_out(thing):
    """Nodes are equal only to themselves, so compare what they hold."""
    if is_dataclass(thing):
        return type(thing), [spelt_out(getattr(thing, field.name)) for field in fields(thing)]
    return [spelt_out(each) for each in thing] if isinstance(thing, tuple) else thing


def seen(folder):
    game = rulepress.load(folder)
    return spelt_out((game.chapters, game.reference)), game.findings, rulepress.check(game)


def seen_afresh(folder):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(yaml_files, "_TREES", memo.FileMemo("yaml"))
        patch.setattr(reader, "_READINGS", memo.FileMemo("markdown"))
        return seen(folder)


def change(folder, dice):
    def toggle(name, text):
        if (folder / name).exists():
            (folder / name).unlink()
        else:
            write_files(folder, {name: text})

    chapter = f"chapters/{dice.randint(1, 4)}.md"
    match dice.randrange(8):
        case 0:
            toggle(dice.choice(["art/map.svg", "chapters/art/map.svg", "chapters/map.svg"]), "<svg/>")
        case 1:
            value = dice.choice(["3", "4", "3\n  toll: 5", "[", "3\n\n  other: toll + 1"])
            write_files(folder, {"rules/tolls.yaml": f"values:\n  toll: {value}\n"})
        case 2:
            toggle(chapter, "# Tolls\n")
        case 3:
            toggle("game.yaml", "format: 1\ntitle: Test\n")
        case _:
            write_files(folder, {chapter: "\n\n".join(dice.choices(PIECES, k=3)) + "\n"})


@pytest.mark.parametrize("seed", range(4))
def test_loading_after_random_edits_equals_loading_afresh(tmp_path, seed):
    dice = random.Random(seed)
    write_game(tmp_path, {"chapters/5.md": "# Last\n\n## Tolls\n\n![A map](art/map.svg)\n"})
    for _ in range(60):
        change(tmp_path, dice)
        assert seen(tmp_path) == seen_afresh(tmp_path)


@pytest.mark.parametrize("seed", range(2))
def test_what_an_earlier_process_stored_equals_loading_afresh(tmp_path, seed):
    dice, store = random.Random(seed), Store(tmp_path, "tools")
    folder = write_game(tmp_path / "game", {"chapters/5.md": "# Last\n\n## Tolls\n\n![A map](art/map.svg)\n"})
    for _ in range(40):
        change(folder, dice)
        with memo.memos_stored_in(store):
            stored = seen_afresh(folder)
        assert stored == seen_afresh(folder)


def test_the_deepest_files_are_stored_and_not_parsed_again(tmp_path, monkeypatch):
    deep = {"chapters/9.md": f"# Deep\n\n{'> ' * 38}Down.\n", "rules/deep.yaml": f"a: {'[' * 38}{']' * 38}"}
    folder = write_files(copy_game(SAMPLE, tmp_path), deep)
    with memo.memos_stored_in(Store(tmp_path, "tools")):
        first = seen_afresh(folder)
        monkeypatch.setattr(yaml_files, "parse_yaml", lambda *_: pytest.fail("no YAML has changed"))
        # Cells and labels are read each time.
        read = reader.Document.read
        monkeypatch.setattr(
            reader.Document,
            "read",
            lambda self: pytest.fail("no chapter has") if self._source.file.suffix == ".md" else read(self),
        )
        assert seen_afresh(folder)[1:] == first[1:]


def test_only_the_edited_file_is_parsed_again(tmp_path, monkeypatch):
    folder = copy_game(SAMPLE, tmp_path)
    before = rulepress.load(folder)
    with (folder / "chapters/2-traders.md").open("a") as file:
        file.write("\nMore.\n")
    monkeypatch.setattr(yaml_files, "parse_yaml", lambda *_: pytest.fail("no YAML has changed"))
    after = rulepress.load(folder)
    assert [new.body[0] is old.body[0] for old, new in zip(before.chapters, after.chapters, strict=True)][
        :2
    ] == [
        True,
        False,
    ]
    assert rulepress.check(before) == rulepress.check(after)


def test_an_unchanged_chapter_follows_what_changed_around_it(tmp_path):
    files = {"chapters/1.md": "# One\n", "chapters/2.md": "# Two\n\n## Tolls\n\n![](art/a.svg)\n"}
    write_game(tmp_path, files | {"art/a.svg": "<svg/>"})

    def second(kind):
        return next(
            each for each in walk(rulepress.load(tmp_path).chapters[1].body) if isinstance(each, kind)
        )

    assert second(Heading).anchor == "tolls"
    edit(tmp_path / "chapters/1.md", "# One\n", "# One\n\n## Tolls\n")
    assert second(Heading).anchor == "tolls-1"
    write_files(tmp_path, {"chapters/art/a.svg": "<svg/>"})
    assert second(Image).file == tmp_path / "chapters/art/a.svg"
    shutil.rmtree(tmp_path / "art")
    shutil.rmtree(tmp_path / "chapters/art")
    assert places(tmp_path) == places(tmp_path) == [("missing-image", "chapters/2.md", 5)]


def test_the_memo_is_bounded(tmp_path, monkeypatch):
    monkeypatch.setattr(memo, "MAX_CHARACTERS", 10)
    kept = memo.FileMemo("letters")
    kept.keep(tmp_path / "a", "aaaa", "A")
    for text in ("1111", "2222", "3333"):
        kept.keep(tmp_path / "b", text, "B")
    assert [kept.recall(tmp_path / "a", "aaaa"), kept.recall(tmp_path / "b", "2222")] == ["A", None]
    kept.keep(tmp_path / "c", "cccc", "C")
    assert [kept.recall(tmp_path / "a", "aaaa"), kept.recall(tmp_path / "c", "cccc")] == [None, "C"]
    kept.keep(tmp_path / "d", "d" * 11, "D")
    assert kept.recall(tmp_path / "d", "d" * 11) is None
