"""Events as lines of the log."""

from collections.abc import Iterator

from game.core.language import _, ngettext, pgettext
from game.core.machine import GameWon
from game.match.moment import Moment
from game.rules.robinson import events as on
from game.rules.robinson.cards import CLIMB, NAMES, TITLES, WOMEN
from game.rules.robinson.state import State
from game.ui.paint import theme
from game.ui.paint.fonts import Run, say
from game.ui.table.narration import Line


def tell(moment: Moment[State]) -> Iterator[Line]:
    def family(member: str, sentence: str, **values: object) -> Line:
        return Line(say(sentence, name=Run(str(NAMES[member]), theme.GOOD), **values), theme.GOOD)

    def card(name: str) -> Run:
        return Run(str(TITLES[name]), theme.ACCENT)

    marches = sum(isinstance(each, on.PirateMarched) for each in moment.events)
    if marches:
        yield Line(
            ngettext("{count} pirate advances.", "{count} pirates advance.", marches).format(
                count=marches
            ),
            theme.BAD,
        )
    for event in moment.events:
        match event:
            case on.CampMade():
                yield Line(_("The family makes camp."), theme.GOOD)
            case on.TurnBegan(number):
                yield Line(_("Turn {turn}").format(turn=number), None)
            case on.MarchEnded() if not marches:
                yield Line(_("No pirate advances."), theme.BAD)
            case on.ClimbPlayed(square=square):
                # Translators: {card} is always “Steep Climb”.
                text = _("A {card} stops the pirate on {square}.")
                yield Line(say(text, card=card(CLIMB), square=square), theme.ACCENT)
            case on.MemberCaptured(member, square):
                if member in WOMEN:
                    text = pgettext("female", "{name} is captured on {square}!")
                else:
                    text = pgettext("male", "{name} is captured on {square}!")
                yield family(member, text, square=square)
            case on.MemberMoved(member, path):
                # Translators: one of the family walks, a man or a woman.
                text = pgettext("robinson", "{name} moves from {origin} to {to}.")
                yield family(member, text, origin=path[0], to=path[-1])
            case on.DeckShuffled():
                yield Line(_("The discards become a new deck."))
            case on.CardDrawn(name):
                # Translators: {card} is a card’s title, of any gender.
                yield Line(say(_("You draw {card}."), card=card(name)), theme.ACCENT)
            case on.CardDiscarded(name):
                yield Line(say(_("You discard {card}."), card=card(name)), theme.ACCENT)
            case on.PirateDrivenOff(played, member, square=square):
                yield family(
                    member,
                    _("{name} drives off the pirate on {square} with {card}."),
                    square=square,
                    card=card(played.name),
                )
            case on.SiegeLost():
                yield Line(_("The siege is lost."), theme.BAD)
            case GameWon():
                yield Line(_("The last pirate flees. The family is safe!"), theme.GOOD)
