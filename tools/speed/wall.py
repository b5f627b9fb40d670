"""The wall, for a family that has played a very great deal."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from game.match.setup import COLOURS
from game.progress.amendments import Amendment
from game.progress.facts import GameFacts, facts_of
from game.progress.night import GameNight, Round
from game.progress.people import Person
from game.rules import GAMES
from game.storage.home import Home
from game.storage.logbook import Logbook
from game.storage.logbook.rows import Dated
from game.ui.motion.faces import FACES
from tools.games import new_match, played
from tools.speed import FULL_HD
from tools.speed.visit import Visit, visit

PEOPLE, GAMES_PLAYED, NIGHTS, RUNS = 12, 10_000, 200, 3
SIZES = {"pirates": (2, 4, 6), "robinson": (1,), "island": (2, 4), "flag": (2, 3)}


def fill(home: Home, count: int = GAMES_PLAYED) -> None:
    """The facts of some games played at random, over and over, with other people in the seats."""
    random, nights = Random(1), list[Amendment]()
    people = [
        Person(f"{n + 1:x}" * 16, f"Player {n + 1}", COLOURS[n % len(COLOURS)], face)
        for n, face in enumerate([*FACES][:PEOPLE])
    ]
    models = {
        (name, size): [
            facts_of(played(new_match(name, size, seed), 99_999), "", "", "") for seed in range(4)
        ]
        for name, sizes in SIZES.items()
        for size in sizes
    }
    games: list[GameFacts] = []

    def play(id: str, name: str, table: list[Person]) -> None:
        model = random.choice(models[name, len(table)])
        when = str(datetime(2020, 1, 1) + timedelta(hours=6 * len(games)))
        pairs = zip(model.seats, table, strict=True)
        seats = tuple(seat._replace(name=each.name, person=each.id) for seat, each in pairs)
        games.append(model._replace(id=id, started=when, ended=when, seats=seats))

    while len(games) < count:
        name, size = random.choice(list(models))
        play(f"{random.getrandbits(64):016x}", name, random.sample(people, size))
        if len(games) % (GAMES_PLAYED // NIGHTS) == 1:
            four, rounds = random.sample(people, 4), tuple(Round(each, "") for each in GAMES)
            players = tuple(each.player for each in four)
            nights.append(
                night := GameNight(f"{len(games):012x}", games[-1].ended, players, rounds)
            )
            for fixture in (
                each for number in range(len(rounds)) for each in night.fixtures(number)
            ):
                play(fixture.id, rounds[fixture.round].game, [four[i] for i in fixture.players])
    Logbook(home).take(games, [Dated(each, 0) for each in (*people, *nights)])


def wall() -> Iterator[str]:
    """Each opening is the first of a new process."""
    with TemporaryDirectory() as folder:
        fill(Home.at(Path(folder)))
        for occasion in ("with nothing kept", *["after that"] * RUNS):
            yield from (f"{occasion}: {line}" for line in visit(_open, FULL_HD, Path(folder)))


def _open(seen: Visit) -> Iterator[str | None]:
    yield from seen.watch(1.5)
    longest, wait = yield from seen.click("wall")
    yield f"shown after {wait:.0f} ms; the longest frame {longest:.0f} ms"
