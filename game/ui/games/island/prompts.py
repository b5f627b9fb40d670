"""Who is to do what."""

from itertools import takewhile

from game.core.language import _, alternatives, listed, ngettext
from game.match.setup import Setup
from game.rules.island import events as on
from game.rules.island import locker, placing
from game.rules.island.cards import GOLD
from game.rules.island.state import LEGACY, State
from game.ui.games.island import reckoning
from game.ui.games.island.words import owner_of, stake
from game.ui.paint.fonts import Run, say
from game.ui.table.narration import Prompt, inked
from game.ui.table.offers import Choice, move
from game.ui.table.view import View


def prompt(setup: Setup, view: View[State]) -> Prompt:
    state = view.state
    name = inked(setup, state.seat)
    if view.phase == "start":
        return Prompt(
            _("Who starts?"), _("Everyone throws two dice, and the highest total starts.")
        )
    staged = reckoning.has_begun(view.moment) and not view.live
    if view.phase == "skirmish" and state.contest and not staged:
        fighters = listed(setup.player(seat).name for seat in state.contest.fighters)
        # Translators: two names or more.
        text = " ".join([_("{names} must fight.").format(names=fighters), stake(state.contest)])
        return Prompt(_("Skirmish"), text, [Choice("go on", _("Fight"), move(), "dice")])
    if reckoning.has_begun(view.moment):
        return Prompt(
            _("The Final Reckoning"),
            _("For each kind, only the player with the most cards scores."),
        )
    match view.phase:
        case "throw" | "dice":
            return _throwing(name, view)
        case "survey" | "place":
            return _placing(name, state)
        case "open":
            if (chest := state.won[0]) == LEGACY:
                text = _("{name}, you have won Davy Jones’ Legacy!")
            else:
                text = _("{name}, you have won the chest of {pirate}!")
            task = say(text, name=name, pirate=owner_of(state, chest))
            # Translators: a button, which opens a chest.
            choice = Choice("open", _("Open it"), move(f"open {chest}"))
            return Prompt(_("Treasure!"), task, [choice])
        case "cards":
            text = _(
                "{name} digs in. The biggest pile of each treasure wears the crown, and scores."
            )
            return Prompt(_("Treasure!"), say(text, name=name))
        case "plunder":
            return _plunder(name, view)
        case "discard":
            limit = state.limit(state.seat)
            text = ngettext(
                "{name}, you may keep only {limit} kind. "
                "Click a lit pile to give it up. Its tag shows the points lost.",
                "{name}, you may keep only {limit} kinds. "
                "Click a lit pile to give it up. Its tag shows the points lost.",
                limit,
            )
            return Prompt(_("Too many kinds"), say(text, name=name, limit=limit))
    if state.empty or state.last_turns is not None:
        return Prompt(
            _("Treasure Island"), _("The biggest pile of each treasure scores at the end.")
        )
    return Prompt(
        _("Davy Jones’ Legacy"),
        _("The island is full. Whoever has the most counters opens one last chest."),
    )


def _throwing(name: Run, view: View[State]) -> Prompt:
    """Free treasure costs no click of its own, since there is no reason to leave it."""
    actions = locker.actions(view.state) if view.phase == "throw" else []
    free = _salvages(actions)
    if free:
        text = _("{name}, the Locker has treasure of a kind that you collect. It is free!")
    elif actions:
        text = _("{name}, throw the dice. You may use the cannon on a lit pile now, or afterwards.")
    elif _throws_again(view):
        text = _("{name}, you threw a double, so you throw again!")
    else:
        text = _("{name}, throw the dice. They say where your next counter may go.")
    # Translators: buttons: take the free treasure and throw the dice, or only throw them.
    label = _("Take it and throw") if free else _("Throw")
    choice = Choice("roll", label, move(*free, "roll"), "dice")
    return Prompt(_("Throw the dice"), say(text, name=name), [choice])


def _salvages(actions: list[str]) -> list[str]:
    return [action for action in actions if action.startswith("salvage")]


def _throws_again(view: View[State]) -> bool:
    turn = takewhile(
        lambda step: step.before.state.turn == view.state.turn, view.moment.steps_back()
    )
    return any(isinstance(event, on.DiceThrown) for step in turn for event in step.events)


def _placing(name: Run, state: State) -> Prompt:
    title, playable = _("Place a counter"), placing.playable(state)
    numbered = state.board.terrain.numbered
    lit = [number for number in placing.numbers(state) if playable & numbered[number - 1]]
    if not playable:
        title = _("Nowhere to go")
        # Translators: here and in “a lit {numbers}”: a square that shows, say, “3 or 5”.
        text = _("{name} must pass: no free {numbers} has an anchor or is next to their counters.")
    elif playable & state.board.terrain.chests:
        title = _("A chest in reach!")
        text = _("{name}, click a lit {numbers}. Choose the lit chest, and its treasure is yours!")
    elif not state.mover.counters:
        title = _("Go ashore")
        text = _("{name}, click a lit {numbers} to land at its anchor. Try to land near a chest.")
    elif len(state.dice) == 1:
        text = _("{name}, now click a lit {numbers} for your other die.")
    elif state.cut_off:
        text = _(
            "{name}, click a lit {numbers}. Use both dice: the most counters win a last chest."
        )
    else:
        text = _("{name}, click a lit {numbers} to put a counter there. Head for the chests!")
    numbers = alternatives(lit or placing.numbers(state))
    return Prompt(title, say(text, name=name, numbers=numbers))


def _plunder(name: Run, view: View[State]) -> Prompt:
    """Ending the turn is never the gold button, because there is always something to take."""
    actions = locker.actions(view.state)
    done = Choice("done", _("End the turn"), move("done"))
    if free := _salvages(actions):
        text = _("{name}, the Locker has treasure of a kind that you collect. Take it: it is free!")
        # Translators: a button, which takes the free treasure.
        take = Choice("salvage", _("Take it"), move(*free))
        return Prompt(_("Free treasure"), say(text, name=name), [take, done])
    verbs = {action.split()[0] for action in actions}
    if view.picked == GOLD:
        text = _("{name}, click a rival’s lit pile to fire the gold cannon at it.")
    elif "fire" not in verbs:
        text = _(
            "{name}, click one of your lit piles to protect it, or a rival may get the cannon."
        )
    elif "protect" not in verbs:
        text = _("{name}, click a rival’s lit pile to steal it, or a rival may get the cannon.")
    else:
        text = _("{name}, click a rival’s lit pile to steal it, or one of yours to protect it.")
    return Prompt(_("Use a cannon"), say(text, name=name), [done], main=None)
