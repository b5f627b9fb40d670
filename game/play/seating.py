"""Who sits where, while a table is being set up."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from game.core import letters
from game.core.levels import PERSON, SPELLINGS
from game.core.rulebook import LARGEST_HEAD_START
from game.match.characters import name_for
from game.match.setup import COLOURS, DEFAULT_NAMES, LONGEST_NAME, Player, guest, is_id
from game.play.crew import Crew
from game.progress.people import Person, spelling


class Chair(NamedTuple):
    player: Player
    """While a computer has the seat, the guest who would otherwise have it."""
    level: str = PERSON
    head_start: int = 0


class Seating:
    def __init__(self, crew: Crew, chairs: Sequence[Chair], sizes: range) -> None:
        """Those who have left the crew since the chairs were remembered give way to guests."""
        self._crew, self.sizes = crew, sizes
        self.chairs: list[Chair] = []
        for chair in chairs[: sizes[-1]]:
            player = crew.recognise(chair.player)
            ashore = player.person in crew.amendments.people and not crew.person(player.person)
            if ashore or self.index_of(player.person) is not None:
                chair = Chair(self._stranger(player.colour), chair.level)
            elif player.person:
                chair = chair._replace(player=player)
            else:
                chair = chair._replace(player=guest(player.name, player.colour))
            self.chairs.append(chair)
        self.resize(sizes[0], sizes[-1])

    def person_at(self, index: int) -> Person | None:
        chair = self.chairs[index]
        return None if chair.level else self._crew.person(chair.player.person)

    def index_of(self, id: str) -> int | None:
        owner = self._crew.amendments.owner
        holders = [None if each.level else owner(each.player.person) for each in self.chairs]
        return holders.index(id) if id in holders else None

    def is_vacant(self, index: int) -> bool:
        """Whether it has only a guest whom nobody has named."""
        chair = self.chairs[index]
        unnamed = chair.player.name.strip() in ("", *DEFAULT_NAMES)
        return unnamed and not (chair.level or self.person_at(index))

    def players(self) -> tuple[Player, ...]:
        """Computers go by their own names. Anyone left without a name gets one that is free."""
        names = ["" if each.level else each.player.name.strip() for each in self.chairs]
        for index, chair in enumerate(self.chairs):
            names[index] = name_for(chair.level, names) if chair.level else names[index]
        spare = (name for name in DEFAULT_NAMES if name not in names)
        return tuple(
            Player(name, player.colour) if level else player._replace(name=name or next(spare))
            for name, (player, level, _head_start) in zip(names, self.chairs, strict=True)
        )

    def levels(self) -> dict[int, str]:
        return {seat: each.level for seat, each in enumerate(self.chairs, 1) if each.level}

    def head_starts(self) -> dict[int, int]:
        """What everyone has is no head start."""
        least = min(each.head_start for each in self.chairs)
        return {seat: each.head_start - least for seat, each in enumerate(self.chairs, 1)}

    def add(self) -> None:
        taken = [each.player.colour for each in self.chairs]
        self.chairs.append(Chair(self._stranger(next(c for c in COLOURS if c not in taken))))

    def remove(self, index: int) -> None:
        del self.chairs[index]

    def resize(self, fewest: int, most: int) -> None:
        del self.chairs[most:]
        while len(self.chairs) < fewest:
            self.add()

    def seat(self, index: int, level: str) -> None:
        """Gives a seat to a computer or, without a level, to a guest."""
        player = self.chairs[index].player
        if self._crew.person(player.person):
            player = self._stranger(player.colour)
        self.chairs[index] = Chair(player, level)

    def invite(self, person: Person) -> None:
        """They take the seat of a guest of their name, or a vacant one, or a new one.

        At a full table they take a computer's, or else the last.
        """
        guests = [i for i, each in enumerate(self.chairs) if not (each.level or self.person_at(i))]
        free = [i for i in guests if spelling(self.chairs[i].player.name) == spelling(person.name)]
        free += filter(self.is_vacant, guests)
        if (seated := self.index_of(person.id)) is not None:
            free.insert(0, seated)
        if not free and len(self.chairs) < self.sizes[-1]:
            free.append(len(self.chairs))
            self.add()
        computers = [i for i, each in enumerate(self.chairs) if each.level]
        index = [*free, *computers[::-1], len(self.chairs) - 1][0]
        self.chairs[index] = Chair(person.player._replace(colour=self.chairs[index].player.colour))
        self.recolour(index, person.colour, insist=False)

    def excuse(self, index: int) -> None:
        if len(self.chairs) > self.sizes[0]:
            self.remove(index)
        else:
            self.seat(index, PERSON)

    def rename(self, index: int, name: str) -> None:
        """Another name is another guest."""
        chair = self.chairs[index]
        if name != chair.player.name and not self.person_at(index):
            self.chairs[index] = chair._replace(player=guest(name, chair.player.colour))

    def recolour(self, index: int, colour: str, insist: bool = True) -> None:
        """Whoever had the colour gets this player's old one. One of the crew may not give way."""
        colours = [each.player.colour for each in self.chairs]
        if colour in colours and not insist:
            holder = self.person_at(colours.index(colour))
            if holder and holder.colour == colour:
                return
        swap = {colour: colours[index], colours[index]: colour}
        self.chairs = [
            chair._replace(player=chair.player._replace(colour=swap.get(own, own)))
            for chair, own in zip(self.chairs, colours, strict=True)
        ]

    def give_head_start(self, index: int, step: int) -> None:
        self.chairs[index] = self.chairs[index]._replace(head_start=step)

    def give_head_starts(self, steps: Sequence[int]) -> None:
        for index, step in enumerate(steps):
            self.give_head_start(index, step)

    def plain(self) -> dict[str, object]:
        return {
            "players": [each.player._asdict() for each in self.chairs],
            "levels": [each.level for each in self.chairs],
            "head-starts": [each.head_start for each in self.chairs],
        }

    def _stranger(self, colour: str) -> Player:
        taken = {each.player.name for each in self.chairs}
        crew = {each.name for each in self._crew.aboard}
        free = [name for name in DEFAULT_NAMES if name not in taken] or DEFAULT_NAMES
        return guest(min(free, key=crew.__contains__), colour)


def chairs_in(stored: dict[str, Any]) -> list[Chair]:
    """From `Seating.plain`. There are none if the players make no sense."""
    try:
        players = [_player(each) for each in stored["players"]]
    except (TypeError, KeyError):
        return []
    if len({each.colour for each in players} & set(COLOURS)) != len(players):
        return []

    def column(key: str) -> list[object]:
        return [*(stored[key] if isinstance(stored.get(key), list) else ()), *[0] * len(players)]

    steps = range(LARGEST_HEAD_START + 1)
    return [
        Chair(
            player,
            SPELLINGS.get(str(level), PERSON),
            step if type(step) is int and step in steps else 0,
        )
        for player, level, step in zip(
            players, column("levels"), column("head-starts"), strict=False
        )
    ]


def _player(stored: dict[str, Any]) -> Player:
    name, colour, person, face = values = Player(**stored)
    if not all(isinstance(each, str) for each in values):
        raise TypeError
    return Player(letters.cut(name, LONGEST_NAME), colour, person * is_id(person), face.strip())
