"""Playing through `play` alone, as a front end would."""

import random
from dataclasses import replace
from itertools import count, cycle
from math import inf

from game.bots.tasks import Effort
from game.bots.worker import Job, Worker
from game.match.match import Match
from game.match.setup import COLOURS, Player, new_id
from game.play.host import Host
from game.progress.people import Person
from game.storage.home import Home
from tests.support import setup_for

SEEDS = count()
OPENING = "move e3 e4"
FACES = "curls", "spectacles", "pigtails", "freckles", "pearls"


class InlineWorker(Worker):
    """Answers at once, with a small fixed amount of work, so that results repeat."""

    def __init__(self):
        super().__init__(Effort(0.02, inf, seed=1))

    def ask(self, task, *args):
        return Job(list(task(self.effort, *args)), done=True)


def launch(folder=None):
    """Another start of the app."""
    return Host(Home.at(folder) if folder else Home.find(), InlineWorker())


def flag(names=("Anne", "Ching"), levels=None):
    players = tuple(map(Player, names, ("red", "purple")))
    return Match(replace(setup_for("flag", seed=next(SEEDS)), players=players), levels=levels)


def join(host, *names):
    """Makes each of them one of the crew."""
    host.crew.refresh()
    people = [
        Person(new_id(), name, colour, face)
        for name, colour, face in zip(names, cycle(COLOURS), cycle(FACES))
    ]
    assert all(host.crew.keep(each) for each in people)
    return people


def beat(host, winner, loser):
    """A game of Capture the Flag between two people or guests. Returns its id."""
    players = winner.player._replace(colour="red"), loser.player._replace(colour="pink")
    sitting = finish(host.begin(Match(replace(flag().setup, players=players))))
    host.crew.refresh()
    return sitting.keeper.save.label.id


def standing(host, name, game="flag"):
    host.crew.refresh()
    [person] = [each for each in host.crew.aboard if each.name == name]
    return host.crew.standings.of(person.id, game)


def finish(sitting, won=True):
    """The first player, who is to move, wins or loses by a resignation."""
    sitting.play(*sitting.match.position.legal()[:won], "resign")
    assert sitting.keeper.secure()
    return sitting


def hint(sitting):
    sitting.hints.ask()
    sitting.advance(0)
    sitting.hints.ask()
    return sitting.hints.advice.action


def step(sitting, rng):
    """One move by whoever is to make it, once the last is on the disk."""
    match, before = sitting.match, sitting.match.now
    sitting.keeper.save.wait()
    if sitting.computers.level:
        sitting.advance(10)
    elif match.waiting:
        sitting.resume()
    else:
        sitting.play(rng.choice(match.position.legal()))
    assert match.now is not before


def play_out(sitting, seed=0):
    rng = random.Random(seed)
    while not sitting.match.position.over:
        step(sitting, rng)
    assert sitting.keeper.secure()
    return sitting


def reopen(host, path):
    save, fault = host.library.open(path)
    assert fault is None
    return host.resume(save)


def listed(host):
    host.library.refresh()
    host.library.read_on()
    return host.library.games
