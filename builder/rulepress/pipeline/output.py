"""Puts a build's files in their folder: all of them, or none."""

import os
import shutil
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from rulepress.findings import RulepressError
from rulepress.pipeline.jobs import Product
from rulepress.pipeline.manifest import MANIFEST, Record, manifest_bytes, read_manifest, stays_inside

LOCK = ".rulepress-lock"
_STAGE = ".rulepress-stage"
_PATIENCE = 30  # seconds


def require_writable(folder: Path) -> None:
    """Fail before the slow work, where that can be foreseen."""
    nearest = next(each for each in (folder.absolute(), *folder.absolute().parents) if os.path.lexists(each))
    if not os.access(nearest, os.W_OK):
        raise _cannot_write(folder, f"{nearest} is not writable")
    if not nearest.is_dir():
        raise _cannot_write(folder, f"{nearest} is not a folder")


def publish(folder: Path, products: Sequence[Product], parts: Collection[str]) -> None:
    """Write the products, and remove what earlier builds of these parts wrote and this one does not."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / LOCK, timeout=_PATIENCE):
            _publish(folder, products, parts)
    except Timeout:
        raise RulepressError(f"another build is writing to {folder}. Try again when it is done.") from None
    except OSError as error:
        raise _cannot_write(folder, error.strerror or str(error)) from error


def _publish(folder: Path, products: Sequence[Product], parts: Collection[str]) -> None:
    files = {product.path: product.data for product in products}
    earlier = [record for record in read_manifest(folder) if record.path not in files]
    stale = [record.path for record in earlier if record.part in parts and record.is_untouched(folder)]
    kept = [record for record in earlier if record.part not in parts]
    files[MANIFEST] = manifest_bytes([*kept, *map(Record.of, products)])
    for path in files:
        _require_clear(folder, path)
    stage = folder / _STAGE
    # A build that was killed may have left its stage behind.
    shutil.rmtree(stage, ignore_errors=True)
    stage.mkdir()
    try:
        _swap(folder, _stage(stage, files), stale)
    finally:
        shutil.rmtree(stage, ignore_errors=True)
    _remove_empty_folders(folder, stale)


def _require_clear(folder: Path, path: str) -> None:
    if not stays_inside(folder, path):
        raise _cannot_write(folder, f"{path} leads out of the folder")
    if (folder / path).is_dir():
        raise _cannot_write(folder, f"{path} is a folder, where a file must go")


def _stage(stage: Path, files: Mapping[str, bytes]) -> dict[str, Path]:
    """A full disk shows here, before anything has been replaced."""
    staged = {path: stage / f"new-{number}" for number, path in enumerate(files)}
    for path, file in staged.items():
        file.write_bytes(files[path])
    return staged


def _swap(folder: Path, staged: Mapping[str, Path], stale: Sequence[str]) -> None:
    """Only renames, each of which is undone if a later one fails or the user interrupts."""
    with ExitStack() as undo:
        undo.callback(_remove_empty_folders, folder, staged)
        for number, path in enumerate([*stale, *staged]):
            target, old = folder / path, folder / _STAGE / f"old-{number}"
            undo.callback(_restore, target, old if os.path.lexists(target) else None)
            with suppress(FileNotFoundError):
                target.replace(old)
            if path in staged:
                target.parent.mkdir(parents=True, exist_ok=True)
                staged[path].replace(target)
        undo.pop_all()


def _restore(target: Path, old: Path | None) -> None:
    with suppress(FileNotFoundError, NotADirectoryError):
        if old is None:
            target.unlink()
        else:
            old.replace(target)


def _remove_empty_folders(folder: Path, paths: Iterable[str]) -> None:
    for path in paths:
        with suppress(OSError):
            for parent in Path(path).parents[:-1]:
                (folder / parent).rmdir()


def _cannot_write(folder: Path, reason: str) -> RulepressError:
    return RulepressError(
        f"cannot write to {folder}: {reason}. Earlier output is as it was."
        " Put that right, or choose another folder with --out."
    )
