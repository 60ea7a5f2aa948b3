"""Reads `editions:` in game.yaml: lays an edition's keys over the game's, and cuts what it omits."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import field, replace
from inspect import isclass
from typing import cast

from rulepress.findings import RulepressError, did_you_mean
from rulepress.game.editions import Edition
from rulepress.game.game import Game
from rulepress.game.rules.wordings import printed_wordings
from rulepress.game.text.prose import Chapter, GlossaryBlock, Heading, Node, Prose, TermEntry, walk
from rulepress.game.text.wording import normalize_name, plain_text
from rulepress.snippet import Snippet
from rulepress.source.folder import GameFolder
from rulepress.source.schema.base import Spec, known_keys, plain_key, validate
from rulepress.source.schema.settings import EDITION_KEYS, GameSpec, OmitSpec
from rulepress.source.yaml.tree import Map, Scalar, Seq, Tree, is_blank
from rulepress.unchanging import unchanging

_EVERY = "all"


@unchanging()
class Editions:
    """The editions that a game.yaml declares, the chapters that any of them lists, and what the chosen one omits."""

    names: tuple[str, ...] = ()
    chapters: tuple[Scalar, ...] = ()
    omit: OmitSpec = field(default_factory=OmitSpec.model_construct)


def read_editions(tree: Tree | None, chosen: str | None, folder: GameFolder) -> tuple[Tree | None, Editions]:
    """game.yaml as the chosen edition has it. An unknown name raises RulepressError."""
    if not isinstance(tree, Map):
        return tree, Editions()
    declared = _value(tree, "editions")
    if not isinstance(declared, Map):
        if declared is not None and not is_blank(declared):
            hint = "write each as `quickstart: {title: Quickstart}`"
            folder.report("bad-value", "editions must be a mapping", declared.location, hint)
            return tree, Editions()
        declared = Map()
    lists = (_value(each, "chapters") for each in declared.values())
    listed = (name for each in lists for name in (each if isinstance(each, Seq) else [each]))
    editions = Editions(tuple(map(str, declared)), tuple(name for name in listed if isinstance(name, Scalar)))
    if chosen is None:
        return tree, editions
    own = next((value for name, value in declared.items() if name == chosen), None)
    if own is None:
        raise unknown_edition(folder.path.name, chosen, editions.names)
    if not isinstance(own, Map):
        if not is_blank(own):
            hint = "give it keys of game.yaml, such as `title` and `chapters`"
            folder.report("bad-value", f"the edition {chosen} must be a mapping", own.location, hint)
        return tree, editions
    keys = known_keys(own, EDITION_KEYS, folder)
    if "omit" in keys and (omit := validate(OmitSpec, keys.pop("omit"), folder)):
        editions = replace(editions, omit=omit)
    changes = _mapping({_key(name, value): value for name, value in keys.items()}, own)
    # A key that both lack is missing from the game, and not from the edition.
    return _mapping(cast(Map, _overlaid(tree, changes, GameSpec)), tree), editions


def unknown_edition(game: str, name: str, known: Collection[str]) -> RulepressError:
    advice = f"choose from {', '.join(known)}" if known else "declare it under `editions:` in game.yaml"
    return RulepressError(f'{game} has no edition called "{name}": {did_you_mean(name, known) or advice}')


def _value(tree: Tree, name: str) -> Tree | None:
    entries = tree.items() if isinstance(tree, Map) else ()
    return next((value for key, value in entries if plain_key(key) == name), None)


def _key(name: str, value: Tree) -> Scalar:
    return Scalar.of(Snippet.at(name, value.location))


def _mapping(entries: dict[Scalar, Tree], at: Tree) -> Map:
    made = Map(entries)
    made.location = at.location
    return made


def _overlaid(under: Tree, over: Tree, spec: type[Spec] | None) -> Tree:
    """Mappings are joined key by key. Anything else is replaced, so a blank gives the default again."""
    under, over = _spelt_out(under, spec), _spelt_out(over, spec)
    if not (isinstance(under, Map) and isinstance(over, Map)):
        return over
    kinds = {plain_key(name): each.annotation for name, each in spec.model_fields.items()} if spec else {}
    changed = {plain_key(key) for key in over}
    entries = {key: value for key, value in under.items() if plain_key(key) not in changed}
    for key, value in over.items():
        old, kind = _value(under, plain_key(key)), kinds.get(plain_key(key))
        inner = kind if isclass(kind) and issubclass(kind, Spec) else None
        entries[key] = value if old is None else _overlaid(old, value, inner)
    return _mapping(entries, over)


def _spelt_out(tree: Tree, spec: type[Spec] | None) -> Tree:
    """`theme: classic` is short for `theme: {name: classic}`."""
    if spec and spec.shorthand and isinstance(tree, Scalar) and not is_blank(tree):
        return _mapping({_key(spec.shorthand, tree): tree}, tree)
    return tree


def cut_edition(game: Game, full: Game, name: str, omit: OmitSpec, folder: GameFolder) -> Game:
    """The game, as it was read for an edition, without what the edition omits and the terms that it never uses."""
    rules = game.rules
    decks = _chosen(omit.cards, "deck", game.decks, rules.broken, folder)
    edition = Edition(
        name=name,
        omitted_sheets=_chosen(omit.sheets, "sheet", rules.sheets, rules.broken, folder),
        omitted_characters=_chosen(
            omit.characters, "character", rules.characters, rules.broken_characters, folder
        ),
    )
    cut = set(_named_headings(omit.sections, game.chapters, folder))
    chapters = [
        replace(chapter, body=_without_sections(chapter.body, cut))
        for chapter in game.chapters
        if chapter.heading not in cut
    ]
    shorter = replace(
        game,
        edition=edition,
        full=full,
        chapters=tuple(chapters),
        reference=() if omit.reference else game.reference,
        decks={key: deck for key, deck in game.decks.items() if key not in decks},
        findings=tuple(folder.findings),
    )
    if "characters" not in omit.model_fields_set:
        # A character who is cut from the book may be a secret, which a filled sheet or a card would give away.
        unprinted = full.printed_characters() - shorter.printed_characters()
        shorter = replace(shorter, edition=replace(edition, omitted_characters=unprinted))
    return _with_used_terms(shorter, _listed_terms(game.chapters))


def _chosen(
    names: Sequence[Scalar], kind: str, known: Collection[str], broken: Collection[str], folder: GameFolder
) -> frozenset[str]:
    if list(names) == [_EVERY] and _EVERY not in known:
        return frozenset(known)
    for name in names:
        if name not in known and name not in broken:
            hint = did_you_mean(name, known) or f"remove it, or choose from: {', '.join([*known, _EVERY])}"
            folder.report("unknown-name", f'there is no {kind} "{name}" to omit', name.location, hint)
    return frozenset(map(str, names))


def _named_headings(
    names: Sequence[Scalar], chapters: Sequence[Chapter], folder: GameFolder
) -> Iterator[Heading]:
    """A heading is named by its words or by its anchor."""
    nodes = walk(tuple(node for chapter in chapters for node in (chapter.heading, *chapter.body)))
    titles = {node: plain_text(node.children) for node in nodes if isinstance(node, Heading)}
    for name in names:
        wanted = normalize_name(name.removeprefix("#"))
        found = [each for each in titles if each.slug_is_typed and each.slug.lower() == wanted] or [
            each for each, title in titles.items() if wanted in (normalize_name(title), each.slug.lower())
        ]
        if len(found) == 1:
            yield found[0]
        elif found:
            places = " and ".join(str(each.location) for each in found[:2])
            hint = "put an anchor such as {#long-rest} after the one that you mean, and name that"
            folder.report("ambiguous-name", f'"{name}" is a heading at {places}', name.location, hint)
        else:
            hint = did_you_mean(name, titles.values()) or "remove it, or give a heading's words or anchor"
            message = f'the chapters of this edition have no heading "{name}" to omit'
            folder.report("unknown-name", message, name.location, hint)


def _without_sections(prose: Prose, cut: Collection[Heading]) -> Prose:
    """A section runs to the next heading of its own level or a higher one."""
    kept: list[Node] = []
    level = None
    for node in prose:
        if isinstance(node, Heading) and (level is None or node.level <= level):
            level = node.level if node in cut else None
        if level is None:
            kept.append(_with_children(node, _without_sections(node.children, cut)))
    return tuple(kept)


def _with_children(node: Node, children: Prose) -> Node:
    return node if children == node.children else replace(node, children=children)


def _without(prose: Prose, unwanted: Callable[[Node], bool]) -> Prose:
    nodes = (_with_children(node, _without(node.children, unwanted)) for node in prose)
    return tuple(node for node in nodes if not unwanted(node))


def _listed_terms(chapters: Sequence[Chapter]) -> set[str]:
    return {node.name for chapter in chapters for node in walk(chapter.body) if isinstance(node, TermEntry)}


def _with_used_terms(game: Game, listed: set[str]) -> Game:
    """`listed` are the terms that the glossary had before any cut."""
    if not listed:
        return game
    text = _without(tuple(node for each in game.documents() for node in each), _is_term)
    wordings = set(printed_wordings(text, game.rules))
    used = {use.term.name for wording in wordings for use in game.glossary.uses(wording)}

    def unwanted(node: Node) -> bool:
        if isinstance(node, TermEntry):
            return node.name not in used
        return isinstance(node, GlossaryBlock) and not used & listed

    chapters = tuple(
        replace(chapter, body=body)
        for chapter in game.chapters
        if (body := _without(chapter.body, unwanted)) or not chapter.body
    )
    gone = listed - _listed_terms(chapters)
    terms = tuple(term for term in game.glossary.terms if term.name not in gone)
    return replace(
        game,
        chapters=chapters,
        reference=_without(game.reference, unwanted),
        glossary=replace(game.glossary, terms=terms),
    )


def _is_term(node: Node) -> bool:
    return isinstance(node, TermEntry)
