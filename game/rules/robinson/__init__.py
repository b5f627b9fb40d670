"""Swiss Family Robinson: the pirates move, the family moves, draws and attacks."""

from game.core.dice import DieCast, one_die
from game.core.language import Phrase
from game.core.machine import OVER, Automatic, Chance, Decision, GameWon, Phases
from game.core.options import Option
from game.core.positions import to_text
from game.core.rulebook import BoardMaker, Rulebook
from game.rules.robinson import events as on
from game.rules.robinson import family, generator, hand, raid
from game.rules.robinson.board import SEATS, read_board, standard_board, write_board
from game.rules.robinson.cards import MEMBERS
from game.rules.robinson.generator import caption
from game.rules.robinson.generator.grades import GRADES
from game.rules.robinson.position import read_state, terms, write_state
from game.rules.robinson.scoring import SCORING
from game.rules.robinson.state import State, opening

PHASES: Phases[State] = {
    "camp": Decision(
        family.placings,
        family.place,
        family.place_refusal,
        {on.MemberPlaced: "camp", on.CampMade: "new turn"},
    ),
    "new turn": Automatic(raid.begin_turn, {on.TurnBegan: "pace"}),
    "pace": Chance(one_die, raid.roll, {DieCast: "pace", on.PiratesRolled: "brace"}),
    "brace": Automatic(raid.brace, {on.ClimbPossible: "climb", on.MarchBegan: "march"}),
    "climb": Decision(
        raid.climbs,
        raid.climb,
        raid.climb_refusal,
        {on.ClimbPlayed: "brace", on.MarchBegan: "march"},
    ),
    "march": Automatic(raid.march, {on.MarchEnded: "move", on.SiegeLost: OVER}),
    "move": Decision(
        family.moves,
        family.move,
        family.move_refusal,
        {on.MemberMoved: "move", on.MovesEnded: "next card"},
    ),
    "next card": Automatic(hand.next_card, {on.CardDue: "draw", on.DrawEnded: "attack"}),
    "draw": Chance(hand.deck, hand.draw, {on.CardDrawn: "next card"}),
    "attack": Decision(
        hand.attacks,
        hand.attack,
        hand.attack_refusal,
        {on.PirateDrivenOff: "attack", on.AttacksEnded: "hand limit", GameWon: OVER},
    ),
    "hand limit": Automatic(
        hand.check_limit, {on.HandTooLarge: "discard", on.TurnEnded: "new turn"}
    ),
    "discard": Decision(
        hand.discards, hand.discard, hand.discard_refusal, {on.CardDiscarded: "hand limit"}
    ),
}

_NEW_SIEGE = BoardMaker(
    Phrase("New siege"),
    {name: grade.title for name, grade in GRADES.items()},
    generator.generate,
    daily="split-landing",
    retell=caption.retell,
)

RULES = Rulebook(
    name="robinson",
    module=__name__,
    title=Phrase("Swiss Family Robinson"),
    blurb=Phrase("Hold your rocky hill against the pirates, with rifles, coconuts and tiger pits."),
    length=Phrase("15–25 min"),
    seats=SEATS,
    options=(
        Option(
            "range",
            Phrase("Range of cards"),
            Phrase(
                "“Up to” is our easier rule: a card also hits anything nearer on the same lines."
            ),
            default="exact",
            # Translators: a card’s range is exactly its number, or anything up to it.
            choices={"exact": Phrase("Exact", "robinson"), "up-to": Phrase("Up to", "robinson")},
        ),
        Option(
            "defeat",
            Phrase("The siege is lost when they capture"),
            Phrase("“All adults” is our easier rule: after a capture, the rest fight on."),
            default="any",
            # Translators: this and “All adults” end “…when they capture”, in 11 letters each.
            choices={"any": Phrase("Anyone", "robinson"), "all": Phrase("All adults")},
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
        # Translators: the five stages of a turn, in a narrow row. “Draw” is to draw cards.
        Phrase("Pirates move"): ("new turn", "pace", "brace", "climb", "march"),
        Phrase("Family moves"): ("move",),
        Phrase("Draw", "robinson"): ("next card", "draw"),
        Phrase("Attack", "robinson"): ("attack",),
        Phrase("End", "robinson"): ("hand limit", "discard"),
    },
    calls_for_chance=("done", f"place {MEMBERS[-1]}"),
    played_whole=("camp",),
    new_board=_NEW_SIEGE,
)
