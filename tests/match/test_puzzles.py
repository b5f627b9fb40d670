import json
import subprocess
import sys
from itertools import combinations

import pytest

import game
from game.match.puzzle import PUZZLES, bundled
from game.rules import GAMES
from game.ui.games import table_of
from tests.support import DATA, ROOT
from tools.puzzles.__main__ import VEINS
from tools.puzzles.veins import are_twins, is_proved, mine

FEWEST = {"flag": 200, "robinson": 200, "pirates": 60, "island": 60}


def rows(vein):
    return [*map(json.loads, (PUZZLES / f"{vein}.jsonl").read_text("utf-8").splitlines())]


@pytest.mark.parametrize("name", GAMES)
def test_every_puzzle_keeps_the_contract(name):
    puzzles = game.puzzles(name)
    assert len({each.id for each in puzzles}) == len(puzzles) >= FEWEST[name]
    for each in puzzles:
        assert each.position.to_act and each.answers, each.id
        assert set(each.answers) < set(each.position.legal()), each.id
        assert each.theme in table_of(name).themes and 1 <= each.difficulty <= 9
    assert not [pair for pair in combinations(puzzles, 2) if are_twins(*pair)]


def test_no_released_puzzle_has_lost_its_id():
    released = (DATA / "formats" / "puzzle-ids.txt").read_text("utf-8").split()
    assert len(released) > 500
    assert set(released) <= {each.id for name in GAMES for each in game.puzzles(name)}


@pytest.mark.parametrize("vein", VEINS)
def test_a_puzzle_is_proved_or_leads_by_five_points_twice(vein):
    assert len(rows(vein)) == VEINS[vein].quota
    for row in rows(vein):
        assert row["turns"] or (len(row["leads"]) == 2 and min(row["leads"]) >= 5)


@pytest.mark.parametrize(("name", "turns"), [("flag", 1), ("flag", 2), ("robinson", 1)])
def test_the_answers_to_a_forced_win_are_just_the_actions_that_force_it(name, turns):
    """The smallest few. `tools.puzzles --prove` does them all."""
    forced = [each for each in bundled(name) if each.turns == turns]
    assert all(map(is_proved, sorted(forced, key=lambda each: len(each.position.legal()))[:4]))


@pytest.mark.parametrize("vein", ["flag/win-in-one", "robinson/last-steps"])
def test_a_seed_gives_its_puzzle_again(vein):
    row = rows(vein)[0]
    assert mine(vein.split("/")[0], VEINS[vein], row["seed"]) == row


def test_an_unknown_game_is_refused():
    with pytest.raises(ValueError, match="pirates"):
        game.puzzles("pirate")


def test_the_shelf_is_drawn_without_loading_puzzles_or_stops(home):
    script = """
import sys, pathlib
from tests.driver import Driver
app = Driver(pathlib.Path(sys.argv[1]))
assert app.has("voyage") and app.has("puzzles") and app.has("day")
print([name for name in sys.modules if name.startswith("game.") and name.split(".")[-1]
       in ("puzzle", "voyage", "daily", "solo", "chart_room", "referee", "sitting")])
"""
    done = subprocess.run([sys.executable, "-c", script, home], cwd=ROOT, capture_output=True)
    assert done.stdout.decode().splitlines()[-1] == "[]", done.stderr
