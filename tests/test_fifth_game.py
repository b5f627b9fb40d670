"""Follows the steps for adding a game in `docs/architecture.md`, with the toy in `fifth_game`."""

import re
import subprocess
import sys

from tests.support import ROOT, copy_folder

TOY = ROOT / "tests" / "fifth_game"
LIST = "game/rules/__init__.py"


def test_the_steps_name_the_files_that_the_toy_has():
    steps = (ROOT / "docs/architecture.md").read_text("utf-8").partition("## Adding a game")[2]
    named = {each.replace("NAME", "dash") for each in re.findall(r"`(\S+/\S*NAME\S*)`", steps)}
    files = {path for path in TOY.glob("*/**/*.*") if "__pycache__" not in path.parts}
    for path in files:
        assert any(path.is_relative_to(TOY / each) for each in named), path
    assert all((TOY / each).exists() for each in named if not each.startswith("tests"))
    assert f"`{LIST}`" in steps


def test_a_fifth_game_needs_only_new_files_and_one_list(tmp_path, home):
    copy = tmp_path / "project"
    for folder in ("game", "assets", "boards", "docs", "tools", "tests"):
        copy_folder(ROOT / folder, copy / folder)
    assert not any((copy / path.relative_to(TOY)).exists() for path in TOY.rglob("*.*"))
    copy_folder(TOY, copy)
    source = (copy / LIST).read_text("utf-8")
    listed = r"from game.rules import dash\n\1, dash.RULES]"
    (copy / LIST).write_text(re.sub(r"(?m)^(_RULEBOOKS:.*)\]$", listed, source), "utf-8")
    for command in (["-m", "tools.bake", "cover-dash", "sprites/dash"], ["check.py", home]):
        done = subprocess.run(
            [sys.executable, *command], cwd=copy, capture_output=True, text=True, timeout=300
        )
        assert done.returncode == 0, done.stderr
