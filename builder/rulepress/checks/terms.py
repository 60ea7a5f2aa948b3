"""No text uses a variant in place of a term, and each `::: glossary` has terms to print."""

from collections.abc import Iterator
from dataclasses import replace

from rulepress.checks.diagnostics import Diagnostics
from rulepress.checks.passages import passages, scoped_nodes
from rulepress.checks.runs import Run, runs
from rulepress.expr import Formula, Scope, Value
from rulepress.findings import Finding, Location
from rulepress.game.game import Game
from rulepress.game.rules.sheets import Shape
from rulepress.game.text.prose import (
    Box,
    Claim,
    Code,
    Computed,
    Element,
    GlossaryBlock,
    Image,
    Node,
    Prose,
    RowsBlock,
    Words,
    words,
)
from rulepress.game.text.terms import TermUse
from rulepress.game.text.wording import normalize_name
from rulepress.snippet import Snippet


def check(game: Game, diagnostics: Diagnostics) -> None:
    diagnostics.add(*_empty_glossaries(game))
    if any(term.avoid for term in game.glossary.terms):
        diagnostics.add(*_drift_in_prose(game), *_drift_in_captions(game))


def _empty_glossaries(game: Game) -> Iterator[Finding]:
    for node, _ in scoped_nodes(game):
        if isinstance(node, GlossaryBlock) and not node.entries:
            if game.glossary.terms:
                message = "`::: glossary` may stand once in the chapters, and once in the reference"
                yield Finding("bad-markup", message, node.location, hint="remove this one")
            elif not any(each.code in ("yaml-syntax", "unreadable-file") for each in game.findings):
                hint = "define some under `terms:` in a rules file, or remove the block"
                yield Finding("bad-markup", "there are no terms for this glossary", node.location, hint=hint)


def _drift_in_prose(game: Game) -> Iterator[Finding]:
    found = [
        (run, use)
        for prose, scope in _texts(game)
        for run in runs(_flowing(prose), scope)
        for use in game.glossary.drifts(run.text)
        if not any(isinstance(node, Code) for node in _nodes(run, use))
    ]
    typed = {normalize_name(run.text) for run, use in found if not _is_computed(run, use)}
    for run, use in found:
        piece = run.piece_at(use.start)
        # A `{{ }}` that prints a cell is mended at the cell.
        if _is_computed(run, use) and normalize_name(piece.text) in typed:
            continue
        location = piece.node.location
        if isinstance(piece.node, Words):
            end = min(use.end - piece.start, len(piece.text))
            location = piece.node.snippet.locate(use.start - piece.start, end)
        yield _drift(use, run.text, location)


def _drift_in_captions(game: Game) -> Iterator[Finding]:
    for caption in (*game.captions, *_character_names(game)):
        for use in game.glossary.drifts(caption.text):
            yield _drift(use, caption.text, caption.locate(use.start, use.end))
    for node, _ in scoped_nodes(game):
        for text in _captions_of(node):
            yield from (_drift(use, text, node.location) for use in game.glossary.drifts(text))


def _drift(use: TermUse, text: str, location: Location) -> Finding:
    found, term = " ".join(text[use.start : use.end].split()), use.term
    return Finding(
        "term-drift",
        f'the text says "{found}", and the game\'s term is "{term.name}"',
        location,
        "warning",
        found=found,
        expected=term.name,
        notes=(f"{term.name} is defined at {term.location}",),
        hint="use the term; if this wording is meant, silence it with `rulepress-ignore term-drift: why`",
    )


def _texts(game: Game) -> Iterator[tuple[Prose, Scope]]:
    """The passages, and the messages of sheets."""
    rules = game.rules
    yield from passages(game)
    for sheet in rules.sheets.values():
        yield from ((message, _Unhinted(rules)) for message in _messages(sheet))


class _Unhinted(Scope):
    """A scope that offers no "did you mean", which is slow for messages full of a character's own names."""

    def __init__(self, scope: Scope) -> None:
        self._scope = scope

    def find(self, name: str) -> "Value | Formula":
        return self._scope.find(name)

    def names(self) -> tuple[()]:
        return ()


def _messages(shape: Shape) -> Iterator[Prose]:
    yield from (requirement.message for requirement in shape.requires)
    for field in shape.fields.values():
        yield from _messages(field.item)


def _character_names(game: Game) -> Iterator[Snippet]:
    """The names of the sample characters. Their other texts are among the passages."""
    for character in game.rules.characters.values():
        if name := character.answers.get("name"):
            yield name.typed


def _captions_of(node: Node) -> tuple[str, ...]:
    if isinstance(node, Image):
        return node.alt, node.caption
    return (node.title,) if isinstance(node, RowsBlock) and node.title else ()


def _flowing(prose: Prose) -> Prose:
    """With a space for each hard line break, and each claim as its words, which know their own columns."""
    nodes: list[Node] = []
    for node in prose:
        if isinstance(node, Claim):
            nodes += _flowing(node.children)
        elif isinstance(node, Element) and node.tag == "br":
            nodes.append(words(" ", node.location))
        elif isinstance(node, Box):
            nodes.append(replace(node, title=_flowing(node.title), children=_flowing(node.children)))
        elif node.children and (children := _flowing(node.children)) != node.children:
            nodes.append(replace(node, children=children))
        else:
            nodes.append(node)
    return tuple(nodes)


def _nodes(run: Run, use: TermUse) -> list[Node]:
    return [p.node for p in run.pieces if p.start < use.end and use.start < p.start + len(p.text)]


def _is_computed(run: Run, use: TermUse) -> bool:
    return all(isinstance(node, Computed) for node in _nodes(run, use))
