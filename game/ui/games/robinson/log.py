"""The game in words: prompts, the log, descriptions and the result."""

from collections.abc import Iterator

from game.core.grid import Square
from game.core.language import _, listed, ngettext
from game.core.machine import GameWon
from game.match.moment import Moment
from game.match.setup import Setup
from game.rules.robinson import events as on
from game.rules.robinson import hand, raid
from game.rules.robinson.board import HAND_LIMIT
from game.rules.robinson.cards import CHILD, CLIMB, MEN, NAMES, TITLES, Card
from game.rules.robinson.state import Pile, State
from game.ui.games.robinson.marks import openings
from game.ui.paint import theme
from game.ui.paint.fonts import Run, say
from game.ui.table.table import Choice, Line, Move, Prompt, Result, View, inked, move


def prompt(setup: Setup, view: View[State]) -> Prompt:
    state, name = view.state, inked(setup, 1)
    if view.live and not view.moment.position.to_act:
        text = _("{name}, your hand is down to {limit}. The pirates move next.")
        return Prompt(
            _("End of the turn"),
            say(text, name=name, limit=HAND_LIMIT),
            [Choice("go on", _("Next turn"), move())],
        )
    match view.phase:
        case "climb":
            text = _(
                "{name}, click a lit pirate to stop it with a Steep Climb, or keep the card for "
                "later."
            )
            done = Move(("done",), _about_to_be_captured(state), _("Let them march"))
            if captives := _captives(state):
                text = _("{name}, they will capture {names}! Click a lit pirate to stop it.")
            return Prompt(
                _("Here they come"),
                say(text, name=name, names=captives),
                [Choice("done", _("Let them march"), done)],
            )
        case "move":
            text = _(
                "{name}, move each of the family once, if you like. "
                "Pirates can reach the striped squares."
            )
            return Prompt(
                _("Take your places"),
                say(text, name=name),
                [Choice("done", _("Draw two cards"), move("done"))],
            )
        case "next card" | "draw":
            return Prompt(_("Draw"), _("Two cards come from the deck."))
        case "attack" | "hand limit":
            if any(hand.possible_attacks(state)):
                text = _(
                    "{name}, pick a lit card and then a pirate in its range. "
                    "Play as many as you like."
                )
            else:
                text = _("{name}, none of your cards reaches a pirate now.")
            done = Move(("done",), _attack_unplayed(state), _("End the turn"))
            return Prompt(
                _("Drive them off"), say(text, name=name), [Choice("done", _("End the turn"), done)]
            )
        case "discard":
            count = sum(state.hand) - HAND_LIMIT
            text = ngettext(
                "{name}, you may keep {limit} cards. Click {count} to discard.",
                "{name}, you may keep {limit} cards. Click {count} to discard, one at a time.",
                count,
            )
            return Prompt(_("Too many cards"), say(text, name=name, limit=HAND_LIMIT, count=count))
    return Prompt(
        _("The pirates move"),
        _("Each pirate rolls a die. Those whose dice turn red march on the nearest of the family."),
    )


def _captives(state: State) -> str:
    """Who will be captured if the pirates march as they have rolled."""
    events = raid.march(state)[1]
    names = [NAMES[each.member] for each in events if isinstance(each, on.MemberCaptured)]
    return listed(names) if names else ""


def _about_to_be_captured(state: State) -> str:
    question = _("The pirates will capture {names}, and you still hold a Steep Climb.")
    return (names := _captives(state)) and question.format(names=names)


def _attack_unplayed(state: State) -> str:
    exposed = [
        NAMES[member] for square, member in state.members().items() if raid.in_danger(state, square)
    ]
    if not (exposed and any(hand.possible_attacks(state))):
        return ""
    return _("The pirates could capture {names} next turn, and you can still attack.").format(
        names=listed(exposed)
    )


def tell(moment: Moment[State]) -> Iterator[Line]:
    def family(member: str, sentence: str, **values: object) -> Line:
        return Line(say(sentence, name=Run(str(NAMES[member]), theme.GOOD), **values), theme.GOOD)

    def card(name: str) -> Run:
        return Run(str(TITLES[name]), theme.ACCENT)

    marches = sum(isinstance(each, on.PirateMarched) for each in moment.events)
    if marches:
        yield Line(
            ngettext("{count} pirate advances.", "{count} pirates advance.", marches).format(
                count=marches
            ),
            theme.BAD,
        )
    for event in moment.events:
        match event:
            case on.CampMade():
                yield Line(_("The family makes camp."), theme.GOOD)
            case on.TurnBegan(number):
                yield Line(_("Turn {number}").format(number=number), None)
            case on.MarchEnded() if not marches:
                yield Line(_("No pirate advances."), theme.BAD)
            case on.ClimbPlayed(square=square):
                yield Line(
                    say(
                        _("A {card} stops the pirate on {square}."), card=card(CLIMB), square=square
                    ),
                    theme.ACCENT,
                )
            case on.MemberCaptured(member, square):
                yield family(member, _("{name} is captured on {square}!"), square=square)
            case on.MemberMoved(member, path):
                yield family(
                    member, _("{name} moves from {origin} to {to}."), origin=path[0], to=path[-1]
                )
            case on.DeckShuffled():
                yield Line(_("The discards become a new deck."))
            case on.CardDrawn(name):
                yield Line(say(_("You draw {card}."), card=card(name)), theme.ACCENT)
            case on.CardDiscarded(name):
                yield Line(say(_("You discard {card}."), card=card(name)), theme.ACCENT)
            case on.PirateDrivenOff(played, member, square=square):
                yield family(
                    member,
                    _("{name} drives off the pirate on {square} with {card}."),
                    square=square,
                    card=card(played.name),
                )
            case on.SiegeLost():
                yield Line(_("The siege is lost."), theme.BAD)
            case GameWon():
                yield Line(_("The last pirate flees. The family is safe!"), theme.GOOD)


def preview_move(state: State, origin: Square, to: Square) -> str:
    targets: dict[str, list[Square]] = {}
    for attack in openings(state, origin, to):
        targets.setdefault(attack.card.title, []).append(attack.target)
    lines = [
        _("{card} reaches {squares}.").format(card=title, squares=listed(squares))
        for title, squares in targets.items()
    ]
    warning = [_("A pirate could capture here next turn.")] * raid.in_danger(state, to)
    return "\n".join([*(lines or [_("No card in hand reaches a pirate from here.")]), *warning])


def describe_card(card: Card, up_to: bool) -> str:
    if card.name == CLIMB:
        return _("After the pirates roll, a Steep Climb cancels one pirate’s whole move.")
    after = (
        _("Once played, it leaves the game.")
        if card.single_use
        else _("Once played, it goes to the discards, which become the next deck.")
    )
    return " ".join(
        [
            card.range_rule(up_to),
            _("It can be played by {users}.").format(users=card.users()),
            after,
        ]
    )


def describe_member(member: str) -> str:
    if member in CHILD:
        text = _("{name}, the child, moves one or two squares.")
    elif member in MEN:
        text = _("{name} moves one square. The men can play the most cards.")
    else:
        text = _("{name} moves one square. The women can shoot and spring traps.")
    return text.format(name=NAMES[member])


def describe_pirate(state: State) -> str:
    faces: dict[int, list[int]] = {}
    for face, steps in enumerate(state.board.pace, 1):
        faces.setdefault(steps, []).append(face)
    lines = (
        ngettext(
            "It takes {steps} step on {faces}.", "It takes {steps} steps on {faces}.", steps
        ).format(steps=steps, faces=listed(rolls))
        for steps, rolls in faces.items()
        if steps
    )
    return " ".join([_("A pirate heads for the nearest of the family, never diagonally."), *lines])


def result(moment: Moment[State]) -> Result:
    state, board = moment.state, moment.state.board
    driven = len(state.pirates) - len(state.raiders())
    columns = (_("Turns"), _("Driven off"), _("Family free"))
    rows = [(1, [str(state.turn), f"{driven} / {len(state.pirates)}", str(len(state.members()))])]
    if not state.winners:
        captive = next(each for each in moment.events_back() if isinstance(each, on.MemberCaptured))
        text = _("{name} was captured in turn {turn}. Keep the family off the striped squares.")
        return Result(
            _("The pirates win"),
            text.format(name=NAMES[captive.member], turn=state.turn),
            columns,
            rows,
            stars=0,
        )
    text = _("You won in turn {turn}. Three stars need {three} turns or fewer, and two need {two}.")
    words = text.format(turn=state.turn, three=board.par[0], two=board.par[1])
    return Result(_("The family is safe!"), words, columns, rows, board.stars(state.turn))


def read_pile(name: str, state: State, pile: Pile) -> str:
    cards = [f"{count} {card.title}" for card, count in state.cards_in(pile)]
    return (_("{pile}: {cards}.") if cards else _("{pile}: empty.")).format(
        pile=name, cards=", ".join(cards)
    )
