"""Who is to do what."""

from itertools import takewhile

from game.core.language import _, alternatives, listed
from game.match.setup import Setup
from game.rules.island import events as on
from game.rules.island import locker, placing
from game.rules.island.cards import GOLD, PURPLE, TITLES
from game.rules.island.state import State
from game.ui.games.island import reckoning
from game.ui.games.island.words import chest_name, stake
from game.ui.paint.fonts import Run, rich, say
from game.ui.table.narration import Prompt, inked
from game.ui.table.offers import Choice, Move, move
from game.ui.table.view import View


def prompt(setup: Setup, view: View[State]) -> Prompt:
    state = view.state
    name = inked(setup, state.seat)
    if view.phase == "start":
        return Prompt(
            _("Who starts?"), _("Everyone throws two dice, and the highest total starts.")
        )
    if view.phase == "skirmish" and state.contest:
        fighters = listed(setup.player(seat).name for seat in state.contest.fighters)
        text = " ".join([_("{names} must fight.").format(names=fighters), stake(state.contest)])
        return Prompt(_("Skirmish"), text, [Choice("go on", _("Fight"), move(), "dice")])
    if reckoning.has_begun(view.moment):
        return Prompt(
            _("The Final Reckoning"),
            _("For each kind, only the player with the most cards scores."),
        )
    match view.phase:
        case "throw" | "dice":
            again = _throws_again(view)
            text = (
                _("{name}, doubles give you another throw.")
                if again
                else _("{name}, throw two dice.")
            )
            choice = Choice("roll", _("Throw"), move("roll"), "dice")
            return _with_locker(view, Prompt(_("Throw"), say(text, name=name), [choice]))
        case "survey" | "place":
            return _placing(name, state)
        case "open":
            task = say(_("{name}, open {chest}."), name=name, chest=chest_name(state, state.won[0]))
            choice = Choice("open", _("Open"), move(f"open {state.won[0]}"))
            return _with_locker(view, Prompt(_("Treasure!"), task, [choice]))
        case "cards":
            return Prompt(_("Treasure!"), say(_("{name} digs into the chest."), name=name))
        case "plunder":
            done = Choice(
                "done", _("End the turn"), Move(("done",), _left_unused(state), _("End the turn"))
            )
            return _with_locker(
                view,
                Prompt(
                    _("Plunder"), say(_("{name}, the Locker is open to you."), name=name), [done]
                ),
            )
        case "discard":
            text = _(
                "{name}, you may keep {limit} kinds. "
                "Click one of your piles to put it in the Locker; each shows the points that you "
                "would lose."
            )
            return Prompt(_("Too many kinds"), say(text, name=name, limit=state.limit(state.seat)))
    return Prompt(
        _("Davy Jones’ Legacy"),
        _("When the island is full, whoever has the most counters opens one last chest."),
    )


def _throws_again(view: View[State]) -> bool:
    turn = takewhile(
        lambda step: step.before.state.turn == view.state.turn, view.moment.steps_back()
    )
    return any(isinstance(event, on.DiceThrown) for step in turn for event in step.events)


def _placing(name: Run, state: State) -> Prompt:
    numbers = alternatives(placing.numbers(state))
    if not placing.playable(state):
        text = _("{name} must pass: no free {numbers} is an anchorage or beside their counters.")
        return Prompt(_("No square"), say(text, name=name, numbers=numbers))
    if not state.mover.counters:
        text = _("{name}, land on a lit anchorage that shows {numbers}.")
    elif state.cut_off:
        text = _("{name}, place on a lit {numbers}. With no chest in reach, you use both dice.")
    else:
        text = _(
            "{name}, place a counter on a lit {numbers}. "
            "Head for the black squares, or wall them in."
        )
    return Prompt(_("Place"), say(text, name=name, numbers=numbers))


def _with_locker(view: View[State], plain: Prompt) -> Prompt:
    """Adds what the Locker offers, and leads with a cannon that has just been found."""
    verbs = {action.split()[0] for action in locker.actions(view.state)}
    if not (verbs and view.live):
        return plain
    if view.picked == PURPLE:
        advice = _("Click a lit pile: a rival’s to take it, or yours to protect it.")
    elif view.picked == GOLD:
        advice = _("Click a lit pile to fire at it.")
    elif verbs - {"salvage"}:
        advice = _("You may pick a lit cannon in the Locker.")
    else:
        advice = _("You may salvage a lit pile in the Locker’s column.")
    since = takewhile(lambda step: not step.before.to_act, view.moment.steps_back())
    events = (event for step in since for event in step.events)
    found = any(isinstance(e, on.CardFound) and e.name in view.sources for e in events)
    text = (*rich(plain.text), Run("\n"), Run(advice))
    return Prompt(_("You found a cannon!") if found else plain.title, text, plain.choices)


def _left_unused(state: State) -> str:
    actions = locker.actions(state)
    if kinds := [TITLES[each.split()[1]] for each in actions if each.startswith("salvage")]:
        return _("You can still salvage {kinds} from the Locker, for nothing.").format(
            kinds=listed(kinds)
        )
    return _("You can still use a cannon. If you leave it in the Locker, a rival may take it.")
