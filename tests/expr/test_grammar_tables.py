"""The grammar's tables are kept with the bytecode. Kept, damaged or missing, they make no difference."""

import os
import subprocess
import sys

import pytest

pytestmark = pytest.mark.slow


def test_expressions_are_read_alike_however_the_tables_are_had(tmp_path):
    def answers(**variables):
        environment = {
            **os.environ,
            "PYTHONPYCACHEPREFIX": str(tmp_path),
            "PYTHONDONTWRITEBYTECODE": "",
            **variables,
        }
        command = [sys.executable, "-c", SCRIPT]
        done = subprocess.run(command, env=environment, capture_output=True, text=True, check=True)
        return done.stdout + done.stderr

    expected = '11\n"else" is not expected here\n'
    assert (answers(PYTHONDONTWRITEBYTECODE="1"), list(tmp_path.iterdir())) == (expected, [])
    assert answers() == expected
    [tables] = tmp_path.rglob("*.lark")
    whole = tables.stat()
    assert (answers(), tables.stat().st_mtime_ns) == (expected, whole.st_mtime_ns)
    os.truncate(tables, whole.st_size // 2)
    assert answers() == expected
    tables.unlink()
    tables.mkdir()
    assert answers() == expected


SCRIPT = """
from rulepress.expr import ExprError, Expression, evaluate
from rulepress.game.rules.rules import Rules

for text in ("mean(2d6) + 2 ** 2", "1 + 2 else"):
    try:
        print(evaluate(Expression.of(text), Rules()))
    except ExprError as error:
        print(error.finding.message)
"""
