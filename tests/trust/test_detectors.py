"""The other tests here pass when nothing is seen. These show that it would be."""

import subprocess
import sys
from pathlib import Path

from weasyprint import HTML

from rulepress.pipeline.pool import open_pool
from support.strangers import MARKER


def test_plain_weasyprint_takes_the_bait(bait):
    page = bait.filled('<img src="FILE_URL/a.jpg"><img src="WEB_URL/a.png">')
    assert MARKER.encode() in HTML(string=page).write_pdf()
    assert bait.taken() == {"read a.jpg", "network", "server"}


def test_a_read_is_seen_through_a_link_in_another_process_and_in_a_worker(bait):
    game = bait.game({}, {"one": "a.md", "two": "a.csv", "door": "."})
    subprocess.run([sys.executable, "-c", "import os; open('one'); os.listdir('door')"], cwd=game, check=True)
    with open_pool(2) as pool:
        assert MARKER.encode() in pool.submit(Path.read_bytes, game / "two").result()
    assert bait.taken() == {"read a.md", "read a.csv", "read "}
