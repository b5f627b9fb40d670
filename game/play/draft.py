"""A set-up while it is being chosen. It is always valid, and it is remembered for next time."""

from typing import Any

from game.core import boards
from game.core.dice import one_die
from game.core.machine import Chance, Position
from game.core.options import Value
from game.core.rulebook import Board, Rulebook
from game.match.match import Match
from game.match.setup import ALL_DICE, NO_DICE, OWN_DICE, Setup, new_seed, seed_from
from game.play.crew import Crew
from game.play.flow import auto_throw
from game.play.seating import Chair, Seating, chairs_in
from game.rules import GAMES
from game.storage.home import Home
from game.storage.own_boards import own_boards
from game.storage.settings import Settings

NEW, OFFERED = "*new*", "*offered*"
LAST_GAME = "last game"


class Draft:
    def __init__(self, rules: Rulebook[Any], settings: Settings, home: Home, crew: Crew) -> None:
        self.rules, self.crew = rules, crew
        self._settings, self.boards_folder = settings, home.boards
        own, self.faults = own_boards(home, rules)
        self.own = list(own)
        standard = [rules.standard_board(count) for count in rules.seats]
        sizes = [*rules.new_board.sizes] if rules.new_board else []
        names = dict.fromkeys([*sizes, *standard, *boards.bundled(rules)])
        self.boards = {name: boards.choose(rules, name, None) for name in names} | own

        stored = settings.get(_key(rules.name), {})
        chairs = chairs_in(stored) or _last_company(settings, rules.seats[0])
        self.seating = Seating(crew, chairs, rules.seats)
        options = stored["options"] if isinstance(stored.get("options"), dict) else {}
        self.options: dict[str, Value] = {
            option.name: options[option.name]
            if option.allows(options.get(option.name))
            else option.default
            for option in rules.options
        }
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
        self.seed, self.typed_seed = new_seed(), ""
        """It gives the dice, and a fresh board too. One that is typed is not remembered."""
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
    def board_name(self) -> str:
        count = len(self.seating.chairs)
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
        return self._size or self.rules.standard_board(len(self.seating.chairs))

    def resize(self, size: str) -> None:
        """A fresh board gives way to another fresh one, and any other to the bundled one."""
        if self.board_name != NEW:
            self.choose_board(size)
        elif size != self._size:
            self._make(size)

    def step_board(self, by: int) -> None:
        names = list(self.boards)
        self.choose_board(names[(names.index(self.board_name) + by) % len(names)])

    def next_own_board(self) -> None:
        later = (
            self.own[self.own.index(self.board_name) + 1 :] if self.board_name in self.own else []
        )
        self.choose_board((later or self.own)[0])

    def board_to_edit(self) -> Board:
        return boards.undescribed(self.board) if self.board_name == NEW else self.board

    def offer_board(self, board: Board, name: str = OFFERED) -> None:
        """One that is listed already is chosen under its own name, and so is remembered."""
        if name == OFFERED:
            name = next((each for each, known in self.boards.items() if known == board), name)
        self.boards[name] = board
        self.choose_board(name)

    def start_at(self, position: Position[Any]) -> None:
        board, count, options = self.rules.terms_of(position)
        self.start, self.options, self.boards = position, dict(options), {OFFERED: board}
        self.choose_board(OFFERED)
        self.seating.sizes = range(count, count + 1)
        self.seating.resize(count, count)

    def make_board(self) -> None:
        """Chooses a fresh board, which takes the place of the last one made."""
        if self.board_name == NEW:
            self.seed, self.typed_seed = new_seed(), ""
        self._make(self.size)

    def type_seed(self, text: str) -> None:
        seed = seed_from(text)
        self.seed, self.typed_seed = (new_seed(), "") if seed is None else (seed, text.strip())
        if self.board_name == NEW:
            self._make(self.size)
        else:
            self.boards.pop(NEW, None)  # it was made from another seed

    def _make(self, size: str) -> None:
        maker = self.rules.new_board
        assert maker is not None
        self._size = size
        self.offer_board(maker.board(self.rules, size, self.seed), NEW)

    def choose_board(self, name: str) -> None:
        """The number of players changes, if it must, to suit the board."""
        self._wanted, seats = name, self.boards[name].seats
        self.seating.resize(seats[0], seats[-1])

    def suggest_rivals(self, level: str) -> None:
        """Seats computers against the first player, unless a set-up is remembered."""
        if not self._settings.get(_key(self.rules.name), {}):
            self.seating.resize(self.seating.sizes[0], self.seating.sizes[0])
            for index in range(1, len(self.seating.chairs)):
                self.seating.seat(index, level)

    @property
    def has_head_starts(self) -> bool:
        return bool(self.rules.head_starts) and not self.start

    def match(self) -> Match:
        return Match(self.setup())

    def setup(self) -> Setup:
        setup = Setup(
            self.rules,
            self.board,
            self.seating.players(),
            dict(self.options),
            self.seed,
            self.take_backs,
            self.real_dice,
            self.start,
            self.seating.levels(),
        )
        return setup.with_head_starts(self.seating.head_starts() if self.has_head_starts else {})

    def remember(self, begun: bool = False) -> None:
        if self.start:
            return  # what a position has dictated is nobody's choice for next time
        choices = {
            **self.seating.plain(),
            "board": self._wanted,
            **({"size": self._size} if self._size else {}),
            "options": self.options,
            "take-backs": self.take_backs,
            "real-dice": self.real_dice,
        }
        last = {LAST_GAME: self.rules.name} if begun else {}
        self._settings.update({_key(self.rules.name): choices, **last})


def last_table(settings: Settings) -> tuple[str, list[Chair]]:
    """The game that was last begun from its set-up, and who is seated at it."""
    game = settings.get(LAST_GAME, "")
    return game, chairs_in(settings.get(_key(game), {}))


def _last_company(settings: Settings, fewest: int) -> list[Chair]:
    """For a game's first set-up: the people of the last game or, if too few, who they play with."""

    def people(chairs: list[Chair]) -> list[Chair]:
        return [Chair(each.player) for each in chairs if not each.level]

    last = last_table(settings)[1]
    if not last or len(last) >= fewest:
        return people(last)
    others = (people(chairs_in(settings.get(_key(game), {}))) for game in GAMES)
    joined = (each for each in others if last[0].player.name in (c.player.name for c in each))
    return max(joined, key=len, default=people(last))


def _key(game: str) -> str:
    return f"{game}.set-up"
