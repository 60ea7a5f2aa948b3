"""The command line: arguments, progress and printing. The logic lives below."""

import gc
import io
import sys

from rulepress.findings import RulepressError

USAGE_ERROR = 2
INTERRUPTED = 130


def main() -> None:
    # A game is very many small objects that all stay alive. At its usual pace the collector takes a fifth of a check.
    gc.set_threshold(100_000, 2, 2)
    # Imported here because each worker process imports this package again.
    from rulepress.cli.app import app

    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        app(prog_name="rulepress")
    except RulepressError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(USAGE_ERROR)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    finally:
        gc.freeze()  # Spares the last collection, as the process is about to end.
