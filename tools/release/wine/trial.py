"""What a family would do with the installer, from running it to removing the app."""

import shutil
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from tools.release import ROOT
from tools.release.wine.machine import FOLDER, LOCAL, QUIET, USER, Machine
from tools.release.wine.player import Player, likeness, screenshot, until

PROGRAM, PLAYERS_FILES = LOCAL / "Programs" / "Sandbar", LOCAL / "Sandbar"
APP = PROGRAM / "Sandbar.exe"
START_MENU = LOCAL.parent / "Roaming/Microsoft/Windows/Start Menu/Programs/Sandbar.lnk"
SAMPLE = ROOT / "tests/data/formats/save-1-pirates.sandbar"
PICTURES = FOLDER / "pictures"
GAMES = [(100, "pirates", "en_US"), (150, "flag", "de_DE")]
"""The scaling, the game, and Windows' language."""


def expect(true: object, what: str) -> None:
    if not true:
        raise SystemExit(f"Failed: {what}.")
    print(f"ok: {what}", flush=True)


class Trial:
    def __init__(self, machine: Machine, installer: Path) -> None:
        self._machine, self._installer = machine, installer

    def run(self) -> None:
        shutil.rmtree(PICTURES, ignore_errors=True)
        PICTURES.mkdir()
        expect(self._install() == 0 and START_MENU.exists(), f"{USER} installs it")
        self._use_commands()
        # Each as a first start. The games then leave a size that is too large for the next.
        for scaling in (125, 150, 200):
            self._start_at(scaling)
            self._close()
            (PLAYERS_FILES / "settings.json").unlink()
        for each in GAMES:
            self._play(*each)
        self._open_a_save_and_drag_the_edge()
        self._upgrade_and_remove()

    def _use_commands(self) -> None:
        status, said = self._machine.run(PROGRAM / "sandbar-cli.exe", "check", f"Z:{SAMPLE}")
        expect(status == 0 and "Actions: 95, all legal" in said, "the console twin checks a save")
        app = self._machine.start("start", "/wait", "/unix", APP, "gone.sandbar", **QUIET)
        until(lambda: self._machine.windows()["box"], "a message box")
        self._photograph("message")
        self._machine.host("xdotool", "key", "Return")
        expect(app.wait(60) == 1, "a failure before the window opens is shown in a box")

    def _start_at(self, scaling: int, locale: str = "en_US") -> None:
        self._machine.restart(scaling, locale)
        self._open(START_MENU)
        seen = self._machine.windows()
        usable, window = seen["usable"], seen["app"]["outside"]
        expect(pygame.Rect(usable).contains(window), f"at {scaling}%, {window} is inside {usable}")

    def _play(self, scaling: int, name: str, locale: str) -> None:
        machine, games = self._machine, PLAYERS_FILES / "games"
        self._start_at(scaling, locale)
        earlier = set(games.glob("*.sandbar"))
        with TemporaryDirectory() as scratch:
            player = Player(machine, Path(scratch), locale[:2])
            player.await_twins_picture("the shelf")
            self._photograph(f"{scaling}-shelf")
            player.click(name, "no", ("level", 1), ("opponent", "mate"))
            self._photograph(f"{scaling}-set-up")
            player.click("start")
            [save] = until(lambda: set(games.glob("*.sandbar")) - earlier, "the save")
            match = player.play_out(save, lambda: self._photograph(f"{scaling}-table"))
            player.await_twins_picture("the result")
            self._photograph(f"{scaling}-result")
            player.close()
        length = f"{len(match.now.actions())} actions, {player.gestures} clicks and drags"
        expect(match.levels == {2: "mate"}, f"a game of {name} against the mate ends ({length})")
        expect(machine.count_running(APP) == 2, "the mate has thought in a process of its own")
        self._close()

    def _open_a_save_and_drag_the_edge(self) -> None:
        machine, copy = self._machine, LOCAL.parent.parent / "שרה ❤️.sandbar"
        machine.restart()
        # Windows shows a user's own file types among the machine's. Wine 8 does not.
        for key in (".sandbar", "Sandbar.Game"):
            machine.run("reg", "copy", rf"HKCU\Software\Classes\{key}", rf"HKCR\{key}", "/s", "/f")
        self._open(Path(shutil.copy(SAMPLE, copy)))
        self._photograph("opened-save")
        before = machine.windows()["app"]
        inside, (x, y) = pygame.Rect(before["inside"]), pygame.Rect(before["outside"]).bottomright
        whole = screenshot(machine).subsurface(inside)
        machine.host("xdotool", "mousemove", x - 2, y - 2, "mousedown", 1)
        for step in range(1, 11):
            machine.host("xdotool", "sleep", 0.05, "mousemove", x - 30 * step, y - 16 * step)
        time.sleep(3)
        inside = pygame.Rect(machine.windows()["app"]["inside"])
        held = screenshot(machine).subsurface(inside)
        self._photograph("edge-held")
        machine.host("xdotool", "mouseup", 1, "sleep", 3)
        shrunk = inside.width < whole.width - 250
        redrawn = likeness(held, screenshot(machine).subsurface(inside)) > 0.98
        expect(
            shrunk and redrawn, "a save opens by its type, and is redrawn while the edge is held"
        )
        expect(self._install() == 2, "the installer will not replace the app while it is open")
        self._close()

    def _upgrade_and_remove(self) -> None:
        def players_files() -> dict[Path, bytes]:
            return {each: each.read_bytes() for each in PLAYERS_FILES.rglob("*") if each.is_file()}

        kept, outdated = players_files(), PROGRAM / "_internal" / "outdated.dll"
        outdated.touch()
        expect(self._install() == 0 and not outdated.exists(), "an upgrade replaces the program")
        self._machine.run(PROGRAM / "Uninstall.exe", "/S")
        until(lambda: not PROGRAM.exists() and not START_MENU.exists(), "the app to be removed")
        until(
            lambda: self._machine.run("reg", "query", r"HKCU\Software\Classes\.sandbar")[0],
            "the file type to go",
        )
        names = {path.name for path in kept}
        expect(
            {"settings.json", "logbook.sqlite"} <= names and players_files() == kept,
            f"upgrading and uninstalling leave the player's {len(kept)} files as they were",
        )

    def _install(self) -> int:
        return self._machine.run(self._installer, "/S")[0]

    def _open(self, path: Path) -> None:
        """As a double click would."""
        self._machine.start("start", "/unix", path, **QUIET).wait(60)
        inside = until(lambda: self._machine.windows()["app"], f"{path.name} to open")["inside"]

        def drawn() -> bool:
            return any(pygame.transform.average_color(screenshot(self._machine), inside)[:3])

        # Soon enough to catch a wait for a sound device, of which this machine has none.
        until(drawn, "the first picture", patience=5)

    def _close(self) -> None:
        self._machine.host("xdotool", "key", "alt+F4")
        until(lambda: not self._machine.count_running(APP), "every process to end")

    def _photograph(self, name: str) -> None:
        pygame.image.save(screenshot(self._machine), PICTURES / f"{name}.png")
