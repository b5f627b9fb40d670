"""Who is to do what. A button is gold only when pressing it throws nothing away."""

from functools import partial

from game.core.language import _, listed, ngettext, pgettext
from game.match.moment import Moment
from game.match.setup import Setup
from game.rules.robinson import family, hand, odds, raid
from game.rules.robinson.board import HAND_LIMIT
from game.rules.robinson.cards import NAMES
from game.rules.robinson.state import State
from game.ui.games.robinson import forecast, spoken
from game.ui.games.robinson.camp import CampDraft, suggested, unplaced
from game.ui.games.robinson.spots import Held
from game.ui.paint.fonts import Run, Text, say
from game.ui.table.narration import Prompt, inked
from game.ui.table.offers import Choice, Move, Spot, move
from game.ui.table.view import View


def prompt(setup: Setup, view: View[State], camp: CampDraft) -> Prompt:
    state, name = view.state, inked(setup, 1)
    if view.phase == "camp":
        return _telling(camp, _making_camp(name, state, camp))
    if view.live and not view.moment.position.to_act:
        # Translators: {limit} is five, a number of cards.
        text = _("{name}, your hand is down to {limit}. The pirates move next.")
        return Prompt(
            _("End of the turn"),
            say(text, name=name, limit=HAND_LIMIT),
            [Choice("go on", _("Next turn"), move())],
        )
    match view.phase:
        case "climb":
            return _climbing(name, state)
        case "move":
            return _moving(name, state)
        case "next card" | "draw":
            return Prompt(pgettext("robinson", "Draw"), _("Two cards come from the deck."))
        case "attack" | "hand limit":
            return _attacking(name, state, view.picked)
        case "discard":
            count = sum(state.hand) - HAND_LIMIT
            # Translators: the form follows {count}, a number of cards.
            text = ngettext(
                "{name}, you may keep {limit} cards. Click {count} to discard.",
                "{name}, you may keep {limit} cards. Click {count} to discard, one at a time.",
                count,
            )
            return Prompt(_("Too many cards"), say(text, name=name, limit=HAND_LIMIT, count=count))
    return Prompt(
        _("The pirates move"),
        _(
            "Each pirate throws a die. "
            "Those whose dice turn red march on the nearest of the family."
        ),
    )


# The camp


def puzzle_task(setup: Setup, moment: Moment[State], forced: bool) -> Text:
    state, name = moment.state, inked(setup, 1)
    if moment.position.phase != "move":
        return say(_("{name}, drive off every pirate with the cards in your hand."), name=name)
    if forced:
        # Translators: {name} is the player; {members} lists some of the family.
        text = _("{name}, move {members} so that you win, whichever two cards you draw.")
    else:
        # Translators: {name} is the player; {members} is one of the family.
        text = _("{name}, only {members} has still to move. Find the best square.")
    free = (NAMES[each] for each in state.members().values() if each not in state.moved)
    return say(text, name=name, members=listed(free))


def _telling(camp: CampDraft, prompt: Prompt) -> Prompt:
    return prompt._replace(arranged=[spoken.place_of(*each) for each in camp.squares.items()])


def _making_camp(name: Run, state: State, camp: CampDraft) -> Prompt:
    title, usual = _("Make camp"), suggested(state, {})
    suggest = Choice("suggest", _("Suggest a camp"), partial(camp.arrange, usual))
    if waiting := camp.waiting(state):
        rest = partial(camp.arrange, suggested(state, camp.squares))
        # With a key of its own, or the next button would take its focus and cut the speech short.
        choice = Choice("rest", _("Place the rest"), rest) if camp.squares else suggest
        # Translators: {name} is the player; {member} is one of the family.
        text = _("{name}, place {member} on a lit square, or drag anyone there.")
        return Prompt(title, say(text, name=name, member=NAMES[waiting[0]]), [choice])
    text = _("{name}, rearrange the family as you like, and then click “Ready”.")
    others = [] if camp.squares == usual else [suggest]
    return Prompt(title, say(text, name=name), [_ready(state, camp), *others])


def _ready(state: State, camp: CampDraft) -> Choice:
    actions = (f"place {member} {camp.squares[member]}" for member in unplaced(state))
    # Translators: a button: the camp is arranged.
    return Choice("ready", pgettext("robinson", "Ready"), move(*actions))


def camp_advice(state: State, camp: CampDraft) -> Prompt:
    """The next thing to do to the camp as it now stands."""
    title, advised = _("The captain’s advice"), camp.advised(state)
    if not (step := camp.next_step(state)):
        text = _("This is the camp that the captain would make. Click “Ready”.")
        return _telling(camp, Prompt(title, text, [_ready(state, camp)]))
    member, square = step
    other = camp.member_at(square)
    if member not in camp.squares:
        text = _("Put {name} on {square}.")
    elif other:
        text = _("Let {name} change places with {other}, on {square}.")
    else:
        text = _("Move {name} to {square}.")
    steps = raid.gap(square, state.raiders())
    why = ngettext(
        "That is {steps} step from the nearest pirate.",
        "That is {steps} steps from the nearest pirate.",
        steps,
    )
    task = text.format(name=NAMES[member], other=other and NAMES[other], square=square)
    words = f"{task} {why.format(steps=steps)}"
    choices = [Choice("suggest", _("Do it for me"), partial(camp.arrange, advised))]
    if not camp.waiting(state):
        choices.append(_ready(state, camp))
    main = 0 if camp.squares.items() <= advised.items() else None
    return _telling(camp, Prompt(title, words, choices, main))


# A turn


def _climbing(name: Run, state: State) -> Prompt:
    title, label = _("Here they come"), _("Let them march")
    if not (captives := [NAMES[member] for member in raid.captors(state).values()]):
        text = _("{name}, this march captures nobody. Keep your Steep Climb, or stop a lit pirate.")
        return Prompt(title, say(text, name=name), [Choice("done", label, move("done"))])
    # Translators: {name} is the player; {names} lists one or more of the family.
    text = _("{name}, they will capture {names}! Click the pirate with the red arrow to stop it.")
    question = _("The pirates will capture {names}, and you still hold a Steep Climb.")
    done = Move(("done",), question.format(names=listed(captives)), label)
    words = say(text, name=name, names=listed(captives))
    return Prompt(title, words, [Choice("done", label, done)], None)


def _moving(name: Run, state: State) -> Prompt:
    exposed = _exposed(state)
    if exposed and not odds.with_climbs(state).members:
        text = ngettext(
            "{name}, pirates are close, but your Steep Climb can stop any capture next turn.",
            "{name}, pirates are close, but your Steep Climbs can stop any capture next turn.",
            odds.climbs_held(state),
        )
    elif exposed and state.moved.issuperset(odds.of_march(state).members):
        text = _("{name}, be ready to attack: a pirate with a red arrow could capture next turn.")
    elif len(exposed) == 1:
        # Translators: {name} is the player; {member} is a man or a woman of the family.
        text = _("{name}, {member} is in danger. Step away, or get ready to attack.")
    elif exposed:
        text = _("{name}, {count} of the family are in danger. Step away, or get ready to attack.")
    elif state.moved:
        text = _("{name}, everyone is safe for now. Move any of the others, or draw.")
    else:
        text = _("{name}, everyone is safe for now. Move any of the family, once each.")
    words = say(text, name=name, member=exposed and exposed[0], count=len(exposed))
    settled = not family.moves(state)[1:] or (state.moved and not _could_be_safer(state))
    choices = [Choice("done", _("Draw two cards"), move("done"))]
    return Prompt(_("Take your places"), words, choices, 0 if settled else None)


def _could_be_safer(state: State) -> bool:
    now = odds.of_march(state).anyone
    return bool(now) and any(
        odds.of_march(forecast.moved(state, member, to)).anyone < now
        for origin, member in state.members().items()
        if member not in state.moved
        for to in family.paths(state, origin)
    )


def _attacking(name: Run, state: State, picked: Spot) -> Prompt:
    title = _("Drive them off")
    if not any(hand.possible_attacks(state)):
        text = _("{name}, none of your cards reaches a pirate now.")
        return Prompt(
            title, say(text, name=name), [Choice("done", _("End the turn"), move("done"))]
        )
    if picked is None:
        text = _("{name}, click a lit pirate or a lit card to attack. Play as many as you like.")
    elif isinstance(picked, Held):
        text = _("{name}, which pirate? Click one that this card reaches.")
    else:
        text = _("{name}, which card? Several reach that pirate: click the one to play.")
    label = _("Keep my cards")
    done = Move(("done",), _attack_unplayed(state), label)
    return Prompt(title, say(text, name=name), [Choice("done", label, done)], None)


def _attack_unplayed(state: State) -> str:
    """A question, only if an attack would make a capture less likely."""
    now = odds.with_climbs(state).anyone
    afters = (hand.attack(state, str(each))[0] for each in hand.possible_attacks(state))
    if not (now and any(odds.with_climbs(each).anyone < now for each in afters)):
        return ""
    return _("The pirates could capture {names} next turn, and you can still attack.").format(
        names=listed(_exposed(state))
    )


def _exposed(state: State) -> list[str]:
    unsafe = {**odds.of_march(state).members, **odds.with_climbs(state).members}
    return [str(NAMES[member]) for member in state.members().values() if member in unsafe]
