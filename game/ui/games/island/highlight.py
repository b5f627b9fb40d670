"""The best moment of a game."""

from collections.abc import Iterator

from game.core.grid import Square
from game.core.language import _, ngettext
from game.match.moment import Moment
from game.match.setup import Setup
from game.rules.island import ending
from game.rules.island import events as on
from game.rules.island.cards import ROGER, TITLES
from game.rules.island.state import Stake, State
from game.ui.games.island.words import owner_of
from game.ui.paint.fonts import Text, say
from game.ui.table.narration import Highlight, inked

CARD = 2
"""What a card out of a chest counts for, beside a square enclosed or a point seized."""


def of_game(setup: Setup, last: Moment[State]) -> Highlight | None:
    """The feat that weighs most; of equals, the latest."""
    feats = [
        (weight, moment.number, Highlight(moment, text))
        for moment in last.since(None)
        for weight, text in _feats(setup, moment)
    ]
    return max(feats, key=lambda feat: feat[:2])[2] if feats else None


def _feats(setup: Setup, moment: Moment[State]) -> Iterator[tuple[float, Text]]:
    state, terrain = moment.state, moment.state.board.terrain
    won = [each for e in moment.events if isinstance(e, on.ChestsWon) for each in e.squares]
    cards = sum(map(terrain.number, won))
    for event in moment.events:
        match event:
            case on.AreaEnclosed(seat, squares):
                yield len(squares) + CARD * cards, _enclosure(setup, seat, len(squares), len(won))
            case on.ChestsWon(seat, (square,)):
                yield CARD * cards, _chest(setup, state, seat, square)
            case on.CardsTaken(name=kind) if kind != ROGER and moment.previous:
                yield _swing(moment.previous.state, state, event), _seizure(setup, event)
            case on.ContestDecided(seat) if state.contest and state.contest.hits:
                if state.contest.stake is Stake.GAME:
                    words = _("The scores were level, and {name} won the game in a skirmish.")
                    yield float("inf"), say(words, name=inked(setup, seat))


def _enclosure(setup: Setup, seat: int, squares: int, chests: int) -> Text:
    if chests:
        words = ngettext(
            "With one counter, {name} took {count} squares and a chest.",
            "With one counter, {name} took {count} squares and {chests} chests.",
            chests,
        )
    else:
        words = _("With one counter, {name} took {count} squares.")
    return say(words, name=inked(setup, seat), count=squares + 1, chests=chests)


def _chest(setup: Setup, state: State, seat: int, square: Square) -> Text:
    cards, pirate = state.board.terrain.number(square), owner_of(state, square)
    words = ngettext(
        "{name} won the chest of {pirate}, with {count} card in it.",
        "{name} won the chest of {pirate}, with {count} cards in it.",
        cards,
    )
    return say(words, name=inked(setup, seat), pirate=pirate, count=cards)


def _swing(before: State, after: State, taken: on.CardsTaken) -> float:
    """The points that the taker stood to gain, and that the victim stood to lose."""
    old, new = (ending.prospects(state, taken.name) for state in (before, after))
    return new.get(taken.seat, 0) - old.get(taken.seat, 0) + old.get(taken.victim, 0)


def _seizure(setup: Setup, taken: on.CardsTaken) -> Text:
    words = ngettext(
        "{name} fired a cannon at {victim}, and took {count} card of {kind}.",
        "{name} fired a cannon at {victim}, and took {count} cards of {kind}.",
        taken.count,
    )
    name, victim = inked(setup, taken.seat), inked(setup, taken.victim)
    return say(words, name=name, victim=victim, count=taken.count, kind=TITLES[taken.name])
