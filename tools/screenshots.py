"""Draws the README's pictures with the app itself: `python -m tools.screenshots`."""

import random
from pathlib import Path
from typing import NamedTuple

import pygame

from game.core import boards
from game.match.match import Match
from game.match.setup import Setup, default_players
from game.rules import GAMES
from game.ui import launch

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"


class Shot(NamedTuple):
    """A game played at random for some moves, and then on to a phase."""

    players: int
    seed: int
    moves: int
    phase: str


SHOTS = {
    "pirates": Shot(players=6, seed=11, moves=140, phase="sail"),
    "robinson": Shot(players=1, seed=8, moves=24, phase="attack"),
    "island": Shot(players=4, seed=3, moves=150, phase="place"),
    "flag": Shot(players=3, seed=2, moves=40, phase="move"),
}


def played(name: str, shot: Shot) -> Match:
    board = boards.choose(GAMES[name], None, shot.players)
    match = Match(Setup(GAMES[name], board, default_players(shot.players), seed=shot.seed))
    rng, moves = random.Random(shot.seed), 0
    match.resume()
    while moves < shot.moves or match.position.phase != shot.phase:
        legal = match.position.legal()
        # Earlier actions are favoured: they tend to advance, which spreads the pieces out.
        match.play(legal[min(rng.randrange(len(legal)), rng.randrange(len(legal)))])
        match.resume()
        moves += 1
    return match


def main() -> None:
    for name, shot in SHOTS.items():
        pygame.image.save(launch.picture(played(name, shot), (1600, 900)), PICTURES / f"{name}.jpg")


if __name__ == "__main__":
    main()
