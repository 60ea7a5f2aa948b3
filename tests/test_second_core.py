"""Work that is handed to a copy of the process. Each test has a process of its own, as pytest's has threads."""

import os
import subprocess
import sys
from textwrap import dedent

import pytest

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2, reason="needs two cores"),
]
START = """
import os, signal, time
from rulepress.second_core import meanwhile, using_second_core

first = os.getpid()

def where():
    return ["here" if os.getpid() == first else "copy"]

def in_the_copy(act):
    return lambda: where() if os.getpid() == first else act()
"""


def run(script):
    """It returns only when every copy has ended, since they share the pipes."""
    command = [sys.executable, "-c", START + dedent(script)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)
    assert done.stderr == ""
    return done.stdout.splitlines()


def test_a_copy_is_used_only_where_it_is_allowed():
    assert run("""
        print(*meanwhile(where)())
        with using_second_core():
            print(*meanwhile(where)())
        print(*meanwhile(where)())
        os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
        with using_second_core():
            print(*meanwhile(where)())
    """) == ["here", "copy", "here", "here"]


def test_results_larger_than_a_pipe_arrive_whole_and_can_be_asked_for_again():
    assert run("""
        with using_second_core():
            results = meanwhile(lambda: [*where(), "a" * 10**6, list(range(10**5))])
            print(results() == results() == ["copy", "a" * 10**6, list(range(10**5))])
    """) == ["True"]


@pytest.mark.parametrize(
    "act",
    [
        "1 / 0",
        "os.kill(os.getpid(), signal.SIGKILL)",
        "['copy', 'a' * 10**6, lambda: 'cannot be sent']",
        "['unwanted']",
    ],
)
def test_what_the_copy_fails_at_is_done_again(act):
    assert run(f"""
        with using_second_core():
            print(*meanwhile(in_the_copy(lambda: {act}), lambda result: result != "unwanted")())
    """) == ["here"]


def test_the_work_is_done_when_no_process_can_be_started():
    assert run("""
        def refuse():
            raise BlockingIOError
        os.fork = refuse
        with using_second_core():
            print(*meanwhile(where)())
    """) == ["here"]


def test_an_interruption_ends_the_copy_and_is_handled_once():
    assert run("""
        os.setsid()
        signal.signal(signal.SIGINT, signal.default_int_handler)
        try:
            with using_second_core():
                meanwhile(lambda: time.sleep(600))
                os.killpg(0, signal.SIGINT)
        except KeyboardInterrupt:
            print(*where())
        try:
            os.wait()
        except ChildProcessError:
            print("none is left")
    """) == ["here", "none is left"]
