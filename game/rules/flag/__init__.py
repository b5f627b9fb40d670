"""Capture the Flag: a turn is a move or a promotion, and a capture also removes a space."""

from game.core.language import Phrase
from game.core.machine import DRAW, OVER, RESIGN, Automatic, Decision, GameWon, Phases
from game.core.options import Option
from game.core.positions import to_text
from game.core.rulebook import Rulebook
from game.rules.flag import events as on
from game.rules.flag import refusals, turns
from game.rules.flag.board import SEATS, read_board, standard_board, write_board
from game.rules.flag.head_starts import HEAD_STARTS
from game.rules.flag.position import read_state, terms, write_state
from game.rules.flag.scoring import SCORING
from game.rules.flag.state import State, opening

PHASES: Phases[State] = {
    "next turn": Automatic(
        turns.next_turn, {on.TurnBegan: "move", on.WentOut: "next turn", GameWon: OVER}
    ),
    "move": Decision(
        turns.actions,
        turns.act,
        refusals.of_turn,
        {
            on.Moved: "next turn",
            on.Promoted: "next turn",
            on.Captured: "remove",
            on.NothingToRemove: "next turn",
            on.WentOut: "next turn",
            on.GameDrawn: OVER,
            GameWon: OVER,
        },
        concessions={RESIGN: turns.resign, DRAW: turns.agree_draw},
    ),
    "remove": Decision(
        turns.removals, turns.remove, refusals.of_removal, {on.SpaceRemoved: "next turn"}
    ),
}

RULES = Rulebook(
    name="flag",
    module=__name__,
    title=Phrase("Capture the Flag"),
    blurb=Phrase(
        "Race glass pyramids to a rival’s flag, across a board that sinks with every capture."
    ),
    length=Phrase("10–30 min"),
    seats=SEATS,
    options=(
        Option(
            "promotion",
            Phrase("Promotion"),
            Phrase(
                "Whether a player with no medium pyramid must promote one, or may move instead."
            ),
            default="forced",
            choices={
                "forced": Phrase("Forced", "promotion"),
                "optional": Phrase("Optional", "promotion"),
            },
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
        Phrase("Move", "flag turn"): ("next turn", "move"),
        Phrase("Remove", "flag turn"): ("remove",),
    },
    is_out=State.is_out,
    head_starts=HEAD_STARTS,
)
