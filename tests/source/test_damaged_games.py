"""However a game's files are damaged, checking it gives findings and never an exception."""

import random
import re

import pytest

from support.games import SAMPLE, copy_game, findings

JUNK = [
    *(
        "",
        "[]",
        "{}",
        "[a, [b]]",
        "{a: b}",
        "0",
        "-1",
        "1/0",
        "1..",
        "x..y",
        "none",
        "d6",
        "1e9",
        "é",
        "~",
        "9" * 99,
    ),
    *(
        "goods",
        "trader",
        "list",
        "ranks",
        "choice",
        "range",
        "roll",
        "formula",
        "name",
        "characters",
        "{{ x }}",
    ),
]


def damage(text, generator):
    lines = text.split("\n")
    line = generator.randrange(len(lines))
    words = list(re.finditer(r"\{[^{}]*\}|\[[^\[\]]*\]|[\w.]+", lines[line]))
    if words and generator.random() < 0.7:
        word = generator.choice(words)
        lines[line] = lines[line][: word.start()] + generator.choice(JUNK) + lines[line][word.end() :]
    else:
        lines[line] = generator.choice(["", lines[line].strip(), "  " + lines[line], generator.choice(lines)])
    return "\n".join(lines)


@pytest.mark.parametrize("seed", range(3))
def test_random_damage(tmp_path, seed):
    generator = random.Random(seed)
    game = copy_game(SAMPLE, tmp_path)
    files = sorted(file for file in game.rglob("*") if file.suffix in (".yaml", ".csv", ".md"))
    texts = {file: file.read_text(encoding="utf-8") for file in files}
    noticed = 0
    for file in generator.choices(files, [len(text) for text in texts.values()], k=40):
        file.write_text(damage(texts[file], generator), encoding="utf-8")
        found = findings(game)
        assert all(finding.location.file.is_relative_to(game) for finding in found)
        noticed += bool(found)
        file.write_text(texts[file], encoding="utf-8")
    assert noticed > 10
