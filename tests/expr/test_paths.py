"""The short cut for plain paths gives what the grammar gives."""

from itertools import product

from rulepress.expr.grammar import parse_by_grammar
from rulepress.expr.parser import parse
from rulepress.expr.paths import read_path
from rulepress.expr.syntax_errors import ParseError

FIRST = ["a", "_x9", "d", "d6", "D20", "dF", "d6x", "dé", "if", "iffy", "not", "True", "none", "5", ""]
STEPS = [
    "",
    ".b",
    ".d6",
    ".if",
    ".é",
    ".5",
    "..b",
    "[0]",
    "[007]",
    "[1.5]",
    '[""]',
    '["é ]\n“"]',
    r'["\n"]',
    "%",
    "(",
]


def outcome(read, text):
    try:
        return repr(read(text))
    except ParseError as error:
        return error.start, error.end, error.fault.args


def test_a_path_is_read_as_the_grammar_reads_it():
    texts = ["".join(parts) for parts in product(FIRST, STEPS, STEPS)]
    assert sum(read_path(text) is not None for text in texts) > 300
    for text in texts:
        assert outcome(parse, text) == outcome(parse_by_grammar, text), text
