"""Plans a turn's attacks as a whole, and the discards after them."""

from typing import NamedTuple

from game.bots.engine import Budget
from game.bots.robinson.field import Hand, Siege, each, survey, without
from game.bots.robinson.risk import exact_risk
from game.bots.robinson.value import Model, Stand, worth
from game.rules.robinson.hand import possible_attacks
from game.rules.robinson.state import State


class Volley(NamedTuple):
    value: float
    shots: tuple[tuple[int, int], ...]
    """The kind of card and the target of each attack."""


def standing(model: Model, siege: Siege) -> float:
    """The value of ending the turn now."""
    return _value(model, siege, Stand(siege.field, siege.formation), model.supply(siege))


def _value(model: Model, siege: Siege, stand: Stand, supply: float) -> float:
    field, pirates = siege.field, siege.pirates
    if not pirates:
        return 1.0
    held, hand = model.keep(field, siege.hand)
    risk = exact_risk(field, stand.zones, pirates, hand.count(field.climb))
    score = supply + held + model.ground(field, stand, pirates)
    return (1 - risk) * worth(score, pirates.bit_count())


def best_volley(model: Model, siege: Siege, width: int, budget: Budget) -> Volley:
    """A beam search that adds one attack at a time."""
    stand, supply = Stand(siege.field, siege.formation), model.supply(siege)
    targets = siege.field.targets(siege.formation, siege.pirates)
    best = Volley(_value(model, siege, stand, supply), ())
    beam: dict[tuple[int, Hand], Volley] = {(siege.pirates, siege.hand): best}
    while beam:
        longer: dict[tuple[int, Hand], Volley] = {}
        for (pirates, hand), volley in beam.items():
            for kind in dict.fromkeys(hand):
                for target in each(targets[kind] & pirates):
                    if (left := (pirates ^ target, without(hand, kind))) not in longer:
                        after = siege._replace(pirates=left[0], hand=left[1])
                        value = _value(model, after, stand, supply)
                        longer[left] = Volley(value, (*volley.shots, (kind, target)))
                if longer and budget.late:
                    return max(best, *longer.values(), key=_merit)
        beam = dict(sorted(longer.items(), key=lambda item: -item[1].value)[:width])
        best = max([best, *beam.values()], key=_merit)
    return best


def _merit(volley: Volley) -> tuple[float, int]:
    return volley.value, len(volley.shots)


def first_attack(state: State, volley: Volley) -> str:
    field = survey(state).field
    attacks = {
        (field.kind_of[attack.card.name], field.bits[attack.target]): attack
        for attack in possible_attacks(state)
    }
    return str(attacks[volley.shots[0]]) if volley.shots else "done"


def discard(model: Model, state: State) -> str:
    siege = survey(state)
    _score, kept = model.keep(siege.field, siege.hand)
    kinds = {card.name: siege.field.kind_of[card.name] for card, _n in state.cards_in(state.hand)}
    spare = (name for name, kind in kinds.items() if siege.hand.count(kind) > kept.count(kind))
    return f"discard {next(spare)}"
