"""The nine opponents, as the window shows them."""

from typing import NamedTuple

from game.core import levels
from game.core.language import Phrase, _
from game.match.characters import NAMES


class Opponent(NamedTuple):
    rank: Phrase
    about: Phrase
    pleased: Phrase
    """At a coup of their own."""
    stung: Phrase
    impressed: Phrase
    """At a person's coup that costs them nothing."""
    won: Phrase
    lost: Phrase


OPPONENTS = {
    levels.STOWAWAY: Opponent(
        # Translators: the nine ranks are held by opponents and by people of any gender. They stand
        # alone or as titles, with no article. About 14 letters fit.
        Phrase("Stowaway", "rank"),
        Phrase("Always wants more, and never looks behind."),
        Phrase("Ooh, all mine!"),
        Phrase("Eek! I didn’t see that."),
        Phrase("Wow! Teach me that one."),
        Phrase("I won? I won! Again, please!"),
        Phrase("You’re so good at this!"),
    ),
    levels.DECKHAND: Opponent(
        Phrase("Deckhand", "rank"),
        Phrase("Buries every little prize, and keeps close to home."),
        Phrase("I’ll bury that for later."),
        Phrase("Oh! I was saving that."),
        Phrase("Good one! Woof!"),
        Phrase("Every little bit helped!"),
        Phrase("Well played! One more?"),
    ),
    levels.COOK: Opponent(
        Phrase("Cook", "rank"),
        Phrase("Charges in first, and thinks about it afterwards."),
        Phrase("Into the pot it goes!"),
        Phrase("Ho ho! Too much pepper."),
        Phrase("Now that was tasty."),
        Phrase("A fine stew! Seconds?"),
        Phrase("You out-cooked me!"),
    ),
    levels.GUNNER: Opponent(
        Phrase("Gunner", "rank"),
        Phrase("Cannot pass up a fight, and always hits back."),
        Phrase("Boom! Nothing personal."),
        Phrase("Good shot! My turn next."),
        Phrase("Ha! Right on target."),
        Phrase("What a battle! Thank you."),
        Phrase("A fair fight, and you won it."),
    ),
    levels.LOOKOUT: Opponent(
        Phrase("Lookout", "rank"),
        Phrase("Has a sharp eye for a prize, and cannot leave one alone."),
        Phrase("I spied that a mile off!"),
        Phrase("Where did that come from?"),
        Phrase("Sharp eyes, shipmate!"),
        Phrase("What a haul! Good game."),
        Phrase("You saw further than I did."),
    ),
    levels.MATE: Opponent(
        Phrase("Mate", "rank"),
        Phrase("Always presses forward, and has a plan."),
        Phrase("Full sail ahead!"),
        Phrase("Oof! That woke me up."),
        Phrase("Bravely done!"),
        Phrase("A grand game, shipmate."),
        Phrase("You earned that, shipmate."),
    ),
    levels.PURSER: Opponent(
        Phrase("Purser", "rank"),
        Phrase("Counts every cost, and gives little away."),
        Phrase("That goes in the ledger."),
        Phrase("Dear me. That was costly."),
        Phrase("A tidy bit of business."),
        Phrase("Slow and steady. Good game!"),
        Phrase("It all adds up: you won."),
    ),
    levels.NAVIGATOR: Opponent(
        Phrase("Navigator", "rank"),
        Phrase("Plots far ahead, and pounces on any slip."),
        Phrase("Pounce!"),
        Phrase("Hm! I shall remember that."),
        Phrase("Oh, neatly plotted."),
        Phrase("A good chase. Shall we again?"),
        Phrase("Outfoxed! And me a cat."),
    ),
    levels.CAPTAIN: Opponent(
        Phrase("Captain", "rank"),
        Phrase("Waits for the best odds, and is never in a hurry."),
        Phrase("Worth the wait."),
        Phrase("Well struck."),
        Phrase("I’d have done the same."),
        Phrase("You made me think. Well played."),
        Phrase("Splendid. The ship is yours."),
    ),
}


def title_of(level: str) -> str:
    if level == levels.PERSON:
        return _("Person")
    return _("Level {number}").format(number=levels.number_of(level))


def full_name(level: str) -> str:
    return _("{name}, level {number}").format(name=NAMES[level], number=levels.number_of(level))


def introduction(level: str) -> str:
    return _("{name}: {about}").format(name=full_name(level), about=OPPONENTS[level].about)
