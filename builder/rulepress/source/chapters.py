"""Markdown files to chapters, with their front matter, and the files that would be missing from the book."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import get_args

from rulepress.files import WORD_SUFFIX, display_name
from rulepress.findings import Location
from rulepress.game.text.numbers import read_flag
from rulepress.game.text.prose import Chapter, ChapterKind, Heading, Node, Prose, words
from rulepress.game.text.wording import slugify, title_from
from rulepress.snippet import Snippet
from rulepress.source.folder import GameFolder
from rulepress.source.markdown import MarkdownReader
from rulepress.source.markdown.limits import has_too_many_marks
from rulepress.source.markdown.resolver import unused_name


def read_markdown(file: Path, markdown: MarkdownReader) -> tuple[Prose, str | None]:
    """A file's prose, and the title in its front matter."""
    fields, source = split_front_matter(file, markdown.folder)
    return markdown.whole_file(source), fields.get("title")


def title_of_name(name: str) -> str:
    """Without the number that puts a file or folder in order."""
    return title_from(re.sub(r"^\d+[\s._-]+(?=\w)", "", display_name(name)))


class ChapterReader:
    """Gathers the chapters of a book, giving each a name of its own."""

    def __init__(self, markdown: MarkdownReader) -> None:
        self.markdown = markdown
        self.chapters: list[Chapter] = []
        # The site has pages of its own by these names.
        self._slugs = dict.fromkeys(("index", "reference", "search"), 0)

    def divide(self, file: Path, prose: Prose, title: str | None, name: str) -> None:
        """Each top heading starts a chapter. A file with none takes its title from its front matter or name."""
        if not prose:
            return
        headings = [(index, node) for index, node in enumerate(prose) if isinstance(node, Heading)]
        starts = [index for index, node in headings if node.level == 1]
        leads = (
            headings and headings[0][0] == 0 and all(n.level > headings[0][1].level for _, n in headings[1:])
        )
        if not starts and leads and not title:
            starts = [0]
        if not starts:
            self.add(self.heading(title or title_of_name(name), Location(file)), prose)
            return
        for start, end in pairwise([*starts, len(prose)]):
            heading = prose[start]
            assert isinstance(heading, Heading)
            before = prose[:start] if start == starts[0] else ()
            self.add(heading, (*before, *prose[start + 1 : end]))

    def heading(self, title: str, location: Location) -> Heading:
        slug = slugify(title) or "chapter"
        text = (words(title, location),)
        return Heading(
            location=location, children=text, level=1, slug=slug, anchor=self.markdown.anchor(slug)
        )

    def add(self, heading: Heading, body: Prose, kind: ChapterKind = "chapter") -> None:
        wanted = re.sub(r"[^a-z0-9]+", "-", _ascii(heading.slug).lower()).strip("-")[:60] or "chapter"
        slug = unused_name(wanted, self._slugs)
        self.chapters.append(
            Chapter(
                slug=slug,
                file=heading.location.file,
                heading=replace(heading, level=1),
                body=_from_level_two(body),
                kind=next((each for each in get_args(ChapterKind) if each in heading.classes), kind),
            )
        )


def _ascii(text: str) -> str:
    return unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode("ascii")


def _from_level_two(body: Prose) -> Prose:
    """A chapter whose sections start at `###` still needs them in the contents."""
    shift = min((node.level for node in body if isinstance(node, Heading)), default=2) - 2

    def shifted(node: Node) -> Node:
        return replace(node, level=node.level - shift) if isinstance(node, Heading) else node

    return tuple(map(shifted, body)) if shift else body


_DOCUMENTS = (".doc", ".docm", ".docx", ".fodt", ".gdoc", ".odt", ".pages", ".rtf", ".wpd")
_MARKUP = (".adoc", ".asciidoc", ".org", ".rst", ".tex", ".text", ".textile", ".txt", ".typ", ".wiki")
_MARKDOWN_BY_OTHER_NAMES = (".mdown", ".mdx", ".mkd", ".qmd", ".rmd")
_WEB_PAGES = (".htm", ".html", ".xhtml")
_PUBLISHED = (".epub", ".pdf")
_SITE_FILES = re.compile(
    r"(?i:licen[cs]e|copying|notice|ofl|requirements|robots|humans|cmakelists|404|index\.html?$)(?![a-z])"
)
# The value of each key that holds a page back, in Hugo, Jekyll and Obsidian.
_MARKS = {"draft": True, "published": False, "publish": False, "dg-publish": False}


def without_drafts(files: Sequence[Path], folder: GameFolder) -> list[Path]:
    """The files that are not marked as drafts. Each that is left out gets a finding."""

    def fields(file: Path) -> dict[str, str]:
        # A folder of its own, since the file's faults are reported when its text is read.
        return (
            {} if file.suffix.lower() == WORD_SUFFIX else split_front_matter(file, GameFolder(folder.path))[0]
        )

    return [file for file in files if not _is_draft(file, fields(file), folder)]


def read_unless_draft(file: Path, markdown: MarkdownReader) -> tuple[Prose, str | None] | None:
    """As `read_markdown`. A draft gives None and a finding, and its faults are not reported."""
    fields, source = split_front_matter(file, trial := GameFolder(*markdown.folder.paths))
    if _is_draft(file, fields, markdown.folder):
        return None
    markdown.folder.take_over(trial)
    return markdown.whole_file(source), fields.get("title")


def _is_draft(file: Path, fields: Mapping[str, str], folder: GameFolder) -> bool:
    """True comes with a finding."""
    marks = (
        f"marked `{key}: {value}`"
        for key, value in fields.items()
        if key.lower() in _MARKS and read_flag(value) is _MARKS[key.lower()]
    )
    if mark := "in _drafts" if folder.path / "_drafts" in file.parents else next(marks, None):
        message = f"{file.name} is {mark}, so it is neither checked nor printed"
        hint = "remove the mark when the page is ready; to check it now, give the file's own path"
        folder.report("unread-chapter", message, Location(file), hint, "warning")
    return bool(mark)


def report_other_formats(home: Path | None, read: Sequence[Path], folder: GameFolder, plain: bool) -> None:
    """Warns of chapters that are not Markdown. One beside Markdown of the same name is taken for its original."""
    converted, places = {file.with_suffix("") for file in read}, {file.parent for file in read}
    suffixes = (*_DOCUMENTS, *_MARKUP, *_MARKDOWN_BY_OTHER_NAMES, *_WEB_PAGES, *(() if plain else _PUBLISHED))
    # A folder of its own, since the faults of the walk were reported when the Markdown was listed.
    for file in GameFolder(folder.path).files(home, suffixes):
        is_stray_page = file.suffix.lower() in _WEB_PAGES and file.parent not in places
        if file.with_suffix("") in converted or (plain and (is_stray_page or _SITE_FILES.match(file.name))):
            continue
        message = f"{file.name} is not a Markdown (.md) file, so it is neither checked nor printed"
        hint = f"save it as {file.stem}.md; if it is no part of the book, move it out of this folder"
        folder.report("unread-chapter", message, Location(file), hint, "warning")


_FRONT_MATTER = re.compile(
    r"""\n*(?:---|\+\+\+)[ \t]*\n
    (?=---|(?:\#[^\n]*\n)*[\w-]+(?::|[ ]=)|\n+(?:title|layout|draft|publish(?:ed)?):)
    (.*?)^(?:---|\.\.\.|\+\+\+)[ \t]*$\n?""",
    re.DOTALL | re.MULTILINE | re.VERBOSE,
)
_FIELD = re.compile(r"^([\w-]+)[ \t]*[:=](.*(?:\n[ \t]+.*)*)", re.MULTILINE)
_VALUE = re.compile(r"""(["'])(.*)\1(?: #.*)?|(?:[>|][-+]? )?(.*?)(?: #.*)?""")


def split_front_matter(file: Path, folder: GameFolder) -> tuple[dict[str, str], Snippet]:
    """The fields, and the Markdown that follows them."""
    text, start = folder.read(file) or "", Location(file)
    source = Snippet.at("" if has_too_many_marks(text, start, folder) else text, start)
    front = _FRONT_MATTER.match(source.text)
    return (fields_of(front[1]), source.slice(front.end())) if front else ({}, source)


def fields_of(text: str) -> dict[str, str]:
    """Read leniently, as text: these are another program's settings, so their faults are not reported."""
    values = {key: _VALUE.fullmatch(" ".join(value.split())) for key, value in _FIELD.findall(text)}
    return {key: found for key, value in values.items() if value and (found := _unquoted(value))}


def _unquoted(value: re.Match[str]) -> str:
    return value[2].replace("''" if value[1] == "'" else '\\"', value[1]) if value[1] else value[3]
