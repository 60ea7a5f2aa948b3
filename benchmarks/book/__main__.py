"""`python -m benchmarks.book DIR` writes the generated game."""

import argparse
from pathlib import Path

from benchmarks.book import FULL, SMALL, generate

parser = argparse.ArgumentParser(prog="python -m benchmarks.book", description="Write the benchmark's game.")
parser.add_argument("folder", type=Path, help="a folder that does not exist yet")
parser.add_argument("--small", action="store_true", help="a tenth of the size: 3 chapters, not 30")
parser.add_argument("--seed", type=int, default=1)
arguments = parser.parse_args()
if arguments.folder.exists():
    parser.error(f"{arguments.folder} exists: name a new folder")
print(generate(arguments.folder, SMALL if arguments.small else FULL, arguments.seed))
