import pickle
import re
import subprocess
import sys

import pytest

import game
from tests.support import DATA, ROOT, play


def survives_pickling(error):
    """As it must, to come back from a worker of `multiprocessing`."""
    copy = pickle.loads(pickle.dumps(error))
    return (type(copy), str(copy)) == (type(error), str(error))


def test_players_default_to_the_fewest():
    assert len(game.start("pirates").snapshot()["pirates"]) == 2


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"name": "pirate"}, "Did you mean “pirates”"),
        ({"name": None}, "no game"),
        ({"players": 1}, "for 2 to 6 players, not 1"),
        ({"players": 7}, "not 7"),
        ({"players": 0}, "not 0"),
        ({"players": "3"}, "not '3'"),
        ({"players": 3.0}, "not 3.0"),
        ({"board": "four-sea"}, "Did you mean “four-seas”"),
        ({"board": "missing.yaml"}, "missing.yaml: The file cannot be read"),
        ({"board": "x" * 5000}, "has no board"),
        ({"board": "x" * 5000 + ".yaml"}, "The file cannot be read"),
        ({"board": ROOT / "pyproject.toml"}, "pyproject.toml, line "),
        ({"board": 4}, "a name or a path"),
        ({"options": {"typhon": True}}, "Did you mean “typhoon”"),
        ({"options": {"typhoon": 1}}, "False or True, not 1"),
        ({"options": {"goal": 4}}, "from 5 to 100, not 4"),
        ({"options": {"goal": 101}}, "not 101"),
        ({"options": {"goal": [25]}}, "not [25]"),
        ({"options": ["goal"]}, "must be a mapping"),
    ],
)
def test_a_bad_argument_says_what_is_wrong(arguments, message):
    with pytest.raises(ValueError, match=re.escape(message)) as raised:
        game.start(**{"name": "pirates"} | arguments)
    assert survives_pickling(raised.value)


def test_a_board_may_be_a_path_or_its_text():
    path = DATA / "formats" / "board-1-pirates.yaml"
    assert game.start("pirates", board=path) == game.start("pirates", board=str(path))


def test_changing_what_a_position_returns_does_not_change_it():
    position = play(game.start("pirates"), 3)
    position.legal().clear()
    position.odds().clear()
    position.snapshot()["pirates"].clear()
    assert len(position.legal()) == len(position.odds()) == 6
    assert position.snapshot()["pirates"][0]["point"] == 3


@pytest.mark.parametrize("action", [None, 4, ["die 4"], "die 7", "die 04", " die 4"])
def test_whatever_is_not_legal_is_an_illegal_action(action):
    with pytest.raises(game.IllegalAction, match="die 1, die 2") as raised:
        game.start("pirates").after(action)
    assert issubclass(game.IllegalAction, ValueError) and survives_pickling(raised.value)


def test_the_documented_examples_run_without_pygame():
    examples = re.findall(r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text("utf-8"), re.S)
    assert examples
    script = "\n".join([*examples, "import sys", "assert 'pygame' not in sys.modules"])
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True, capture_output=True)
