"""Holds many random games of each game to the contract: `python -m tests.random_games GAMES`."""

import sys
from itertools import cycle, islice

from game.core import boards
from game.rules import GAMES
from tests.test_contract import option_sets, play_checked

if __name__ == "__main__":
    for name, rules in GAMES.items():
        tables = [
            (board, players, options)
            for board in boards.bundled(rules)
            for players in boards.choose(rules, board, None).seats
            for options in option_sets(rules)
        ]
        for seed, table in enumerate(islice(cycle(tables), int(sys.argv[1])), 1000):
            play_checked(name, *table, seed)
        print(f"{name}: {sys.argv[1]} games, on {len(tables)} set-ups", flush=True)
