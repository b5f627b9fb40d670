"""What to say of whatever is under the pointer."""

from collections import Counter
from collections.abc import Iterator

from game.core.boards import translated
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
        # Translators: {bar} is the sand bar’s proper name.
        text = _("{bar}: pirates wait here after they are sunk or bear off.")
        return text.format(bar=translated(board.bar))
    if not isinstance(spot, int):
        return ""
    if not board.holds(spot):
        return _("Sail past the end of the board to bank your hold in your chest.")
    sentences = list(_describe_point(setup, view.state, spot))
    if ODDS in view.switches and view.state.seats_on(spot):
        # Translators: {odds} is a percentage. Travel and Luck are stages of a round.
        text = _("Ships have a {odds} chance of sinking a pirate here in the next Travel and Luck.")
        sentences.append(text.format(odds=percent(sinking_odds(view.state, spot))))
    return "\n".join(sentences)


def _describe_point(setup: Setup, state: State, point: int) -> Iterator[str]:
    """Who is on a point, and what they do."""
    for seat in state.seats_on(point):
        hold = state.pirates[seat - 1].hold
        yield ngettext(
            "{name} has {gold} gold at risk in the hold.",
            "{name} has {gold} gold at risk in the hold.",
            hold,
        ).format(name=setup.player(seat).name, gold=hold)
    ships = [ship for ship in state.ships if ship.point == point]
    kinds = Counter(ship.kind for ship in ships)
    count, gold = kinds[MERCHANT], sum(ship.gold for ship in ships)
    if count == 1:
        yield ngettext(
            "A merchant with {gold} gold. Stop here to capture it.",
            "A merchant with {gold} gold. Stop here to capture it.",
            gold,
        ).format(gold=gold)
    elif count:
        text = _("{count} merchants with {gold} gold in all. Stop here to capture them.")
        yield text.format(count=count, gold=gold)
    if kinds[MAN_O_WAR]:
        yield _("A man-o’-war sinks any pirate it stops on. No pirate may stop here.")
    if kinds[TYPHOON]:
        yield _("A typhoon sinks every ship it stops on. No pirate may stop here.")
    if state.seats_on(point) and state.board.peaceful(point):
        # Translators: {sea} is a proper name, which may have an article of its own.
        text = _("{sea}: in this sea, pirates share a point in peace.")
        yield text.format(sea=translated(state.board.seas[0].name))
