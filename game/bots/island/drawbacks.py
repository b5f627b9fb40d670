"""The obvious other action, and what an action costs against the best one.

A drawback names no square but its own action's, which a reason never names.
"""

from game.bots.island import facts
from game.bots.island.facts import Foothold, Stride, Takings
from game.core.grid import Square, square_in
from game.core.language import _, ngettext
from game.core.machine import Position
from game.rules.island import locker, placing
from game.rules.island.cards import ROGER, TITLES
from game.rules.island.state import State


def tempting(position: Position[State], best: str) -> str | None:
    """The square nearest to a chest, the cheapest discard, the biggest pile, or stopping."""
    state = position.state
    others = [action for action in position.legal() if action != best]
    if position.phase == "place":
        return max(others, key=lambda action: _lure(state, action), default=None)
    if position.phase == "discard":
        return min(others, key=lambda action: facts.worth(state, action.split()[1]), default=None)
    # Salvage rules out nothing, so what is at stake is whether one forgets it.
    shots = [] if best.startswith("salvage") else [a for a in others if a.startswith("fire")]
    sizes = {shot: takings.cards for shot in shots if (takings := facts.takings_of(state, shot))}
    return max(sizes, key=sizes.__getitem__, default="done" if "done" in others else None)


def _lure(state: State, action: str) -> tuple[float, int]:
    """The biggest chest, or else the square that is nearest to one as the crow flies."""
    terrain, square = state.board.terrain, square_in(action)
    chests = terrain.squares(terrain.chests & state.empty)
    return max(((-square.gap(each), terrain.number(each)) for each in chests), default=(0, 0))


def drawback(position: Position[State], action: str, best: str) -> str:
    """Empty if nothing plain tells the two apart."""
    if action == best:
        return ""
    state, name = position.state, action.split()[-1]
    match action.split()[0]:
        case "place":
            return _of_placing(state, action, best)
        case "discard":
            return _of_discard(state, name, best.split()[-1])
        case "done":
            return _of_stopping(state, best)
        case "protect":
            return _of_protection(state, action, best)
        case "fire":
            return _of_roger(state, best) if name == ROGER else _of_shot(state, action, best)
    return ""  # after a throw, an opening or a salvage, the Locker can still be used


def _of_placing(state: State, action: str, best: str) -> str:
    played, better, square = (
        facts.foothold(state, action),
        facts.foothold(state, best),
        square_in(action),
    )
    if better.cards > played.cards:
        return _of_cards(played, better).format(square=square, few=played.cards, many=better.cards)
    if waiting := _of_haste(played, better, square):
        return waiting
    if stride := facts.best_stride(played.after, better.after):
        return _of_race(stride).format(
            square=square,
            cards=stride.cards,
            steps=placing.steps_in_words(stride.before.mine),
            near=stride.after.mine,
        )
    return _of_land(state, played, better).format(square=square)


def _of_haste(played: Foothold, better: Foothold, square: Square) -> str:
    """Why a chest that the dice allow may be left for later."""
    chase = facts.chases(better.after).get(square)
    if not chase or chase.theirs <= chase.mine + 1 or played.cards <= better.cards:
        return ""
    text = _("Placing on {square} opens a chest that can wait: rivals are {steps} steps off.")
    return text.format(square=square, steps=chase.theirs)


def _of_cards(played: Foothold, better: Foothold) -> str:
    if played.cards:
        return ngettext(
            "Placing on {square} wins {few} card, when you could win {many}.",
            "Placing on {square} wins {few} cards, when you could win {many}.",
            played.cards,
        )
    return ngettext(
        "Placing on {square} passes up {many} card that you could win now.",
        "Placing on {square} passes up {many} cards that you could win now.",
        better.cards,
    )


def _of_race(stride: Stride) -> str:
    worse, better = stride.before, stride.after
    if worse.mine > worse.theirs and better.mine <= better.theirs:
        return ngettext(
            "Placing on {square} leaves a rival nearer than you to a {cards}-card chest.",
            "Placing on {square} leaves a rival nearer than you to a {cards}-card chest.",
            stride.cards,
        )
    if worse.mine == worse.theirs and better.mine < better.theirs:
        return ngettext(
            "Placing on {square} leaves a rival as near as you to a {cards}-card chest.",
            "Placing on {square} leaves a rival as near as you to a {cards}-card chest.",
            stride.cards,
        )
    if worse.theirs < better.theirs:
        return ngettext(
            "Placing on {square} leaves a rival’s shortest way to a {cards}-card chest open.",
            "Placing on {square} leaves a rival’s shortest way to a {cards}-card chest open.",
            stride.cards,
        )
    # Translators: {steps} is a distance, such as “3 steps”.
    return ngettext(
        "Placing on {square} leaves you {steps} from a {cards}-card chest, not {near}.",
        "Placing on {square} leaves you {steps} from a {cards}-card chest, not {near}.",
        stride.cards,
    )


def _of_land(state: State, played: Foothold, better: Foothold) -> str:
    if better.walled.bit_count() > played.walled.bit_count():
        return _("Placing on {square} misses a chance to wall in more land.")
    if _loses_a_die(played.after) and better.after.dice and not _loses_a_die(better.after):
        return _("Placing on {square} leaves no square for your other die.")
    if facts.shut_out(state, better.after) > facts.shut_out(state, played.after):
        return _("Placing on {square} misses a chance to shut a rival out of more land.")
    contested = facts.rivals_reach(state)
    if better.square & contested and not played.square & contested:
        return _("Placing on {square} leaves a rival a square that you could take first.")
    choices = [placing.within_reach(each.after).bit_count() for each in (played, better)]
    if choices[0] < choices[1]:
        return _("Placing on {square} leaves fewer squares within your reach than you could have.")
    return ""


def _loses_a_die(after: State) -> bool:
    return bool(after.dice) and not placing.playable(after)


def _of_stopping(state: State, best: str) -> str:
    takings = facts.takings_of(state, best)
    if takings and (count := takings.gain) > 0:
        return ngettext(
            "Stopping now passes up a chance to gain {count} point.",
            "Stopping now passes up a chance to gain {count} points.",
            count,
        ).format(count=count)
    if best.startswith("salvage"):
        return _("Stopping now leaves treasure in the Locker that you could take for free.")
    if pile := _left_open(state, "done", best):
        # Translators: {pile} is a treasure’s title, such as “Rubies”.
        text = _("Stopping now leaves a cannon that a rival can fire at your {pile}.")
        return text.format(pile=TITLES[pile])
    if takings:
        return ngettext(
            "Stopping now passes up a chance to steal {count} card.",
            "Stopping now passes up a chance to steal {count} cards.",
            takings.cards,
        ).format(count=takings.cards)
    if best.endswith(ROGER):
        return _("Stopping now passes up room for one more kind of treasure.")
    if facts.rivals_to_play(state):
        return _("Stopping now leaves a purple cannon for a rival, when it could protect a pile.")
    return ""


def _left_open(state: State, action: str, best: str) -> str | None:
    """The dearest pile at which a rival could fire after the action, but not after the best."""
    if best.split()[0] not in ("fire", "protect"):
        return None
    piles = _targets_after(state, action) - _targets_after(state, best)
    ranked = [kind for kind in state.board.cards.ranking() if kind in piles]
    return max(ranked, key=lambda kind: facts.points(state, kind), default=None)


def _targets_after(state: State, action: str) -> set[str]:
    if takings := facts.takings_of(state, action):
        return facts.targets(takings.after)
    return facts.targets(state if action == "done" else locker.use(state, action)[0])


def _shot(state: State, action: str) -> Takings | None:
    return facts.takings_of(state, action) if action.startswith("fire") else None


def _is_early(best: str) -> bool:
    return best.split()[0] in ("roll", "open")


def _of_shot(state: State, action: str, best: str) -> str:
    played, better = facts.takings_of(state, action), _shot(state, best)
    assert played
    kind = TITLES[played.kind]
    if better and better.gain > max(played.gain, played.tie):
        return _of_less(played).format(kind=kind, few=played.gain or played.tie, many=better.gain)
    if played.fight and better and not better.fight:
        # Translators: “Firing at {kind}” is at a rival’s pile of a treasure, such as “Rubies”.
        return _("Firing at {kind} starts a fight at dice, which you may lose.").format(kind=kind)
    if not played.fight and (pile := _left_open(state, action, best)):
        if pile == played.kind:
            return _("Firing at {kind} leaves a rival able to fire at that pile in turn.").format(
                kind=kind
            )
        text = _("Firing at {kind} leaves a rival able to fire at your {pile}.")
        return text.format(kind=kind, pile=TITLES[pile])
    text = _of_target(state, played, better) if better else ""
    return (text or _of_cannon(state, action, best, played)).format(
        kind=kind, few=played.cards, worth=facts.worth(state, played.kind)
    )


def _of_less(played: Takings) -> str:
    if played.tie:
        return ngettext(
            "Firing at {kind} ties for {few} point, when another shot could gain {many}.",
            "Firing at {kind} ties for {few} points, when another shot could gain {many}.",
            played.tie,
        )
    if played.gain > 0:
        return ngettext(
            "Firing at {kind} goes for {few} point, when another shot could gain {many}.",
            "Firing at {kind} goes for {few} points, when another shot could gain {many}.",
            played.gain,
        )
    return _("Firing at {kind} gains no points, when another shot could gain {many}.")


def _of_target(state: State, played: Takings, better: Takings) -> str:
    if facts.worth(state, played.kind) < facts.worth(state, better.kind):
        return ngettext(
            "Firing at {kind} goes for a kind worth {worth} point, not a richer one.",
            "Firing at {kind} goes for a kind worth {worth} points, not a richer one.",
            facts.worth(state, played.kind),
        )
    if played.cards < better.cards:
        return ngettext(
            "Firing at {kind} goes for {few} card, when there is a bigger pile.",
            "Firing at {kind} goes for {few} cards, when there is a bigger pile.",
            played.cards,
        )
    return ""


def _of_cannon(state: State, action: str, best: str, played: Takings) -> str:
    gold = action.startswith("fire gold")
    if gold and best.endswith(ROGER):
        return _("Firing at {kind} uses a gold cannon that could get you room for another kind.")
    if gold and not played.fight and best.startswith("fire purple"):
        return _("Firing at {kind} with a gold cannon spends it on an unprotected pile.")
    if not gold and best.startswith("protect"):
        return _("Firing at {kind} uses a purple cannon that could protect one of your piles.")
    if _is_early(best):
        return _("Firing at {kind} now spends a cannon that can wait until later in your turn.")
    if played.gain <= 0 and not played.tie and not best.startswith("salvage"):
        return _("Firing at {kind} spends a cannon and gains you no points yet.")
    return ""


def _of_roger(state: State, best: str) -> str:
    better = _shot(state, best)
    if better and (count := better.gain) > 0:
        return ngettext(
            "Taking a Jolly Roger scores nothing, when a shot could gain {count} point.",
            "Taking a Jolly Roger scores nothing, when a shot could gain {count} points.",
            count,
        ).format(count=count)
    if not locker.over_limit(state) and not best.endswith(ROGER):
        return _("Taking a Jolly Roger spends a gold cannon on room that you do not need yet.")
    return ""


def _of_protection(state: State, action: str, best: str) -> str:
    kind = action.split()[1]
    better = _shot(state, best) if best.startswith("fire purple") else None
    if better and (count := better.gain) > 0:
        return ngettext(
            "Protecting your {kind} uses a cannon that could gain you {count} point.",
            "Protecting your {kind} uses a cannon that could gain you {count} points.",
            count,
        ).format(kind=TITLES[kind], count=count)
    if (pile := _left_open(state, action, best)) and pile != kind:
        # Translators: {kind} and {pile} are treasures’ titles, such as “Rubies”.
        text = _("Protecting your {kind} leaves a rival able to fire at your {pile}.")
        return text.format(kind=TITLES[kind], pile=TITLES[pile])
    return _of_guarding(state, kind, best).format(kind=TITLES[kind])


def _of_guarding(state: State, kind: str, best: str) -> str:
    verb, other = best.split()[0], best.split()[-1]
    if verb == "protect" and facts.points(state, other) > facts.points(state, kind):
        return _("Protecting your {kind} leaves a pile that scores more unprotected.")
    if verb == "protect" and facts.worth(state, other) > facts.worth(state, kind):
        return _("Protecting your {kind} leaves a richer kind unprotected.")
    if best.startswith("fire purple"):
        return _("Protecting your {kind} uses a cannon that could steal a rival’s pile.")
    if verb != "salvage" and facts.lead(state, kind) == state.mover.held(kind):
        return _("Protecting your {kind} guards a kind that no rival holds, or can steal yet.")
    if _is_early(best):
        return _("Protecting your {kind} now spends a cannon that can wait until later.")
    return ""


def _of_discard(state: State, kind: str, other: str) -> str:
    count, lead = facts.worth(state, kind), facts.lead(state, kind)
    if facts.points(state, kind) > facts.points(state, other):
        text = ngettext(
            "Discarding your {kind} loses {count} point.",
            "Discarding your {kind} loses {count} points.",
            count,
        )
    elif lead == 0 and (facts.lead(state, other) < 0 or count > facts.worth(state, other)):
        text = ngettext(
            "Discarding your {kind} gives up a tie for {count} point.",
            "Discarding your {kind} gives up a tie for {count} points.",
            count,
        )
    elif count > facts.worth(state, other):
        text = ngettext(
            "Discarding your {kind} gives up the race for a kind worth {count} point.",
            "Discarding your {kind} gives up the race for a kind worth {count} points.",
            count,
        )
    else:
        text = _of_pile(state, kind, other)
    return text.format(kind=TITLES[kind], count=count)


def _of_pile(state: State, kind: str, other: str) -> str:
    mover = state.mover
    if _can_be_salvaged(state, kind) and not _can_be_salvaged(state, other):
        return _("Discarding your {kind} lets a rival take the cards from the Locker, free.")
    if (lead := facts.lead(state, kind)) > facts.lead(state, other):
        if lead > 0:
            return _("Discarding your {kind} gives up a bigger lead than you need to.")
        return _("Discarding your {kind} keeps a pile that is even further behind.")
    if lead == mover.held(kind) and facts.lead(state, other) < mover.held(other):
        return _("Discarding your {kind} gives up a kind that no rival holds.")
    if mover.held(kind) > mover.held(other):
        return _("Discarding your {kind} throws away more cards than you need to.")
    if kind in mover.protected and other not in mover.protected:
        return _("Discarding your {kind} wastes the cannon that protects the pile.")
    return ""


def _can_be_salvaged(state: State, kind: str) -> bool:
    return any(state.pirate(rival).held(kind) for rival in facts.rivals_to_play(state))
