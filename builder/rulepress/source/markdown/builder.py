"""Assembles a tree from a stream of openings, closings and leaves."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Literal

from rulepress.findings import Location
from rulepress.game.text.prose import Node, Prose, TypedTable, Words
from rulepress.snippet import Snippet
from rulepress.source.folder import GameFolder
from rulepress.source.markdown.limits import MAX_MARKDOWN_DEPTH, oversize_table, too_deep

Maker = Callable[[Prose], Node | Prose]
Syntax = Literal["markdown", "colons", "html"]


@dataclass
class _Frame:
    syntax: Syntax
    name: str
    location: Location
    make: Maker
    children: list[Node] = field(default_factory=list)


class TreeBuilder:
    """Markdown always nests properly. `:::` blocks and HTML may not, so each closing looks for its opening."""

    def __init__(self, location: Location, folder: GameFolder, around: int = 0) -> None:
        """`around` counts the levels that this tree will stand inside."""
        self._room = max(MAX_MARKDOWN_DEPTH - around, 0)
        self._folder = folder
        self._frames = [_Frame("markdown", "", location, lambda children: children)]
        self._too_deep = False

    def add(self, *nodes: Node) -> None:
        self._frames[min(len(self._frames) - 1, self._room)].children.extend(nodes)

    def open(self, syntax: Syntax, name: str, location: Location, make: Maker) -> None:
        if not self.has_room:
            if not self._too_deep:
                self._folder.findings.append(too_deep(location))
            self._too_deep, make = True, lambda _: ()
        self._frames.append(_Frame(syntax, name, location, make))

    def close_markdown(self) -> None:
        while self._frames[-1].syntax != "markdown":
            self._pop(implied=True)
        self._pop()

    def close_colons(self) -> bool:
        """False if no block is open."""
        depth = self._depth(lambda frame: frame.syntax == "colons", lambda frame: frame.syntax == "markdown")
        self._pop_to(depth)
        return depth is not None

    def close_html(self, names: Iterable[str], within: Iterable[str] = ()) -> None:
        """Closes the innermost of these tags, unless one of `within` is nearer."""
        self._pop_to(
            self._depth(
                lambda frame: frame.syntax == "html" and frame.name in names,
                lambda frame: frame.syntax != "html" or frame.name in within,
            )
        )

    def inside(self, *names: str) -> bool:
        return self._frames[-1].name in names

    @property
    def has_room(self) -> bool:
        """Whether one more level may be opened."""
        return len(self._frames) <= self._room

    @property
    def levels(self) -> int:
        return MAX_MARKDOWN_DEPTH - self._room + len(self._frames) - 1

    def only_inside(self, names: Iterable[str]) -> bool:
        """Whether every open block is one of these."""
        return all(frame.name in names for frame in self._frames[1:])

    def follows(self, kind: type[Node]) -> bool:
        return any(isinstance(node, kind) for node in self._frames[-1].children[-1:])

    def take_last(self) -> Node | None:
        """Takes back the node that was just added, unless it is only words."""
        children = self._frames[-1].children
        return children.pop() if children and not isinstance(children[-1], Words) else None

    def finish(self) -> Prose:
        while len(self._frames) > 1:
            self._pop(implied=True)
        return _joined(self._frames[0].children)

    def _depth(self, wanted: Callable[[_Frame], bool], wall: Callable[[_Frame], bool]) -> int | None:
        for depth in range(len(self._frames) - 1, max(len(self._frames) - MAX_MARKDOWN_DEPTH, 0), -1):
            if wanted(self._frames[depth]):
                return depth
            if wall(self._frames[depth]):
                break
        return None

    def _pop_to(self, depth: int | None) -> None:
        while depth is not None and len(self._frames) > depth:
            self._pop()

    def _pop(self, implied: bool = False) -> None:
        frame = self._frames.pop()
        if implied and frame.syntax == "colons" and not self._too_deep:
            hint = "add a line with only `:::` where it ends"
            self._folder.report(
                "bad-markup", f"this `::: {frame.name}` is never closed", frame.location, hint
            )
        made = frame.make(_joined(frame.children))
        for node in made if isinstance(made, tuple) else (made,):
            if isinstance(node, TypedTable) and (fault := oversize_table(node)):
                self._folder.findings.append(fault)
            else:
                self.add(node)


def _joined(nodes: list[Node]) -> Prose:
    """Neighbouring words as one node."""
    joined: list[Node] = []
    run: list[Snippet] = []
    for node in (*nodes, None):
        if isinstance(node, Words):
            run.append(node.snippet)
            continue
        if run and (snippet := Snippet.joined(run)).text:
            joined.append(Words.of(snippet))
        run.clear()
        if node:
            joined.append(node)
    return tuple(joined)
