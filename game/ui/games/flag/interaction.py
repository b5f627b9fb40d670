"""Legal actions as gestures, and refused gestures as reasons."""

from collections.abc import Hashable, Iterator, Sequence
from functools import partial

from pygame import FRect

from game.core.hexes import each
from game.core.language import _
from game.core.machine import DRAW, RESIGN
from game.match.moment import Moment
from game.rules.flag import refusals, turns
from game.rules.flag.state import State
from game.ui.games.flag import dangers, pieces, previews
from game.ui.games.flag.layout import FlagLayout
from game.ui.paint.geometry import Point
from game.ui.table.interaction import Interaction
from game.ui.table.offers import Choice, Move, Offer, Spot, move
from game.ui.table.view import View


class FlagInteraction(Interaction[State, FlagLayout]):
    """Its spots are the spaces of the board, removed or not."""

    def offers(self, moment: Moment[State]) -> Iterator[Offer]:
        position, state = moment.position, moment.state
        for action in position.legal():
            verb, spaces = turns.parse(state.board.grid, action)
            preview = partial(previews.of_action, self.setup, position, action)
            if verb == "move":
                yield Offer(move(action), spaces[1], spaces[0], preview)
            elif verb == "promote" and state.may_move(state.seat):
                # It takes a second click on the picked pyramid, which could be a slip.
                question = _("Promoting this pyramid uses your whole turn.")
                yield Offer(Move((action,), question), spaces[0], spaces[0], preview)
            else:
                yield Offer(move(action), spaces[0], preview=preview)

    def refusal(self, view: View[State], spot: Spot) -> str:
        position, state = view.moment.position, view.state
        verb = "remove" if view.phase == "remove" else "move"
        if position.over or not isinstance(spot, int):
            return position.refusal(verb)
        if view.phase == "remove" or not state.may_move(state.seat):
            return position.refusal(turns.spell(state.board.grid, verb, spot))
        if isinstance(view.picked, int):
            return position.refusal(turns.spell(state.board.grid, verb, view.picked, spot))
        return refusals.of_stuck(state, spot)

    def concessions(self, moment: Moment[State]) -> Sequence[Choice]:
        if moment.position.phase != "move":
            return ()
        if len(moment.state.playing) > 2:
            question = _("{name} resigns: their pyramids and home sink, and the others play on.")
        else:
            question = _("{name} resigns, and loses the game.")
        name = self.setup.player(moment.state.seat).name
        resign = Move((RESIGN,), question.format(name=name), _("Resign"))
        draw = Move(
            (DRAW,), _("If every player agrees, the game ends now in a draw."), _("Agree a draw")
        )
        return (
            Choice("resign", _("Resign"), resign, "flag"),
            Choice("draw", _("Offer a draw"), draw, "players"),
        )

    def spot_at(self, point: Point, moment: Moment[State]) -> Spot:
        return pieces.pyramid_at(self.layout, moment.state, point) or self.layout.space_at(point)

    def rect_of(self, spot: Spot, moment: Moment[State]) -> FRect:
        assert isinstance(spot, int)
        return self.layout.face(spot)

    def note_place(self, spot: Spot, moment: Moment[State]) -> FRect:
        # Clear of the tip of a large pyramid, and of the marks that show a pyramid's reach.
        place = self.rect_of(spot, moment).inflate(0, 80 * self.layout.unit)
        whole = place.unionall([self.layout.face(end) for end in each(dangers.reach(moment, spot))])
        return FRect(place.x, whole.y, place.width, whole.height)

    def piece_at(self, source: Spot, moment: Moment[State]) -> Hashable:
        return pieces.keys(moment).get(source) if isinstance(source, int) else None
