"""A set-up while it is being chosen. It is always valid, and it is remembered for next time."""

from typing import Any

from game.core import boards, document
from game.core.dice import one_die
from game.core.levels import PERSON, SPELLINGS
from game.core.machine import Chance, Position
from game.core.options import Value
from game.core.rulebook import Board, Rulebook
from game.match.characters import name_for
from game.match.match import Match
from game.match.setup import (
    ALL_DICE,
    COLOURS,
    NO_DICE,
    OWN_DICE,
    Player,
    Setup,
    default_names,
    default_players,
    new_seed,
)
from game.play.flow import auto_throw
from game.storage.home import Home
from game.storage.own_boards import own_boards
from game.storage.settings import Settings

NEW, OFFERED = "*new*", "*offered*"


class Draft:
    def __init__(self, rules: Rulebook[Any], settings: Settings, home: Home) -> None:
        self.rules = rules
        self._settings, self.boards_folder = settings, home.boards
        own, self.faults = own_boards(home, rules)
        standard = [rules.standard_board(count) for count in rules.seats]
        sizes = [*rules.new_board.sizes] if rules.new_board else []
        names = dict.fromkeys([*sizes, *standard, *boards.bundled(rules)])
        self.boards = {name: boards.choose(rules, name, None) for name in names} | own

        stored = settings.get(self._key, {})
        self.players = _valid_players(stored.get("players"), rules.seats)
        options = stored["options"] if isinstance(stored.get("options"), dict) else {}
        self.options: dict[str, Value] = {
            option.name: options[option.name]
            if option.allows(options.get(option.name))
            else option.default
            for option in rules.options
        }
        levels = stored["levels"] if isinstance(stored.get("levels"), list) else []
        self.levels: list[str] = [
            SPELLINGS.get(str(level), PERSON)
            for level in (levels + [""] * len(self.players))[: len(self.players)]
        ]
        """For each player: a computer's level, or nothing for a person."""
        self.take_backs = stored.get("take-backs") is not False
        self.real_dice: str = (
            stored["real-dice"] if stored.get("real-dice") in self.dice_modes else NO_DICE
        )
        wanted = stored.get("board", rules.first_board)
        self._wanted = wanted if isinstance(wanted, str) else None
        """None until a board is chosen, so that the standard one follows the number of players."""
        self._size: str | None = stored["size"] if stored.get("size") in sizes else None
        self.start: Position[Any] | None = None
        """If there is one, it decides the board, the options and the number of players."""
        if self._wanted == NEW and rules.new_board:
            self._make(self._size or self.size)

    @property
    def dice_modes(self) -> list[str]:
        """The kinds of real dice that make sense in this game; none if it has no chance at all."""
        rows = [row for row in self.rules.phases.values() if isinstance(row, Chance)]
        dice = [row for row in rows if row.weights is one_die]
        own, others = any(row.thrower for row in dice), any(not row.thrower for row in dice)
        return [NO_DICE] * bool(rows) + [OWN_DICE] * own + [ALL_DICE] * others

    @property
    def table_throws(self) -> bool:
        """If not, a player clicks to throw the dice on the screen. It can change during a game."""
        return self._settings.get(auto_throw(self.rules), True)

    def choose_dice(self, real_dice: str, table_throws: bool = True) -> None:
        self.real_dice = real_dice
        self._settings.set(auto_throw(self.rules), table_throws)

    @property
    def seats(self) -> range:
        """The numbers of players that can be chosen."""
        count = len(self.players)
        return range(count, count + 1) if self.start else self.rules.seats

    @property
    def board_name(self) -> str:
        count = len(self.players)
        if (
            self._wanted
            and self._wanted in self.boards
            and count in self.boards[self._wanted].seats
        ):
            return self._wanted
        return self.rules.standard_board(count)

    @property
    def board(self) -> Board:
        return self.boards[self.board_name]

    @property
    def size(self) -> str:
        """The size of the next board to be made: that of the one on show, if it has one."""
        maker = self.rules.new_board
        if maker and self.board_name in maker.sizes:
            return self.board_name
        return self._size or self.rules.standard_board(len(self.players))

    def resize(self, size: str) -> None:
        """A fresh board gives way to another fresh one, and any other to the bundled one."""
        if self.board_name != NEW:
            self._choose(size)
        elif size != self._size:
            self._make(size)

    def step_board(self, by: int) -> None:
        names = list(self.boards)
        self._choose(names[(names.index(self.board_name) + by) % len(names)])

    def offer_board(self, board: Board, name: str = OFFERED) -> None:
        self.boards[name] = board
        self._choose(name)

    def start_at(self, position: Position[Any]) -> None:
        board, count, options = self.rules.terms_of(position)
        self.start, self.options, self.boards = position, dict(options), {OFFERED: board}
        self._choose(OFFERED)
        self._seat(count, count)

    def make_board(self) -> None:
        """Chooses a fresh board, which takes the place of the last one made."""
        self._make(self.size)

    def _make(self, size: str) -> None:
        maker = self.rules.new_board
        assert maker is not None
        self._size, text = size, maker.make(size, new_seed())
        self.offer_board(boards.read(self.rules, document.parse(text, str(maker.label))), NEW)

    def _choose(self, name: str) -> None:
        """The number of players changes, if it must, to suit the board."""
        self._wanted, seats = name, self.boards[name].seats
        self._seat(seats[0], seats[-1])

    def _seat(self, fewest: int, most: int) -> None:
        del self.players[most:], self.levels[most:]
        while len(self.players) < fewest:
            self.add_player()

    def add_player(self) -> None:
        names, colours = zip(*self.players, strict=True)
        name = next(name for name in default_names() if name not in names)
        self.players.append(Player(name, next(each for each in COLOURS if each not in colours)))
        self.levels.append(PERSON)

    def remove_player(self, index: int) -> None:
        del self.players[index], self.levels[index]

    def suggest_rivals(self, level: str) -> None:
        """Seats computers against the first player, unless a set-up is remembered."""
        if not self._settings.get(self._key, {}):
            self.levels[1:] = [level] * (len(self.levels) - 1)

    def seat(self, index: int, level: str) -> None:
        self.levels[index] = level

    def match(self) -> Match:
        return Match(self.setup())

    def recolour(self, index: int, colour: str) -> None:
        """Whoever had the colour gets this player's old one."""
        swap = {colour: self.players[index].colour, self.players[index].colour: colour}
        self.players = [Player(name, swap.get(own, own)) for name, own in self.players]

    def setup(self) -> Setup:
        """Computers go by their own names. Anyone left without a name gets one that is free."""
        levels = {seat: level for seat, level in enumerate(self.levels, 1) if level}
        names = [
            "" if seat in levels else player.name.strip()
            for seat, player in enumerate(self.players, 1)
        ]
        for seat, level in levels.items():
            names[seat - 1] = name_for(level, names)
        spare = (name for name in default_names() if name not in names)
        players = tuple(
            Player(name or next(spare), player.colour)
            for name, player in zip(names, self.players, strict=True)
        )
        return Setup(
            self.rules,
            self.board,
            players,
            dict(self.options),
            new_seed(),
            self.take_backs,
            self.real_dice,
            self.start,
            levels,
        )

    def remember(self) -> None:
        if self.start:
            return  # what a position has dictated is nobody's choice for next time
        choices = {
            "players": [player._asdict() for player in self.players],
            "levels": self.levels,
            "board": self._wanted,
            **({"size": self._size} if self._size else {}),
            "options": self.options,
            "take-backs": self.take_backs,
            "real-dice": self.real_dice,
        }
        self._settings.set(self._key, choices)

    @property
    def _key(self) -> str:
        return f"{self.rules.name}.set-up"


def _valid_players(stored: Any, seats: range) -> list[Player]:
    try:
        players = [Player(each["name"], each["colour"]) for each in stored]
        colours = {player.colour for player in players if isinstance(player.name, str)}
        if len(players) in seats and len(colours & set(COLOURS)) == len(players):
            return players
    except (TypeError, KeyError):
        pass
    return list(default_players(seats[0]))
