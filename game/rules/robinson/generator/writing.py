"""How a new siege is named, and written in a board file."""

from game.core.boards import FORMAT
from game.core.grid import write_map
from game.core.lots import Lots
from game.rules.robinson.board import CAMP, OPEN, PIRATE
from game.rules.robinson.cards import MEMBERS
from game.rules.robinson.generator.decks import DECKS
from game.rules.robinson.generator.plan import PACES, SiegePlan

# Ratings and honours know a siege by its name, so none may end as a bundled one's does.
_PLACES = (
    "Hill",
    "Ridge",
    "Bluff",
    "Cove",
    "Point",
    "Heights",
    "Bay",
    "Rise",
    "Knoll",
    "Creek",
    "Head",
    "Hollow",
    "Sands",
    "Spur",
    "Lookout",
    "Strand",
)


def name_of(plan: SiegePlan, lots: Lots) -> str:
    return f"{lots.one_of(DECKS[plan.deck].epithets)} {lots.one_of(_PLACES)}"


def text_of(plan: SiegePlan, name: str, about: str, par: tuple[int, int]) -> str:
    symbols = dict.fromkeys(plan.pirates, PIRATE) | dict.fromkeys(plan.camp.squares, CAMP)
    field = write_map(plan.grid, lambda square: symbols.get(square, OPEN).upper())
    places = zip(MEMBERS, plan.camp.suggested, strict=True)
    suggested = ", ".join(f"{member}: {square}" for member, square in places)
    lines = [
        f"format: {FORMAT}",
        "game: robinson",
        f"name: {name}",
        "about: >-",
        f"  {about}",
        "field: |   # top row first: P a pirate, F where the family may start",
        *(f"  {row}" for row in field.splitlines()),
        f"suggested: {{{suggested}}}",
        f"pace: {list(PACES[plan.pace])}   # a pirate's steps, for a die of 1 to 6",
        f"stars: {{three: {par[0]}, two: {par[1]}}}   # the most turns that earn them",
        "deck:",
        *(f"  {line}" for line in DECKS[plan.deck].lines()),
    ]
    return "\n".join(lines) + "\n"
