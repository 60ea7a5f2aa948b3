"""The command line: arguments, progress and printing. The logic lives below."""

import io
import sys

from rulepress.findings import RulepressError

USAGE_ERROR = 2
INTERRUPTED = 130


def main() -> None:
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
