"""Builds the wheel by way of the sdist, and uses it away from the checkout with the oldest dependencies allowed."""

import os
import subprocess
import sys
import tempfile
import tomllib
import venv
from contextlib import chdir
from pathlib import Path
from zipfile import ZipFile

ROOT = Path(__file__).resolve().parents[1]
SETTINGS = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
LEFT_OUT = {"__pycache__", "output", ".DS_Store", "Thumbs.db"}


def run(*command: str | Path) -> None:
    print("$", Path(command[0]).name, *command[1:], flush=True)
    if subprocess.run(command, check=False).returncode:
        sys.exit("error: that command failed")


def require_whole(wheel: Path) -> None:
    wanted = {
        f"{inside}/{file.relative_to(ROOT / source).as_posix()}"
        for source, inside in SETTINGS["tool"]["hatch"]["build"]["targets"]["wheel"]["sources"].items()
        for file in (ROOT / source).rglob("*")
        if file.is_file() and LEFT_OUT.isdisjoint(file.relative_to(ROOT).parts)
        if source != "styles" or file.suffix != ".py"
    }
    with ZipFile(wheel) as archive:
        held = {name for name in archive.namelist() if ".dist-info/" not in name}
    if held != wanted:
        sys.exit(
            f"error: the wheel lacks {sorted(wanted - held)}, and should not hold {sorted(held - wanted)}"
        )


def try_wheel(folder: Path) -> None:
    run(sys.executable, "-m", "build", "--outdir", folder, ROOT)
    [wheel] = folder.glob("*.whl")
    require_whole(wheel)

    venv.create(folder / "env", with_pip=True)
    programs = folder / "env" / ("Scripts" if sys.platform == "win32" else "bin")
    oldest = [each.replace(">=", "==") for each in SETTINGS["project"]["dependencies"]]
    run(programs / "python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check", wheel, *oldest)

    rulepress = programs / "rulepress"
    run(rulepress, "--version")
    run(rulepress, "build", "roulade")
    run(rulepress, "new", "mon jeu d'été")
    run(rulepress, "check", "--strict", "mon jeu d'été")
    run(rulepress, "build", "--profile", "print", "mon jeu d'été")
    for name in ("roulade/rulebook.pdf", "roulade/site/index.html", "mon jeu d'été/print/cover.pdf"):
        if not Path("output", name).is_file():
            sys.exit(f"error: output/{name} was not written")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="rulepress café ") as scratch, chdir(scratch):
        os.environ.pop("PYTHONPATH", None)
        os.environ["RULEPRESS_CACHE_DIR"] = str(Path(scratch, "cache"))
        try_wheel(Path(scratch))
