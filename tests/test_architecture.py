import ast
import re
import subprocess
import sys
from collections import defaultdict
from functools import cache
from graphlib import TopologicalSorter
from itertools import product

import pytest

from game.rules import GAMES
from tests.support import ROOT
from tools.translations.english import DATA

LAYERS = ["core", "rules", "match bots workshop", "progress", "storage", "play", "ui", "cli"]
"""From the bottom. Those in one layer know nothing of each other."""
ROOMS = [
    "paint",
    "system motion",
    "widgets",
    "table",
    "editor",
    "games",
    "screens",
    "app chart_room workroom post",
    "navigator",
    "launch",
]
MARKS = ("_", "ngettext", "pgettext", "Phrase")


@cache
def trees(folder):
    return {p: ast.parse(p.read_text("utf-8")) for p in (ROOT / "game" / folder).rglob("*.py")}


def imports(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, "imports are absolute"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@cache
def graph():
    """For each module, those of ours that it imports, even in a function or only for types."""
    modules = {
        ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): tree
        for path, tree in trees("").items()
    }
    return {
        module: {name if name in modules else name.rpartition(".")[0] for name in imports(tree)}
        & modules.keys()
        for module, tree in modules.items()
    }


@pytest.mark.parametrize(("package", "layers"), [("game", LAYERS), ("game.ui", ROOMS)])
def test_imports_point_one_way(package, layers):
    ranks = {name: rank for rank, layer in enumerate(layers) for name in layer.split()}

    def part(module):
        found = re.match(rf"{package}\.(\w+)", module)
        return found[1] if found and found[1] not in ("api", "__main__") else None

    assert set(filter(None, map(part, graph()))) == set(ranks)
    for module, imported in graph().items():
        for other in set(map(part, imported)) - {None, part(module)} if part(module) else ():
            assert ranks[other] < ranks[part(module)], (module, other)


def test_there_is_no_circle():
    assert len(list(TopologicalSorter(graph()).static_order())) == len(graph())


@pytest.mark.parametrize(("library", "folder"), [("pygame", "ui"), ("sqlite3", "storage")])
def test_a_library_is_kept_to_its_layer(library, folder):
    users = [
        p for p, tree in trees("").items() if any(n.startswith(library) for n in imports(tree))
    ]
    assert users and all(path.is_relative_to(ROOT / "game" / folder) for path in users)


def test_the_same_job_has_the_same_file_in_every_game():
    jobs = {"ui/games": "layout view interaction narration animation", "rules": "position scoring"}
    for folder, names in jobs.items():
        for game, name in product(GAMES, names.split()):
            assert (ROOT / "game" / folder / game / f"{name}.py").is_file()


def test_a_class_name_means_one_thing():
    """But each game may have its own, for one job; and may fill in a protocol under its name."""
    jobs = defaultdict(set)
    for path, tree in trees("").items():
        for node in tree.body:
            if isinstance(node, ast.ClassDef) and "Protocol" not in map(ast.unparse, node.bases):
                jobs[node.name].add(tuple(part for part in path.parts if part not in GAMES))
    assert {name for name in jobs if len(jobs[name]) > 1} == set()


def test_shared_code_names_no_game():
    for path, tree in trees("").items():
        if not set(GAMES) & set(path.parts) and "cli" not in path.parts:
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
        if path.name == "language.py" or getattr(call.args[0], "value", "") in DATA:
            continue
        for text in call.args[:2]:
            assert isinstance(text, ast.Constant), f"{path}:{call.lineno}"
            assert not re.search(r"\{\d*\}|%[sd]", text.value), f"{path}:{call.lineno}"


def test_nothing_is_translated_at_import():
    script = """
import importlib, pkgutil, game.core.language
game.core.language._catalogue = None
for each in pkgutil.walk_packages(game.__path__, "game."):
    importlib.import_module(each.name)
"""
    command = [sys.executable, "-c", script]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
