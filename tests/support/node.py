"""Runs JavaScript."""

import json
import os
import shutil
import subprocess

import pytest


def run_node(script):
    """The JSON that the script prints."""
    node = shutil.which("node")
    if node is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Node.js is needed to run the JavaScript")
    done = subprocess.run([node], input=script, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, done.stderr[-2000:]
    return json.loads(done.stdout)
