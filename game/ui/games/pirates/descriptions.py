"""What to say of whatever is under the pointer."""

from collections import Counter
from collections.abc import Iterator

from game.core.language import _, ngettext
from game.match.setup import Setup
from game.rules.pirates.shipping import sinking_odds
from game.rules.pirates.state import MAN_O_WAR, MERCHANT, TYPHOON, State
from game.ui.games.pirates.odds import ODDS
from game.ui.games.pirates.spots import BAR
from game.ui.games.pirates.words import percent
from game.ui.table.offers import Spot
from game.ui.table.view import View


def describe(setup: Setup, view: View[State], spot: Spot) -> str:
    board = view.state.board
    if spot == BAR:
        return _("Pirates wait on the {bar} after they are sunk or bear off.").format(bar=board.bar)
    if not isinstance(spot, int):
        return ""
    if not board.holds(spot):
        return _("Sail past the end of the board to bank your hold in your chest.")
    sentences = list(_describe_point(setup, view.state, spot))
    if ODDS in view.switches and view.state.seats_on(spot):
        text = _("Ships have a {odds} chance of sinking a pirate here in the next Travel and Luck.")
        sentences.append(text.format(odds=percent(sinking_odds(view.state, spot))))
    return "\n".join(sentences)


def _describe_point(setup: Setup, state: State, point: int) -> Iterator[str]:
    """Who is on a point, and what they do."""
    for seat in state.seats_on(point):
        yield _("{name} has {gold} gold at risk in the hold.").format(
            name=setup.player(seat).name, gold=state.pirates[seat - 1].hold
        )
    ships = [ship for ship in state.ships if ship.point == point]
    kinds = Counter(ship.kind for ship in ships)
    if count := kinds[MERCHANT]:
        yield ngettext(
            "A merchant with {gold} gold. Stop here to capture it.",
            "{count} merchants with {gold} gold in all. Stop here to capture them.",
            count,
        ).format(count=count, gold=sum(ship.gold for ship in ships))
    if kinds[MAN_O_WAR]:
        yield _("A man-o’-war sinks any pirate it stops on. No pirate may stop here.")
    if kinds[TYPHOON]:
        yield _("A typhoon sinks every ship it stops on. No pirate may stop here.")
    if state.seats_on(point) and state.board.peaceful(point):
        yield _("In the {sea}, pirates share a point in peace.").format(
            sea=state.board.seas[0].name
        )
