"""Facts of a siege, found by playing the rules, for checking what the coach says."""

from collections import Counter
from fractions import Fraction
from functools import cache, cached_property, lru_cache
from itertools import product
from math import prod

from game.core.grid import square_named
from game.rules.robinson import events as on
from game.rules.robinson import hand, odds, raid
from game.rules.robinson.cards import CLIMB, MEMBERS, TITLES

CARDS = {str(title): name for name, title in TITLES.items()}
MOST_THROWN = 3
"""With more pirates in reach, the table's own count is used, which has its own tests."""


class Field:
    """A position, with names and squares as the coach writes them."""

    def __init__(self, position):
        self.position, self.state = position, position.state
        self.at = {name.title(): square for square, name in self.state.members().items()}
        self.pirates, self.cards = (
            set(self.state.raiders()),
            dict(self.state.cards_in(self.state.hand)),
        )
        self.held = Counter({card.name: count for card, count in self.cards.items()})
        self._after = {}

    def after(self, action):
        if action not in self._after:
            self._after[action] = Field(self.position.steps(action)[0].after)
        return self._after[action]

    def moves(self, name):
        start = f"move {self.at[name]} "
        return [self.after(each) for each in self.legal if each.startswith(start)]

    @cached_property
    def legal(self):
        return self.position.legal()

    def steps(self, name):
        return min(self.at[name].gap(pirate) for pirate in self.pirates)

    def away(self, pirate):
        return min(square.gap(square_named(str(pirate))) for square in self.at.values())

    def room(self, name):
        around = self.state.board.grid.around(self.at[name])
        return len(set(around) - self.pirates - set(self.at.values()))

    def apart(self, name):
        return min(self.at[name].gap(self.at[other]) for other in self.at if other != name)

    def card(self, title):
        return next(card for card in self.state.board.cards if card.name == CARDS[title])

    def of_range(self, distance):
        return sum(count for card, count in self.cards.items() if card.range == distance)

    def targets(self, title):
        return {str(shot.target) for shot in self.shots if shot.card.name == CARDS[title]}

    @cached_property
    def shots(self):
        return list(hand.possible_attacks(self.state))

    @cached_property
    def pile(self):
        """The cards of which one or two may be drawn."""
        deck, discard = self.state.deck, self.state.discard
        return deck if sum(deck) > 1 else tuple(map(sum, zip(deck, discard, strict=True)))

    @cached_property
    def prospects(self):
        return list(hand.possible_attacks(self.state._replace(hand=self.pile)))

    @property
    def draws(self):
        """Those that have a target, and all."""
        aimed = {shot.card for shot in self.prospects}
        return sum(n for card, n in self.state.cards_in(self.pile) if card in aimed), sum(self.pile)

    @property
    def covered(self):
        return len({shot.target for shot in self.prospects})

    def hits(self, among=None):
        """The most pirates that the hand can drive off, by trying every share of the cards."""
        volleys = {frozenset()}
        for card in (card for card, count in self.cards.items() for _copy in range(count)):
            targets = {str(shot.target) for shot in self.shots if shot.card == card}
            targets = targets if among is None else targets & among
            volleys |= {volley | {target} for volley in volleys for target in targets}
        return max(map(len, volleys))

    @property
    def clears(self):
        return self.hits() == len(self.pirates)

    @cached_property
    def march(self):
        blank = (0,) * len(self.state.hand)
        piles = dict.fromkeys(("hand", "deck", "discard", "spent"), blank)
        return _every_throw(self.state._replace(moved=frozenset(), **piles))

    @property
    def threats(self):
        return self.march[1]

    def chance(self, name=None):
        return self.march[0].get(name and name.lower(), 0)

    def shows(self, figure, name=None):
        """Whether a figure is both the table's and right."""
        tag = odds.of_march(self.state).figure(name and name.lower())
        return f"{figure}%" == tag and abs(figure - 100 * self.chance(name)) < 1

    @property
    def climbs_suffice(self):
        climbs, throws = self.held[CLIMB], _throws(self.state)
        if throws is None:
            return climbs and not odds.with_climbs(self.state).members
        return climbs and all(len(_held_back(state)[0]) <= climbs for state, _odds in throws)

    @cached_property
    def rolled(self):
        """In the phase “climb”: who captures whom, and where each pirate stops."""
        events = raid.march(self.state)[1]
        ends = {str(e.path[0]): e.path[-1] for e in events if isinstance(e, on.PirateMarched)}
        caught = {e.square: e.member.title() for e in events if isinstance(e, on.MemberCaptured)}
        return {start: caught[end] for start, end in ends.items() if end in caught}, ends

    @property
    def captors(self):
        return self.rolled[0]

    def comes_to(self, pirate):
        return self.away(self.rolled[1].get(pirate, pirate))


def _throws(state):
    """The state after each throw of the pirates in reach, with its chance."""
    pace, order = state.board.pace, raid.marching_order(state)
    near = [n for n in order if raid.gap(state.pirates[n], state.members()) <= max(pace)]
    if len(near) > MOST_THROWN:
        return None
    return [
        (state._replace(marchers=tuple(near), rolls=faces), chance)
        for faces, chance in _faces(pace, len(near))
    ]


@cache
def _faces(pace, count):
    faces = {pace.index(steps) + 1: Fraction(pace.count(steps), 6) for steps in pace}
    return [(each, prod(map(faces.get, each))) for each in product(faces, repeat=count)]


def _held_back(state):
    """Stops each captor in turn, and lists them with their prey."""
    caught = []
    while first := next(iter(raid.captors(state).items()), None):
        caught.append(first)
        state = state._replace(cancelled=state.cancelled | {state.raiders()[first[0]]})
    return caught, state


@lru_cache(maxsize=4096)
def _every_throw(state):
    """Each member's chance of capture, and anyone's under None; and whom each pirate may catch."""
    chances, threats, throws = Counter(), {}, _throws(state)
    if throws is None:
        table = odds.of_march(state)
        chances.update({**table.members, None: table.anyone})
        captures = [(path[0], state.members()[path[-1]]) for path in table.charges]
    else:
        captures = []
        for rolled, chance in throws:
            caught = raid.captors(rolled).items() if state.fight_on else _held_back(rolled)[0]
            captures += caught
            for member in {member for _square, member in caught} | ({None} if caught else set()):
                chances[member] += chance
    for square, member in captures:
        threats.setdefault(str(square), set()).add(member.title())
    return chances, threats


class Scene:
    """`now` is the position, `a` the one after the action, and `b` the one after the best."""

    def __init__(self, now, action, best):
        self.now, self.action, self.best = now, action, best
        self.a, self.b = (now if each == "done" else now.after(each) for each in (action, best))
        self.words, self.done, self.phase = action.split(), action == "done", now.position.phase

    def __str__(self):
        return f"{self.action} against {self.best} in\n{self.now.position.text()}"

    def moves(self, name, to=None):
        """Whether the action moves or places this member."""
        square = self.a.at.get(name)
        return square != self.now.at.get(name) and to in (None, str(square))

    def on(self, square):
        return self.words[-1] == square

    def plays(self, title, square=None):
        return self.words[1] == CARDS[title] and square in (None, self.words[-1])

    def instead(self, name):
        """Where the member would or could be after the best action."""
        if self.b.at[name] != self.now.at[name] or self.best == "done":
            return [self.b]
        return [self.now, *self.now.moves(name)]

    def forgone(self):
        """The fields that ending the moves gives up."""
        mover = next(name for name in self.now.at if self.b.at[name] != self.now.at[name])
        others = (name.title() for name in MEMBERS if name.title() in self.now.at.keys() - {mover})
        return [self.b, *(field for name in others for field in self.now.moves(name))]

    def stopped(self, field, action):
        """How many of the present threats an attack and those after it can drive off."""
        near = set(self.now.threats)
        return field.hits(near) + (action.split()[-1] in near)
