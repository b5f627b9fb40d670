"""The course of a turn, and its chests."""

from game.core.grid import square_in
from game.core.language import _
from game.core.machine import Event, Outcome
from game.rules.island import events as on
from game.rules.island import locker
from game.rules.island.cards import GOLD, PURPLE, added, by_name
from game.rules.island.state import LEGACY, Chest, State


def take_bearings(state: State) -> Outcome[State]:
    """The first step of the turn that is still to do."""
    event: Event = on.TurnEnded()
    if state.won:
        event = on.ChestWaiting()
    elif state.dice:
        event = on.DieLeft()
    elif state.may_throw:
        event = on.ThrowDue()
    elif not state.plundered and locker.actions(state):
        event = on.PlunderPossible()
    elif locker.over_limit(state):
        state, event = state._replace(plundered=True), on.OverLimit()
    return state, [event]


def before_throw(state: State) -> list[str]:
    return ["roll", *locker.actions(state)]


def take_dice(state: State, action: str) -> Outcome[State]:
    return (state, [on.DiceTaken()]) if action == "roll" else locker.use(state, action)


def throw_refusal(state: State, action: str) -> str:
    return locker.refusal(state, action) or _("Throw the dice first: they say where you may place.")


def before_opening(state: State) -> list[str]:
    return [*(f"open {chest}" for chest in state.won), *locker.actions(state)]


def open_chest(state: State, action: str) -> Outcome[State]:
    if not action.startswith("open"):
        return locker.use(state, action)
    chest: Chest = LEGACY if action == f"open {LEGACY}" else square_in(action)
    cards = chest_size(state, chest)
    won = tuple(each for each in state.won if each != chest)
    return state._replace(won=won, to_draw=cards), [on.ChestOpened(state.seat, chest, cards)]


def chest_size(state: State, chest: Chest) -> int:
    return state.board.cards.legacy if isinstance(chest, str) else state.board.terrain.number(chest)


def open_refusal(state: State, action: str) -> str:
    return locker.refusal(state, action) or _("First open the chest that you have just won.")


def unseen(state: State) -> dict[str, int]:
    return {f"card {name}": count for name, count in by_name(state.unseen).items()}


def find_card(state: State, action: str) -> Outcome[State]:
    name = action.removeprefix("card ")
    state = state._replace(unseen=added(state.unseen, name, -1), to_draw=state.to_draw - 1)
    if name in (PURPLE, GOLD):
        state = state._replace(locker=added(state.locker, name, 1))
    else:
        state = state.with_pirate(
            state.seat, state.mover._replace(cards=added(state.mover.cards, name, 1))
        )
    found = on.CardFound(state.seat, name)
    return state, [found] if state.to_draw else [found, on.ChestEmptied()]


def plunders(state: State) -> list[str]:
    return [*locker.actions(state), "done"]


def plunder(state: State, action: str) -> Outcome[State]:
    if action == "done":
        return state._replace(plundered=True), [on.PlunderEnded()]
    return locker.use(state, action)


def plunder_refusal(state: State, action: str) -> str:
    return locker.refusal(state, action) or _(
        "Your placing is over. Use the Locker, or end your turn."
    )
