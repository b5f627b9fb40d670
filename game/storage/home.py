"""Where one user's files are kept."""

import os
import re
import time
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import chain, count
from pathlib import Path

from game.core import letters
from game.core.language import _
from game.storage.writer import Writer

STALE_SECONDS = 600


@dataclass(frozen=True)
class Home:
    settings: Path
    games: Path
    boards: Path
    reports: Path
    exports: Path
    cache: Path
    inboxes: tuple[Path, ...] = ()
    """Where a file from another computer is likely to be, if not among the exports."""
    notices: list[str] = field(default_factory=list, compare=False)
    """What the user has still to be told about their files."""
    writer: Writer = field(default_factory=Writer, compare=False)
    _warned: set[str] = field(default_factory=set, compare=False)

    @classmethod
    def at(cls, folder: Path) -> "Home":
        folder = folder.absolute()
        return cls(
            folder / "settings.json",
            folder / "games",
            folder / "boards",
            folder / "reports",
            folder / "exports",
            folder / "cache",
        )

    @classmethod
    def find(cls) -> "Home":
        if chosen := os.environ.get("SANDBAR_HOME"):
            return cls.at(Path(chosen).expanduser())
        import platformdirs

        folders = platformdirs.PlatformDirs("Sandbar", appauthor=False)
        return replace(
            cls.at(folders.user_data_path),
            settings=folders.user_config_path / "settings.json",
            exports=folders.user_documents_path,
            cache=folders.user_cache_path,
            inboxes=(folders.user_downloads_path, folders.user_desktop_path),
        )

    @property
    def logbook(self) -> Path:
        return self.games.with_name("logbook.sqlite")

    @property
    def old_logbook(self) -> Path:
        return self.games.with_name("logbook.json")

    @property
    def waiting_results(self) -> Path:
        return self.games.with_name("results-to-enter")

    @property
    def drafts(self) -> Path:
        return self.games.with_name("drafts")

    @property
    def backups(self) -> Path:
        return self.games.with_name("backups")

    def warn_once(self, notice: str) -> None:
        if notice not in self._warned:
            self._warned.add(notice)
            self.notices.append(notice)

    def set_aside(self, path: Path, reason: str) -> bool:
        """Renames a damaged file, with a notice. Returns whether it is out of the way."""
        aside = unused(path.with_stem(f"{path.stem}-damaged"))
        try:
            path.rename(aside)
        except OSError:
            # Translators: {reason} is a clause, such as “it is empty”, in which “it” is the file.
            self.warn_once(_("{file} cannot be read: {reason}.").format(file=path, reason=reason))
            return False
        notice = _("{file} cannot be read: {reason}. It is kept as {aside}.")
        self.notices.append(notice.format(file=path, reason=reason, aside=aside.name))
        return True

    def sweep(self) -> None:
        """Deletes what killed writes left behind. A fresh one may be another window's, in use."""
        with suppress(OSError):
            files = self.settings, self.old_logbook, self.logbook
            beside = (file.parent.glob(f".{file.name}.*.part") for file in files)
            folders = self.games, self.boards, self.backups, self.waiting_results, self.cache
            within = (folder.glob(".*.part") for folder in (*folders, self.drafts))
            for part in chain(*beside, *within):
                with suppress(OSError):
                    if time.time() - part.stat().st_mtime > STALE_SECONDS:
                        part.unlink()


def portable_name(words: str) -> str:
    """Without what Windows refuses in a file's name, since it may be sent to any system."""
    return letters.cut(re.sub(r'[<>:"/\\|?*\s\x00-\x1f]+', " ", words).strip(), 58).rstrip(". ")


def unused(path: Path) -> Path:
    """The path, or else the first like it with a number that names no file."""
    numbered = (path.with_stem(f"{path.stem}-{n}") for n in count(2))
    return next(each for each in chain([path], numbered) if not each.exists())
