"""The command line: arguments, progress and printing. The logic lives below."""

import gc
import sys

from rulepress.cli.exits import clean_exit, without_teardown
from rulepress.cli.streams import guarded_errors, guarded_output, restart_in_utf8
from rulepress.second_core import using_second_core


def main() -> None:
    restart_in_utf8()
    # A game is very many small objects that all stay alive. At its usual pace the collector takes a fifth of a check.
    # Other commands make far more garbage, and must collect it sooner. They also have threads, and files to clear away.
    if sys.argv[1:2] == ["check"]:
        gc.set_threshold(500_000, 2, 2)
        with without_teardown(), using_second_core():
            _run()
    else:
        gc.set_threshold(100_000, 2, 2)
        _run()


def _run() -> None:
    try:
        with guarded_errors(), clean_exit(), guarded_output():
            # Imported here, so that Ctrl-C during the import ends as cleanly as a later one.
            from rulepress.cli.app import app

            app(prog_name="rulepress")
    finally:
        gc.freeze()  # Spares the last collection, as the process is about to end.
