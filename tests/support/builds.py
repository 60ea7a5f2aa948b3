"""Builds as the command line makes them, with a record of the work that they do."""

from concurrent.futures import Executor, Future

from rulepress.pipeline.options import BuildOptions
from rulepress.pipeline.rebuild import Rebuild


class CountingPool(Executor):
    """Runs each job at once."""

    def __init__(self):
        self.jobs = 0

    def submit(self, fn, /, *args, **kwargs):
        self.jobs += 1
        future = Future()
        future.set_result(fn(*args, **kwargs))
        return future


def rebuild(game, out, pool=None, **options):
    return Rebuild(game, out, BuildOptions(**options), pool or CountingPool()).run()


def contents(folder):
    files = (file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def entries(folder):
    """Each file's bytes, and False for each folder, so that a stray empty folder shows too."""
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}
