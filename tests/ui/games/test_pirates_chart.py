"""On every board and in every shape of window, nothing on the chart covers what it should not."""

from dataclasses import replace
from functools import cache
from itertools import combinations
from random import Random

import pytest
from pygame import FRect

from game.core import boards
from game.match.moment import Moment
from game.rules.pirates import RULES
from game.rules.pirates.position import MOST_SHIPS
from game.ui.games.pirates import PiratesTable
from game.ui.games.pirates.pieces import Miniature, Storm
from game.ui.motion import scene
from game.ui.paint.canvas import Canvas
from game.ui.table.gestures import Gestures
from tests.rules.pirates_scripts import at_sea, man_o_war, merchant, typhoon
from tests.support import ROOT, setup_for, staged

BOARDS = [
    *sorted((ROOT / "boards" / "pirates").glob("*.yaml")),
    ROOT / "tools" / "strength" / "boards" / "widest-sea.yaml",
]
SCREENS = [(1280, 720), (1024, 576), (853, 480), (1280, 1024), (1600, 720), (960, 1500), (640, 782)]
"""In the table's units: text sizes, and wide and tall windows."""


def table_on(path, screen):
    table = PiratesTable(replace(setup_for("pirates", 6), board=boards.choose(RULES, path, 6)))
    table.arrange(table.layout_for(FRect((0, 0), screen)))
    return table


@cache
def ink(look):
    """What a look really paints, in its own units, without its shadow."""
    area = look.area
    canvas = Canvas((int(area.width), int(area.height)), 1, (int(area.x), int(area.y)))
    scene.draw(canvas, [scene.Sprite(look, (0, 0))])
    return FRect(canvas.draw_list.flattened().get_bounding_rect(200)).move(area.topleft)


def covered(sprite):
    (x, y), size, own = sprite.at, sprite.size, ink(sprite.look)
    whole = own.unionall([covered(tag) for tag in sprite.tags])
    return FRect(x + whole.x * size, y + whole.y * size, whole.width * size, whole.height * size)


def crowds(board):
    rng, last = Random(1), board.last
    scripts = [
        ([(4, 12, 0)] * 6, [merchant(3, 9), man_o_war(5), merchant(5, 2)]),
        ([0] * 6, [merchant(point, 6) for point in range(1, last + 1)]),
        ([(point, 10, 0) for point in range(last - 5, last + 1)], []),
        ([1] * 6, [merchant(last, 5)] * MOST_SHIPS),
    ]
    for _position in range(6):
        points = rng.sample(range(last - 13, last + 1), 12)
        kinds = (man_o_war, typhoon, lambda point: merchant(point, 4))
        fleet = [rng.choice(kinds)(rng.choice(points[6:])) for _ship in range(12)]
        scripts.append(([(point, 7, 0) for point in points[:6]], fleet))
    for pirates, fleet in scripts:
        yield Moment(staged(at_sea("roll", pirates, fleet), "roll", board=board))


@pytest.mark.parametrize("screen", SCREENS, ids=str)
@pytest.mark.parametrize("path", BOARDS, ids=lambda path: path.stem)
def test_ships_keep_to_their_points_and_never_overlap(path, screen):
    table = table_on(path, screen)
    layout = table.game_layout
    for moment in crowds(layout.board):
        state, sprites = moment.state, table.painter.scene(moment)
        assert len(sprites) == len(state.pirates) + len(state.ships)
        assert all(isinstance(each.look, Miniature | Storm) for each in sprites.values())
        rects = [covered(each).inflate(-1, -1) for each in sprites.values()]
        assert not [pair for pair in combinations(rects, 2) if pair[0].colliderect(pair[1])]
        assert all(layout.water.contains(rect) for rect in rects)
        for seat, pirate in enumerate(state.pirates, 1):
            spot = table.interaction.spot_at(sprites["pirate", seat].at, moment)
            assert spot == (pirate.point or "bar")
        for ship in state.ships:
            assert table.interaction.spot_at(sprites["ship", ship.number].at, moment) == ship.point


@pytest.mark.parametrize("screen", SCREENS, ids=str)
@pytest.mark.parametrize("path", BOARDS, ids=lambda path: path.stem)
def test_the_seas_names_are_whole_and_nothing_is_drawn_over_them(path, screen):
    table = table_on(path, screen)
    layout, painter = table.game_layout, table.painter
    board, canvas = layout.board, Canvas(screen, 1)
    painter.paint_board(canvas)
    names = [rect for text, rect in canvas.written if text in [sea.name for sea in board.seas]]
    others = [rect for _text, rect in canvas.written if rect not in names]
    assert len(names) == len(board.seas) and all(name.collidelist(others) < 0 for name in names)

    for point in (3, board.last // 2, board.last - 3):
        fleet = [merchant(point + 2, 9), merchant(point - 2, 8)]
        position = at_sea("sail", [point, 0, 0, 0, 0, 0], fleet, (2, 4))
        moment = Moment(staged(position, "sail", board=board))
        view = Gestures(table, moment).view(None, ["pirates.odds"])
        for offer in view.offers:
            rect = table.interaction.rect_of(offer.target, moment)
            assert table.interaction.spot_at(rect.center, moment) == offer.target
        canvas, view = Canvas(screen, 1), replace(view, hover=view.offers[-1].target)
        painter.paint_marks(canvas, view)
        scene.draw(canvas, painter.scene(moment).values())
        painter.paint_hints(canvas, view)
        assert not any("…" in text for text, _rect in canvas.written)
        drawn = canvas.draw_list.flattened()
        assert not any(drawn.subsurface(name).get_bounding_rect(40) for name in names)
