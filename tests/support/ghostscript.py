"""Measures ink with Ghostscript, which had no part in writing the PDF."""

import os
import shutil
import subprocess

import pytest
from PIL import Image


def plates(data, folder, *options, dpi=144):
    """Each page as a CMYK picture, with overprinting simulated."""
    program = shutil.which("gs") or shutil.which("gswin64c")
    if program is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Ghostscript is needed to measure ink")
    (folder / "in.pdf").write_bytes(data)
    command = [program, "-q", "-sDEVICE=tiff32nc", f"-r{dpi}", *options, "-o", "%03d.tif", "in.pdf"]
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", check=False)
    assert (done.returncode, done.stdout + done.stderr) == (0, "")
    pages = []
    for path in sorted(folder.glob("*.tif")):
        with Image.open(path) as page:
            pages.append(page.copy())
        path.unlink()
    return pages


def inks_in(picture):
    """Every mix of inks in the picture, in percent."""
    return [tuple(ink / 2.55 for ink in mix) for _, mix in picture.getcolors(picture.width * picture.height)]


def peak_ink(picture):
    return max(map(sum, inks_in(picture)))
