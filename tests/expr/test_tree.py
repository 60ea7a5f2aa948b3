"""Each kind of node names its children."""

from rulepress.expr.parser import parse
from rulepress.expr.tree import Node

EVERY_KIND = "[f(-x, by=(n)d(s) + d6) if a < b <= c or t.u[1] else v[1:2] for x in [1, 2] if x]"


def held_by(node):
    parts = (part if isinstance(part, tuple) else (part,) for part in vars(node).values())
    return tuple(each for part in parts for each in part if isinstance(each, Node))


def test_the_children_are_the_nodes_among_the_fields():
    nodes = [parse(EVERY_KIND)]
    for node in nodes:
        assert node.children() == held_by(node)
        nodes += held_by(node)
    assert {type(node) for node in nodes} == set(Node.__subclasses__())
    assert nodes[0].size() == len(nodes)
