"""Finds the base that a game `extends`, and says whether it may be read."""

import os
from dataclasses import replace
from pathlib import Path

from rulepress.files import is_inside, real_path
from rulepress.findings import did_you_mean
from rulepress.source.discovery import GAME_FILES, bundled_games, is_game
from rulepress.source.folder import GameFolder
from rulepress.source.yaml.tree import Scalar
from rulepress.unchanging import unchanging

MAX_BASES = 10
ROOT_VARIABLE = "RULEPRESS_ROOT"


@unchanging()
class Chain:
    """The folders of the games being read, each the base of the one before, and the root that the user gave."""

    folders: tuple[Path, ...]
    root: Path | None

    @classmethod
    def starting_at(cls, folder: Path, root: str | os.PathLike[str] | None) -> "Chain":
        given = root or os.environ.get(ROOT_VARIABLE)
        return cls((folder,), Path(given).expanduser().absolute() if given else None)

    def extended(self, name: Scalar, folder: GameFolder) -> "Chain | None":
        """The chain with the base of its last game added. None comes with a finding."""
        base = self._find(name, folder)
        if base is None:
            return None
        real = [real_path(each) for each in self.folders]
        if base in real:
            loop = " extends ".join(each.name for each in (*real[real.index(base) :], base))
            hint = "remove `extends` from the game that has the first rules"
            folder.report("bad-value", f"a game cannot extend itself: {loop}", name.location, hint)
        elif len(self.folders) > MAX_BASES:
            message = f"this chain of games is over the limit of {MAX_BASES} bases"
            folder.report("limit-exceeded", message, name.location, "join some of them into one game")
        else:
            return replace(self, folders=(*self.folders, base))
        return None

    def _find(self, name: Scalar, folder: GameFolder) -> Path | None:
        games = bundled_games()
        if name in games:
            return real_path(games[name])
        typed = folder.path / name.replace("\\", "/")
        place = real_path(typed.parent if typed.name.lower() in GAME_FILES else typed)
        if place.is_absolute() and not self._allows(place):
            self._refuse(name, place, folder)
        elif place.is_absolute() and is_game(place):
            return place
        else:
            hint = did_you_mean(name, games) or (
                f"give the path of a folder that has a game.yaml, or one of: {', '.join(games)}"
            )
            folder.report("missing-file", f"there is no game {name} to extend", name.location, hint)
        return None

    def _allows(self, place: Path) -> bool:
        game = self.folders[0]
        under_root = self.root and is_inside(game, self.root) and is_inside(place, self.root)
        return bool(under_root) or is_inside(place, game)

    def _refuse(self, name: Scalar, place: Path, folder: GameFolder) -> None:
        message = f"the base {name} lies outside the game folder"
        if self.root:
            message += ", and the root does not hold both"
        try:
            common = os.path.commonpath([real_path(self.folders[0]), place])
        except ValueError:  # They are on two drives.
            hint = "move both into one folder, and give that with --root"
        else:
            hint = f'if you trust the game to read there, add --root "{common}"'
        folder.report("outside-game", message, name.location, hint)
