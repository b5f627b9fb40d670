"""Draws the README's animation with the app itself: `python -m tools.screenshots`."""

import os
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pygame
from PIL import Image

from game.core.language import ENGLISH
from game.match.match import Match
from game.play.host import Host
from game.storage.home import Home
from game.ui import launch
from game.ui.app import LONGEST_FRAME, App
from game.ui.screens.playing.play import PlayScreen
from game.ui.system.window import Window
from tools.games import new_match, played, random_move

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
FILM, SHELF_FRAMES, TABLE_FRAMES = (800, 450), 30, 70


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
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", LANGUAGE=ENGLISH)
    first, *rest = (frame for scene in _scenes() for frame in _in_one_palette(scene))
    first.save(
        PICTURES / "sandbar.gif",
        save_all=True,
        append_images=rest,
        duration=1000 * LONGEST_FRAME,
        loop=0,
    )


def _scenes() -> Iterator[list[Image.Image]]:
    with (
        TemporaryDirectory() as folder,
        closing(Window((2 * FILM[0], 2 * FILM[1]))) as window,
        closing(Host(Home.at(Path(folder)))) as host,
    ):
        navigator = launch.build(window, host)
        yield [_frame(navigator.app) for _ in range(SHELF_FRAMES)]
        for name, shot in SHOTS.items():
            navigator.begin(_match(name, shot))
            yield [*_play(navigator.app)]


def _match(name: str, shot: Shot) -> Match:
    return played(new_match(name, shot.players, shot.seed), shot.moves, shot.phase)


def _play(app: App) -> Iterator[Image.Image]:
    play, rng = app.top, Random(1)
    assert isinstance(play, PlayScreen)
    _frame(app)
    while app.moving:  # the fade and the banner
        _frame(app)
    for count in range(TABLE_FRAMES):
        if count % 10 == 9 and not play.director.timeline.busy:
            play.director.play(random_move(play.match, rng))
            pygame.event.post(pygame.Event(pygame.WINDOWEXPOSED))
        yield _frame(app)


def _frame(app: App) -> Image.Image:
    app.frame(LONGEST_FRAME)
    while not app.sharp:
        app.frame(0)
    surface = app.window.surface
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB")).reduce(2)


def _in_one_palette(scene: list[Image.Image]) -> Iterator[Image.Image]:
    """So that what keeps still stays the same, and takes no room. One colour is left for that."""
    both = Image.new("RGB", (FILM[0], 2 * FILM[1]))
    both.paste(scene[0])
    both.paste(scene[-1], (0, FILM[1]))
    palette = both.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    return (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in scene)


if __name__ == "__main__":
    main()
