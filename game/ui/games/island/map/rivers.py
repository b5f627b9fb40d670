"""Rivers along the sides of squares, and the fords where they leave a way across."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil, dist
from typing import NamedTuple

import pygame
from pygame import FRect

from game.rules.island.board import Board
from game.rules.island.terrain import Side
from game.ui.games.island.map import discs, outline
from game.ui.games.island.map.discs import OVERSAMPLE, Disc
from game.ui.games.island.map.outline import Corner, ripple
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Point, between, shifted, smoothed
from game.ui.table.squares import Squares

BANK, WATER, GLINT, SHALLOWS = "#17566e", "#2aa3c8", "#7fd8e6", "#8fe3d6"
STONE = ("#fffaea", "#cfc4a8")
HALF_WIDTH = 0.08
DRIFT = 0.04
MOUTH = 0.32

Drop = tuple[Point, float]
"""A point in midstream, and the share of its full width that the river has there."""


class Ford(NamedTuple):
    creeks: list[tuple[Corner, Point]]
    stones: list[Point]


def paint(canvas: Canvas, board: Board, squares: Squares, water: FRect) -> None:
    key = "rivers", board, tuple(squares.rect), tuple(water)
    canvas.group(key, lambda group: _paint(group, board, squares, water))


def ends(side: Side) -> tuple[Corner, Corner]:
    first, second = side
    return second, first.step((1, 1))


def courses(board: Board) -> Iterator[list[Corner]]:
    """The rivers as runs of corners, each from a source, mouth or fork to the next."""
    links = defaultdict[Corner, list[Corner]](list)
    for a, b in map(ends, sorted(board.rivers)):
        links[a].append(b)
        links[b].append(a)
    stops = {corner for corner in links if len(links[corner]) != 2 or _outlet(board, corner)}
    # Whatever is left once every stop has been tried is a ring.
    for start in [*sorted(stops), *links]:
        while links[start]:
            course = [start]
            while links[at := course[-1]] and (len(course) == 1 or at not in stops):
                course.append(links[at].pop())
                links[course[-1]].remove(at)
            yield course


def _outlet(board: Board, corner: Corner) -> Point | None:
    """The way to open water from a corner on the shore."""
    wet = [
        square
        for square in outline.touching(corner)
        if not (board.grid.holds(square) and board.terrain.land & board.terrain.bit(square))
    ]
    return outline.towards(corner, wet) if wet else None


def fords(board: Board) -> Iterator[Ford]:
    """Water runs in from whichever ends of the side have any, and leaves most of it dry."""
    flowing = {corner for side in board.rivers for corner in ends(side)}
    for a, b in map(ends, sorted(board.fords)):
        ways = [(a, b), (b, a)]
        fed = [way for way in ways if way[0] in flowing or _outlet(board, way[0])] or ways[:1]
        reach = 0.4 if len(fed) == 1 else 0.2
        creeks = [(start, between(start, end, reach)) for start, end in fed]
        yield Ford(creeks, [between(*fed[0], reach + gap) for gap in (0.15, 0.3, 0.45)])


def _streams(board: Board) -> Iterator[tuple[list[Point], list[Point]]]:
    """Each run of water, with those of its ends at which it dwindles away."""
    creeks = defaultdict[Corner, list[Point]](list)
    for ford in fords(board):
        for start, tip in ford.creeks:
            creeks[start].append(tip)
    runs = list(courses(board))
    meeting = Counter(corner for run in runs for corner in (run[0], run[-1]))
    for run in runs:
        path: list[Point] = list(run)
        tips: list[Point] = []
        for end in (run[-1], run[0]):
            if meeting[end] == 1 and not _outlet(board, end):
                # Running on into a ford's creek makes one smooth bend of the two.
                path += [creeks[end].pop()] if creeks[end] else []
                tips.append(path[-1])
            path.reverse()
        yield path, tips
    for start, left in creeks.items():
        yield from (([start, tip], [tip]) for tip in left)


def _drops(path: Sequence[Point], tips: Sequence[Point], pitch: float) -> Iterator[Drop]:
    cuts = [between(a, b, t) for a, b in pairwise(path) for t in (0.2, 0.8)]
    for a, b in pairwise(smoothed([path[0], *cuts, path[-1]], 2)):
        count = ceil(dist(a, b) / pitch)
        for at in (between(a, b, (i + 1) / count) for i in range(count)):
            dwindled = min((0.5 + 2 * dist(at, tip) for tip in tips), default=1)
            yield at, min(1, dwindled) * (1 + 0.18 * ripple(at, 6))


def _mouths(board: Board, reach: float) -> Iterator[tuple[Point, float]]:
    """Points across the beach, from the sea inwards, each with how far out it is."""
    corners = {corner for side in board.rivers | board.fords for corner in ends(side)}
    for corner in sorted(corners):
        if way := _outlet(board, corner):
            for out in (i / 14 for i in range(14, -1, -1)):
                yield shifted(corner, way[0] * reach * out, way[1] * reach * out), out


def _paint(canvas: Canvas, board: Board, squares: Squares, water: FRect) -> None:
    # A river must show on a huge board, and not swamp a tiny one.
    scale, unit = canvas.scale * OVERSAMPLE, min(max(squares.side, 22), 100)
    share, radius = unit / squares.side, HALF_WIDTH * unit * scale
    pitch = max(0.025 * share, 1.5 / (squares.side * scale))

    def meander(point: Point) -> Point:
        quick, drift = (point[0] * 1.7, point[1] * 1.7), DRIFT * share
        moved = shifted(point, drift * ripple(quick, 5), drift * ripple(quick, 7))
        return outline.place(squares, moved)

    def pixel(point: Point) -> Point:
        x, y = meander(point)
        return (x - water.x) * scale, (y - water.y) * scale

    def make_discs() -> list[Disc]:
        bank, blue, glint = map(pygame.Color, (BANK, WATER, GLINT))
        drops = [
            (*pixel(point), width * radius)
            for path, tips in _streams(board)
            for point, width in _drops(path, tips, pitch)
        ]
        inks = [(bank, x, y, width + 0.3 * radius) for x, y, width in drops]
        for point, out in _mouths(board, MOUTH * share):
            fading = blue.lerp(SHALLOWS, out)
            fading.a = round(255 * (1 - out**4))
            inks.append((fading, *pixel(point), radius * (1.1 + 0.8 * out)))
        for colour, part in ((blue, 1), (glint, 0.3)):
            inks += [(colour, x, y, max(1, width * part)) for x, y, width in drops]
        return inks

    if board.rivers or board.fords:
        key = "rivers", board, tuple(squares.rect), tuple(water), canvas.scale
        discs.paint(canvas, key, canvas.pixels(water), f"{WATER}00", make_discs)
    for ford in fords(board):
        for stone in ford.stones:
            canvas.disc(meander(stone), unit * 0.052, STONE, "#7a7058", unit * 0.015)
