"""`python -m benchmarks` prints the table of docs/performance.md."""

import argparse
import compileall
import sys
from contextlib import nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory

import rulepress
from benchmarks.book import FULL, SMALL, Size
from benchmarks.measures import MEASURES, Bench
from benchmarks.processes import UnsoundMeasure, pin_to_two_cores
from benchmarks.report import HEADER, describe_machine

_ONE_CHAPTER = Size(chapters=1, tables=7, claims=67, characters=2)


def main() -> int:
    """The status is 1 if a row could not be measured. A missed target is only reported."""
    arguments = _read_arguments()
    pin_to_two_cores()
    # An installed package has its bytecode, so no run should pay for compiling.
    compileall.compile_dir(Path(rulepress.__file__).parent, quiet=1)
    sizes = (SMALL, _ONE_CHAPTER) if arguments.small else (FULL, SMALL)
    with nullcontext(arguments.keep) if arguments.keep else TemporaryDirectory() as folder:
        bench = Bench(Path(folder).absolute(), *sizes)
        print(HEADER, flush=True)
        measured = [_print_rows(name, bench) for name in MEASURES if name in (arguments.rows or MEASURES)]
    print()
    if bench.pages:
        print(f"Pages: {', '.join(f'{maker} {pages}' for maker, pages in bench.pages.items())}.")
    print(describe_machine())
    return 0 if all(measured) else 1


def _print_rows(name: str, bench: Bench) -> bool:
    try:
        for row in MEASURES[name](bench):
            print(row, flush=True)
    except UnsoundMeasure as error:
        print(f"{name} was not measured: {error}", file=sys.stderr)
        return False
    return True


def _read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks", description="Measure rulepress on two cores."
    )
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"only these: {', '.join(MEASURES)}")
    parser.add_argument("--small", action="store_true", help="use a book of a tenth of the size")
    parser.add_argument(
        "--keep", type=Path, metavar="DIR", help="leave the games and PDFs in this new folder"
    )
    arguments = parser.parse_args()
    for name in arguments.rows:
        if name not in MEASURES:
            parser.error(f"there is no row {name}: choose from {', '.join(MEASURES)}")
    if arguments.keep and arguments.keep.exists():
        parser.error(f"{arguments.keep} exists: name a new folder")
    return arguments


if __name__ == "__main__":
    try:
        sys.exit(main())
    except UnsoundMeasure as error:
        sys.exit(str(error))
