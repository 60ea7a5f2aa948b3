"""A short cut past the grammar for the commonest expressions, such as `armor["Chain mail"].cost`."""

import re

from rulepress.expr.reserved_words import is_reserved
from rulepress.expr.tree import Constant, Index, Member, Name, Node

_NAME = re.compile(r"[A-Za-z_][A-Za-z_0-9]*")
_STEP = re.compile(rf'\.(?P<member>{_NAME.pattern})|\[(?:(?P<number>[0-9]{{1,9}})|"(?P<text>[^"\\]*)")\]')


def read_path(text: str) -> Node | None:
    """The tree of a name with only members and plain keys after it. None for anything else."""
    if not (name := _NAME.match(text)) or is_reserved(name[0]):
        return None
    node: Node = Name(0, name.end(), name[0])
    while node.end < len(text):
        if not (step := _STEP.match(text, node.end)):
            return None
        if step["member"]:
            node = Member(0, step.end(), node, step["member"], step.start("member"))
        else:
            key = int(step["number"]) if step["number"] else step["text"]
            node = Index(0, step.end(), node, Constant(step.start() + 1, step.end() - 1, key))
    return node
