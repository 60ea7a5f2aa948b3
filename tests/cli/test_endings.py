import signal
import subprocess
import sys

import pytest

from support.games import SAMPLE

SCRIPT = """
import signal, sys, threading
import rulepress
from rulepress.cli import main

signal.signal(signal.SIGINT, signal.default_int_handler)

def interrupt():
    signal.raise_signal(signal.SIGINT)

def bug():
    return {}["might"]

def twice():
    try:
        interrupt()
    finally:
        interrupt()
        print("cleared up")

def disguised():
    try:
        interrupt()
    except KeyboardInterrupt:
        raise ImportError("initialization failed") from None

def dropped():
    type("Finalized", (), {"__del__": lambda self: interrupt()})()
    for _ in range(600):
        threading.Event().wait(0.1)
    print("went on")

fault = globals()[sys.argv[1]]
rulepress.load = lambda path, **options: fault()
sys.argv[1:] = ["check", "game"]
main()
"""


def run(fault):
    done = subprocess.run([sys.executable, "-c", SCRIPT, fault], capture_output=True, text=True, check=False)
    return done.returncode, done.stdout, done.stderr


def test_a_bug_is_a_short_message_that_says_how_to_get_the_details(monkeypatch):
    assert "in bug\n" in run("bug")[2]
    monkeypatch.delenv("RULEPRESS_TRACEBACK")
    status, _, errors = run("bug")
    first, second = errors.splitlines()
    assert (status, "KeyError: 'might'" in first, "RULEPRESS_TRACEBACK=1" in second) == (2, True, True)


@pytest.mark.parametrize(
    ("fault", "printed"), [("twice", "cleared up\n"), ("disguised", ""), ("dropped", "")]
)
def test_ctrl_c_ends_quietly_wherever_it_lands(fault, printed):
    assert run(fault) == (128 + signal.SIGINT, printed, "")


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
@pytest.mark.parametrize("closing", [">&-", "2>&-", "<&- >&- 2>&-"])
def test_a_sound_game_passes_with_its_streams_closed(closing):
    command = ["sh", "-c", f'"$0" -m rulepress check "$1" {closing}', sys.executable, SAMPLE]
    assert subprocess.run(command, capture_output=True, check=False).returncode == 0
