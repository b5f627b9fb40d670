"""Names for islands, and for the pirates whose chests lie on them."""

from game.core.language import Phrase
from game.core.lots import Lots

STEVENSON = (
    "Long John Silver",
    "Captain Flint",
    "Billy Bones",
    "Ben Gunn",
    "Blind Pew",
    "Black Dog",
    "Israel Hands",  # Also a real man, who sailed with Blackbeard.
)
HISTORICAL = (
    "Blackbeard",
    "Anne Bonny",
    "Mary Read",
    "Calico Jack",
    "Black Bart",
    "William Kidd",
    "Henry Morgan",
    "Henry Every",
    "Stede Bonnet",
    "Charles Vane",
    "Sam Bellamy",
    "Ned Low",
    "Edward England",
    "Howell Davis",
    "Ben Hornigold",
    "Thomas Tew",
    "George Lowther",
    "Olivier Levasseur",
    "Henry Jennings",
    "Black Caesar",
    "William Fly",
    "John Gow",
    "Thomas Anstis",
    "Richard Worley",
    "Francis Spriggs",
    "Walter Kennedy",
    "John Quelch",
    "Laurens de Graaf",
    "Roche Braziliano",
    "Robert Culliford",
)
_NICKNAMES = {
    each.english: each
    for each in (
        # Translators: chests’ owners, as your language’s “Treasure Island” or its histories
        # call them. They follow “the chest of”, so leave out any article.
        Phrase("Long John Silver", "chest owner"),
        Phrase("Captain Flint", "chest owner"),
        Phrase("Blind Pew", "chest owner"),
        Phrase("Black Dog", "chest owner"),
        Phrase("Blackbeard", "chest owner"),
        Phrase("Calico Jack", "chest owner"),
        Phrase("Black Bart", "chest owner"),
        Phrase("Black Caesar", "chest owner"),
    )
}
_EPITHETS = (
    "Dead Man’s",
    "Gallows",
    "Cutlass",
    "Doubloon",
    "Mutineer’s",
    "Castaway",
    "Hurricane",
    "Spyglass",
    "Broken Compass",
    "Widow’s",
    "Powder Keg",
    "Mermaid’s",
    "Driftwood",
    "Lost Lantern",
    "Barracuda",
    "Marooner’s",
)
_LANDS = ("Cay", "Isle", "Island", "Key", "Rock", "Haven", "Reach", "Landing")


def island_name(lots: Lots) -> str:
    return f"{lots.one_of(_EPITHETS)} {lots.one_of(_LANDS)}"


def pirate_names(count: int, lots: Lots) -> list[str]:
    """All seven of Stevenson's, and as many from history as are needed."""
    return lots.shuffled([*STEVENSON, *lots.shuffled(HISTORICAL)][:count])


def known_as(pirate: str) -> str:
    """A chest's owner, to be shown. Only nicknames and ranks have translations."""
    return str(_NICKNAMES.get(pirate, pirate))
