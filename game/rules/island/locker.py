"""Davy Jones' Locker: salvage, cannons and discards."""

from game.core.language import _, ngettext
from game.core.machine import Event, Outcome
from game.rules.island import events as on
from game.rules.island.cards import GOLD, KINDS, PURPLE, ROGER, TITLES, added
from game.rules.island.state import Contest, Stake, State

VERBS = ("salvage", "protect", "fire")
CANNONS = {"purple": PURPLE, "gold": GOLD}


def actions(state: State) -> list[str]:
    if not any(state.locker):
        return []
    mover, kinds = state.mover, state.mover.kinds()
    found = [f"salvage {kind}" for kind in kinds if state.in_locker(kind)]
    purple, gold = state.in_locker(PURPLE), state.in_locker(GOLD)
    if purple:
        found += (f"protect {kind}" for kind in kinds if kind not in mover.protected)
    for seat in state.seats if purple or gold else ():
        if seat == state.seat:
            continue
        rival = state.pirate(seat)
        shared = [kind for kind in kinds if rival.held(kind)]
        if purple:
            found += (f"fire purple {seat} {k}" for k in shared if k not in rival.protected)
        if gold:
            found += (f"fire gold {seat} {k}" for k in shared + [ROGER] * bool(rival.held(ROGER)))
    return found


def use(state: State, action: str) -> Outcome[State]:
    verb, *words = action.split()
    name, seat, mover = words[-1], state.seat, state.mover
    events: list[Event] = [on.LockerUsed()]
    if verb == "salvage":
        count = state.in_locker(name)
        state = state.with_pirate(seat, mover._replace(cards=added(mover.cards, name, count)))
        return state._replace(locker=added(state.locker, name, -count)), [
            *events,
            on.Salvaged(seat, name, count),
        ]
    if verb == "protect":
        state = state.with_pirate(seat, mover._replace(protected=mover.protected | {name}))
        return state._replace(locker=added(state.locker, PURPLE, -1)), [
            *events,
            on.PileProtected(seat, name),
        ]
    cannon, victim = CANNONS[words[0]], int(words[1])
    state = state._replace(
        locker=added(state.locker, cannon, -1), fired=added(state.fired, cannon, 1)
    )
    events.append(on.CannonFired(seat, cannon, victim, name))
    if name in state.pirate(victim).protected:
        contest = Contest(Stake.PILE, tuple(sorted((seat, victim))), name, victim)
        return state._replace(contest=contest), [*events, on.SkirmishBegan(contest)]
    state, taken = take(state, victim, name)
    return state, [*events, taken]


def take(state: State, victim: int, name: str) -> tuple[State, Event]:
    """The player in turn takes a whole pile, or one Jolly Roger."""
    count = 1 if name == ROGER else state.pirate(victim).held(name)
    state = _give_up(state, victim, name, count)
    richer = state.mover._replace(cards=added(state.mover.cards, name, count))
    return state.with_pirate(state.seat, richer), on.CardsTaken(state.seat, victim, name, count)


def _give_up(state: State, seat: int, name: str, count: int) -> State:
    """A cannon that protected the cards is fired."""
    pirate = state.pirate(seat)
    state = state._replace(fired=added(state.fired, PURPLE, name in pirate.protected))
    poorer = pirate._replace(
        cards=added(pirate.cards, name, -count), protected=pirate.protected - {name}
    )
    return state.with_pirate(seat, poorer)


def refusal(state: State, action: str) -> str | None:
    """Why a Locker action is not possible; None if the action is not one."""
    match action.split():
        case ["salvage", kind] if kind in KINDS:
            if not state.in_locker(kind):
                return _("{kind}: there is none in the Locker to salvage.").format(
                    kind=TITLES[kind]
                )
            return _("{kind}: you can salvage only a kind that you already hold.").format(
                kind=TITLES[kind]
            )
        case ["protect", name] if name in (*KINDS, ROGER):
            return _protect_refusal(state, name)
        case ["fire", colour, *target] if colour in CANNONS:
            return _fire_refusal(state, CANNONS[colour], target)
    return None


def _protect_refusal(state: State, name: str) -> str:
    if name == ROGER:
        return _("A Jolly Roger cannot be protected.")
    if not state.mover.held(name):
        return _("{kind}: you have no such pile to protect.").format(kind=TITLES[name])
    if name in state.mover.protected:
        return _("That pile is protected already.")
    return _("Protecting a pile takes a purple cannon, and the Locker has none.")


def _fire_refusal(state: State, cannon: str, target: list[str]) -> str:
    if not state.in_locker(cannon):
        return _("{cannon}: there is none in the Locker.").format(cannon=TITLES[cannon])
    rivals = [str(seat) for seat in state.seats if seat != state.seat]
    if len(target) != 2 or target[0] not in rivals or target[1] not in (*KINDS, ROGER):
        return _("A cannon is fired at an opponent’s pile, of a kind that you already hold.")
    name = target[1]
    if not state.pirate(int(target[0])).held(name):
        return _("{kind}: that player has none.").format(kind=TITLES[name])
    if name == ROGER:
        return _("Only a gold cannon can take a Jolly Roger.")
    if not state.mover.held(name):
        return _("{kind}: you can take only a kind that you already hold.").format(
            kind=TITLES[name]
        )
    return _("That pile is protected. Only a gold cannon can attack it.")


def over_limit(state: State) -> int:
    return max(0, len(state.mover.kinds()) - state.limit(state.seat))


def discards(state: State) -> list[str]:
    return [f"discard {kind}" for kind in state.mover.kinds()]


def discard(state: State, action: str) -> Outcome[State]:
    kind = action.removeprefix("discard ")
    count = state.mover.held(kind)
    state = _give_up(state, state.seat, kind, count)
    state = state._replace(locker=added(state.locker, kind, count))
    return state, [on.PileDiscarded(state.seat, kind, count)]


def discard_refusal(state: State, action: str) -> str:
    limit = state.limit(state.seat)
    return ngettext(
        "You may keep only {limit} kind. Put one of your own piles into the Locker.",
        "You may keep only {limit} kinds. Put one of your own piles into the Locker.",
        limit,
    ).format(limit=limit)
