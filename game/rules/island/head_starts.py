"""Our head starts: protected piles of the dearest treasures."""

from collections.abc import Mapping

from game.core.language import _, listed, ngettext
from game.core.rulebook import LARGEST_HEAD_START, HeadStarts
from game.rules.island.cards import INDEX, PURPLE, TITLES, added
from game.rules.island.state import State

USUAL_CARDS = 64
"""Those buried on the small island, where the steps are 2, 3 and 4 piles of 3."""


def _give(state: State, steps: Mapping[int, int]) -> State:
    """The kinds are dealt round the table, for as long as the chests can spare the cards."""
    cards, terrain = state.board.cards, state.board.terrain
    buried = cards.legacy + sum(map(terrain.number, terrain.squares(terrain.chests)))
    # The more an island hides, the more piles it takes, and the taller they must be to score.
    limit = state.limit(1)
    extra = max(-1, min(round((buried - USUAL_CARDS) / 20), limit - 1 - LARGEST_HEAD_START))
    piles = {seat: step + 1 + extra for seat, step in steps.items()}
    neediest = sorted(piles, key=lambda seat: (-piles[seat], seat))
    deal = [seat for pile in range(limit) for seat in neediest if pile < piles[seat]]
    spare = sum(state.unseen) - buried
    height = max(1, min(3 + min(1, extra), spare // len(deal) - 1))
    kinds = (kind for kind in cards.ranking() if state.unseen[INDEX[kind]] >= height)
    for seat, kind in zip(deal[: spare // (height + 1)], kinds, strict=False):
        state = _with_pile(state, seat, kind, height)
    return state


def _with_pile(state: State, seat: int, kind: str, height: int) -> State:
    pirate, unseen = state.pirate(seat), added(state.unseen, kind, -height)
    if unseen[INDEX[PURPLE]]:
        unseen = added(unseen, PURPLE, -1)
        pirate = pirate._replace(protected=pirate.protected | {kind})
    pirate = pirate._replace(cards=added(pirate.cards, kind, height))
    return state.with_pirate(seat, pirate)._replace(unseen=unseen)


def _describe(state: State, seat: int) -> str:
    pirate = state.pirate(seat)
    if not (kinds := pirate.kinds()):
        return _("nothing, as this island has no cards to spare")
    count = pirate.held(kinds[0])
    if kinds[1:]:
        # Translators: after “Head start:”, so many cards of each treasure in a list.
        text = ngettext("{count} each of {kinds}", "{count} each of {kinds}", count)
    else:
        # Translators: after “Head start:”, so many cards of one treasure.
        text = ngettext("{count} of {kinds}", "{count} of {kinds}", count)
    return text.format(count=count, kinds=listed(TITLES[kind] for kind in kinds))


HEAD_STARTS = HeadStarts(_give, _describe)
