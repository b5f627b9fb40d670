"""Synthesise the sounds in assets/sounds, and print the levels of each take.

    python -m tools.sounds

Every take has its own seed, so changing one sound leaves the others as they were.
"""

import wave
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from game.core.resources import ASSETS
from tools import acoustics
from tools.acoustics import (
    BELL,
    BLOCK,
    BOARD,
    DISC,
    GLASS,
    RATE,
    TUNED_BAR,
    Signal,
    bubble,
    burst,
    creak,
    mix,
    pluck,
    strike,
    swell,
)

LOUDNESS = -24
Parts = Iterator[tuple[float, Signal]]
"""What a sound is mixed from, and when each part begins."""


def near(rng: Generator, value: float, spread: float = 0.06) -> float:
    return value * rng.uniform(1 - spread, 1 + spread)


def note(semitones: int) -> float:
    """Counted from the D above middle C. Every tune is in D, so that two can overlap."""
    return 293.66 * 2 ** (semitones / 12)


def knock(rng: Generator, pitch: float, contact: float) -> Signal:
    """Something small meets the wooden table, and both ring."""
    table = strike(rng, BOARD, near(rng, 230), 0.11, contact)
    piece = strike(rng, BLOCK, near(rng, pitch), 0.035, contact / 2)
    return mix([(0, 0.6 * table), (0, piece), (0, 0.35 * burst(rng, 500, 3500, 0.025, 0.0005))])


def bubbles(rng: Generator, count: int, start: float, end: float, low: float, high: float) -> Parts:
    for time in rng.uniform(start, end, count):
        yield time, rng.uniform(0.05, 0.3) * bubble(low * (high / low) ** rng.random())


# On the table


def die(rng: Generator) -> Parts:
    """Each bounce is lower and sooner than the last, and an edge often touches just after."""
    time, gap, force, pitch = 0.0, near(rng, 0.16, 0.2), 1.0, near(rng, 2100, 0.12)
    while gap > 0.014:
        yield time, force * knock(rng, pitch, 0.0004)
        yield (
            time + rng.uniform(0.015, 0.04),
            rng.uniform(0, 0.5) * force * knock(rng, pitch, 0.0003),
        )
        time, gap, force = time + gap, gap * near(rng, 0.65, 0.1), force * near(rng, 0.74, 0.1)


def dice(rng: Generator) -> Parts:
    for delay in (0, near(rng, 0.055, 0.3)):
        yield delay, mix(die(rng))


def move(rng: Generator) -> Parts:
    """A piece is set down on one edge, and then flat."""
    yield 0, 0.45 * knock(rng, 1100, 0.0008)
    yield near(rng, 0.028, 0.3), knock(rng, 850, 0.0011)


def march(rng: Generator) -> Parts:
    """Feet on sand, out of step."""
    for i in range(8):
        time, force = 0.08 * i + rng.uniform(0, 0.035), rng.uniform(0.5, 1)
        yield time, force * strike(rng, BOARD, near(rng, 150, 0.15), 0.09, 0.002)
        yield time, 0.5 * force * burst(rng, 600, 2600, 0.14, 0.012)


def topple(rng: Generator) -> Parts:
    """A glass pyramid is knocked over, and rocks."""
    pitch = near(rng, 1750, 0.1)
    for time, force in ((0, 0.6), (0.17, 1), (0.26, 0.45), (0.315, 0.25), (0.35, 0.1)):
        glass = strike(rng, GLASS, pitch, 0.22, 0.0003)
        yield near(rng, time, 0.03), force * mix([(0, glass), (0, 0.5 * knock(rng, 900, 0.001))])


def coins(rng: Generator) -> Parts:
    for i in range(7):
        time, pitch = 0.045 * i + rng.uniform(0, 0.03), rng.uniform(2100, 3500)
        yield time, 0.88**i * strike(rng, DISC, pitch, near(rng, 0.42, 0.3), 0.0002)
        yield time, 0.88**i * 0.25 * knock(rng, 1500, 0.0006)
        yield time + near(rng, 0.06, 0.3), 0.3 * 0.88**i * strike(rng, DISC, pitch, 0.2, 0.0002)


def flick(rng: Generator) -> Signal:
    return mix([(0, burst(rng, 900, near(rng, 4200), 0.05)), (0, 0.6 * burst(rng, 150, 600, 0.07))])


def card(rng: Generator) -> Parts:
    """It slides off the pile, and its edge springs free."""
    slide = near(rng, 0.18, 0.15)
    yield 0, 0.3 * swell(rng, 1200, near(rng, 4000, 0.15), slide)
    yield 0.75 * slide, flick(rng)


def shuffle(rng: Generator) -> Parts:
    for i in range(20):
        yield 0.018 * i + rng.uniform(0, 0.008), (0.3 + 0.6 * np.sin(i / 7)) * flick(rng)
    yield 0.45, 0.4 * knock(rng, 700, 0.0015)


def chest(rng: Generator) -> Parts:
    """The hasp, the hinge, and the lid falling back."""
    yield 0, 0.4 * strike(rng, DISC, near(rng, 1300), 0.09, 0.0003)
    yield 0.04, 0.3 * creak(rng, near(rng, 420), 0.28, (55, near(rng, 150, 0.2)))
    yield 0.33, strike(rng, BOARD, near(rng, 140), 0.25, 0.0015)


# At sea, and in battle


def sail(rng: Generator) -> Parts:
    yield 0, 0.6 * swell(rng, 250, near(rng, 1100, 0.2), 0.5)
    yield 0.08, 0.15 * swell(rng, 1500, 4000, 0.45)
    yield from bubbles(rng, 12, 0.08, 0.42, 600, 1800)


def sinking(rng: Generator) -> Parts:
    """A splash, the water closing over, and the air coming up."""
    yield 0, 0.55 * burst(rng, 500, 3500, 0.7, 0.04)
    yield 0.05, 0.22 * swell(rng, 120, 650, 0.95)
    yield 0.06, 0.35 * bubble(near(rng, 210))
    yield from bubbles(rng, 22, 0.1, 0.6, 400, 1400)
    yield from bubbles(rng, 14, 0.45, 0.95, 220, 600)


def cannon(rng: Generator) -> Parts:
    """Far off. Much of it lies above 150 Hz, where a laptop's speakers can play it."""
    yield 0, 0.4 * burst(rng, 400, 2400, 0.16)
    yield 0, burst(rng, 110, 520, 0.8, 0.004)
    yield 0, 0.35 * strike(rng, BLOCK, near(rng, 72), 0.6, 0.004)
    yield near(rng, 0.22, 0.2), 0.25 * burst(rng, 70, 330, 1.3, 0.06)


def shot(rng: Generator) -> Parts:
    """The flint, the charge, and an echo from the cliff."""
    yield 0, 0.12 * strike(rng, DISC, near(rng, 1900), 0.03, 0.0003)
    yield 0.02, burst(rng, 450, near(rng, 3000, 0.15), 0.2, 0.001)
    yield 0.02, 0.8 * burst(rng, 130, 600, 0.35)
    yield near(rng, 0.19, 0.15), 0.16 * burst(rng, 250, 1300, 0.4, 0.015)


def blow(rng: Generator) -> Parts:
    yield 0, strike(rng, BOARD, near(rng, 175, 0.12), 0.22, 0.0012)
    yield 0, 0.8 * burst(rng, 250, 1500, 0.16)


# Signals


def bell(rng: Generator) -> Parts:
    yield 0, strike(rng, BELL, near(rng, note(19), 0.004), 1.2, 0.0005)


def turn(rng: Generator) -> Parts:
    yield 0, 0.7 * strike(rng, TUNED_BAR, note(7), 0.45, 0.0007)
    yield near(rng, 0.11, 0.1), strike(rng, TUNED_BAR, note(12), 0.6, 0.0007)


def refusal(rng: Generator) -> Parts:
    """Two damped notes, falling: a shake of the head rather than a buzzer."""
    for time, semitones in ((0, -2), (near(rng, 0.12), -5)):
        yield time, strike(rng, TUNED_BAR, note(semitones), 0.2, 0.0008)
        yield time, 0.2 * knock(rng, 700, 0.0015)


def victory(rng: Generator) -> Parts:
    beat = near(rng, 0.115)
    for i, semitones in enumerate((0, 4, 7, 12, 16)):
        yield i * beat, 0.7 * pluck(rng, note(semitones), 0.9)
    for i, semitones in enumerate((-12, -5, 4, 12, 19)):
        yield 6 * beat + 0.018 * i, 0.7 * pluck(rng, note(semitones), 1.7)
    yield 6 * beat + 0.07, 0.2 * strike(rng, TUNED_BAR, note(24), 1.4, 0.0005)


def defeat(rng: Generator) -> Parts:
    beat = near(rng, 0.24)
    for i, semitones in enumerate((7, 3, 2)):
        yield i * beat, pluck(rng, note(semitones), 0.9)
    for i, semitones in enumerate((-12, -9, -5, 0)):
        yield 3 * beat + 0.03 * i, 0.6 * pluck(rng, note(semitones), 1.4)


class Recipe(NamedTuple):
    parts: Callable[[Generator], Parts]
    seconds: float
    takes: int
    trim: float = 0
    """In dB. What is heard all the time is a little quieter than what is heard once."""


RECIPES = (
    Recipe(die, 0.6, 3, -3),
    Recipe(dice, 0.7, 3, -1),
    Recipe(move, 0.25, 3, -3),
    Recipe(march, 0.85, 3, -3),
    Recipe(topple, 0.6, 2, -1),
    Recipe(coins, 0.8, 3, -1),
    Recipe(card, 0.32, 3, -3),
    Recipe(shuffle, 0.65, 2, -2),
    Recipe(chest, 0.65, 2, -1),
    Recipe(sail, 0.65, 3, -3),
    Recipe(sinking, 1.25, 2),
    Recipe(cannon, 1.25, 2),
    Recipe(shot, 0.6, 3),
    Recipe(blow, 0.32, 3, -1),
    Recipe(bell, 0.95, 2, -3),
    Recipe(turn, 0.65, 2, -3),
    Recipe(refusal, 0.38, 2, -2),
    Recipe(victory, 2.1, 2),
    Recipe(defeat, 1.9, 2, -1),
)


def record(recipe: Recipe, take: int) -> Signal:
    rng = np.random.default_rng([take, *recipe.parts.__name__.encode()])
    dry = mix([(0.002, mix(recipe.parts(rng))), (recipe.seconds, np.zeros(1))])
    time = acoustics.clock(recipe.seconds)
    signal = acoustics.band(acoustics.in_room(rng, dry, 0.2), 45, 7500)[: len(time)]
    fade = np.clip(np.minimum(time / 0.002, time[::-1] / (recipe.seconds / 5)), 0, 1)
    signal *= np.sin(fade * np.pi / 2) ** 2
    gain: float = 10 ** ((LOUDNESS + recipe.trim - acoustics.loudness(signal)) / 20)
    return signal * gain


def save(path: Path, signal: Signal) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(np.round(signal * 32767).astype(np.int16).tobytes())


def main() -> None:
    folder = ASSETS / "sounds"
    folder.mkdir(exist_ok=True)
    for recipe in RECIPES:
        for take in range(1, recipe.takes + 1):
            signal, path = record(recipe, take), folder / f"{recipe.parts.__name__}-{take}.wav"
            save(path, signal)
            loudness, peak = acoustics.loudness(signal), 20 * np.log10(np.abs(signal).max())
            print(f"{path.stem:10} loudness {loudness:5.1f} dB, peak {peak:5.1f} dB")


if __name__ == "__main__":
    main()
