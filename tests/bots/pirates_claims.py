"""Every sentence of the Pirates coach, with what must be true for it to be said."""

import re
from functools import cached_property
from math import ceil

from game.bots.pirates.value import value
from game.rules.pirates import events as on
from game.rules.pirates.peril import peril
from tests.bots.coach_claims import Claims

FIELDS = {"route": r"\d+(?: and then (?:\d+|harbour)|, then at best \d+,(?!,))?"}


class Turn:
    """A way to play the dice, read from the events and states that the rules give."""

    def __init__(self, position, actions):
        self.start, self.stops, self.gains, self.victims = position.state, [], [], []
        self.off = self.trapped = False
        for action in actions:
            before, steps = position.state, position.steps(action)
            state, position = steps[0].after.state, steps[-1].after
            if self.off or not state.mover.point:
                self.off = True
            else:
                self.stops.append(state.mover.point)
                self.gains.append(state.mover.hold - before.mover.hold)
                pairs = zip(before.pirates, state.pirates, strict=True)
                self.victims.append(next((a for a, b in pairs if a.point and not b.point), None))
            for step in steps:
                if any(isinstance(event, on.PirateTrapped) for event in step.events):
                    self.trapped, state = True, step.after.state
        self.end, (self.point, self.hold, self.chest, _) = state, state.mover
        self.banked, self.gold = self.chest - self.start.mover.chest, sum(self.gains)
        self.sunk, self.wins = set(filter(None, self.victims)), bool(state.winners)
        self.home = min(self.point, state.board.last + 1 - self.point)
        self.short = max(0, state.board.seas[-1].points[-6] - self.point)
        self.route = " and then ".join(map(str, self.stops + ["harbour"] * self.off))
        self.at_best = re.sub(r" and then (\d+)", r", then at best \1,", self.route)
        self.rich = self.hold + self.chest >= state.goal

    @cached_property
    def risk(self):
        """The figure on the table's tag, which tests/rules/test_pirates_peril.py checks."""
        return ceil(100 * peril(self.end).at_most)

    def hunted(self, kind):
        ships = self.end.ships
        return any(s.kind == kind and s.point - die == self.point for s in ships for die in D6)

    def merchants(self, gold):
        """How far up the board each such merchant is."""
        return [s.point - self.point for s in self.end.ships if s.gold == gold]

    def rivals(self, gold):
        others = [p for seat, p in enumerate(self.end.pirates, 1) if seat != self.end.seat]
        outer = self.end.board.seas[0].points
        return [
            abs(p.point - self.point) for p in others if p.hold == gold and p.point not in outer
        ]

    def at(self, point):
        """The gold that is taken on a point, and the pirate who is sunk there."""
        index = self.stops.index(point)
        return self.gains[index], self.victims[index]

    def captures(self, point, gold):
        return gold > 0 and self.at(point) == (gold, None)

    def winner(self, pirate):
        return pirate.hold + pirate.chest >= self.end.goal


D6 = range(1, 7)


def turns(position, action):
    """Every turn that begins with an action."""
    after = position.after(action)
    if after.phase != "sail":
        return [Turn(position, [action])]
    return [Turn(position, [action, second]) for second in after.legal()]


class Scene:
    """`t` is the turn that is spoken of, and `b` the best one."""

    def __init__(self, position, ways, plans, action, best):
        self.position, self.state, self.me = position, position.state, position.state.mover
        self.action, self.best, self.ways = action, best, ways
        self.t, self.b, self.plans = plans.get(action), plans.get(best), list(plans.values())

    def __str__(self):
        return f"{self.action} against {self.best} in\n{self.position.text()}"

    def on(self, route):
        return self.t.route == str(route)

    def at_best(self, route):
        return self.t.at_best == str(route)

    def by(self, first, last):
        return self.t.stops == [first, last]

    def safer(self):
        return [turn for turn in self.plans if turn.risk > self.t.risk]

    def spares_a_winner(self):
        return any(map(self.t.winner, self.b.sunk - self.t.sunk))

    def leaves(self):
        return self.t.off and not self.t.stops


def planned(ways):
    """The turn that the value function would play after each action."""
    return {
        action: max(each, key=lambda turn: value(turn.end)[turn.end.seat - 1])
        for action, each in ways.items()
    }


def points_in(sentence):
    found = re.findall(r"\bpoint (\d+)(?:(?:, then at best| and then| to) (\d+)\b)?", sentence)
    return [point for pair in found for point in pair if point]


PRIZES = {
    "Sinks a rival on point {p} who has enough gold aboard to win.": lambda s, p: (
        s.t.stops[0] == p and s.t.winner(s.t.at(p)[1])
    ),
    "Goes by point {a} to {p}, and sinks a rival with enough gold to win.": lambda s, a, p: (
        s.by(a, p) and s.t.winner(s.t.at(p)[1])
    ),
    "Sinks a rival on point {p} and takes {n} gold.": lambda s, p, n: (
        s.t.stops[0] == p and s.t.at(p)[1] and s.t.at(p)[0] == n > 0
    ),
    "Goes by point {a} to sink a rival on point {p}, for {n} gold.": lambda s, a, p, n: (
        s.by(a, p) and s.t.at(p)[1] and s.t.at(p)[0] == n > 0
    ),
    "Sinks a rival on point {p}, who must start again from the bar.": lambda s, p: (
        s.t.stops[0] == p and s.t.at(p)[1]
    ),
    "Goes by point {a} to sink a rival on point {p}.": lambda s, a, p: s.by(a, p) and s.t.at(p)[1],
    "Captures {n} gold on point {p}.": lambda s, n, p: s.t.stops[0] == p and s.t.captures(p, n),
    "Goes by point {a} to capture {n} gold on point {p}.": lambda s, a, n, p: (
        s.by(a, p) and s.t.captures(p, n)
    ),
    "Captures {n} gold on point {a}, and {m} more on point {p}.": lambda s, n, a, m, p: (
        s.by(a, p) and s.t.captures(a, n) and s.t.captures(p, m)
    ),
    "Sinks one rival on point {a}, and another on point {p}.": lambda s, a, p: (
        s.by(a, p) and all(s.t.victims)
    ),
    "Sinks a rival on point {a}, then captures {n} gold on point {p}.": lambda s, a, n, p: (
        s.by(a, p) and s.t.at(a)[1] and s.t.captures(p, n)
    ),
    "Captures {n} gold on point {a}, then sinks a rival on point {p}.": lambda s, n, a, p: (
        s.by(a, p) and s.t.captures(a, n) and s.t.at(p)[1]
    ),
}
SEQUELS = {
    "Bank your hold and you win.": lambda s: s.t.rich and s.t.hold,
    "You are safe there until your next turn.": lambda s: (
        s.t.point and not s.t.risk and any(s.t.at(s.t.point))
    ),
    "The other die can then take you to safety.": lambda s: s.t.stops[1:] and not s.t.risk,
}
REASONS = {
    "The die names the point where you put to sea.": lambda s: (
        s.position.after("roll").phase == "enter"
    ),
    "The dice say how far you sail.": lambda s: s.position.after("roll").phase == "throw",
    "Sails to point {p}, where the other die is barred both ways: you are sunk.": lambda s, p: (
        s.on(p) and s.t.trapped
    ),
    "Banks {n} gold and wins the game.": lambda s, n: s.leaves() and s.t.wins and s.t.banked == n,
    "Banks {n} gold, safe for good. That makes {chest} of {goal}.": lambda s, *figures: (
        s.leaves() and figures == (s.t.banked, s.t.chest, s.state.goal)
    ),
    "Sails to point {p}, then banks {n} gold and wins.": lambda s, p, n: (
        s.t.stops == [p] and s.t.wins and s.t.banked == n
    ),
    "Sinks a rival on point {p}, then banks {n} gold with the other die.": lambda s, p, n: (
        s.t.at(p)[1] and s.t.banked == n > 0
    ),
    "Captures {m} gold on point {p}, then banks {n} with the other die.": lambda s, m, p, n: (
        s.t.captures(p, m) and s.t.banked == n
    ),
    "Sails to point {p}, then banks {n} gold with the other die.": lambda s, p, n: (
        s.t.stops == [p] and s.t.banked == n > 0
    ),
    "Sails to point {route}, with no gold to lose, to start again from the bar.": lambda s, r: (
        s.on(r) and s.t.off and not s.t.banked
    ),
    "Bears off with no gold to lose, to start again from the bar.": lambda s: (
        s.leaves() and not s.me.hold
    ),
    "Sails to point {route}, where nothing can sink you before your next turn.": lambda s, r: (
        s.on(r) and s.t.point and not s.t.risk
    ),
    "Sails to point {route}, which keeps the risk of sinking to {n}% at most.": lambda s, r, n: (
        s.on(r) and s.t.risk == n and s.safer()
    ),
    "Carries your {n} gold to point {route}, which is {gap} point(s) from harbour.": (
        lambda s, n, r, gap: s.on(r) and s.t.hold == n > 0 and s.t.home == gap
    ),
    "Sails to point {route}, in the path of a merchant with {n} gold.": lambda s, r, n: (
        s.on(r) and any(0 < gap <= 18 for gap in s.t.merchants(n))
    ),
    "Sails to point {route}, to chase a merchant with {n} gold.": lambda s, r, n: (
        s.on(r) and any(-12 < gap < 0 for gap in s.t.merchants(n))
    ),
    "Sails to point {route}, within two dice of a rival with {n} gold.": lambda s, r, n: (
        s.on(r) and min(s.t.rivals(n)) <= 12
    ),
    "Sails to point {route}, which is {gap} point(s) from where merchants appear.": (
        lambda s, r, gap: s.on(r) and s.t.short == gap > 0
    ),
    "Sails to point {route}, nearer to the end where new merchants appear.": lambda s, r: (
        s.on(r) and s.t.point > s.me.point
    ),
    "Sails to point {route}, where a new merchant may appear and be yours.": lambda s, r: (
        s.on(r) and not s.t.short
    ),
}
NOTICES = {
    "You are on the bar, and must put to sea before you can hunt.": lambda s: not s.me.point,
    "You cannot sail until the dice are thrown.": lambda s: s.me.point and not s.state.dice,
    "Whichever way you sail first, the other die is barred both ways.": lambda s: all(
        turn.trapped for each in s.ways.values() for turn in each
    ),
    "You have enough gold aboard to win, and a harbour is within reach.": lambda s: (
        s.t.wins and s.t.winner(s.me)
    ),
    "You can win this turn, if you pick up more gold on the way to harbour.": lambda s: (
        s.t.wins and not s.t.winner(s.me)
    ),
    "You can take some gold and still reach a harbour this turn.": lambda s: s.t.gold and s.t.off,
    "Your {n} gold is at risk until it is banked, and a harbour is within reach.": lambda s, n: (
        s.t.off and s.me.hold == n > 0
    ),
    "Your hold is empty, so starting again from the bar costs no gold.": lambda s: (
        s.t.off and not s.me.hold
    ),
    "A rival has enough gold aboard to win, and is within your reach.": lambda s: any(
        map(s.t.winner, s.t.sunk)
    ),
    "Each of your dice can catch a ship this turn.": lambda s: (
        s.t.stops[1:] and all(any(s.t.at(point)) for point in s.t.stops)
    ),
    "A rival with {n} gold aboard is within your reach.": lambda s, n: (
        n in {rival.hold for rival in s.t.sunk}
    ),
    "A rival is within your reach, and could be sent back to the bar.": lambda s: s.t.sunk,
    "There is {n} gold to capture, just one die away.": lambda s, n: s.t.gains[0] == n > 0,
    "There is {n} gold to capture, if you use both dice.": lambda s, n: s.t.gains == [0, n],
    "You have enough gold aboard to win, once you get it to a harbour.": lambda s: s.t.winner(s.me),
    "Your {n} gold only counts once it is banked, at either end of the board.": lambda s, n: (
        s.me.hold == n > 0
    ),
    "A merchant with {n} gold sails next round: think where it may stop.": lambda s, n: (
        s.t.merchants(n)
    ),
    "A rival is carrying {n} gold, out where pirates may sink each other.": lambda s, n: s.t.rivals(
        n
    ),
    "New merchants appear on the six highest points, and sail down from there.": lambda s: (
        {s.state.board.berth(die) for die in D6} == set(s.state.board.seas[-1].points[-6:])
    ),
    "A rival could sink you, if you stop in the wrong place.": lambda s: any(
        peril(turn.end).rivals for turn in s.safer()
    ),
    "A man-o’-war could sink you, if you stop just ahead of it.": lambda s: any(
        turn.hunted("man-o-war") for turn in s.safer()
    ),
    "A typhoon could sink you, if you stop just ahead of it.": lambda s: any(
        turn.hunted("typhoon") for turn in s.safer()
    ),
    "A new man-o’-war could appear on any of the six highest points.": lambda s: any(
        not turn.short for turn in s.safer()
    ),
}
DRAWBACKS = {
    "Sailing to point {p} misses a win that is there this turn.": lambda s, p: (
        s.t.stops[0] == p and s.b.wins and not any(turn.wins for turn in s.ways[s.action])
    ),
    "Bearing off now leaves you short of the goal, and misses a win this turn.": lambda s: (
        s.leaves() and s.b.wins and not s.t.wins
    ),
    "Bearing off now spares a rival who has enough gold aboard to win.": lambda s: (
        s.leaves() and s.spares_a_winner()
    ),
    "Bearing off now leaves behind {n} gold that you could take this turn.": lambda s, n: (
        s.leaves() and s.b.gold == n > 0
    ),
    "Bearing off now spares a rival whom you could sink.": lambda s: s.leaves() and s.b.sunk,
    "Bearing off banks {n} gold, but your next turn is spent putting to sea.": lambda s, n: (
        s.leaves() and s.t.banked == n > 0 and s.b.point
    ),
    "Bearing off banks nothing, and your next turn is spent putting to sea.": lambda s: (
        s.leaves() and not s.t.banked and s.b.point
    ),
    "Sailing to point {route} spares a rival who has enough gold to win.": lambda s, r: (
        s.at_best(r) and s.spares_a_winner()
    ),
    "Sailing to point {route} takes only {n} gold, when you could take {m}.": lambda s, r, n, m: (
        s.at_best(r) and 0 < s.t.gold == n < m == s.b.gold
    ),
    "Sailing to point {route} takes no gold, when you could take {m}.": lambda s, r, m: (
        s.at_best(r) and 0 == s.t.gold < m == s.b.gold
    ),
    "Sailing to point {route} spares a rival whom you could sink.": lambda s, r: (
        s.at_best(r) and s.b.sunk - s.t.sunk
    ),
    "Sailing to point {route} means your next turn is spent putting to sea.": lambda s, r: (
        s.at_best(r) and s.b.point and not s.t.point
    ),
    "Sailing to point {route} leaves {n} gold unbanked, so it does not count yet.": (
        lambda s, r, n: s.at_best(r) and s.t.hold == n > 0 and s.b.banked
    ),
    "Sailing to point {route} puts {n} gold at up to {risk}% risk of sinking.": (
        lambda s, r, n, risk: s.at_best(r) and s.t.hold == n > 0 and s.t.risk == risk > s.b.risk
    ),
    "Sailing to point {route} puts your ship at up to {risk}% risk of sinking.": (
        lambda s, r, risk: s.at_best(r) and s.t.risk == risk > s.b.risk
    ),
    "Sailing to point {route} leaves your gold {gap} points from harbour.": lambda s, r, gap: (
        s.at_best(r) and s.t.hold and s.t.home == gap > s.b.home > 0
    ),
    "Sailing to point {route} lets a merchant with {n} gold sail away from you.": lambda s, r, n: (
        s.at_best(r) and min(s.t.merchants(n)) < 0 and s.b.point < s.t.point
    ),
    "Sailing to point {route} leaves you {gap} points from a merchant’s {n} gold.": (
        lambda s, r, gap, n: (
            s.at_best(r) and gap in s.t.merchants(n) and 0 < min(map(abs, s.b.merchants(n))) < gap
        )
    ),
    "Sailing to point {route} leaves you {gap} points from a rival’s {n} gold.": (
        lambda s, r, gap, n: s.at_best(r) and gap in s.t.rivals(n) and 0 < min(s.b.rivals(n)) < gap
    ),
    "Sailing to point {route} stops {gap} point(s) short of where merchants appear.": (
        lambda s, r, gap: s.at_best(r) and s.t.short == gap > s.b.short
    ),
}


def claims():
    """For notices, reasons, the second sentence of a reason, and drawbacks."""
    tables = (85, NOTICES), (90, REASONS | PRIZES), (90, SEQUELS), (90, DRAWBACKS)
    return [Claims(longest, FIELDS, kinds) for longest, kinds in tables]
