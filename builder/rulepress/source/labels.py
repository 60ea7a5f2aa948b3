"""The printed words of a game: those of its language, then its own `words`."""

from dataclasses import fields

from rulepress.game.labels import Labels
from rulepress.game.translations import TRANSLATIONS
from rulepress.source.files import GameFolder
from rulepress.source.schema.base import known_keys
from rulepress.source.schema.settings import GameSpec
from rulepress.source.yaml_tree import Map, Scalar


def read_labels(spec: GameSpec, folder: GameFolder) -> Labels:
    words = dict(TRANSLATIONS.get(spec.language.replace("_", "-").partition("-")[0].lower(), {}))
    hint = "write each as `contents: Inhoud`"
    if isinstance(spec.words, Map):
        for name, word in known_keys(spec.words, [field.name for field in fields(Labels)], folder).items():
            if isinstance(word, Scalar):
                words[name] = str(word)
            else:
                folder.report("bad-value", f"the word for {name} must be one value", word.location, hint)
    elif spec.words is not None:
        folder.report("bad-value", "words must be a mapping", spec.words.location, hint)
    return Labels(**words)
