"""The action that a beginner would reach for, and what an action costs against a better one."""

from collections.abc import Iterator

from game.bots.robinson import facts
from game.bots.robinson.field import survey
from game.bots.robinson.value import MODEL
from game.core.grid import square_in
from game.core.language import _, ngettext
from game.core.machine import Position
from game.rules.robinson import family, hand, odds, raid
from game.rules.robinson.board import HAND_LIMIT
from game.rules.robinson.cards import CLIMB, KNIGHT, MEMBERS, NAMES
from game.rules.robinson.state import State

MOST_SHOTS = 3
"""No more attacks are tried as the tempting one, since in a horde the odds of each are slow."""


def tempting(position: Position[State], best: str) -> str | None:
    others = [action for action in position.legal() if action != best]
    urges = {"camp": _fronts, "climb": _holds, "move": _steps, "attack": _shots}
    obvious = urges.get(position.phase, _spares)(position.state, others, best)
    return next((action for action in obvious if drawback(position, action, best)), None)


def _fronts(state: State, others: list[str], best: str) -> list[str]:
    return sorted(others, key=lambda action: raid.gap(square_in(action), state.raiders()))[:1]


def _holds(state: State, others: list[str], best: str) -> list[str]:
    """A second climb could belong to the same plan as the first."""
    return others[:1] if best == "done" else ["done"]


def _steps(state: State, others: list[str], best: str) -> list[str]:
    """Charging, fleeing or staying. Another member's move could belong to the same plan."""
    moves = [
        action
        for action in others
        if action != "done" and (best == "done" or square_in(action, 1) == square_in(best, 1))
    ]
    moves.sort(key=lambda action: raid.gap(square_in(action), state.raiders()))
    charge, flight = moves[:1], moves[-1:]
    if best == "done":
        return [*flight, *charge] if odds.of_march(state).members else charge
    if facts.is_safe(state, state.members()[square_in(best, 1)]):
        return [*charge, "done", *flight]
    return ["done", *flight, *charge]


def _shots(state: State, others: list[str], best: str) -> list[str]:
    """The nearest pirate first, of the attacks that cannot be made as well as the best."""
    shots = [action for action in others if action != "done"]
    shots.sort(key=lambda action: raid.gap(square_in(action), state.members()))
    if best == "done":
        return shots[:MOST_SHOTS]
    good = hand.attack(state, best)[0]
    later, in_play = hand.attacks(good), facts.aimed(good).keys() - {facts.card_in(state, best)}
    clashing = [action for action in shots if action not in later][:MOST_SHOTS]
    # A card that the plan may still play could merely be swapping targets with the best one.
    return [
        action
        for action in clashing
        if facts.card_in(state, action) not in in_play or any(_wrong_shot(state, action, best))
    ] + ["done"]


def _spares(state: State, others: list[str], best: str) -> list[str]:
    """A Steep Climb looks idle, and so does a card of long range."""
    cards = {action: facts.card_in(state, action) for action in others}
    if sum(state.hand) > HAND_LIMIT + 1:  # the card that goes next belongs to the same plan
        siege = survey(hand.discard(state, best)[0])
        _score, kept = MODEL.keep(siege.field, siege.hand)
        gone = {kind for kind in siege.hand if kept.count(kind) < siege.hand.count(kind)}
        others = [each for each in others if siege.field.kind_of[cards[each].name] not in gone]
    return sorted(others, key=lambda action: (cards[action].name != CLIMB, -cards[action].range))


def drawback(position: Position[State], action: str, best: str) -> str:
    if action == best:
        return ""
    if action == "done":
        costs = {"climb": _let_march, "move": _stay}.get(position.phase, _keep)(
            position.state, best
        )
    else:
        explain = {"camp": _place, "climb": _climb, "move": _move, "attack": _attack}
        costs = explain.get(position.phase, _discard)(position.state, action, best)
    return next(costs, "")


# Each of these yields the gravest cost first.


def _place(state: State, action: str, best: str) -> Iterator[str]:
    steps, good = (raid.gap(square_in(each), state.raiders()) for each in (action, best))
    if steps < good:
        yield ngettext(
            "On {square}, {name} starts closer to the pirates: only {steps} step away.",
            "On {square}, {name} starts closer to the pirates: only {steps} steps away.",
            steps,
        ).format(
            square=square_in(action), name=NAMES[MEMBERS[state.family.index(None)]], steps=steps
        )


def _let_march(state: State, best: str) -> Iterator[str]:
    if captives := facts.captives(state):
        yield _("If you let them march, a pirate captures {name}.").format(name=NAMES[captives[0]])
    steps = facts.approach(state, square_in(best))
    if steps < raid.gap(square_in(best), state.members()):
        yield ngettext(
            "If you let them march, a pirate comes to just {steps} step from the family.",
            "If you let them march, a pirate comes to just {steps} steps from the family.",
            steps,
        ).format(steps=steps)


def _climb(state: State, action: str, best: str) -> Iterator[str]:
    square, after = square_in(action), raid.climb(state, action)[0]
    captors, still = raid.captors(state), facts.captives(after)
    if still and square not in captors:
        if after.held(CLIMB):
            line = _(
                "Stopping the pirate on {square} spends a Steep Climb, and does not save {name}."
            )
        else:
            line = _("Stopping the pirate on {square} leaves no Steep Climb to save {name}.")
        yield line.format(square=square, name=NAMES[still[0]])
    if not captors:
        line = _("Stopping the pirate on {square} spends a Steep Climb on one who captures nobody.")
        # The same is true of any other climb, unless that holds back someone more dangerous.
        if best == "done" or facts.approach(state, square_in(best)) < facts.approach(state, square):
            yield line.format(square=square)


def _stay(state: State, best: str) -> Iterator[str]:
    member, after = state.members()[square_in(best, 1)], family.move(state, best)[0]
    others = [each for each in state.members().values() if each != member]
    if facts.figure_falls(state, after, member):
        yield _left_in_danger(state, member)
    for card in facts.aimed(after):
        if card not in facts.aimed(state):
            # Translators: {card} is a card’s title, of any gender.
            yield _("Drawing now leaves your {card} with no target.").format(card=card.title)
    # The best move would have left the others free to make theirs.
    for other in sorted(others, key=lambda each: -facts.danger(state, each)):
        if _could_escape(state, other):
            yield _left_in_danger(state, other)
    fields = [after, *(each for other in others for each in facts.choices(state, other))]
    yield from _worse_aimed(state, fields[:1])
    if facts.distance(after, member) > (steps := facts.distance(state, member)):
        yield ngettext(
            "Drawing now leaves {name} only {steps} step from a pirate.",
            "Drawing now leaves {name} only {steps} steps from a pirate.",
            steps,
        ).format(name=NAMES[member], steps=steps)
    yield from _worse_aimed(state, fields[1:])
    if facts.room(after, member) > facts.room(state, member):
        yield _("Drawing now leaves {name} less room to run next turn.").format(name=NAMES[member])
    if len(facts.covered(after)) > len(facts.covered(state)):
        yield _("If you draw now, fewer pirates are in range of the cards you could get.")


def _left_in_danger(state: State, member: str) -> str:
    # Translators: {name} is a man or a woman, and {chance} a percentage.
    line = _("Drawing now leaves {name} in danger: the chance of capture is {chance}.")
    return line.format(name=NAMES[member], chance=odds.of_march(state).figure(member))


def _worse_aimed(state: State, instead: list[State]) -> Iterator[str]:
    hits, good = facts.most_hits(state), facts.useful_draws(state)
    if any(facts.most_hits(each) > hits for each in instead):
        yield _("Drawing now leaves your hand able to drive off fewer pirates than it could.")
    if any(facts.useful_draws(each) > good for each in instead):
        yield _poor_draw(state)


def _poor_draw(state: State) -> str:
    if not (good := facts.useful_draws(state)):
        return _("If you draw now, none of the cards you could get can hit a pirate.")
    # Translators: the form follows {good}.
    line = ngettext(
        "If you draw now, only {good} of the {cards} cards you could get can hit a pirate.",
        "If you draw now, only {good} of the {cards} cards you could get can hit a pirate.",
        good,
    )
    return line.format(good=good, cards=sum(facts.drawable(state)))


def _could_escape(state: State, member: str) -> bool:
    fields = facts.choices(state, member)
    return not facts.is_safe(state, member) and not all(facts.in_reach(s, member) for s in fields)


def _move(state: State, action: str, best: str) -> Iterator[str]:
    """Only what this member's move throws away, since the others can still make theirs."""
    origin, to = square_in(action, 1), square_in(action)
    member, after = state.members()[origin], family.move(state, action)[0]
    same = best != "done" and square_in(best, 1) == origin
    if facts.can_clear(after):
        return
    yield from _worse_placed(member, after, [family.move(state, best)[0] if same else state])
    if best != "done" and not same:
        if square_in(best) == to:
            line = _("On {square}, {name} takes a square that another of the family needs.")
            yield line.format(square=to, name=NAMES[member])
        # The best move would have left this member free to go elsewhere.
        yield from _worse_placed(member, after, facts.choices(state, member))


def _worse_placed(member: str, after: State, instead: list[State]) -> Iterator[str]:
    """What is worse for a member in one place than in at least one of some others."""
    words = {"square": facts.square_of(after, member), "name": NAMES[member]}
    if not facts.is_safe(after, member) and any(_safer(after, each, member) for each in instead):
        line = _("On {square}, {name} is in danger: the chance of capture is {chance}.")
        yield line.format(chance=odds.of_march(after).figure(member), **words)
    aimed = facts.aimed(after)
    for card in (card for each in instead for card in facts.aimed(each) if card not in aimed):
        # Translators: {card} is a card’s title, of any gender.
        line = _("With {name} on {square}, your {card} has no target.")
        yield line.format(card=card.title, **words)
    hits = facts.most_hits(after)
    if any(facts.most_hits(each) > hits for each in instead):
        yield _("With {name} on {square}, your hand can drive off fewer pirates.").format(**words)
    good, cards = facts.useful_draws(after), sum(facts.drawable(after))
    if any(facts.useful_draws(each) > good for each in instead):
        if good:
            # Translators: the form follows {good}.
            line = ngettext(
                "With {name} on {square}, only {good} of the {cards} cards you could draw can hit.",
                "With {name} on {square}, only {good} of the {cards} cards you could draw can hit.",
                good,
            )
        else:
            line = _("With {name} on {square}, none of the cards you could draw can hit.")
        yield line.format(good=good, cards=cards, **words)
    steps = facts.distance(after, member)
    if any(facts.distance(each, member) > steps for each in instead):
        yield ngettext(
            "On {square}, {name} is only {steps} step from a pirate.",
            "On {square}, {name} is only {steps} steps from a pirate.",
            steps,
        ).format(steps=steps, **words)
    room = facts.room(after, member)
    if any(facts.room(each, member) > room for each in instead):
        yield ngettext(
            "On {square}, {name} has less room to run: {room} empty square around.",
            "On {square}, {name} has less room to run: {room} empty squares around.",
            room,
        ).format(room=room, **words)
    if any(len(facts.covered(each)) > len(facts.covered(after)) for each in instead):
        line = _("With {name} on {square}, fewer pirates are in range of cards you could draw.")
        yield line.format(**words)


def _safer(here: State, there: State, member: str) -> bool:
    # Counting the odds is slow, so it is left for squares that are no nearer to the pirates.
    no_nearer = facts.distance(there, member) >= facts.distance(here, member)
    return no_nearer and facts.figure_falls(here, there, member)


def _keep(state: State, best: str) -> Iterator[str]:
    if facts.can_clear(state):
        yield _("Keeping your cards misses a win that is there this turn.")
    if square_in(best) in facts.threats(state):
        line = _("Keeping your cards leaves the chance of a capture at {chance}.")
        yield line.format(chance=odds.of_march(state).figure())
    if (extra := sum(state.hand) - HAND_LIMIT) > 0:
        # Translators: {extra} is a number of cards.
        line = ngettext(
            "Keeping your cards spares a pirate, and you must then discard {extra} anyway.",
            "Keeping your cards spares a pirate, and you must then discard {extra} anyway.",
            extra,
        )
        yield line.format(extra=extra)
    hits = facts.most_hits(state)
    yield ngettext(
        "Keeping your cards spares {hits} pirate that you could drive off now.",
        "Keeping your cards spares {hits} pirates that you could drive off now.",
        hits,
    ).format(hits=hits)


def _attack(state: State, action: str, best: str) -> Iterator[str]:
    card, target = facts.card_in(state, action), square_in(action)
    after, good = (hand.attack(state, each)[0] for each in (action, best))
    if after.winners or facts.can_clear(after) or after == good:
        return
    if best != "done":
        yield from _wrong_shot(state, action, best)
    other = None if best == "done" else facts.card_in(state, best)
    if card.single_use and not (other and other.single_use):
        # Translators: {card} is a card’s title, of any gender.
        yield _("Playing {card} now uses it up for good.").format(card=card.title)
    near = facts.threats(state)
    if target not in near and (not other or square_in(best) in near):
        # Translators: {card} is a card’s title, of any gender.
        line = _("{card} on {square} is spent on a pirate who cannot capture yet.")
        yield line.format(card=card.title, square=target)
    if other and other.range == card.range:
        if other.who & (living := set(state.members().values())) < card.who & living:
            line = _("Playing {card} keeps a card that fewer of the family can play.")
            yield line.format(card=card.title)
    elif facts.has_twin(state, card):
        yield _("Playing {card} leaves one fewer card of that range for later.").format(
            card=card.title
        )
    else:
        yield _("Playing {card} leaves no card of that range in your hand.").format(card=card.title)


def _wrong_shot(state: State, action: str, best: str) -> Iterator[str]:
    """The reason for `best` names its target, so the same square is not named again."""
    target, wanted, near = square_in(action), square_in(best), facts.threats(state)
    after, good = (hand.attack(state, each)[0] for each in (action, best))
    words = {"card": facts.card_in(state, action).title, "square": target}
    if facts.most_hits(after, near) + (target in near) < facts.most_hits(good, near) + (
        wanted in near
    ):
        if target == wanted:
            line = _("Using {card} leaves too few cards for the pirates who can capture.")
        else:
            line = _("{card} on {square} leaves too few cards for the pirates who can capture.")
        yield line.format(**words)
    hits, most = facts.most_hits(after) + 1, facts.most_hits(good) + 1
    if hits < most:
        if target == wanted:
            line = _("Using {card} cuts the pirates you can hit this turn from {most} to {hits}.")
        else:
            line = _(
                "{card} on {square} cuts the pirates you can hit this turn from {most} to {hits}."
            )
        yield line.format(hits=hits, most=most, **words)
    stuck = not facts.most_hits(after, facts.threats(after))
    if stuck and target != wanted and facts.figure_falls(after, good):
        line = _("{card} on {square} leaves the chance of a capture at {chance}.")
        yield line.format(chance=odds.of_march(after).figure(), **words)
    out_of_range = all(wanted not in targets for targets in facts.aimed(after).values())
    if out_of_range and raid.gap(wanted, state.members()) < raid.gap(target, state.members()):
        yield _("{card} on {square} leaves no card for a pirate who is closer.").format(**words)


def _discard(state: State, action: str, best: str) -> Iterator[str]:
    card, spare = facts.card_in(state, action), facts.card_in(state, best)
    twin, living = facts.has_twin(state, card), set(state.members().values())
    if card.name == CLIMB and twin:
        yield _("Discarding a Steep Climb leaves one fewer to stop a capture.")
    elif card.name == CLIMB:
        yield _("Discarding your only Steep Climb leaves nothing to stop a capture.")
    elif not twin and card.range == KNIGHT:
        yield _("Discarding {card} leaves no card that hits a knight’s move away.").format(
            card=card.title
        )
    elif not twin:
        yield _("Discarding {card} leaves no card with a range of {range}.").format(
            card=card.title, range=card.range
        )
    elif spare.range == 1 and card.range != 1:
        yield _("Discarding {card} keeps a card of shorter range instead.").format(card=card.title)
    elif spare.name != CLIMB and spare.who & living < card.who & living:
        yield _("Discarding {card} keeps a card that fewer of the family can play.").format(
            card=card.title
        )
