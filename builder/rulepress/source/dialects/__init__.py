"""The dialects in which a plain manuscript may be written, and the choice of one for each file.

A dialect is a module here with a function `read(draft, manuscript)`, which gives a `Page` of the common nodes. It is
imported only when a file needs it. Most rewrite the text as our own Markdown, with `rewriting.substituted`, which keeps
each character's place in the original file.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from rulepress.findings import RulepressError, did_you_mean
from rulepress.source.dialects.pages import Draft, Manuscript, Page
from rulepress.source.dialects.rewriting import CODE
from rulepress.source.folder import GameFolder
from rulepress.unchanging import unchanging


@unchanging()
class Dialect:
    """`signs` matches, outside code, what only its tool writes. `marker` is a folder that its tool keeps."""

    name: str
    signs: str
    marker: str | None = None

    def read(self, draft: Draft, manuscript: Manuscript) -> Page:
        page: Page = import_module(f"{__name__}.{self.name.replace('-', '_')}").read(draft, manuscript)
        return page

    def is_shown_by(self, text: str) -> bool:
        if not re.search(self.signs, text, re.MULTILINE):
            return False
        found = re.finditer(f"(?P<sign>{self.signs})|{CODE}", text, re.MULTILINE)
        return any(match["sign"] for match in found)


MARKDOWN = Dialect("markdown", r"\{%|\{::?[ .#a-z]|\{\{[<%]|^!!! ")
# Where a file has the signs of several, the first wins.
DIALECTS = (
    Dialect(
        "homebrewery",
        r"^\\(?:page|column)[ \t]*$|^```metadata[ \t]*$|^\{\{[\w,:;#%.-]+[ \t]*$(?!\n[ \t]*\||\n\}\})"
        r"|^\{\{(?:pageNumber[, ]|footnote \w|(?:front|inside|part|back)Cover\}\})"
        # A header of two rows, with a cell that spans, and the width of a column.
        r"|(?<!\|\n)(?<!\| \n)^\|.*\|\|[ ]*\n\|(?=.*\w).*+\n\|[ ]?(?::-|--)[-:| ]+$"
        r"|^\|[-:| ]*-[0-9]+%-[-:|0-9% ]*$",
    ),
    Dialect(
        "gmbinder",
        # LaTeX too has `\columnbreak`, but only inside an environment.
        r"^\\page[bB]reak[nN]um[ \t]*$|^\\columnbreak[ \t]*$(?![\s\S]{0,9999}?\\end\{)"
        r"|^<img src=.https://(?:www\.)?gmbinder\.com/",
    ),
    # GM Binder took this over from the Homebrewery.
    Dialect("homebrewery", r"^<div class=.(?:pageNumber|classTable|descriptive)\b"),
    Dialect(
        "obsidian",
        r"!\[\[[^\[\]\n]{1,300}\]\]|\[\[[^\[\]\n]{0,300}#\^|^\^[A-Za-z0-9-]+[ \t]*$|^```(?:statblock|dataview|ad-)"
        r"|`dice: |^>[ ]?\[![\w-]+\][+-]",
        marker=".obsidian",
    ),
    Dialect(
        "google-docs",
        r"^\[image[0-9]+\]: <data:image/|\t[0-9]+\**\]\(#|[0-9] \\[+=] |\]\(#heading=h\."
        r"|^#.*\{#[\w-]*+[&,:?!'’(/][^\s{}]*+\}[ \t]*$",
    ),
    MARKDOWN,
)


def dialect_called(name: str) -> Dialect:
    known = {each.name: each for each in DIALECTS}
    if name.lower() not in known:
        advice = did_you_mean(name, known) or f"choose from {', '.join(known)}"
        raise RulepressError(f'there is no dialect called "{name}": {advice}')
    return known[name.lower()]


def choose_dialects(drafts: Sequence[Draft], folder: GameFolder) -> dict[Path, Dialect]:
    """Each file's dialect: by its own signs, or else the commonest that the others in its folder show."""
    shown = {draft.file: _shown(draft, folder) for draft in drafts}
    votes: defaultdict[Path, Counter[Dialect]] = defaultdict(Counter)
    for file, dialect in shown.items():
        if dialect:
            votes[file.parent][dialect] += 1
    commonest = {place: counted.most_common(1)[0][0] for place, counted in votes.items()}
    # A vault is a whole tree, so its folders that show no sign belong to it too.
    kinds = set(commonest.values())
    rest = next((each for each in kinds if each.marker and len(kinds) == 1), MARKDOWN)
    return {file: dialect or commonest.get(file.parent, rest) for file, dialect in shown.items()}


def _shown(draft: Draft, folder: GameFolder) -> Dialect | None:
    above = [place for place in draft.file.parents if place.is_relative_to(folder.path)]
    for dialect in DIALECTS:
        is_marked = dialect.marker and any(folder.named(dialect.marker, home=place) for place in above)
        if is_marked or dialect.is_shown_by(draft.source.text):
            return dialect
    return None
