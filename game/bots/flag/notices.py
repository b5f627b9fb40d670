"""The first step of a hint: what to notice. It names no space, so the move is still to find."""

from game.bots.flag.facts import Wording, worded
from game.bots.flag.reasons import Purpose, merit
from game.core.language import Phrase
from game.core.machine import Position
from game.rules.flag.board import LARGE, MEDIUM, SMALL
from game.rules.flag.state import State

_IN_DANGER = {
    SMALL: Phrase("A small pyramid of yours can be captured next turn."),
    MEDIUM: Phrase("A medium pyramid of yours can be captured next turn."),
    LARGE: Phrase("A large pyramid of yours can be captured next turn."),
}
_SENTENCES: dict[Purpose, Wording] = {
    Purpose.TAKES_HOME: Phrase("An opponent’s home is within your reach."),
    Purpose.STRANDS: Phrase("You can win now, by leaving no opponent anything to play."),
    Purpose.DRAWS: Phrase("One more turn without a capture makes the game a draw."),
    Purpose.SURE_WIN: Phrase("You can set up a win that nobody can stop."),
    Purpose.SAVES_HOME: Phrase("Your home can be taken next turn."),
    Purpose.SAVES_OTHER_HOME: Phrase("One opponent can take the other’s home next turn, and win."),
    Purpose.PUTS_OUT: Phrase("An opponent can be left with nothing to play."),
    Purpose.CAPTURES_AND_THREATENS: Phrase("One of your captures also threatens a home."),
    Purpose.CAPTURES: {
        SMALL: Phrase("An opponent’s small pyramid is within your reach."),
        MEDIUM: Phrase("An opponent’s medium pyramid is within your reach."),
        LARGE: Phrase("An opponent’s large pyramid is within your reach."),
    },
    Purpose.TRADES: {
        SMALL: Phrase("You can capture a small pyramid, if you will risk one of your own."),
        MEDIUM: Phrase("You can capture a medium pyramid, if you will risk one of your own."),
        LARGE: Phrase("You can capture a large pyramid, if you will risk one of your own."),
    },
    Purpose.HEADS_OFF: Phrase("Your opponent is one move from an attack that wins your home."),
    Purpose.THREATENS: Phrase("You can get an opponent’s home within your reach."),
    Purpose.PROMOTES: Phrase("You have no medium pyramid, and only those can jump."),
    Purpose.ESCAPES: _IN_DANGER,
    Purpose.SHIELDS: _IN_DANGER,
    Purpose.BACKS_UP: {
        SMALL: Phrase("A small pyramid of yours is under attack, and nothing backs it up."),
        MEDIUM: Phrase("A medium pyramid of yours is under attack, and nothing backs it up."),
        LARGE: Phrase("A large pyramid of yours is under attack, and nothing backs it up."),
    },
    Purpose.FORKS: Phrase("You can attack two pyramids at once."),
    Purpose.ATTACKS: {
        SMALL: Phrase("You can get an opponent’s small pyramid within your reach."),
        MEDIUM: Phrase("You can get an opponent’s medium pyramid within your reach."),
        LARGE: Phrase("You can get an opponent’s large pyramid within your reach."),
    },
    Purpose.HINDERS: Phrase("Look at the empty spaces that an opponent could move to next."),
    Purpose.DIGS: Phrase("Small and large pyramids cannot cross a gap, so a gap is like a wall."),
    Purpose.STANDS_UP: {
        SMALL: Phrase("A small pyramid of yours can step into danger, if another backs it up."),
        MEDIUM: Phrase("A medium pyramid of yours can step into danger, if another backs it up."),
        LARGE: Phrase("A large pyramid of yours can step into danger, if another backs it up."),
    },
    Purpose.OFFERS: {
        SMALL: Phrase("A small pyramid of yours can be offered as bait."),
        MEDIUM: Phrase("A medium pyramid of yours can be offered as bait."),
        LARGE: Phrase("A large pyramid of yours can be offered as bait."),
    },
    Purpose.ADVANCES: {
        SMALL: Phrase("A small pyramid of yours can safely get nearer to an opponent’s home."),
        MEDIUM: Phrase("A medium pyramid of yours can safely get nearer to an opponent’s home."),
        LARGE: Phrase("A large pyramid of yours can safely get nearer to an opponent’s home."),
    },
    Purpose.FREES: {
        SMALL: Phrase("Moving a small pyramid can give your side more room."),
        MEDIUM: Phrase("Moving a medium pyramid can give your side more room."),
        LARGE: Phrase("Moving a large pyramid can give your side more room."),
    },
    Purpose.RETURNS: {
        SMALL: Phrase("A small pyramid of yours can safely come back towards your home."),
        MEDIUM: Phrase("A medium pyramid of yours can safely come back towards your home."),
        LARGE: Phrase("A large pyramid of yours can safely come back towards your home."),
    },
    Purpose.WAITS: {
        SMALL: Phrase("A small pyramid of yours has a quiet move, out of everyone’s reach."),
        MEDIUM: Phrase("A medium pyramid of yours has a quiet move, out of everyone’s reach."),
        LARGE: Phrase("A large pyramid of yours has a quiet move, out of everyone’s reach."),
    },
}


def notice(position: Position[State], best: str) -> str:
    found = merit(position, best)
    return worded(_SENTENCES[found.purpose], found.size)
