"""Lays an amendment's YAML over the base's, key by key, as the schema of the two directs."""

from collections.abc import Iterable
from typing import Any, get_args, get_origin

from rulepress.findings import Location, did_you_mean
from rulepress.game.text.wording import normalize_name
from rulepress.snippet import Snippet
from rulepress.source.folder import GameFolder
from rulepress.source.schema.base import Spec, plain_key
from rulepress.source.schema.sheets import RequirementSpec
from rulepress.source.schema.tables import ColumnSpec
from rulepress.source.yaml.tree import Map, Scalar, Seq, Tree, is_blank
from rulepress.unchanging import unchanging

# An entry that has only these rewords something, so the base must have that thing.
_WORDING = {"title", "help", "message", "unit", "blank"}


def map_of(pairs: Iterable[tuple[Scalar, Tree]], location: Location) -> Map:
    made = Map(pairs)
    made.location = location
    return made


def report_unknown(name: Scalar, what: str, known: Iterable[str], advice: str, folder: GameFolder) -> None:
    hint = did_you_mean(name, known) or advice
    folder.report("unknown-name", f'the base has no {what} "{name}" to amend', name.location, hint)


@unchanging()
class Merger:
    """Makes new trees, since those that were read are shared. What has the wrong shape is left for `validate`."""

    folder: GameFolder

    def merged(self, base: Tree, change: Tree, spec: type[Spec]) -> Tree:
        old, new = _spelled_out(base, spec), _spelled_out(change, spec)
        if old is None or new is None:
            return change
        spec.model_rebuild()  # Until then, a model that holds itself has only a name for its type.
        kinds = {plain_key(each.alias or name): each.annotation for name, each in spec.model_fields.items()}
        pairs = {plain_key(key): (key, value) for key, value in old.items()}
        for key, value in new.items():
            _, before = pairs.get(plain_key(key), (key, _text("", key.location)))
            pairs[plain_key(key)] = key, self._value(before, value, kinds.get(plain_key(key)))
        return map_of(pairs.values(), old.location)

    def _value(self, base: Tree, change: Tree, kind: Any) -> Tree:
        spec = next(
            (each for each in get_args(kind) if isinstance(each, type) and issubclass(each, Spec)), None
        )
        if spec is None or is_blank(change):
            return change
        if get_origin(kind) is dict:
            return self._named(base, change, spec)
        if get_origin(kind) is list:
            return self._listed(base, change, spec)
        return self.merged(base, change, spec)

    def _named(self, base: Tree, change: Tree, spec: type[Spec]) -> Tree:
        """Such as fields or columns. An entry with a new name is added."""
        old, new = _by_name(base), _by_name(change)
        if old is None or new is None:
            return change
        entries = map_of(old.items(), old.location)
        for name, value in new.items():
            if name in old:
                entries[name] = self.merged(old[name], value, spec)
            elif spec is ColumnSpec or self._may_add(name, value, spec, old):
                entries[name] = value
        return entries

    def _listed(self, base: Tree, change: Tree, spec: type[Spec]) -> Tree:
        """Such as a layout. A mapping amends items by name or number. A list replaces all, but adds requirements."""
        items = Seq(base if isinstance(base, Seq) else [] if is_blank(base) else [base])
        items.location = change.location
        if isinstance(change, Seq) and spec is RequirementSpec:
            items += change
        elif isinstance(change, Map):
            label = spec.shorthand or "title"
            names = [_label(item, spec, label) for item in items]
            places = {normalize_name(name): place for place, name in enumerate(names) if name}
            places |= {str(place + 1): place for place in range(len(items))}
            for name, value in change.items():
                if (place := places.get(normalize_name(name))) is not None:
                    items[place] = self.merged(items[place], value, spec)
                elif self._may_add(name, value, spec, names):
                    items.append(
                        self.merged(map_of([(_text(label, name.location), name)], name.location), value, spec)
                    )
        else:
            return change
        return items

    def _may_add(self, name: Scalar, entry: Tree, spec: type[Spec], known: Iterable[str]) -> bool:
        keys = {plain_key(key) for key in _spelled_out(entry, spec) or ()}
        if rewords := bool(keys) and keys <= _WORDING:
            what = spec.__name__.removesuffix("Spec").lower()
            report_unknown(name, what, known, "remove it or, to add it, define it in full", self.folder)
        return not rewords


def _text(text: str, location: Location) -> Scalar:
    return Scalar.of(Snippet.at(text, location))


def _spelled_out(tree: Tree, spec: type[Spec]) -> Map | None:
    """The mapping that a shorthand stands for."""
    if is_blank(tree):
        return map_of((), tree.location)
    if isinstance(tree, Scalar) and spec.shorthand:
        return map_of([(_text(spec.shorthand, tree.location), tree)], tree.location)
    return tree if isinstance(tree, Map) else None


def _by_name(tree: Tree) -> Map | None:
    """Columns may be a bare list of names."""
    if isinstance(tree, Seq) and all(isinstance(name, Scalar) for name in tree):
        return map_of(
            ((name, _text("", name.location)) for name in tree if isinstance(name, Scalar)), tree.location
        )
    return map_of((), tree.location) if is_blank(tree) else tree if isinstance(tree, Map) else None


def _label(item: Tree, spec: type[Spec], label: str) -> str:
    values = (value for key, value in (_spelled_out(item, spec) or {}).items() if plain_key(key) == label)
    return next((value for value in values if isinstance(value, Scalar)), "")
