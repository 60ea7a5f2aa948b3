"""The real command line in a process of its own, which stops at a chosen moment until it is told to go on.

A moment is the Nth audit event of some kind whose arguments hold some text.
"""

import os
import subprocess
import sys
from contextlib import contextmanager

COMMAND = (sys.executable, "-m", "rulepress")
_PAUSING = """
import itertools, os, signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
signal.signal(signal.SIGHUP, signal.SIG_DFL)
kind, text, nth, *sys.argv[1:] = sys.argv[1:]
seen = itertools.count(1)

def pause(event, arguments):
    if event == kind and text in str(arguments[:2]) and next(seen) == int(nth):
        os.write(2, b"paused\\n")
        os.read(0, 1)

from rulepress.cli import main
sys.addaudithook(pause)
main()
"""


def run(*arguments, **options):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.run(
        [*COMMAND, *map(str, arguments)], encoding="utf-8", check=False, **streams | options
    )


@contextmanager
def paused(moment, *arguments):
    """In a process group of its own, like a job in a terminal."""
    command = [sys.executable, "-c", _PAUSING, *map(str, (*moment, *arguments))]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, encoding="utf-8", start_new_session=True, **pipes) as process:
        try:
            assert os.read(process.stderr.fileno(), 7) == b"paused\n", process.communicate()
            yield process
        finally:
            process.kill()


def resume(process):
    """The status and the errors. Workers share the pipe, so this returns only when the last of them has gone."""
    errors = process.communicate(timeout=120)[1]
    return process.returncode, errors
