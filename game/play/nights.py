"""Game nights: their games are ordinary ones, which the night knows by their ids."""

from collections.abc import Sequence
from datetime import datetime

from game.match.match import Match
from game.match.setup import COLOURS, Player, Setup, new_id
from game.play import suggestions
from game.play.crew import Crew
from game.play.night_plan import NightPlan
from game.play.seating import Chair
from game.progress.night import ID_LENGTH, Fixture, GameNight, Scoreboard, scoreboard
from game.rules import GAMES
from game.storage.home import Home
from game.storage.label import SaveLabel
from game.storage.library import Library
from game.storage.savefile import SaveFile
from game.storage.settings import Settings

UNDER_WAY = "game night"
"""The setting that holds its id, so that the shelf need not open the logbook."""


def is_awaited(settings: Settings) -> bool:
    return bool(settings.get(UNDER_WAY, ""))


class Nights:
    """It goes by the crew as last refreshed."""

    def __init__(self, home: Home, settings: Settings, crew: Crew, library: Library) -> None:
        self._home, self._settings, self._crew, self._library = home, settings, crew, library

    def current(self) -> GameNight | None:
        """It lasts until its cup has been shown. One that was ended before any round is dropped."""
        night = self._crew.amendments.nights.get(self._settings.get(UNDER_WAY, ""))
        if is_awaited(self._settings) and not (night and night.rounds):
            self.close()
            return None
        return night

    @property
    def latest(self) -> list[GameNight]:
        nights = self._crew.amendments.nights.values()
        return sorted(nights, key=lambda each: each.started, reverse=True)

    def includes(self, game_id: str) -> bool:
        return self._settings.get(UNDER_WAY, "") == game_id[:ID_LENGTH]

    def plan(self) -> NightPlan:
        return NightPlan(self._crew, next(iter(self.latest), None))

    def begin(self, plan: NightPlan) -> bool:
        now = datetime.now().isoformat(" ", "seconds")
        players = [each.player for each in plan.people]
        night = GameNight(
            new_id()[:ID_LENGTH], now, _told_apart(players), tuple(plan.rounds), plan.head_starts
        )
        if begun := self._crew.amend(night):
            self._settings.set(UNDER_WAY, night.id)
        return begun

    def scoreboard(self, night: GameNight) -> Scoreboard:
        night = night._replace(players=tuple(map(self._crew.recognise, night.players)))
        return scoreboard(night, self._crew.standings.night_results)

    def cups_of(self, person: str) -> int:
        owner = self._crew.amendments.owner
        present = (n for n in self.latest if any(owner(p.person) == person for p in n.players))
        return sum(
            any(board.night.players[each].person == person for each in board.winners)
            for board in map(self.scoreboard, present)
        )

    def setup(self, night: GameNight, fixture: Fixture) -> Setup:
        round = night.rounds[fixture.round]
        players = tuple(night.players[i] for i in fixture.players)
        game, seed = round.game, night.seed(fixture.round)
        setup = Setup(GAMES[game], round.board_for(len(players)), players, seed=seed)
        steps = suggestions.head_starts(self._crew, game, [Chair(each) for each in players])
        return setup.with_head_starts(dict(enumerate(steps or (), 1)) if night.head_starts else {})

    def begun(self, night: GameNight, fixture: Fixture) -> SaveFile | None:
        copies = self._library.copies_of(fixture.id, night.started)
        unfinished = (each for each in copies if not each.match.position.over)
        return max(unfinished, key=lambda each: each.label.played, default=None)

    def save_for(self, night: GameNight, fixture: Fixture) -> SaveFile:
        label = SaveLabel.new()._replace(id=fixture.id)
        begun = self.begun(night, fixture)
        return begun or SaveFile(self._home, Match(self.setup(night, fixture)), label)

    def cut_short(self, board: Scoreboard) -> bool:
        """Only the rounds that are complete will count."""
        night = board.night
        return self._crew.amend(night._replace(rounds=night.rounds[: board.to_play[0].round]))

    def close(self) -> None:
        self._settings.set(UNDER_WAY, "")


def _told_apart(players: Sequence[Player]) -> tuple[Player, ...]:
    """Of two who like one colour, the second gets one that nobody has."""
    colours = [each.colour for each in players]
    spare = (colour for colour in COLOURS if colour not in colours)
    return tuple(
        each._replace(colour=next(spare)) if each.colour in colours[:index] else each
        for index, each in enumerate(players)
    )
