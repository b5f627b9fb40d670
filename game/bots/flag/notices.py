"""The first step of a hint: what to notice. It names no space, so the move is still to find."""

from game.bots.flag.facts import PYRAMIDS
from game.bots.flag.reasons import Purpose, merit
from game.core.language import Phrase
from game.core.machine import Position
from game.rules.flag.state import State

_IN_DANGER = Phrase("A {pyramid} of yours can be captured next turn.")
_SENTENCES = {
    Purpose.TAKES_HOME: Phrase("An opponent’s home is within your reach."),
    Purpose.STRANDS: Phrase("You can win now, by leaving no opponent anything to play."),
    Purpose.DRAWS: Phrase("One more turn without a capture makes the game a draw."),
    Purpose.SURE_WIN: Phrase("You can set up a win that nobody can stop."),
    Purpose.SAVES_HOME: Phrase("Your home can be taken next turn."),
    Purpose.SAVES_OTHER_HOME: Phrase("One opponent can take the other’s home next turn, and win."),
    Purpose.PUTS_OUT: Phrase("An opponent can be left with nothing to play."),
    Purpose.CAPTURES_AND_THREATENS: Phrase("One of your captures also threatens a home."),
    Purpose.CAPTURES: Phrase("An opponent’s {pyramid} is within your reach."),
    Purpose.TRADES: Phrase("You can capture a {pyramid}, if you will risk one of your own."),
    Purpose.HEADS_OFF: Phrase("Your opponent is one move from an attack that wins your home."),
    Purpose.THREATENS: Phrase("You can get an opponent’s home within your reach."),
    Purpose.PROMOTES: Phrase("You have no medium pyramid, and only those can jump."),
    Purpose.ESCAPES: _IN_DANGER,
    Purpose.SHIELDS: _IN_DANGER,
    Purpose.BACKS_UP: Phrase("A {pyramid} of yours is under attack, and nothing backs it up."),
    Purpose.FORKS: Phrase("You can attack two pyramids at once."),
    Purpose.ATTACKS: Phrase("You can get an opponent’s {pyramid} within your reach."),
    Purpose.HINDERS: Phrase("Look at the empty spaces that an opponent could move to next."),
    Purpose.DIGS: Phrase("Small and large pyramids cannot cross a gap, so a gap is like a wall."),
    Purpose.STANDS_UP: Phrase("A {pyramid} of yours can step into danger, if another backs it up."),
    Purpose.OFFERS: Phrase("A {pyramid} of yours can be offered as bait."),
    Purpose.ADVANCES: Phrase("A {pyramid} of yours can safely get nearer to an opponent’s home."),
    Purpose.FREES: Phrase("Moving a {pyramid} can give your side more room."),
    Purpose.RETURNS: Phrase("A {pyramid} of yours can safely come back towards your home."),
    Purpose.WAITS: Phrase("A {pyramid} of yours has a quiet move, out of everyone’s reach."),
}


def notice(position: Position[State], best: str) -> str:
    found = merit(position, best)
    return str(_SENTENCES[found.purpose]).format(pyramid=PYRAMIDS.get(found.size))
