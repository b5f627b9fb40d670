"""Draws the README's pictures with the app itself: `python -m tools.screenshots`."""

from pathlib import Path
from typing import NamedTuple

import pygame

from game.ui import launch
from tools.games import new_match, played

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


def main() -> None:
    for name, shot in SHOTS.items():
        match = played(new_match(name, shot.players, shot.seed), shot.moves, shot.phase)
        pygame.image.save(launch.picture(match, (1600, 900)), PICTURES / f"{name}.jpg")


if __name__ == "__main__":
    main()
