"""What is so in a position of Capture the Flag, found from the rules and by playing actions."""

from functools import cached_property

from game.core.hexes import each
from tests.support import staged
from tools.strength.flag_puzzles import can_win

PIPS = {"small": 1, "medium": 2, "large": 3}


class Seen:
    """A position as one seat sees it, by the names of its spaces."""

    def __init__(self, position, seat):
        self.position, self.state, self.seat = position, position.state, seat
        self.grid = self.state.board.grid
        self.homes = {s: self.grid.names[self.state.board.home(s)] for s in self.state.playing}
        self.home = self.homes.pop(seat, None)
        self.won, self.drawn = seat in position.winners, position.over and not position.winners
        self.reaches = {} if position.over else self.state.reaches()
        self.own = self.state.sides[seat - 1]
        self.mine = self.theirs = 0
        for origin, ends in self.reaches.items():
            self.mine |= ends if origin & self.own else 0
            self.theirs |= 0 if origin & self.own else ends
        self.open = bool(self.home) and self.risk(self.home)
        self.goals = {home for home in self.homes.values() if self.hits(home)}
        raiders = (
            self.state.threats_to(rival) for rival in self.homes if self.homes.keys() - {rival}
        )
        self.other_open = not position.over and any(found & ~self.own for found in raiders)

    def size(self, name):
        pyramid = self.state.pyramid_on(self.grid.named[name])
        return pyramid and pyramid.size

    def names(self, spaces, size=None):
        found = (self.grid.names[space] for space in each(spaces))
        return [name for name in found if not size or self.size(name) == PIPS[size]]

    def hits(self, name):
        return bool(self.mine & self.grid.named[name])

    def risk(self, name):
        return bool(self.theirs & self.grid.named[name])

    def prey(self, size):
        return self.names(self.mine & self.state.occupied, size)

    def backed(self, name):
        """Whether the seat could land there, if an opponent stood on it."""
        space, sides = self.grid.named[name], list(self.state.sides)
        sides[self.seat - 1] ^= space
        sides[min(self.homes) - 1] ^= space
        return any(e & space for _, e in self.state._replace(sides=tuple(sides)).reach(self.seat))

    def moves(self):
        return sum(ends.bit_count() for _, ends in self.state.reach(self.seat))

    def rivals(self):
        return [ends for origin, ends in self.reaches.items() if not origin & self.own]

    def apart(self, name, *others):
        """Steps over the whole hexagon, gaps and all."""
        seen, steps = self.grid.named[name], 0
        while not any(seen & self.grid.named[other] for other in others):
            seen, steps = seen | self.grid.around(seen), steps + 1
        return steps

    def to_go(self, name):
        return self.apart(name, *self.homes.values())

    def threats(self, rival):
        """The rival's turns, were it in turn, that put the seat's home within its reach."""
        start = staged(self.position, "move", seat=rival)
        for end in (end for action in start.legal() for end in endings(start, action)):
            going = not end.over or (end.winners and len(end.state.playing) == 1)
            if going and end.state.threats_to(self.seat) & end.state.sides[rival - 1]:
                yield end

    def raided(self):
        [rival] = self.homes
        return any(wins_next(end, rival) for end in self.threats(rival))


def endings(position, action):
    after = position.after(action)
    return map(after.after, after.legal()) if after.phase == "remove" else [after]


def wins_next(position, seat):
    if position.over:
        return seat in position.winners
    if position.to_act != seat:
        return all(wins_next(position.after(action), seat) for action in position.legal())
    if Seen(position, seat).goals:
        return True
    # Otherwise only by stranding, which one capture and one removal cannot do to a crowd.
    rivals = position.state.occupied ^ position.state.sides[seat - 1]
    return rivals.bit_count() < 9 and can_win(position, seat, 1)


class Played:
    def __init__(self, position, action):
        self.position, self.action, self.now = position, action, Seen(position, position.to_act)
        self.verb, *self.spaces = action.split()
        self.origin, self.to = self.spaces[0], self.spaces[-1]
        self.took = (self.verb == "move" and self.now.size(self.to)) or 0

    @cached_property
    def ends(self):
        """Without the removals that throw the game away, if there are others."""
        ends = [Seen(end, self.now.seat) for end in endings(self.position, self.action)]
        least = min((not end.won, end.open, end.other_open) for end in ends)
        return [end for end in ends if (not end.won, end.open, end.other_open) == least]

    @property
    def end(self):
        return self.ends[0]

    @cached_property
    def sure(self):
        return any(wins_next(end.position, end.seat) for end in self.ends)

    def moves(self, size):
        return self.now.size(self.origin) == PIPS[size]

    def safe(self, size):
        return self.moves(size) and not self.end.risk(self.to)

    def risked(self, size=None):
        return all(e.risk(self.to) for e in self.ends) and (not size or self.moves(size))

    def attacked(self, size):
        """The mover's pyramids that are under attack and stay where they are."""
        found = self.now.names(self.now.own & self.now.theirs, size)
        return [name for name in found if name != self.origin]

    def attacks(self, *names):
        return all(self.end.size(n) and self.end.hits(n) and not self.now.hits(n) for n in names)

    def threatens(self, home=None):
        found = {goal for end in self.ends for goal in end.goals}
        return home in found - self.now.goals if home else bool(found)

    def advances(self):
        return self.now.to_go(self.to) < self.now.to_go(self.origin)

    def returns(self):
        return self.now.apart(self.to, self.now.home) < self.now.apart(self.origin, self.now.home)

    def far(self):
        return self.now.to_go(self.to) < self.now.apart(self.to, self.now.home)

    def users(self):
        return sum(bool(ends & self.now.grid.named[self.to]) for ends in self.now.rivals())

    def after(self, name):
        return self.to if name == self.origin else name

    def before(self, name):
        return self.origin if name == self.to else name
