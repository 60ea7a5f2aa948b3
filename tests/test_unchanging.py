"""An `unchanging` class behaves as Python's own frozen dataclass does, short of refusing a change."""

from dataclasses import dataclass, field
from functools import partial
from itertools import product

import pytest

from rulepress.unchanging import unchanging


def behaviour(decorator):
    @decorator
    class Roll:
        count: int
        sides: tuple
        note: str = field(default="", compare=False, repr=False)

    @decorator
    class Pool(Roll):
        """Has the same fields, and is another thing."""

    values = [kind(*given) for kind in (Roll, Pool) for given in product((1, 2), ((6,), (8,)), "ab")]
    equal = [one == other for one in values for other in (*values, (1, (6,)), None)]
    return list(map(repr, values)), equal, len(set(values))


@pytest.mark.parametrize("options", [{}, {"eq": False}, {"slots": True}, {"order": True, "slots": True}])
def test_it_prints_compares_and_hashes_alike(options):
    assert behaviour(unchanging(**options)) == behaviour(partial(dataclass, frozen=True, **options))
