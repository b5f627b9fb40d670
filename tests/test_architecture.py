import ast
import re
import subprocess
import sys

import pytest

from game.rules import GAMES
from tests.support import ROOT

LAYERS = [
    {"core"},
    {"rules"},
    {"match", "bots"},
    {"progress"},
    {"storage"},
    {"play"},
    {"ui", "pygame"},
    {"cli"},
]
MAY_IMPORT = {
    name: {name}.union(*LAYERS[:rank]) for rank, layer in enumerate(LAYERS) for name in layer
}
MAY_IMPORT["ui"].add("pygame")
MAY_IMPORT["cli"].remove("pygame")
del MAY_IMPORT["pygame"]
MARKS = ("_", "ngettext", "Phrase")


def trees(folder):
    return {p: ast.parse(p.read_text("utf-8")) for p in (ROOT / "game" / folder).rglob("*.py")}


def imports(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, "imports are absolute"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_every_package_has_its_place():
    assert {path.parent.name for path in ROOT.glob("game/*/__init__.py")} == set(MAY_IMPORT)


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_imports_point_one_way(layer):
    for path, tree in trees(layer).items():
        found = (re.match(r"game\.(\w+)|(pygame)", name) for name in imports(tree))
        assert {each[1] or each[2] for each in found if each} <= MAY_IMPORT[layer], path


def test_shared_code_names_no_game():
    for path, tree in (
        trees("core") | trees("match") | trees("storage") | trees("play") | trees("ui")
    ).items():
        if "games" not in path.parts:
            constants = {node.value for node in ast.walk(tree) if isinstance(node, ast.Constant)}
            assert not constants & set(GAMES), path


def test_translated_text_is_literal_with_named_placeholders():
    calls = [
        (path, node)
        for path, tree in trees("").items()
        for node in ast.walk(tree)
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in MARKS
    ]
    assert calls
    for path, call in calls:
        assert isinstance(call.args[0], ast.Constant), f"{path}:{call.lineno}"
        assert not re.search(r"\{\d*\}|%[sd]", call.args[0].value), f"{path}:{call.lineno}"


def test_nothing_is_translated_at_import():
    script = """
import importlib, pkgutil, game.core.language
game.core.language._catalogue = None
for each in pkgutil.walk_packages(game.__path__, "game."):
    importlib.import_module(each.name)
"""
    # The package imports the rules before the script can take the catalogue away.
    bare = "import sys, types; game = sys.modules['game'] = types.ModuleType('game')"
    command = [sys.executable, "-c", f"{bare}; game.__path__ = ['game']{script}"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
