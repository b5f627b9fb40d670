"""Treasure Island: throw, place, enclose, open, plunder and discard."""

from game.core.dice import DieCast, in_turn, one_die
from game.core.language import Phrase
from game.core.machine import OVER, Automatic, Chance, Decision, GameWon, Leads, Phases
from game.core.positions import to_text
from game.core.rulebook import BoardMaker, Rulebook
from game.rules.island import ending, generator, locker, outlook, placing, skirmish, turn
from game.rules.island import events as on
from game.rules.island.board import read_board, standard_board, write_board
from game.rules.island.cards import SEATS
from game.rules.island.head_starts import HEAD_STARTS
from game.rules.island.position import read_state, terms, write_state
from game.rules.island.scoring import SCORING
from game.rules.island.state import State, opening

_LOCKER: Leads = {on.LockerUsed: "bearings", on.SkirmishBegan: "skirmish"}
_CONTEST: Leads = {on.SkirmishBegan: "skirmish", on.ContestDecided: "award"}

PHASES: Phases[State] = {
    "start": Chance(
        one_die,
        skirmish.throw_for_start,
        {DieCast: "start", on.TurnBegan: "throw"},
        skirmish.thrower,
    ),
    "throw": Decision(
        turn.before_throw, turn.take_dice, turn.throw_refusal, {on.DiceTaken: "dice", **_LOCKER}
    ),
    "dice": Chance(one_die, placing.throw, {DieCast: "dice", on.DiceThrown: "survey"}, in_turn),
    "survey": Automatic(placing.survey, {on.SquareOpen: "place", on.DiceLost: "bearings"}),
    "place": Decision(
        placing.placings, placing.place, placing.place_refusal, {on.CounterPlaced: "bearings"}
    ),
    "bearings": Automatic(
        turn.take_bearings,
        {
            on.ChestWaiting: "open",
            on.DieLeft: "survey",
            on.ThrowDue: "throw",
            on.PlunderPossible: "plunder",
            on.OverLimit: "discard",
            on.TurnEnded: "next turn",
        },
    ),
    "open": Decision(
        turn.before_opening,
        turn.open_chest,
        turn.open_refusal,
        {on.ChestOpened: "cards", **_LOCKER},
    ),
    "cards": Chance(
        turn.unseen, turn.find_card, {on.CardFound: "cards", on.ChestEmptied: "bearings"}
    ),
    "plunder": Decision(
        turn.plunders, turn.plunder, turn.plunder_refusal, {on.PlunderEnded: "bearings", **_LOCKER}
    ),
    "discard": Decision(
        locker.discards, locker.discard, locker.discard_refusal, {on.PileDiscarded: "bearings"}
    ),
    "next turn": Automatic(
        ending.next_turn, {on.TurnBegan: "bearings", on.ReckoningBegan: "reckoning", **_CONTEST}
    ),
    "skirmish": Chance(
        one_die, skirmish.fight, {DieCast: "skirmish", on.ContestDecided: "award"}, skirmish.thrower
    ),
    "award": Automatic(
        ending.award,
        {
            on.CardsTaken: "bearings",
            on.PileDefended: "bearings",
            on.LegacyWon: "bearings",
            on.KindScored: "reckoning",
            GameWon: OVER,
        },
    ),
    "reckoning": Automatic(ending.reckon, {on.KindUnclaimed: "reckoning", **_CONTEST}),
}


_ACROSS = {"quick": 9, "small": 12, "large": 14}


def _new_island(size: str, seed: int) -> str:
    return generator.generate(_ACROSS[size], seed)


_NEW_ISLAND = BoardMaker(
    Phrase("New island"),
    {
        "quick": Phrase("Quick", "island size"),
        "small": Phrase("Small", "island size"),
        "large": Phrase("Large", "island size"),
    },
    _new_island,
    daily="quick",
    retell=generator.retell,
)


RULES = Rulebook(
    name="island",
    module=__name__,
    title=Phrase("Treasure Island"),
    blurb=Phrase(
        "Spread over the island, dig up chests, and turn your cannons on a rival’s hoard."
    ),
    length=Phrase("45–90 min"),
    seats=SEATS,
    options=(),
    standard_board=standard_board,
    read_board=read_board,
    write_board=write_board,
    opening=opening,
    terms=terms,
    read_state=read_state,
    write_state=write_state,
    to_text=to_text,
    phases=PHASES,
    scoring=SCORING,
    stages={
        # Translators: the five steps of a turn, side by side. Verbs, of about 8 letters.
        Phrase("Throw", "island turn"): ("throw", "dice"),
        Phrase("Place", "island turn"): ("survey", "place"),
        Phrase("Open", "island turn"): ("open", "cards"),
        Phrase("Plunder", "island turn"): ("plunder",),
        Phrase("Discard", "island turn"): ("discard",),
    },
    calls_for_chance=("roll", "open", "fire gold"),
    new_board=_NEW_ISLAND,
    first_board="quick",
    moot=outlook.moot,
    head_starts=HEAD_STARTS,
)
