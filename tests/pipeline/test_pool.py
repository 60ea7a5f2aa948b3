import os
import signal
import subprocess
import sys
import time
from functools import partial

import pytest

from rulepress.findings import RulepressError
from rulepress.pipeline.pool import open_pool, warm_up

UNGUARDED = """
import os
from rulepress.pipeline.pool import open_pool
print("started")
with open_pool(2) as pool:
    print(pool.submit(os.getpid).result() != os.getpid())
"""
BUSY = """
import signal
from rulepress.pipeline.pool import open_pool
signal.signal(signal.SIGINT, signal.default_int_handler)
work = "import sys, time; print('busy', file=sys.stderr, flush=True); time.sleep(100)"
try:
    with open_pool(2) as pool:
        list(pool.map(exec, [work] * 5))
except KeyboardInterrupt:
    pass
"""


def test_one_job_runs_in_this_process():
    with open_pool(1) as pool:
        assert pool.submit(os.getpid).result() == os.getpid()


@pytest.mark.parametrize("warmings", [0, 3])
def test_workers_are_reused_and_their_number_is_bounded(warmings):
    with open_pool(2) as pool:
        for _ in range(warmings):
            warm_up(pool)
        workers = {future.result() for future in [pool.submit(os.getpid) for _ in range(20)]}
    assert 1 <= len(workers - {os.getpid()}) == len(workers) <= 2


def test_the_first_job_goes_to_the_worker_that_rehearsed():
    with open_pool(2) as pool:
        warm_up(pool, partial(exec, "import os; os.environ['REHEARSED'] = 'yes'"))
        while len(pool._idle) < 2:
            time.sleep(0.05)
        assert pool.submit(os.getenv, "REHEARSED").result() == "yes"


@pytest.mark.parametrize("jobs", [1, 2])
def test_errors_come_back_and_printing_does_no_harm(jobs):
    with open_pool(jobs) as pool:
        assert pool.submit(print, "noise", flush=True).result() is None
        with pytest.raises(ValueError, match="seven"):
            pool.submit(int, "seven").result()
        assert pool.submit(int, "11", base=2).result() == 3


def test_a_script_without_a_main_guard_runs_once(tmp_path):
    (tmp_path / "script.py").write_text(UNGUARDED, encoding="utf-8")
    (tmp_path / "game").mkdir()
    (tmp_path / "game" / "queue.py").write_text("raise SystemExit('the game ran')", encoding="utf-8")
    command = [sys.executable, tmp_path / "script.py"]
    result = subprocess.run(command, cwd=tmp_path / "game", capture_output=True, text=True, check=True)
    assert (result.stdout, result.stderr) == ("started\nTrue\n", "")


def test_a_dead_worker_is_a_clear_error_and_the_pool_goes_on():
    with open_pool(2) as pool:
        with pytest.raises(RulepressError, match="worker process was killed"):
            pool.submit(os._exit, 9).result()
        assert pool.submit(abs, -1).result() == 1


def test_closing_abandons_work_that_is_running_or_waiting():
    with open_pool(2) as pool:
        futures = [pool.submit(time.sleep, 1000) for _ in range(5)]
    assert all(future.cancelled() or future.exception() for future in futures)


@pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGKILL"])
def test_no_worker_outlives_its_parent(name, tmp_path):
    environment = {**os.environ, "TMPDIR": str(tmp_path)}
    with subprocess.Popen([sys.executable, "-c", BUSY], stderr=subprocess.PIPE, env=environment) as parent:
        assert parent.stderr.read(10).count(b"busy") == 2
        parent.send_signal(getattr(signal, name))
        # The workers share this pipe, so it ends only when the last of them has gone.
        assert parent.communicate(timeout=60)[1] == b""
    assert list(tmp_path.iterdir()) == []
