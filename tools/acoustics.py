"""The physics that sounds are built from: struck bodies, noise, bubbles, strings and a room.

Times are in seconds and pitches in hertz. A decay is the time taken to fall by 60 dB.
"""

from collections.abc import Iterable

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

RATE = 32_000
Signal = NDArray[np.float64]
Modes = tuple[tuple[float, float], ...]
"""How a body rings: each mode's pitch as a multiple of the body's, and its strength."""

BOARD: Modes = ((1, 1), (1.58, 0.8), (2.31, 0.7), (3.2, 0.6), (4.45, 0.5), (6.1, 0.4), (8.3, 0.3))
BLOCK: Modes = ((1, 1), (1.37, 0.7), (1.82, 0.5), (2.41, 0.3))
DISC: Modes = ((1, 1), (1.006, 0.6), (1.73, 0.6), (2.33, 0.5), (2.345, 0.3), (3.91, 0.2))
GLASS: Modes = ((1, 1), (1.51, 0.4), (2.32, 0.45), (4.25, 0.15))
TUNED_BAR: Modes = ((1, 1), (3.98, 0.3), (9.2, 0.08))
BELL: Modes = ((0.5, 0.3), (1, 1), (1.003, 0.4), (1.19, 0.45), (1.5, 0.2), (2, 0.6), (3.01, 0.2))


def clock(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def dying(time: Signal, decay: float) -> Signal:
    return 10 ** (-3 * time / decay)


def rising(time: Signal, attack: float) -> Signal:
    return -np.expm1(-time / attack)


def mix(parts: Iterable[tuple[float, Signal]]) -> Signal:
    """Each part begins at its own time."""
    placed = [(round(start * RATE), part) for start, part in parts]
    whole = np.zeros(max(at + len(part) for at, part in placed))
    for at, part in placed:
        whole[at : at + len(part)] += part
    return whole


def convolve(signal: Signal, response: Signal) -> Signal:
    length = len(signal) + len(response) - 1
    size = 1 << length.bit_length()
    return np.fft.irfft(np.fft.rfft(signal, size) * np.fft.rfft(response, size))[:length]


def band(signal: Signal, low: float, high: float) -> Signal:
    """Falls away by 12 dB an octave on either side, as an analogue filter would."""
    size = 1 << (len(signal) + RATE // 4).bit_length()
    s = 1j * np.fft.rfftfreq(size, 1 / RATE)
    gain = s**2 / (s**2 + 2**0.5 * low * s + low**2)
    gain *= high**2 / (s**2 + 2**0.5 * high * s + high**2)
    return np.fft.irfft(np.fft.rfft(signal, size) * gain)[: len(signal)]


def noise(rng: Generator, seconds: float, low: float, high: float) -> Signal:
    coloured = band(rng.standard_normal(round(seconds * RATE)), low, high)
    return coloured / (3 * float(coloured.std()))


def burst(rng: Generator, low: float, high: float, decay: float, attack: float = 0.002) -> Signal:
    time = clock(decay)
    return noise(rng, decay, low, high) * dying(time, decay) * rising(time, attack)


def swell(rng: Generator, low: float, high: float, seconds: float) -> Signal:
    """Noise that rises, and falls more slowly: a wave, or something sliding."""
    shape: Signal = np.sin(np.pi * (clock(seconds) / seconds) ** 0.7) ** 2
    return noise(rng, seconds, low, high) * shape


def strike(rng: Generator, modes: Modes, pitch: float, decay: float, contact: float) -> Signal:
    """A body struck at a random spot. The longer the contact, the duller the sound."""
    time = clock(decay)
    ring = np.zeros(len(time))
    for ratio, strength in modes:
        if pitch * ratio < RATE / 2:
            mode = np.sin(2 * np.pi * pitch * ratio * time) * dying(
                time, decay / max(1, ratio) ** 0.6
            )
            ring += strength * rng.uniform(0.6, 1) * mode
    force = np.hanning(round(contact * RATE) + 2)
    return convolve(ring, force / force.sum())


def bubble(pitch: float) -> Signal:
    """It rings higher as it nears the surface, and a small one dies sooner."""
    decay = 70 / pitch
    time = clock(decay)
    phase: Signal = 2 * np.pi * pitch * (time + 0.4 * time**2 / decay)
    return np.sin(phase) * dying(time, decay) * rising(time, 0.002)


def pluck(rng: Generator, pitch: float, decay: float) -> Signal:
    """A gut string, whose harmonics depend on where it is plucked."""
    place = rng.uniform(0.17, 0.24)
    modes = tuple(
        (n * (1 + 1e-4 * n * n), np.sin(np.pi * n * place) / n**1.3) for n in range(1, 13)
    )
    return strike(rng, modes, pitch, decay, 0.0005)


def creak(rng: Generator, pitch: float, seconds: float, rates: tuple[float, float]) -> Signal:
    """Wood that sticks and slips, so many times a second at first and so many at last."""
    slips = np.zeros(round(seconds * RATE))
    time = 0.0
    while time < seconds:
        slips[min(len(slips) - 1, int(time * RATE))] = np.sin(np.pi * time / seconds)
        time += rng.uniform(0.9, 1.1) / (rates[0] + (rates[1] - rates[0]) * time / seconds)
    return convolve(slips, strike(rng, BOARD, pitch, 0.04, 0.0004))


def in_room(rng: Generator, signal: Signal, wet: float) -> Signal:
    """A small furnished room, in which the treble dies first."""
    echoes = mix([(0.009, burst(rng, 150, 1800, 0.35)), (0.006, burst(rng, 1800, 6000, 0.18))])
    response = wet * echoes / float(np.linalg.norm(echoes))
    response[0] = 1
    return convolve(signal, response)


def loudness(signal: Signal) -> float:
    """The power of the loudest fifth of a second in dB, weighted roughly as the ear weights it."""
    size = 1 << len(signal).bit_length()
    pitch = np.fft.rfftfreq(size, 1 / RATE)
    ear = pitch**2 / (pitch**2 + 60**2) * (1 + 0.58 * pitch**2 / (pitch**2 + 1600**2))
    heard = np.fft.irfft(np.fft.rfft(signal, size) * ear)
    window = RATE // 5
    return float(10 * np.log10(convolve(heard**2, np.ones(window) / window).max()))
