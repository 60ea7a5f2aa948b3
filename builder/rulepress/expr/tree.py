"""The syntax tree. Every node knows its span: offsets into the expression's text."""

from fractions import Fraction

from rulepress.unchanging import unchanging


@unchanging(eq=False)
class Node:
    start: int
    end: int

    def children(self) -> tuple["Node", ...]:
        """The nodes among its fields, in their order."""
        return ()

    def size(self) -> int:
        nodes = [self]
        for node in nodes:
            nodes += node.children()
        return len(nodes)

    def bare(self) -> "Node":
        """Without the brackets around it."""
        return self.inner.bare() if isinstance(self, Group) else self


@unchanging(eq=False)
class Constant(Node):
    value: bool | int | Fraction | str | None


@unchanging(eq=False)
class Name(Node):
    name: str


@unchanging(eq=False)
class Group(Node):
    inner: Node

    def children(self) -> tuple[Node, ...]:
        return (self.inner,)


@unchanging(eq=False)
class Dice(Node):
    """A roll of dice. `count` is None in `d20`. `sides` is what follows the d: `6`, `%`, `F`, or an expression."""

    count: Node | None
    sides: Node | str

    def children(self) -> tuple[Node, ...]:
        return tuple(part for part in (self.count, self.sides) if isinstance(part, Node))


@unchanging(eq=False)
class Unary(Node):
    operator: str
    operand: Node

    def children(self) -> tuple[Node, ...]:
        return (self.operand,)


@unchanging(eq=False)
class Binary(Node):
    """Arithmetic, or a range (`..`)."""

    operator: str
    left: Node
    right: Node

    def children(self) -> tuple[Node, ...]:
        return self.left, self.right


@unchanging(eq=False)
class Logical(Node):
    operator: str
    left: Node
    right: Node

    def children(self) -> tuple[Node, ...]:
        return self.left, self.right


@unchanging(eq=False)
class Comparison(Node):
    operators: tuple[str, ...]
    operands: tuple[Node, ...]

    def children(self) -> tuple[Node, ...]:
        return self.operands


@unchanging(eq=False)
class Conditional(Node):
    then: Node
    test: Node
    otherwise: Node

    def children(self) -> tuple[Node, ...]:
        return self.then, self.test, self.otherwise


@unchanging(eq=False)
class ListOf(Node):
    items: tuple[Node, ...]

    def children(self) -> tuple[Node, ...]:
        return self.items


@unchanging(eq=False)
class Loop(Node):
    """One `for` of a comprehension. The body gives a list for each item, and the lists are joined.

    `[x for x in xs if c]` is the loop over xs whose body is `[x] if c else []`.
    """

    variable: str
    source: Node
    body: Node

    def children(self) -> tuple[Node, ...]:
        return self.source, self.body


@unchanging(eq=False)
class Member(Node):
    owner: Node
    name: str
    name_start: int

    def children(self) -> tuple[Node, ...]:
        return (self.owner,)


@unchanging(eq=False)
class Index(Node):
    owner: Node
    key: Node

    def children(self) -> tuple[Node, ...]:
        return self.owner, self.key


@unchanging(eq=False)
class Slice(Node):
    """A slice. `bounds` is the start, stop and step; one that was left out is the constant none."""

    owner: Node
    bounds: tuple[Node, ...]

    def children(self) -> tuple[Node, ...]:
        return self.owner, *self.bounds


@unchanging(eq=False)
class Call(Node):
    """A call. The last arguments are the named ones, in the order of `keywords`."""

    name: str
    name_end: int
    arguments: tuple[Node, ...]
    keywords: tuple[str, ...]

    def children(self) -> tuple[Node, ...]:
        return self.arguments

    @property
    def shape(self) -> tuple[int, tuple[str, ...]]:
        return len(self.arguments) - len(self.keywords), self.keywords
