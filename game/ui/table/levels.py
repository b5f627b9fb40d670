"""What the window calls the computer's levels."""

from game.core.language import Phrase
from game.core.levels import CAPTAIN, DECKHAND, MATE, PERSON

LABELS = {
    PERSON: Phrase("Person"),
    DECKHAND: Phrase("Deckhand"),
    MATE: Phrase("Mate"),
    CAPTAIN: Phrase("Captain"),
}
ABOUT = {
    PERSON: Phrase("A person plays this seat. Click for a computer player."),
    DECKHAND: Phrase("The easiest computer player, who overlooks things."),
    MATE: Phrase("A computer player as good as a keen person."),
    CAPTAIN: Phrase("The strongest computer player."),
}
