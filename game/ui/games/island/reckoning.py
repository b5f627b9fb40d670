"""The Final Reckoning, which takes the place of the whole board."""

from collections.abc import Iterator

from game.core.language import _, listed, ngettext
from game.match.moment import Moment
from game.match.setup import Setup
from game.rules.island import ending
from game.rules.island.cards import TITLES
from game.rules.island.state import State
from game.ui.games.island import awards
from game.ui.games.island.stage import scenery
from game.ui.games.island.stage.plan import StagePlan
from game.ui.games.island.stage.tableau import Tableau, overture
from game.ui.motion.scene import Scene
from game.ui.paint.canvas import Canvas
from game.ui.table.layout import GameLayout


def has_begun(moment: Moment[State]) -> bool:
    scoring = moment.position.phase == "reckoning" or ending.is_reckoning(moment.state)
    return scoring or _behind_curtain(moment)


def _behind_curtain(moment: Moment[State]) -> bool:
    """The last turn has ended. From here on the panels must not forecast the scores."""
    return moment.position.phase == "next turn" and moment.state.last_turns == ()


def paint(canvas: Canvas, layout: GameLayout, setup: Setup, moment: Moment[State]) -> None:
    plan = StagePlan(layout.frame.board, len(setup.players))
    if _behind_curtain(moment):
        scenery.paint_curtain(canvas, plan)
        return
    key = "reckoning", setup.players
    canvas.layer(key, plan.case.inflate(4, 4), lambda layer: scenery.paint(layer, plan, setup))


def scene(layout: GameLayout, setup: Setup, moment: Moment[State]) -> Scene:
    plan = StagePlan(layout.frame.board, len(setup.players))
    return overture(plan) if _behind_curtain(moment) else Tableau(plan, setup, moment).scene()


def read_out(setup: Setup, moment: Moment[State]) -> Iterator[str]:
    """Nothing, until it has begun."""
    if not has_begun(moment):
        return
    yield _("The Final Reckoning.")
    for player, pirate in zip(setup.players, moment.state.pirates, strict=True):
        words = ngettext("{name} has {count} point.", "{name} has {count} points.", pirate.score)
        yield words.format(name=player.name, count=pirate.score)
    if waiting := awards.still_to_score(moment.state):
        yield _("Still to be scored: {kinds}.").format(kinds=listed(TITLES[k] for k in waiting))
