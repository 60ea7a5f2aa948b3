"""Finds a game and reads all of it."""

import os
from dataclasses import replace
from functools import partial
from pathlib import Path

from rulepress.expr.limits import shared_budget
from rulepress.files import MANUSCRIPT_SUFFIXES, MARKDOWN_SUFFIXES, WORD_SUFFIX, display_name, recording
from rulepress.findings import Location, RulepressError
from rulepress.game.game import Game
from rulepress.game.rules.expansion import Expander
from rulepress.game.rules.rules import Rules
from rulepress.game.settings.settings import Settings
from rulepress.game.text.prose import Prose
from rulepress.game.text.wording import plain_text, title_from
from rulepress.source.appendices import place_glossary, read_errata, with_terms
from rulepress.source.bases import Chain
from rulepress.source.chapters import (
    ChapterReader,
    read_markdown,
    read_unless_draft,
    report_other_formats,
    without_drafts,
)
from rulepress.source.dialects import Dialect, dialect_called
from rulepress.source.discovery import GAME_FILES, find_game, game_around
from rulepress.source.editions import cut_edition
from rulepress.source.folder import GameFolder
from rulepress.source.markdown import MarkdownReader
from rulepress.source.settings import UnreadGameError, read_settings
from rulepress.source.yaml.tree import Scalar


def load(
    path: str | os.PathLike[str],
    root: str | os.PathLike[str] | None = None,
    edition: str | None = None,
    dialect: str | None = None,
) -> Game:
    """Reads a game folder, a bundled game by its name, or plain Markdown (a file, or a folder of them).

    Faults in the game are kept for `check` to report. Only an unknown game, edition or dialect raises RulepressError.
    `root` is a folder that holds both the game and a base that lies outside it. `dialect` is for plain Markdown only.
    """
    with recording(set()) as reads:
        game = _load(path, root, edition, dialect)
    return replace(game, reads=frozenset(reads))


def _load(
    path: str | os.PathLike[str],
    root: str | os.PathLike[str] | None,
    edition: str | None,
    dialect: str | None,
) -> Game:
    chosen = None if dialect is None else dialect_called(dialect)
    place = find_game(path)
    folder = GameFolder(place if place.is_dir() else place.parent)
    settings_file = folder.named(*GAME_FILES) if place.is_dir() else None
    if not settings_file:
        if edition is not None:
            raise RulepressError(f"{place.name} has no editions, since it has no game.yaml")
        return _load_markdown(place, folder, chosen)
    return _load_game(settings_file, folder, Chain.starting_at(folder.path, root), edition)


def _load_base(name: Scalar, folder: GameFolder, chain: Chain) -> Game:
    """The base as a game in its own right, with no amendment. Raises UnreadGameError, with a finding."""
    longer = chain.extended(name, folder)
    if longer is None:
        raise UnreadGameError
    home = GameFolder(longer.folders[-1])
    base = _load_game(home.named(*GAME_FILES) or home.path, home, longer)
    if base.unread:
        folder.findings += base.findings
        raise UnreadGameError
    # Its theme is used as it was read. Its rules are read again, and show their own faults then.
    folder.findings += [each for each in base.findings if each.location.file == base.settings.location.file]
    folder.bases = base.folders
    return base


@shared_budget()
def _load_game(settings_file: Path, folder: GameFolder, chain: Chain, edition: str | None = None) -> Game:
    markdown = MarkdownReader(folder)
    try:
        with recording(set()) as rule_reads:
            settings, listed, base, editions = read_settings(
                settings_file, markdown, lambda name: _load_base(name, folder, chain), edition
            )
    except UnreadGameError:
        empty = _without_rules(
            folder.path.name, Location(settings_file), ChapterReader(markdown), plain=False
        )
        return replace(empty, unread=True)
    book = ChapterReader(markdown)
    pages = markdown.read_meanwhile(
        partial(_read_pages, listed, editions.chapters if edition is None else None)
    )
    from rulepress.source.rules import RulesReader  # Slow to import, so the chapters are begun first.

    reader = RulesReader(markdown, settings.language, edition)
    with recording(rule_reads):
        rules, decks = reader.read(base.rules if base else None)
    expander = Expander(rules, markdown.anchor)
    for file, prose, title in pages():
        book.divide(file, expander.expand(prose, rules), title, file.stem)
    if errata := folder.named("errata.yaml", "errata.yml"):
        read_errata(errata, book, settings.labels)
    glossary = reader.glossary(rules)
    printed = reader.printed_terms(glossary)
    place_glossary(printed, book, settings.labels)
    reference_file = folder.named("reference.md")
    reference = expander.expand(read_markdown(reference_file, markdown)[0], rules) if reference_file else ()
    game = Game(
        name=display_name(folder.path.name),
        folder=folder.path,
        base=base,
        settings=settings,
        rules=rules,
        decks=decks,
        base_decks=reader.base_decks,
        chapters=tuple(book.chapters),
        reference=with_terms(reference, printed),
        glossary=glossary,
        captions=tuple(reader.captions),
        findings=tuple(folder.findings),
        suppressions=tuple(dict.fromkeys(folder.suppressions)),
        oversize_files=frozenset(folder.oversize),
        rule_reads=frozenset(rule_reads),
        anchors=markdown.anchors,
    )
    if edition is None:
        return game
    full = _load_game(settings_file, GameFolder(folder.path), chain)
    return cut_edition(game, full, edition, editions.omit, folder)


def _read_pages(
    listed: list[Scalar] | None, in_editions: tuple[Scalar, ...] | None, markdown: MarkdownReader
) -> list[tuple[Path, Prose, str | None]]:
    """Each chapter's file, prose and title. `in_editions` is None for an edition, which may leave any out."""
    folder = markdown.folder
    files = _chapter_files(listed, folder)
    if listed is not None and in_editions is not None:
        _report_unlisted(files, in_editions, folder)
    report_other_formats(folder.named("chapters"), files, folder, plain=False)
    read = read_unless_draft if listed is None else read_markdown
    return [(file, *page) for file in files if (page := read(file, markdown))]


def _chapter_files(listed: list[Scalar] | None, folder: GameFolder) -> list[Path]:
    if listed is None:
        return folder.files(folder.named("chapters"), MARKDOWN_SUFFIXES)
    files: list[Path] = []
    for name in listed:
        file = _chapter_called(name, folder)
        if file in files:
            folder.report("duplicate-name", f"{name} is listed twice", name.location, "remove one of the two")
        elif file := file or folder.find(name, name.location):
            files.append(file)
    return files


def _chapter_called(name: Scalar, folder: GameFolder) -> Path | None:
    places = (folder.named("chapters") or folder.path, folder.path)
    return folder.look_for(name, *places) or folder.look_for(f"{name}.md", *places)


def _report_unlisted(files: list[Path], in_editions: tuple[Scalar, ...], folder: GameFolder) -> None:
    listed = {*files, *(_chapter_called(name, folder) for name in in_editions)}
    for file in _chapter_files(None, folder):
        if file not in listed and folder.admits(file):
            message = f"game.yaml does not list {file.name}, so it is neither checked nor printed"
            folder.report(
                "unlisted-chapter", message, Location(file), "add it to `chapters`, or move it", "warning"
            )


def _load_markdown(place: Path, folder: GameFolder, dialect: Dialect | None) -> Game:
    from rulepress.source.manuscript import read_manuscript  # Slow to import.

    files = _manuscript_files(place, folder) if place.is_dir() else [place]
    if not files or files[0].suffix.lower() not in MANUSCRIPT_SUFFIXES:
        raise RulepressError(f"{place} is not a game: {_way_to_a_game(place)}")
    report_other_formats(place if place.is_dir() else None, files, folder, plain=True)
    if place.is_dir() and not (files := without_drafts(files, folder)):
        raise RulepressError(f"every page in {place} is marked as a draft: unmark one, or give its own path")
    book = ChapterReader(MarkdownReader(folder, plain=True))
    settings, dialects = read_manuscript(files, book, dialect)
    game = _without_rules(place.name if place.is_dir() else place.stem, Location(files[0]), book, plain=True)
    return replace(game, settings=settings, rules=Rules(language=settings.language), dialects=dialects)


def _manuscript_files(place: Path, folder: GameFolder) -> list[Path]:
    """A Word file beside Markdown of the same name is taken for its original, or for a copy."""
    files = folder.files(place, MANUSCRIPT_SUFFIXES)
    typed = {file.with_suffix("") for file in files if file.suffix.lower() != WORD_SUFFIX}
    return [file for file in files if file.suffix.lower() != WORD_SUFFIX or file.with_suffix("") not in typed]


def _way_to_a_game(place: Path) -> str:
    if place.suffix.lower() in (".doc", ".docm", ".odt", ".rtf"):
        return "open it in your word processor, and save it as a .docx file"
    if around := game_around(place):
        return f"give the folder of the game that it is in, {around}"
    return "give a folder that has a game.yaml, or Markdown or Word files"


def _without_rules(name: str, location: Location, book: ChapterReader, plain: bool) -> Game:
    only = book.chapters[0] if len(book.chapters) == 1 else None
    return Game(
        name=display_name(name),
        folder=book.markdown.folder.path,
        settings=Settings(
            title=plain_text(only.heading.children) if only else title_from(name), location=location
        ),
        rules=Rules(),
        decks={},
        chapters=tuple(book.chapters),
        findings=tuple(book.markdown.folder.findings),
        suppressions=tuple(dict.fromkeys(book.markdown.folder.suppressions)),
        oversize_files=frozenset(book.markdown.folder.oversize),
        plain=plain,
    )
