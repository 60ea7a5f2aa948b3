"""Does what a page tells its reader to do: "Create `file`:", "Add to `file`:", "Change `file`:" or a transcript."""

import re
from pathlib import Path

from support.games import edit
from support.terminal import replay

_INSTRUCTION = re.compile(r"(Create|Add to|Change) `([^`]+)`[^`]*:$")


def follow(example):
    if example.language == "console":
        replay(example)
        return
    told = _INSTRUCTION.search(example.lead)
    assert told, f"{example.place} does not say which file it goes in"
    verb, file = told[1], Path(told[2])
    assert file.exists() == (verb != "Create"), example.place
    if verb == "Change":
        for hunk in example.text.split("@@\n"):
            edit(file, *("\n".join(re.findall(rf"^[{sign} ](.*)", hunk, re.MULTILINE)) for sign in "-+"))
    else:
        file.parent.mkdir(exist_ok=True)
        with file.open("a", encoding="utf-8") as stream:
            stream.write("\n" * ("blank line" in example.lead) + example.text)
