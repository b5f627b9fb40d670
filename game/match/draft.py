"""A set-up while it is being chosen. It is always valid, and it is remembered for next time."""

from typing import Any

from game.core import boards, document
from game.core.options import Value
from game.core.rulebook import Board, Rulebook
from game.match.settings import Settings
from game.match.setup import COLOURS, DEFAULT_NAMES, Player, Setup, default_players, new_seed

NEW = "*new*"


class Draft:
    def __init__(self, rules: Rulebook[Any], settings: Settings) -> None:
        self.rules = rules
        self._settings = settings
        self._boards = {name: boards.choose(rules, name, None) for name in boards.bundled(rules)}
        stored = settings.get(self._key, {})
        self.players = _valid_players(stored.get("players"), rules.seats)
        options = stored["options"] if isinstance(stored.get("options"), dict) else {}
        self.options: dict[str, Value] = {
            option.name: options[option.name]
            if option.allows(options.get(option.name))
            else option.default
            for option in rules.options
        }
        self._wanted = stored.get("board") if isinstance(stored.get("board"), str) else None
        """None until a board is chosen, so that the standard one follows the number of players."""
        if self._wanted == NEW and rules.new_board:
            self.make_board()

    @property
    def board_names(self) -> list[str]:
        """The boards that take this many players, with the standard one first."""
        count = len(self.players)
        names = [name for name, board in self._boards.items() if count in board.seats]
        return sorted(names, key=lambda name: name != self.rules.standard_board(count))

    @property
    def board_name(self) -> str:
        names = self.board_names
        return self._wanted if self._wanted in names else names[0]

    @property
    def board(self) -> Board:
        return self._boards[self.board_name]

    def step_board(self, by: int) -> None:
        names = self.board_names
        self._wanted = names[(names.index(self.board_name) + by) % len(names)]

    def make_board(self) -> None:
        """Adds a fresh board to the choice, in place of the last one made, and chooses it."""
        assert self.rules.new_board is not None
        text = self.rules.new_board.make(len(self.players), new_seed())
        self._boards[NEW] = boards.read(
            self.rules, document.parse(text, self.rules.new_board.label)
        )
        self._wanted = NEW

    def add_player(self) -> None:
        names, colours = zip(*self.players, strict=True)
        name = next(name for name in DEFAULT_NAMES if name not in names)
        self.players.append(Player(name, next(each for each in COLOURS if each not in colours)))

    def recolour(self, index: int, colour: str) -> None:
        """Whoever had the colour gets this player's old one."""
        swap = {colour: self.players[index].colour, self.players[index].colour: colour}
        self.players = [Player(name, swap.get(own, own)) for name, own in self.players]

    def setup(self) -> Setup:
        """Anyone left without a name gets one that is free."""
        names = [player.name.strip() for player in self.players]
        spare = (name for name in DEFAULT_NAMES if name not in names)
        players = tuple(
            Player(name or next(spare), player.colour)
            for name, player in zip(names, self.players, strict=True)
        )
        return Setup(self.rules, self.board, players, dict(self.options))

    def remember(self) -> None:
        players = [player._asdict() for player in self.players]
        self._settings.set(
            self._key, {"players": players, "board": self._wanted, "options": self.options}
        )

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
