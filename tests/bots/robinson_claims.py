"""Every sentence of the Robinson coach, with what must be true for it to be said."""

from game.rules.robinson.cards import CLIMB, KNIGHT, MEMBERS
from tests.bots.coach_claims import Claims
from tests.bots.robinson_oracle import CARDS

NAME, ATTACK = "|".join(map(str.title, MEMBERS)), "|".join(CARDS.keys() - {"Steep Climb"})
FIELDS = {"name": NAME, "other": NAME, "card": ATTACK, "at": r"[a-z]\d+"}


def _spare(s):
    return next(card for card in s.now.cards if card.name == s.best.split()[1])


def _users(s, card):
    return sum(name.lower() in card.who for name in s.now.at)


def _stepping_in(s, name, square):
    return s.a.after(f"move {s.a.at[name]} {square}")


def _better_off(s, name):
    there = _stepping_in(s, name, s.words[1])
    return there.chance(name) < s.a.chance(name) or there.draws > s.a.draws


NOTICES = {
    "The pirates march on whoever stands nearest to them.": lambda s: s.phase == "camp",
    "{name} can attack with {n} of the {all} cards, once pirates are in range.": (
        lambda s, name, n, total: (
            s.moves(name)
            and total == sum(card.copies for card in s.now.state.board.cards)
            and n == sum(c.copies for c in s.now.state.board.cards if name.lower() in c.who)
        )
    ),
    "A pirate is about to capture {name}.": lambda s, name: name in s.now.captors.values(),
    "Follow the pirates’ arrows: none of them reaches the family in this march.": lambda s: (
        not s.now.captors
    ),
    "Nobody is captured in this march, but look at where each pirate will stand.": lambda s: (
        not s.now.captors
    ),
    "One move can bring a pirate into range of your {card}.": lambda s, card: (
        s.a.targets(card) - s.now.targets(card)
    ),
    "One of the family is standing where {name} would be better off.": _better_off,
    "{name} could be captured in the next march.": lambda s, name: (
        s.now.chance(name) > s.a.chance(name)
    ),
    "You draw two cards next, and {name} could be better placed to use them.": lambda s, name: (
        s.moves(name) and (s.a.draws > s.now.draws or s.a.covered > s.now.covered)
    ),
    "The pirates keep coming, and {name} has room to back away.": lambda s, name: (
        s.a.steps(name) > s.now.steps(name)
    ),
    "{name} could have more empty squares around, to run to later.": lambda s, name: (
        s.moves(name) and s.a.room(name) > s.now.room(name)
    ),
    "{name} is standing apart from the rest of the family.": lambda s, name: (
        s.moves(name) and s.now.apart(name) > 1
    ),
    "{name} has not moved yet, and nobody can move once you have drawn.": lambda s, n: s.moves(n),
    "Count the pirates that are left, and the cards that already reach them.": lambda s: (
        s.now.clears
    ),
    "No pirate can reach the family in the next march.": lambda s: not s.now.chance(),
    "Pirates are close, but a Steep Climb can stop one after they throw.": lambda s: (
        s.now.chance() and s.now.held[CLIMB]
    ),
    "A pirate who could capture is already in range of a card in your hand.": lambda s: s.now.hits(
        set(s.now.threats)
    ),
    "The family is in danger, but you still have two cards to draw.": lambda s: (
        s.now.chance() and s.phase == "move"
    ),
    "Your hand can drive off every pirate that is left.": lambda s: s.now.clears,
    "A pirate who could capture {name} is in range of one of your cards.": lambda s, name: (
        name in s.now.threats[s.words[-1]]
    ),
    "You hold {n} cards and may keep only 5, and a pirate is in range.": lambda s, n: (
        s.now.held.total() == n > 5 and s.now.shots
    ),
    "A pirate is in range of one of your cards, and may not be next turn.": lambda s: s.now.shots,
    "Check each card’s range: no pirate stands where you can hit it.": lambda s: not s.now.shots,
    "A card that you play now is not in your hand next turn.": lambda s: s.now.shots,
    "Not every card in your hand can drive off a pirate.": lambda s: s.now.held[CLIMB],
    "Some of your cards have the same range, so they do much the same job.": lambda s: (
        s.now.of_range(_spare(s).range) > 1
    ),
    "Some cards only work when a pirate is dangerously close.": lambda s: _spare(s).range == 1,
    "A discarded card is not lost: it comes back when the deck is shuffled.": lambda s: (
        sum(s.a.state.discard) > sum(s.now.state.discard)
    ),
}
REASONS = {
    "{name} starts {n} step(s) from the nearest pirate.": lambda s, name, n: (
        s.moves(name) and s.a.steps(name) == n
    ),
    "{name} starts {n} steps from the nearest pirate, too far for one march.": lambda s, name, n: (
        s.moves(name) and s.a.steps(name) == n > max(s.now.state.board.pace)
    ),
    "Keeps the Steep Climb, but loses {name}.": lambda s, name: (
        s.done and name.lower() not in s.now.position.after("done").state.members().values()
    ),
    "Nobody is captured in this march, so the Steep Climb can wait for a real danger.": lambda s: (
        s.done and s.now.position.after("done").state.family == s.now.state.family
    ),
    "Stops the pirate on {at}, but another is still about to capture {name}.": lambda s, at, name: (
        s.on(at) and at in s.now.captors and name in s.a.captors.values()
    ),
    "Holds back the pirate on {at}, but another is about to capture {name}.": lambda s, at, name: (
        s.on(at) and name in s.a.captors.values()
    ),
    "Stops the pirate on {at} from capturing {name}.": lambda s, at, name: (
        s.on(at) and s.now.captors[at] == name and not s.a.captors
    ),
    "Holds back the pirate on {at}, which changes the march and saves {name}.": lambda s, at, n: (
        s.on(at) and n in s.now.captors.values() and not s.a.captors
    ),
    "Stops the pirate on {at}, who is boxed in anyway.": lambda s, at: (
        s.on(at) and at not in s.now.rolled[1]
    ),
    "Stops the pirate on {at} from coming to just {n} step(s) from the family.": lambda s, at, n: (
        s.on(at) and s.now.comes_to(at) == n < s.a.comes_to(at)
    ),
    "From here, the cards in your hand can drive off every pirate that is left.": lambda s: (
        s.done and s.now.clears
    ),
    "Nobody can be captured in the next march, so it is safe to draw.": lambda s: (
        s.done and not s.now.chance()
    ),
    "All are safe for now, with a target for {n} of the {all} cards you could draw.": (
        lambda s, *draws: s.done and not s.now.chance() and s.now.draws == draws
    ),
    "Stands firm: your Steep Climb(s) can stop any capture in the next march.": lambda s: (
        s.done and s.now.climbs_suffice
    ),
    "Stands firm, with a card in hand aimed at a pirate who could capture.": lambda s: (
        s.done and s.now.hits(set(s.now.threats))
    ),
    "Trusts to luck, with a target for {n} of the {all} cards you could draw.": lambda s, *draws: (
        s.done and s.now.chance() and s.now.draws == draws
    ),
    "Lines up {name}’s {card} on the pirate on {at}.": lambda s, name, card, at: (
        s.moves(name)
        and f"attack {CARDS[card]} {s.a.at[name]} {at}" in map(str, s.a.shots)
        and at not in s.now.targets(card)
    ),
    "Takes {name} out of danger: the chance of capture goes from {old}% to 0%.": lambda s, n, old: (
        s.moves(n) and s.now.shows(old, n) and old and not s.a.chance(n)
    ),
    "Cuts {name}’s chance of capture from {old}% to {new}%.": lambda s, name, old, new: (
        s.moves(name) and s.now.shows(old, name) and s.a.shows(new, name) and new < old
    ),
    "With {name} there, {n} more of the {all} cards to draw could hit.": lambda s, name, n, total: (
        s.moves(name) and s.a.draws == (s.now.draws[0] + n, total) and n and not s.a.chance(name)
    ),
    "Worth a {new}% risk to {name}: {n} more of the cards to draw could hit.": (
        lambda s, new, name, n: s.a.shows(new, name) and s.a.draws[0] - s.now.draws[0] == n > 0
    ),
    "{name} makes way for {other}, who gives more cards a target from {at}.": (
        lambda s, name, other, at: s.moves(name) and _stepping_in(s, other, at).draws > s.a.draws
    ),
    "{name} makes way for {other}, who can then escape to {at}.": lambda s, name, other, at: (
        s.moves(name) and s.a.chance(other) and not _stepping_in(s, other, at).chance(other)
    ),
    "Buys time: {name} is then {new} steps from the nearest pirate, up from {old}.": (
        lambda s, name, new, old: s.a.steps(name) == new > old == s.now.steps(name)
    ),
    "Moving {name} puts more pirates in range of the cards that you could draw.": lambda s, name: (
        s.moves(name) and s.a.covered > s.now.covered
    ),
    "Gives {name} more room to run: the empty squares around go from {old} to {new}.": (
        lambda s, name, old, new: s.a.room(name) == new > old == s.now.room(name)
    ),
    "Brings {name} closer to the family, so that they can guard each other.": lambda s, name: (
        s.moves(name) and s.a.apart(name) < s.now.apart(name)
    ),
    "Keeps {name} close to the fight, where the chance of capture is {n}%.": lambda s, name, n: (
        s.moves(name) and s.a.shows(n, name) and n
    ),
    "Brings {name} closer to the fight, yet still safe from the next march.": lambda s, name: (
        s.a.steps(name) < s.now.steps(name) and not s.a.chance(name)
    ),
    "Keeps {name} safe from the next march, and no nearer to the pirates.": lambda s, name: (
        s.moves(name) and s.a.steps(name) >= s.now.steps(name) and not s.a.chance(name)
    ),
    "No card in your hand reaches a pirate, so there is nothing more to play.": lambda s: (
        s.now.legal == ["done"]
    ),
    "Saves your attacks for later, since nobody can be captured in the next march.": lambda s: (
        s.done and not s.now.chance()
    ),
    "Saves your attacks for later, and trusts Steep Climbs to stop any capture.": lambda s: (
        s.done and s.now.climbs_suffice
    ),
    "Saves your attacks for later, though the chance of a capture is {n}%.": lambda s, n: (
        s.done and s.now.shows(n)
    ),
    "Drives off the last pirate, and wins.": lambda s: s.a.position.winners,
    "Drives off the pirate on {at}, and your hand can then finish the job and win.": lambda s, at: (
        s.on(at) and s.a.clears
    ),
    "Drives off the pirate on {at}: the chance of any capture goes from {old}% to {new}%.": (
        lambda s, at, old, new: s.on(at) and s.now.shows(old) and s.a.shows(new) and new < old
    ),
    "Drives off the pirate on {at}, who could capture in the next march.": lambda s, at: (
        s.on(at) and at in s.now.threats
    ),
    "Drives off the pirate on {at}, and saves you from discarding a card.": lambda s, at: (
        s.on(at) and s.now.position.after("done").phase == "discard"
    ),
    "Drives off the pirate on {at} before it comes closer. That leaves {n} pirate(s).": (
        lambda s, at, n: s.on(at) and len(s.a.pirates) == n
    ),
    "Gives up one Steep Climb, since you hold another.": lambda s: (
        s.plays("Steep Climb") and s.a.held[CLIMB]
    ),
    "Gives up Steep Climb, which drives nobody off, and keeps your attacks.": lambda s: s.plays(
        "Steep Climb"
    ),
    "Gives up {card}, since you hold another card with the same range.": lambda s, card: (
        s.plays(card) and s.a.of_range(s.a.card(card).range)
    ),
    "Gives up {card}, which only hits a pirate on a neighbouring square.": lambda s, card: (
        s.plays(card) and s.a.card(card).range == 1
    ),
    "Gives up {card} for now: it comes back when the deck is shuffled.": lambda s, card: (
        s.plays(card) and sum(s.a.state.discard) > sum(s.now.state.discard)
    ),
}


def _spends_threats(s):
    return s.stopped(s.a, s.action) < s.stopped(s.b, s.best)


def _fewer_hits(s, most, hits):
    return s.a.hits() + 1 == hits < most == s.b.hits() + 1


def _fewer_draws(s, fields):
    return any(field.draws > s.a.draws for field in fields)


DRAWBACKS = {
    "On {at}, {name} starts closer to the pirates: only {n} step(s) away.": lambda s, at, name, n: (
        s.moves(name, at) and s.a.steps(name) == n < s.b.steps(name)
    ),
    "If you let them march, a pirate captures {name}.": lambda s, name: (
        s.done and name in s.now.captors.values()
    ),
    "If you let them march, a pirate comes to just {n} step(s) from the family.": lambda s, n: (
        s.done and s.now.comes_to(s.best.split()[1]) == n < s.b.comes_to(s.best.split()[1])
    ),
    "Stopping the pirate on {at} spends a Steep Climb, and does not save {name}.": (
        lambda s, at, name: s.on(at) and name in s.a.captors.values()
    ),
    "Stopping the pirate on {at} leaves no Steep Climb to save {name}.": lambda s, at, name: (
        s.on(at) and name in s.a.captors.values() and not s.a.held[CLIMB]
    ),
    "Stopping the pirate on {at} spends a Steep Climb on one who captures nobody.": lambda s, at: (
        s.on(at) and at not in s.now.captors
    ),
    "Drawing now leaves {name} in danger: the chance of capture is {n}%.": lambda s, name, n: (
        s.done
        and s.now.shows(n, name)
        and any(field.chance(name) < s.now.chance(name) for field in s.instead(name))
    ),
    "Drawing now leaves your {card} with no target.": lambda s, card: (
        s.done and s.b.targets(card) and not s.now.targets(card)
    ),
    "Drawing now leaves your hand able to drive off fewer pirates than it could.": lambda s: (
        s.done and any(s.now.hits() < field.hits() for field in s.forgone())
    ),
    "If you draw now, only {n} of the {all} cards you could get can hit a pirate.": (
        lambda s, *draws: s.done and s.now.draws == draws and _fewer_draws(s, s.forgone())
    ),
    "If you draw now, none of the cards you could get can hit a pirate.": lambda s: (
        s.done and not s.now.draws[0] and _fewer_draws(s, s.forgone())
    ),
    "Drawing now leaves {name} only {n} step(s) from a pirate.": lambda s, name, n: (
        s.done and s.now.steps(name) == n < s.b.steps(name)
    ),
    "Drawing now leaves {name} less room to run next turn.": lambda s, name: (
        s.done and s.now.room(name) < s.b.room(name)
    ),
    "If you draw now, fewer pirates are in range of the cards you could get.": lambda s: (
        s.done and s.now.covered < s.b.covered
    ),
    "On {at}, {name} takes a square that another of the family needs.": lambda s, at, name: (
        s.moves(name, at) and s.best.endswith(at) and s.b.at[name] == s.now.at[name]
    ),
    "On {at}, {name} is in danger: the chance of capture is {n}%.": lambda s, at, name, n: (
        s.moves(name, at)
        and s.a.shows(n, name)
        and any(field.chance(name) < s.a.chance(name) for field in s.instead(name))
    ),
    "With {name} on {at}, your {card} has no target.": lambda s, name, at, card: (
        s.moves(name, at)
        and not s.a.targets(card)
        and any(field.targets(card) for field in s.instead(name))
    ),
    "With {name} on {at}, your hand can drive off fewer pirates.": lambda s, name, at: (
        s.moves(name, at) and any(field.hits() > s.a.hits() for field in s.instead(name))
    ),
    "With {name} on {at}, only {n} of the {all} cards you could draw can hit.": (
        lambda s, name, at, *draws: (
            s.moves(name, at) and s.a.draws == draws and _fewer_draws(s, s.instead(name))
        )
    ),
    "With {name} on {at}, none of the cards you could draw can hit.": lambda s, name, at: (
        s.moves(name, at) and not s.a.draws[0] and _fewer_draws(s, s.instead(name))
    ),
    "On {at}, {name} is only {n} step(s) from a pirate.": lambda s, at, name, n: (
        s.moves(name, at) and s.a.steps(name) == n < max(f.steps(name) for f in s.instead(name))
    ),
    "On {at}, {name} has less room to run: {n} empty square(s) around.": lambda s, at, name, n: (
        s.moves(name, at) and s.a.room(name) == n < max(f.room(name) for f in s.instead(name))
    ),
    "With {name} on {at}, fewer pirates are in range of cards you could draw.": (
        lambda s, name, at: (
            s.moves(name, at) and any(field.covered > s.a.covered for field in s.instead(name))
        )
    ),
    "Keeping your cards misses a win that is there this turn.": lambda s: s.done and s.now.clears,
    "Keeping your cards leaves the chance of a capture at {n}%.": lambda s, n: (
        s.done and s.now.shows(n) and s.best.split()[-1] in s.now.threats
    ),
    "Keeping your cards spares a pirate, and you must then discard {n} anyway.": lambda s, n: (
        s.done and s.now.shots and s.now.held.total() - 5 == n > 0
    ),
    "Keeping your cards spares {n} pirate(s) that you could drive off now.": lambda s, n: (
        s.done and s.now.hits() == n > 0
    ),
    "Playing {card} now uses it up for good.": lambda s, card: (
        s.plays(card) and sum(s.a.state.spent) > sum(s.b.state.spent)
    ),
    "{card} on {at} is spent on a pirate who cannot capture yet.": lambda s, card, at: (
        s.plays(card, at) and at not in s.now.threats
    ),
    "Playing {card} leaves no card of that range in your hand.": lambda s, card: (
        s.plays(card) and not s.a.of_range(n := s.a.card(card).range) and s.b.of_range(n)
    ),
    "Playing {card} leaves one fewer card of that range for later.": lambda s, card: (
        s.plays(card) and s.a.of_range(n := s.a.card(card).range) == s.b.of_range(n) - 1
    ),
    "Playing {card} keeps a card that fewer of the family can play.": lambda s, card: (
        s.plays(card) and _users(s, _spare(s)) < _users(s, s.a.card(card))
    ),
    "Using {card} leaves too few cards for the pirates who can capture.": lambda s, card: (
        s.plays(card) and _spends_threats(s)
    ),
    "{card} on {at} leaves too few cards for the pirates who can capture.": lambda s, card, at: (
        s.plays(card, at) and _spends_threats(s)
    ),
    "Using {card} cuts the pirates you can hit this turn from {most} to {n}.": (
        lambda s, card, *counts: s.plays(card) and _fewer_hits(s, *counts)
    ),
    "{card} on {at} cuts the pirates you can hit this turn from {most} to {n}.": (
        lambda s, card, at, *counts: s.plays(card, at) and _fewer_hits(s, *counts)
    ),
    "{card} on {at} leaves the chance of a capture at {n}%.": lambda s, card, at, n: (
        s.plays(card, at) and s.a.shows(n) and s.a.chance() > s.b.chance()
    ),
    "{card} on {at} leaves no card for a pirate who is closer.": lambda s, card, at: (
        s.plays(card, at)
        and s.now.away(wanted := s.best.split()[-1]) < s.now.away(at)
        and not s.a.hits({wanted})
    ),
    "Discarding a Steep Climb leaves one fewer to stop a capture.": lambda s: (
        0 < s.a.held[CLIMB] < s.b.held[CLIMB]
    ),
    "Discarding your only Steep Climb leaves nothing to stop a capture.": lambda s: (
        0 == s.a.held[CLIMB] < s.b.held[CLIMB]
    ),
    "Discarding {card} leaves no card that hits a knight’s move away.": lambda s, card: (
        s.plays(card) and 0 == s.a.of_range(KNIGHT) < s.b.of_range(KNIGHT)
    ),
    "Discarding {card} leaves no card with a range of {n}.": lambda s, card, n: (
        s.plays(card) and 0 == s.a.of_range(n) < s.b.of_range(n)
    ),
    "Discarding {card} keeps a card of shorter range instead.": lambda s, card: (
        s.plays(card) and _spare(s).range == 1 != s.a.card(card).range
    ),
    "Discarding {card} keeps a card that fewer of the family can play.": lambda s, card: (
        s.plays(card) and _users(s, _spare(s)) < _users(s, s.a.card(card))
    ),
}


def claims():
    """For notices, reasons and drawbacks."""
    tables = (85, NOTICES), (90, REASONS), (85, DRAWBACKS)
    return [Claims(longest, FIELDS, kinds) for longest, kinds in tables]
