"""Finds `rulepress-ignore CODE: reason` in the comments of Markdown and YAML."""

import re
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path

from rulepress.findings import Location
from rulepress.game.suppressions import Suppression

_KEYWORD = "rulepress-ignore"
_BODY = rf"[ \t]*{_KEYWORD}\b[ \t:]*+(?P<code>[\w-]*+)[ \t:]*+(?P<reason>.*?)"
_IN_MARKDOWN = re.compile(rf"`[^`]*`|<!--{_BODY}-->")
_IN_YAML = re.compile(rf"(?:^|(?<=\s))(?:#|<!--){_BODY}(?:-->|$)")
_FENCE = re.compile(r"\s*(?:```|~~~)")


def read_suppressions(text: str, file: Path) -> Iterator[Suppression]:
    """A comment beside text covers that line. One alone covers the next line of YAML, or block of Markdown."""
    if _KEYWORD not in text or file.suffix.lower() == ".csv":
        return
    is_yaml = file.suffix.lower() in (".yaml", ".yml")
    lines, in_code = text.split("\n"), False
    for number, line in enumerate(lines, 1):
        in_code ^= not is_yaml and bool(_FENCE.match(line))
        for match in () if in_code else (_IN_YAML if is_yaml else _IN_MARKDOWN).finditer(line):
            if match["code"] is not None:
                alone = line.strip() == match[0].strip()
                covered = _following(lines, number, is_yaml) if alone else range(number, number + 1)
                location = Location(file, number, match.start() + 1, len(match[0]))
                yield Suppression(match["code"], match["reason"].strip(), location, covered)


def _following(lines: list[str], number: int, one_line: bool) -> range:
    def is_passed_over(line: str) -> bool:
        return not line.strip() or (_KEYWORD in line and line.lstrip().startswith(("#", "<!--")))

    start = number + len(list(takewhile(is_passed_over, lines[number:])))
    length = 1 if one_line else len(list(takewhile(str.strip, lines[start:])))
    return range(start + 1, start + 1 + length)
