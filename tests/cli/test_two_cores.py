"""`check` shares its work with a second process, and must find what one process finds."""

import json
import os
import subprocess
import sys

import pytest

from support.games import SAMPLE, write_game

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2, reason="needs two cores"
)
SCRIPT = """
import os, sys
from rulepress.cli import main
from rulepress.expr import limits

cores, limits.MAX_TOTAL_STEPS, *sys.argv[1:] = *map(int, sys.argv[1:3]), *sys.argv[3:]
os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:cores])
os.register_at_fork(before=lambda: os.write(2, b"+"))
main()
"""


def check(game, *options, steps=20_000_000):
    """Each finding as (code, file, line), once it is seen that one core and two give the same report."""
    command = [sys.executable, "-c", SCRIPT]
    one, two = (
        subprocess.run(
            [*command, cores, str(steps), "check", ".", "--format", "json", *options],
            capture_output=True,
            cwd=game,
            check=False,
        )
        for cores in "12"
    )
    assert (one.stderr, set(two.stderr)) == (b"", set(b"+"))
    assert (one.returncode, one.stdout) == (two.returncode, two.stdout)
    return [(each["code"], each["file"], each["line"]) for each in json.loads(two.stdout)["findings"]]


def test_a_sound_game():
    assert check(SAMPLE) == []


def test_all_that_is_met_in_reading_the_chapters_is_kept(tmp_path):
    files = {
        "chapters/1.md": "# One\n\n::: note\n\n![](lost.png)\n",
        "chapters/2.md": "# Two\n\nSee page XX. <!-- rulepress-ignore placeholder: it is a joke -->\n\nTBD\n",
        "chapters/3.md": "---\ndraft: true\n---\n# Three\n\n:::\n<<<<<<< ours\n",
        "chapters/4.md": b"# Caf\xe9\n",
    }
    assert check(write_game(tmp_path, files)) == [
        ("bad-markup", "chapters/1.md", 3),
        ("missing-image", "chapters/1.md", 5),
        ("placeholder", "chapters/2.md", 5),
        ("unread-chapter", "chapters/3.md", 1),
        ("unreadable-file", "chapters/4.md", 1),
    ]


def test_a_chapter_has_its_anchors_before_the_rules_do(tmp_path):
    files = {
        "rules/a.yaml": 'tables:\n  t:\n    columns: {a: A}\n    rows: [x]\n    note: "## Note {#odds}\\n\\nText"\n',
        "chapters/1.md": "# One\n\n## Odds {#odds}\n",
    }
    assert check(write_game(tmp_path, files)) == [("duplicate-name", "rules/a.yaml", 5)]


def test_a_fault_that_both_halves_meet_is_reported_once(tmp_path):
    files = {
        "rules/a.yaml": "tables:\n  t:\n    columns: {n: N, v: {formula: 'n + [1][n]'}}\n    rows: {n: 1..3}\n",
        "chapters/1.md": "# One\n\n[4]{= t[3].v}\n",
    }
    assert check(write_game(tmp_path, files)) == [("formula-error", "rules/a.yaml", 3)]


@pytest.mark.parametrize(("steps", "codes"), [(500_000, []), (200_000, ["limit-exceeded"])])
def test_both_halves_count_towards_one_total(tmp_path, steps, codes):
    costly = "len([x for x in 1..20000])"
    files = {
        "rules/a.yaml": f"tables:\n  t:\n    columns: {{n: N, v: {{formula: '{costly}'}}}}\n    rows: [1]\n",
        "chapters/1.md": f"# One\n\n[20,000]{{= {costly}}}\n",
    }
    half = write_game(tmp_path / "half", {"chapters/1.md": files["chapters/1.md"]})
    assert check(half, steps=steps) == []
    assert [code for code, _, _ in check(write_game(tmp_path / "whole", files), steps=steps)] == codes
