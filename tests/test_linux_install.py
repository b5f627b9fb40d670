"""The script that adds a Linux build to the desktop, with a stand-in for the built app."""

import shutil
import subprocess

import pytest

from tests.support import ROOT

TOOLS = "desktop-file-validate", "update-desktop-database", "update-mime-database"
pytestmark = pytest.mark.skipif(not all(map(shutil.which, TOOLS)), reason="needs a Linux desktop")


def test_it_installs_upgrades_and_removes_only_its_own_files(tmp_path, monkeypatch):
    download, home = tmp_path / "Sandbar", tmp_path / "Björn Ø"
    data, app = home / ".local" / "share", home / ".local" / "lib" / "sandbar"
    shutil.copytree(ROOT / "tools" / "release" / "linux", download)
    save = data / "Sandbar" / "games" / "mine.sandbar"
    save.parent.mkdir(parents=True)
    for path in (save, download / "Sandbar", download / "sandbar.png"):
        path.touch()
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)

    for folder in (download, app):
        subprocess.run([folder / "install.sh"], check=True)
    entry = data / "applications" / "sandbar.desktop"
    subprocess.run(["desktop-file-validate", entry], check=True)
    assert f'Exec="{app}/Sandbar" %f' in entry.read_text("utf-8") and (app / "Sandbar").exists()
    assert "application/x-sandbar:*.sandbar" in (data / "mime" / "globs2").read_text("utf-8")
    assert "x-sandbar=sandbar.desktop" in entry.with_name("mimeinfo.cache").read_text("utf-8")

    subprocess.run([app / "install.sh", "--uninstall"], check=True)
    assert save.exists() and not list(home.rglob("sandbar*"))
