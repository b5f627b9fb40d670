"""Frames and memory, with the app in a real window."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean, median, quantiles

import pygame

from game.match.match import Match
from game.rules import GAMES
from game.ui.screens.playing.play import PlayScreen
from tools.games import new_match, played, random_move
from tools.speed import FOUR_K, FULL_HD, apart, bare
from tools.speed.visit import Opening, Visit, visit

BUSIEST: dict[str, Callable[[], Match]] = {
    "pirates": lambda: played(
        new_match("pirates", 6, 11, None, {"typhoon": True, "goal": 99}), 140
    ),
    "robinson": lambda: played(new_match("robinson", 1, 8, "storming-party"), 6),
    "island": lambda: played(new_match("island", 6, 3), 170),
    "flag": lambda: played(new_match("flag", 3, 2), 10),
}
"""For each game, a crowded table."""
FRAMES, BARE_FRAMES, WATCHED_SECONDS = 3000, 600, 25
LIMIT, ESCAPE = 50, "Escape"
ROUTES: list[Sequence[Hashable]] = [
    *([key, ESCAPE] for key in ("library", "wall", "night", "settings", "keys", "credits")),
    ["voyage", ("room", "puzzles"), ("room", "day"), ESCAPE],
    *([name, "no", "start", "menu", "rules", ESCAPE, "menu", "leave"] for name in GAMES),
    *([("learn", name), "menu", "leave"] for name in GAMES),
    *(["workshop", ("game", name), ("edit", 1), "back", "back"] for name in GAMES),
]
"""The controls to click, from the shelf and back to it."""


def table_of(seen: Visit) -> PlayScreen:
    assert isinstance(seen.app.stack.screens[0], PlayScreen)
    return seen.app.stack.screens[0]


def frames() -> Iterator[str]:
    """A stretch of the bare loop is run before each game's, and they are taken together."""
    plain, lines = [], []
    for name in BUSIEST:
        plain += apart(bare.frames, FULL_HD, BARE_FRAMES)
        lines += visit(partial(_animate, name), FULL_HD)
    yield f"a bare loop, {len(plain)} frames: {_spread(plain)}"
    yield from lines


def _spread(times: list[float]) -> str:
    return f"median {median(times):.1f} ms, 99% under {quantiles(times, n=100)[-1]:.1f} ms"


def _animate(name: str, seen: Visit) -> Iterator[str | None]:
    """Times the frames in which something moves, by the phase being shown."""
    rng, count, times = Random(1), FRAMES, defaultdict(list)
    while count:
        seen.navigator.begin(BUSIEST[name]())
        yield from seen.watch(0.3)
        play = table_of(seen)
        while count and not play.match.position.over:
            if not play.director.timeline.busy:
                seen.during_next_frame(partial(play.director.play, random_move(play.match, rng)))
                # Any input has the whole table drawn again, as the click for the move would.
                pygame.event.post(pygame.Event(pygame.MOUSEBUTTONUP, button=pygame.BUTTON_RIGHT))
            phase, count = play.director.timeline.shown.position.phase, count - 1
            yield None
            times[phase].append(seen.took)
    long_enough = (phase for phase in times if len(times[phase]) >= FRAMES / 10)
    phase = max(long_enough, key=lambda phase: fmean(times[phase]))
    yield f"{name}, {len(times[phase])} frames of “{phase}”: {_spread(times[phase])}"


def openings() -> Iterator[str]:
    """Nothing is kept on disk, so every picture is new."""
    for size in (FULL_HD, FOUR_K):
        yield from (f"{size[1]}p, {line}" for line in visit(_open_screens, size))


def _open_screens(seen: Visit) -> Iterator[str | None]:
    found: list[tuple[Opening, str]] = []
    yield from seen.watch(1.5)
    for route in ROUTES:
        for key in route:
            opening = yield from seen.escape() if key == ESCAPE else seen.click(key)
            found.append((opening, f"{key} after {route[0]}"))
    for field, what in (("longest", "the longest frame"), ("wait", "the wait")):
        times = sorted(((getattr(each, field), name) for each, name in found), reverse=True)
        worst = "; ".join(f"{time:.0f} ms for {name}" for time, name in times[:4])
        yield f"{what}: median {median(time for time, _name in times):.0f} ms; {worst}"
    slow = sum(each.longest > LIMIT for each, _name in found)
    yield f"{slow} of {len(found)} had a frame over {LIMIT} ms"


def stalls() -> Iterator[str]:
    """Captains in every seat. Each move is saved, and each picture is new."""
    for size in (FULL_HD, FOUR_K):
        yield f"{size[1]}p, a bare window: resizing {max(apart(bare.resizes, size)):.0f} ms"
        for name in BUSIEST:
            yield from (f"{size[1]}p, {line}" for line in visit(partial(_resize, name), size))


def _resize(name: str, seen: Visit) -> Iterator[str | None]:
    match = BUSIEST[name]()
    match.setup = replace(match.setup, levels=dict.fromkeys(match.setup.seats, "captain"))
    yield from seen.watch(1.5)
    seen.navigator.begin(match)
    yield from seen.opening()
    times, dragged = (yield from seen.watch(WATCHED_SECONDS)), []
    for size in bare.dragged(seen.app.window.size):
        seen.app.window.resize(size)
        yield None
        dragged.append(seen.took)
    longest, wait = yield from seen.opening()
    yield (
        f"{name}: in play {max(times):.0f} ms (median {median(times):.1f}); resizing "
        f"{max(dragged):.0f} ms; then {longest:.0f} ms, and sharp after {wait:.0f} ms"
    )


def memory() -> Iterator[str]:
    yield from visit(_fifty_games, FULL_HD)


def _fifty_games(seen: Visit) -> Iterator[str | None]:
    """Each is played to its end, with a sample of its frames drawn."""
    rng, sizes = Random(1), []
    for number in range(50):
        name, players = (("pirates", 3), ("robinson", 1), ("island", 3), ("flag", 2))[number % 4]
        seen.navigator.begin(new_match(name, players, number))
        yield from seen.watch(0)
        play = table_of(seen)
        while not play.match.position.over:
            play.director.play(random_move(play.match, rng))
            for _frame in range(20 * (rng.random() < 0.05) * (not play.match.position.over)):
                play.director.advance(0.035, 1)  # so that twenty frames see a second of it
                yield None
        play.director.timeline.finish()
        yield from seen.watch(0.4)  # for the result to fade in
        sizes.append(_megabytes("VmRSS"))
    by_tens = ", ".join(f"{fmean(sizes[i : i + 10]):.0f}" for i in range(0, len(sizes), 10))
    yield f"{by_tens} MB over each ten games; {_megabytes('VmHWM'):.0f} MB at the peak"


def _megabytes(field: str) -> float:
    found = re.search(rf"{field}:\s*(\d+)", Path("/proc/self/status").read_text())
    assert found
    return int(found[1]) / 1024
