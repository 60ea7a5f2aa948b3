"""The singular and plural of a word, by the regular endings of its language."""

import re

# Each rule is an ending and what replaces it. A form that is no real word does no harm: no text has it.
_ENDINGS = {
    "en": (
        *(("$", "s"), ("(?<=..[^s])s$", ""), ("(?<=[sxzho])$", "es"), ("(?<=[sxzho])es$", "")),
        *(("y$", "ies"), ("(?<=..)ies$", "y"), ("fe?$", "ves"), ("(?<=[lra])ves$", "f"), ("ives$", "ife")),
        *(("^die$", "dice"), ("^dice$", "die"), ("man$", "men"), ("men$", "man")),
        *(("^foot$", "feet"), ("^feet$", "foot")),
    ),
    "de": (("$", "s"), ("$", "n"), ("$", "e"), ("$", "en"), ("$", "es"), ("(?<=....)(e|en|s)$", ""), ("en$", "e")),
    "fr": (("$", "s"), ("(?<=u)$", "x"), ("(?<=..)[sx]$", ""), ("al$", "aux"), ("aux$", "al")),
    "es": (
        *(("$", "s"), ("$", "es"), ("(?<=...)s$", ""), ("(?<=...)es$", "")),
        *(("z$", "ces"), ("ces$", "z"), ("ón$", "ones"), ("ones$", "ón")),
    ),
}  # fmt: skip


def word_forms(word: str, language: str) -> frozenset[str]:
    """In lower case, with the word itself. An abbreviation such as DCS loses no letter."""
    folded = word.casefold()
    if len(word) < 2 or not word.isalpha():
        return frozenset({folded})
    if word.isupper():
        return frozenset({folded, f"{folded}s"})
    endings = _ENDINGS.get(language.lower().partition("-")[0], (("$", "s"),))
    return frozenset({folded, *(re.sub(ending, other, folded, count=1) for ending, other in endings)})
