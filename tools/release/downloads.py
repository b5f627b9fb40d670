"""For each platform, the one file that a player downloads, made from the frozen app in a folder."""

import platform
import shutil
import subprocess
from pathlib import Path

from tools.release import BUILD, DIST, HERE, VERSION, licences, pictures

INSTALLER = "Sandbar-Setup.exe"


def windows(built: Path) -> Path:
    """Needs NSIS, on any platform."""
    installer = DIST / INSTALLER
    DIST.mkdir(exist_ok=True)
    values = {
        "VERSION": VERSION,
        "APP": _with_licences(built / "Sandbar"),
        "ICON": pictures.icon(BUILD / "sandbar.ico"),
        "PANEL": pictures.side_panel(BUILD / "panel.bmp"),
        "INSTALLER": installer,
    }
    defined = (f"-D{name}={value}" for name, value in values.items())
    subprocess.run(["makensis", "-V2", "-WX", *defined, HERE / "installer.nsi"], check=True)
    return installer


def macos(built: Path) -> Path:
    """By `ditto`, which keeps the bundle's links and signature."""
    archive = DIST / f"Sandbar-macOS-{platform.machine()}.zip"
    subprocess.run(
        ["ditto", "-c", "-k", "--keepParent", built / "Sandbar.app", archive], check=True
    )
    return archive


def linux(built: Path) -> Path:
    folder = _with_licences(built / "Sandbar")
    shutil.copytree(HERE / "linux", folder, dirs_exist_ok=True)
    pictures.icon(folder / "sandbar.png")
    name = DIST / f"Sandbar-Linux-{platform.machine()}"
    return Path(shutil.make_archive(str(name), "gztar", built, folder.name))


def _with_licences(folder: Path) -> Path:
    """Puts them beside the program, where a person would look."""
    shutil.copy(folder / "_internal" / licences.FILE, folder)
    return folder
