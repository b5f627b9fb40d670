"""Pirates Backgammon: a round is Travel, Luck and Wind."""

from game.core.dice import DieCast, in_turn, one_die
from game.core.language import Phrase
from game.core.machine import OVER, Automatic, Chance, Decision, GameWon, Phases
from game.core.options import Option
from game.core.positions import to_text
from game.core.rulebook import Rulebook
from game.rules.pirates import events as on
from game.rules.pirates import sailing, shipping, wind
from game.rules.pirates.board import SEATS, read_board, standard_board, write_board
from game.rules.pirates.head_starts import HEAD_STARTS
from game.rules.pirates.position import read_state, terms, write_state
from game.rules.pirates.scoring import SCORING
from game.rules.pirates.state import State, opening

PHASES: Phases[State] = {
    "set-up": Chance(
        one_die, sailing.start, {on.PirateStarted: "set-up", on.FleetReady: "new round"}, in_turn
    ),
    "new round": Automatic(shipping.begin_round, {on.RoundBegan: "travel", on.TravelEnded: "luck"}),
    "travel": Chance(
        one_die, shipping.travel, {on.ShipTravelled: "travel", on.TravelEnded: "luck"}
    ),
    "luck": Chance(shipping.luck_die, shipping.sight, {on.ShipSighted: "berth"}),
    "berth": Chance(one_die, shipping.appear, {on.ShipAppeared: "wind"}),
    "wind": Chance(
        one_die, wind.roll, {DieCast: "wind", on.OrderSettled: "next turn"}, wind.thrower
    ),
    "next turn": Automatic(wind.next_turn, {on.TurnBegan: "roll", on.RoundEnded: "new round"}),
    "roll": Decision(
        sailing.rolls,
        sailing.take_dice,
        sailing.roll_refusal,
        {on.DiceTaken: "throw", on.DieTaken: "enter"},
    ),
    "enter": Chance(
        one_die,
        sailing.enter,
        {on.PirateEntered: "next turn", on.EntryBarred: "next turn"},
        in_turn,
    ),
    "throw": Chance(one_die, sailing.throw, {DieCast: "throw", on.DiceThrown: "look-out"}, in_turn),
    "look-out": Automatic(
        sailing.look_out,
        {on.CourseOpen: "sail", on.DiceSpent: "next turn", on.PirateTrapped: "next turn"},
    ),
    "sail": Decision(
        sailing.sails,
        sailing.sail,
        sailing.sail_refusal,
        {on.PirateSailed: "look-out", on.BoreOff: "next turn", GameWon: OVER},
    ),
}

RULES = Rulebook(
    name="pirates",
    module=__name__,
    title=Phrase("Pirates Backgammon"),
    blurb=Phrase(
        "Plunder merchants, dodge the navy, and get your gold home before a rival sinks you."
    ),
    length=Phrase("15–40 min"),
    seats=SEATS,
    options=(
        Option(
            "goal",
            Phrase("Gold to win"),
            Phrase("The first with this much in their chest wins. The published game is to 25."),
            default=25,
            choices=range(5, 101),
        ),
        Option(
            "typhoon",
            Phrase("Typhoons"),
            Phrase("A ten-sided die brings richer merchants, and storms that wreck every ship."),
            default=False,
            choices={False: Phrase("Off"), True: Phrase("On")},
        ),
    ),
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
        # Translators: a round’s three stages are Travel (of the other ships), Luck and Wind.
        Phrase("Travel", "pirates"): ("new round", "travel"),
        Phrase("Luck", "pirates"): ("luck", "berth"),
        Phrase("Wind", "pirates"): (
            "wind",
            "next turn",
            "roll",
            "enter",
            "throw",
            "look-out",
            "sail",
        ),
    },
    calls_for_chance=("roll",),
    head_starts=HEAD_STARTS,
)
