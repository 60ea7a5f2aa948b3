import os
import subprocess
import sys

import rulepress
from support.builds import contents
from support.games import write_game

GAME = {
    "game.yaml": "format: 1\ntitle: Test\npage: {size: 6x9in, columns: 1}\n",
    "chapters/1.md": "# Sailing\n\nCast off, then see [[Harbours]].\n",
    "chapters/2.md": "# Harbours\n\nMake *fast*.\n",
}
EVERY_PROFILE = """
import sys, rulepress
for profile in ("screen", "home", "print"):
    assert rulepress.build(rulepress.load(sys.argv[1]), sys.argv[2], profile=profile, jobs=int(sys.argv[3])).files
"""


def test_workers_hash_seeds_and_the_cache_change_no_byte_of_any_profile(tmp_path, cache_folder, monkeypatch):
    def built_by_a_program(jobs):
        command = [sys.executable, "-c", EVERY_PROFILE, game, out, jobs]
        subprocess.run(command, env={**os.environ, "PYTHONHASHSEED": jobs}, check=True)
        return contents(out)

    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1700000000")
    game, out = write_game(tmp_path / "game", GAME), tmp_path / "out"
    for profile in ("screen", "home", "print"):
        rulepress.build(rulepress.load(game), tmp_path / "alone", profile=profile, jobs=1, cache=False)
    alone = contents(tmp_path / "alone")
    assert not cache_folder.exists()
    assert b"D:20231114221320Z" in alone["game/home/booklet.pdf"]

    assert built_by_a_program("3") == alone
    entries = {file: file.stat().st_ino for file in cache_folder.iterdir()}
    assert built_by_a_program("2") == alone
    assert {file: file.stat().st_ino for file in cache_folder.iterdir()} == entries
