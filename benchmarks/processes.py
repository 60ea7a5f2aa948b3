"""Times a command from start to exit, and finds the peak memory of all its processes together."""

import os
import subprocess
import sys
import threading
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile

import psutil

CORES = 2
_SAMPLE_SECONDS = 0.1

Command = Sequence[str | Path]


class UnsoundMeasure(Exception):
    """A side did not do the work that it was timed on."""


@dataclass(frozen=True)
class Run:
    """`memory` is the highest sum of resident sets that was seen, in bytes."""

    seconds: float
    memory: int


def pin_to_two_cores() -> None:
    """Every process started afterwards inherits the two."""
    if sys.platform != "linux":
        raise UnsoundMeasure("processes can be held to two cores only on Linux")
    cores = sorted(os.sched_getaffinity(0))
    if len(cores) < CORES:
        raise UnsoundMeasure("the measures need two cores, and this machine offers one")
    os.sched_setaffinity(0, cores[:CORES])


def run(command: Command, environment: Mapping[str, str] | None = None, *, weigh: bool = False) -> Run:
    """Sampling memory takes a little of the two cores, so it is done only with `weigh`."""
    samples = [0]
    ended = threading.Event()
    with TemporaryFile("w+", encoding="utf-8", errors="replace") as output:
        start = time.perf_counter()
        with subprocess.Popen(command, stdout=output, stderr=output, env=environment) as process:
            if weigh:
                tree = psutil.Process(process.pid)
                threading.Thread(target=_sample, args=(tree, samples, ended), daemon=True).start()
            status = process.wait()
            seconds = time.perf_counter() - start
            ended.set()
        if status:
            output.seek(0)
            raise UnsoundMeasure(
                f"{' '.join(map(str, command))} ended with status {status}:\n{output.read()}"
            )
    return Run(seconds, max(samples))


def _sample(tree: psutil.Process, samples: list[int], ended: threading.Event) -> None:
    while not ended.wait(_SAMPLE_SECONDS):
        with suppress(psutil.NoSuchProcess):
            samples.append(sum(map(_resident, [tree, *tree.children(recursive=True)])))


def _resident(process: psutil.Process) -> int:
    try:
        return process.memory_info().rss
    except psutil.NoSuchProcess:
        return 0
