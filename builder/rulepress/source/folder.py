"""A game's folder as the readers see it: finds and reads its files, and reports those that it cannot."""

import re
from pathlib import Path

from rulepress.files import (
    MAX_TEXT_BYTES,
    TooLargeError,
    UndecodableError,
    casefold_name,
    display_name,
    file_text,
    home_of,
    is_file,
    is_inside,
    list_folder,
    read_bytes,
    walk_folder,
)
from rulepress.findings import Finding, FindingCode, Location, Severity, did_you_mean
from rulepress.game.suppressions import Suppression
from rulepress.source.conflicts import without_conflicts
from rulepress.source.suppressions import read_suppressions


def natural_key(path: Path) -> list[list[tuple[int, int, str]]]:
    """A sort key that puts 2 before 10, in any letter case."""
    parts = [*path.parts[:-1], path.stem]
    return [
        [
            (0, int(run), "") if run.isdecimal() else (1, 0, run)
            for run in re.findall(r"\d+|\D+", casefold_name(part))
        ]
        for part in parts
    ]


class GameFolder:
    """The folder being read, and the faults and suppressions met so far.

    `bases` are the folders of the games that it extends, nearest first. A file is confined to its own folder.
    """

    def __init__(self, path: Path, *bases: Path) -> None:
        self.path = path
        self.bases = bases
        self.findings: list[Finding] = []
        self.suppressions: list[Suppression] = []
        self.oversize: set[Path] = set()

    def report(
        self,
        code: FindingCode,
        message: str,
        location: Location,
        hint: str | None,
        severity: Severity = "error",
    ) -> Finding:
        self.findings.append(Finding(code, message, location, severity, hint=hint))
        return self.findings[-1]

    def refuse_whole(
        self, message: str, location: Location, hint: str = "split it into several files"
    ) -> None:
        """For a file that is over a limit, so that nothing in it is read."""
        self.oversize.add(location.file)
        self.report("limit-exceeded", message, location, hint)

    def take_over(self, other: "GameFolder") -> None:
        """Adds all that was met in another reading of this folder."""
        self.findings += other.findings
        self.suppressions += other.suppressions
        self.oversize |= other.oversize

    @property
    def paths(self) -> tuple[Path, ...]:
        return (self.path, *self.bases)

    def holds(self, file: Path) -> bool:
        return is_inside(file, home_of(file, self.paths))

    def read(self, file: Path) -> str | None:
        """A file's text. None comes with a finding."""
        data = self.read_bytes(file, MAX_TEXT_BYTES, "a text file")
        if data is None:
            return None
        try:
            text = file_text(data)
        except UndecodableError as error:
            self.findings.append(error.finding(file))
            return None
        text, conflicts = without_conflicts(text, file)
        self.findings += conflicts
        self.suppressions += read_suppressions(text, file)
        return text

    def read_bytes(self, file: Path, max_bytes: int, kind: str) -> bytes | None:
        """A file's content, if it is no larger than its kind may be. None comes with a finding."""
        if not self.admits(file):
            return None
        self._check_name(file)
        try:
            return read_bytes(file, max_bytes)
        except TooLargeError:
            self.refuse_whole(
                f"{file.name} is over the limit of {max_bytes // 2**20} MB for {kind}", Location(file)
            )
        except OSError as error:
            if isinstance(error, PermissionError) or is_file(file):
                reason, hint = error.strerror, "check the file's permissions"
            else:
                reason, hint = "it is not an ordinary file", f"put {kind} in its place"
            self.report("unreadable-file", f"cannot read {file.name}: {reason}", Location(file), hint)
        return None

    def admits(self, file: Path) -> bool:
        """Whether it holds the file. False comes with a finding."""
        if not (held := self.holds(file)):
            self._outside(file.name, Location(file))
        return held

    def named(self, *names: str, home: Path | None = None) -> Path | None:
        """The first of these files or folders that the game has, or the base at `home`, in any letter case."""
        return next((found for name in names if (found := self._descend(home or self.path, name))), None)

    def files(self, folder: Path | None, suffixes: tuple[str, ...]) -> list[Path]:
        """The files of these kinds in a folder and below it, in natural order."""
        below = walk_folder(folder, self.admits, self._unlisted) if folder else ()
        found = (file for file in below if file.suffix.lower() in suffixes)
        return sorted(found, key=lambda file: (natural_key(file), file))

    def find(self, address: str, named_at: Location, code: FindingCode = "missing-file") -> Path | None:
        """A file, relative to the one that names it, to that file's game, or to a base of that game.

        None comes with a finding.
        """
        home = GameFolder(home_of(named_at.file, self.paths))
        found = home.look_for(address, named_at.file.parent, home.path)
        for base in self.paths[self.paths.index(home.path) + 1 :]:
            found = found or GameFolder(base).look_for(address, base)
        if found and self.holds(found):
            return found
        if (
            found
            or "://" in address
            or Path(address).is_absolute()
            or not home.holds(named_at.file.parent / address)
        ):
            self._outside(address, named_at)
            return None
        nearby = [
            file.relative_to(home.path).as_posix() for file in self.files(home.path, (Path(address).suffix,))
        ]
        hint = did_you_mean(address, nearby) or "a path is relative to this file or to the game folder"
        self.report(code, f"there is no file {address}", named_at, hint)
        return None

    def look_for(self, address: str, *starts: Path) -> Path | None:
        found = (self._descend(start, address.replace("\\", "/")) for start in starts)
        return next((file for file in found if file and is_file(file)), None)

    def _descend(self, place: Path, address: str) -> Path | None:
        """Matches names as macOS and Windows do, so that a game reads the same everywhere."""
        for part in address.split("/"):
            if part in ("", "."):
                continue
            if part == "..":
                place = place.parent
                continue
            try:
                matches = list_folder(place, part) if self.holds(place) else []
            except OSError:
                return None
            if not matches:
                return None
            place = next((entry for entry in matches if entry.name == part), matches[0])
        return place

    def _unlisted(self, folder: Path, error: OSError) -> None:
        message = f"cannot list {folder.name}: {error.strerror}"
        self.report("unreadable-file", message, Location(folder), "it must be a folder that you may read")

    def _check_name(self, file: Path) -> None:
        """Names become titles and addresses, so they too must be text."""
        for name in file.parts[len(home_of(file, self.paths).parts) - 1 :]:
            if display_name(name) != name:
                hint = "rename it, or run `rulepress recode FILE --from windows-1252` on it"
                self.report(
                    "unreadable-file", f"the name {display_name(name)} is not UTF-8", Location(file), hint
                )

    def _outside(self, name: str, location: Location) -> None:
        self.report(
            "outside-game", f"{name} lies outside the game folder", location, "copy the file into the game"
        )
