"""The scene of the Final Reckoning: one kind at a time, above the score track."""

from collections.abc import Hashable

from pygame import FRect

from game.core.language import _
from game.match.moment import Moment
from game.match.setup import Setup
from game.rules.island import ending
from game.rules.island import events as on
from game.rules.island.state import Stake, State
from game.ui import widgets
from game.ui.games.island.cards import card_face
from game.ui.games.island.layout import IslandLayout
from game.ui.motion import motions, scene
from game.ui.motion.looks import Label, Picture, portrait
from game.ui.motion.scene import AIRBORNE, Scene, Sprite
from game.ui.motion.timeline import Clip
from game.ui.paint import theme
from game.ui.paint.canvas import Canvas
from game.ui.paint.geometry import Point, around, shifted
from game.ui.widgets.layout import columns

ACROSS, LANES = 15, 8


def has_begun(moment: Moment[State]) -> bool:
    contest = moment.state.contest
    scoring = contest is not None and contest.stake in (Stake.KIND, Stake.GAME)
    return scoring or moment.position.over or moment.position.phase == "reckoning"


def on_show(moment: Moment[State]) -> bool:
    return has_begun(moment) and moment.position.phase in ("reckoning", "award")


def current_kind(state: State) -> str:
    """Empty once every kind is scored."""
    return state.contest.kind if state.contest else next(iter(state.unreckoned), "")


def captain_key(seat: int) -> Hashable:
    return "captain", seat


def _track(layout: IslandLayout) -> FRect:
    water = layout.water
    return FRect(water.x + 18, water.y + 256, water.width - 36, water.height - 274)


def _space(layout: IslandLayout, score: int) -> Point:
    """The track winds upwards, and starts again after its last space."""
    track, (lane, step) = _track(layout), divmod(score % (ACROSS * LANES), ACROSS)
    step = ACROSS - 1 - step if lane % 2 else step
    return track.x + (step + 0.5) * track.width / ACROSS, track.bottom - (
        lane + 0.5
    ) * track.height / LANES


def captains(layout: IslandLayout, setup: Setup, state: State) -> Scene:
    sprites: Scene = {}
    for seat in state.seats:
        score = state.pirate(seat).score
        ahead = sum(state.pirate(other).score == score for other in range(1, seat))
        at = shifted(_space(layout, score), ahead * 9, ahead * -7)
        look = Picture(portrait(setup.player(seat).colour))
        sprites[captain_key(seat)] = Sprite(look, at, 0.56, z=AIRBORNE)
    return sprites


def paint(canvas: Canvas, layout: IslandLayout, setup: Setup, state: State) -> None:
    water = layout.water
    canvas.layer(("score track",), water, lambda layer: _paint_track(layer, layout))
    kind = current_kind(state)
    if not kind:
        return
    canvas.box(layout.rows[kind], None, 6, theme.KEYLINE, 2)
    scene.draw(canvas, [Sprite(card_face(state.board.cards, kind), (water.x + 84, water.y + 160))])
    held = ending.holdings(state, kind)
    strip = FRect(water.x + 156, water.y + 96, water.width - 176, 130)
    for seat, cell in zip(held, columns(strip, len(held), 4), strict=True):
        if held[seat] and held[seat] == max(held.values()):
            canvas.box(cell, theme.GOLD, 10, theme.INK)
        canvas.picture(
            portrait(setup.player(seat).colour),
            around((cell.centerx, cell.y + 38), min(60, cell.width - 6)),
        )
        figure = theme.NUMBER.sized(32).tinted(theme.INK)
        canvas.text(str(held[seat] or "–"), figure, (cell.centerx, cell.y + 98), "centre")


def _paint_track(canvas: Canvas, layout: IslandLayout) -> None:
    water, track = layout.water, _track(layout)
    canvas.texture("parchment", water)
    canvas.text(
        _("The Final Reckoning"),
        theme.TITLE.sized(32).tinted(theme.INK),
        (water.centerx, water.y + 38),
        "centre",
    )
    widgets.flourish(canvas, (water.centerx, water.y + 68), 240)
    spaces = [_space(layout, score) for score in range(ACROSS * LANES)]
    canvas.line(spaces, "#b08d55", 5)
    radius = min(track.width / ACROSS, track.height / LANES) * 0.42
    for score, at in enumerate(spaces):
        tenth = score % 10 == 0
        canvas.disc(
            at, radius, ("#2c98a2", "#125470") if tenth else ("#fff6e0", "#ead6a8"), "#8a6a34"
        )
        style = theme.NUMBER.sized(14).tinted(theme.KEYLINE if tenth else theme.SOFT_INK)
        canvas.text(str(score), style, at, "centre", 2 * radius - 3)


def animate(clip: Clip, layout: IslandLayout, state: State, event: on.KindScored) -> None:
    key, score = captain_key(event.seat), state.pirate(event.seat).score
    start, end = clip.before[key], clip.after[key]
    via = [_space(layout, each) for each in range(score - event.points + 1, score)]
    arrived = clip.move(
        key, motions.glide(start, end, via), 0.45, min(1.0, 0.3 + 0.04 * event.points)
    )
    clip.cue("coins", arrived - 0.2)
    gain = Sprite(Label(f"+{event.points}"), shifted(end.at, 0, -34), 1.2)
    clip.last_until(clip.effect(motions.flash(gain, 8), arrived - 0.2, 0.7))
