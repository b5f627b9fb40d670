"""What one person does alone: the voyage, puzzles and the daily challenge."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import date, datetime
from functools import partial

from game.bots.worker import Worker
from game.core.document import FileError
from game.core.language import _
from game.match import daily
from game.match.match import Match
from game.match.puzzle import Puzzle
from game.match.setup import (
    COLOURS,
    DAY,
    DEFAULT_NAMES,
    PUZZLE,
    STOP,
    Player,
    is_id,
    new_id,
    new_seed,
)
from game.match.voyage import Stop
from game.play.crew import Crew
from game.play.draft import last_table
from game.play.solving import Solving
from game.progress.attempts import MISTAKE, WON, Attempt, id_for
from game.progress.days import Diary
from game.progress.games import honours_of
from game.progress.people import Person, id_by_name
from game.progress.practice import Practice, detail_of
from game.progress.voyage import VoyageLog
from game.storage.home import Home
from game.storage.label import SaveLabel
from game.storage.library import Library, SavedGame
from game.storage.logbook import Logbook
from game.storage.savefile import SaveFile
from game.storage.settings import Settings

SAILOR = "sailor"
"""The setting that holds the id of whoever last played alone."""
READING_SECONDS = 0.1
"""For the latest saves, among which an unfinished stop is looked for."""


class Solo:
    """It knows nobody until it is refreshed."""

    def __init__(
        self,
        home: Home,
        settings: Settings,
        logbook: Logbook,
        library: Library,
        crew: Crew,
        worker: Worker,
    ) -> None:
        self.crew, self._home, self._settings = crew, home, settings
        self._logbook, self._library, self._worker = logbook, library, worker
        self._attempts: dict[str, Attempt] = {}
        """With this run's, even if the disk has refused them."""
        self._skipped = defaultdict[str, set[str]](set)
        self._strangers_id = new_id()

    def refresh(self) -> None:
        """What cannot be read ends in a notice, and play goes on without it."""
        if self.crew.try_to_refresh():
            try:
                stored = {each.id: each for each in self._logbook.attempts()}
            except FileError as error:
                self._home.warn_once(str(error))
            else:
                self._attempts = stored | {
                    id: each for id, each in self._attempts.items() if id not in stored
                }
        self._library.refresh()
        self._library.read_on(READING_SECONDS)

    def now(self) -> datetime:
        """By the local clock. Nothing that is stored depends on its being right."""
        return datetime.now()

    def today(self) -> date:
        return self.now().date()

    # Who

    @property
    def _stranger(self) -> Person:
        """Once they have played, they keep the name that they had then, as anyone does."""
        return Person(self._strangers_id, DEFAULT_NAMES[0], COLOURS[0])

    @property
    def sailors(self) -> list[Person]:
        """The crew, and any guest who has tried something. There is always someone."""
        crew, owner = self.crew, self.crew.amendments.owner
        seated = {each.person: each for each in self._last_seated()}
        guests = {
            owner(each.person): each.name
            for each in self._attempts.values()
            if each.kind != MISTAKE or each.person in seated  # not every visitor who was reviewed
        }
        if not (guests or crew.aboard):
            # Whoever has begun a stop is still the same person after a restart.
            chosen = self._settings.get(SAILOR, "")
            id = chosen if is_id(chosen) else next(iter(seated), self._stranger.id)
            guests[id] = seated[id].name if id in seated else self._stranger.name
        strangers = (id for id in guests if not (id in crew.amendments.people or crew.person(id)))
        found = (crew.anyone(id) or Person(id, guests[id], COLOURS[0]) for id in strangers)
        return [*crew.aboard, *found] or [self._stranger]

    @property
    def sailor(self) -> Person:
        """Whoever last played alone, or else sat at the last table."""
        known = {each.id: each for each in self.sailors}
        ids = [self._settings.get(SAILOR, ""), *(each.person for each in self._last_seated())]
        owners = map(self.crew.amendments.owner, ids)
        return next((known[id] for id in owners if id in known), next(iter(known.values())))

    def _last_seated(self) -> list[Player]:
        players = (each.player for each in last_table(self._settings)[1] if not each.level)
        return [each for each in players if each.person and each.name.strip()]

    def choose(self, person: Person) -> None:
        if self._settings.get(SAILOR, "") != person.id:
            self._settings.set(SAILOR, person.id)

    def take_over(self, player: Player) -> Person | None:
        """Whoever a reopened game belongs to becomes the sailor, if they are known here."""
        owner = self.crew.amendments.owner(player.person)
        found = next((each for each in self.sailors if each.id == owner), None)
        if found:
            self.choose(found)
        return found

    # How they stand

    def voyage(self, person: Person) -> VoyageLog:
        return VoyageLog(self._attempts_of(person), self.crew.career(person.id).standings)

    def practice(self, person: Person, game: str) -> Practice:
        """Someone who has a rating begins a level below it."""
        standing = self.crew.standings.of(person.id, game)
        level = honours_of(game).marks.place(standing.rating[0]) - 1 if standing.rating else 0
        return Practice(self._attempts_of(person), game, level)

    def diary(self, person: Person) -> Diary:
        return Diary(self._attempts_of(person))

    def _attempts_of(self, person: Person) -> list[Attempt]:
        owner, struck = self.crew.amendments.owner, self.crew.amendments.struck
        own = (each for each in self._attempts.values() if owner(each.person) == person.id)
        return [each for each in own if each.id not in struck]

    # Beginning

    def under_way(self, kind: str) -> dict[str, SavedGame]:
        """By the name of the stop or the day, the sailor's latest try, if it is unfinished."""
        latest: dict[str, SavedGame] = {}
        owner, sailor = self.crew.amendments.owner, self.sailor.id
        for saved in self._library.games:
            errand, first = saved.summary.errand, saved.summary.players[:1]
            if errand and errand.kind == kind and [owner(p.person) for p in first] == [sailor]:
                latest.setdefault(errand.name, saved)
        return {name: saved for name, saved in latest.items() if not saved.summary.finished}

    def try_at(self, stop: Stop, player: Player | None = None) -> SaveFile:
        """Every try has new dice."""
        return SaveFile(self._home, Match(stop.setup(player or self._at_table(), new_seed())))

    def game_of(self, day: date) -> SaveFile:
        """Any try after the first is practice."""
        player, label = self._at_table(), SaveLabel.new()
        if self.diary(self.sailor).on(day).game:
            label = label._replace(practice=True)
        elif (id := id_for(DAY, player.person, str(day))) not in self._attempts:
            label = label._replace(id=id)
        return SaveFile(self._home, Match(daily.setup_of(day, player)), label)

    def solve(self, puzzle: Puzzle, day: date | None = None) -> Solving:
        player = self._at_table()

        def enter(figures: Mapping[str, int]) -> None:
            self._enter(new_id(), player, PUZZLE, puzzle.id, figures, str(day or ""))

        tries = (each for each in self._attempts_of(self.sailor) if each.kind == PUZZLE)
        seen = any(each.subject == puzzle.id for each in tries)
        return Solving(puzzle, player, self._worker, enter, self._home.notices, seen)

    def solve_sent(self, puzzle: Puzzle) -> Solving:
        """One from a friend's own game is no part of the sailor's practice."""
        if not puzzle.slip:
            return self.solve(puzzle)
        notices, player = self._home.notices, self.sailor.player
        return Solving(puzzle, player, self._worker, lambda figures: None, notices, foreign=True)

    def next_puzzle(self, game: str) -> Puzzle | None:
        """Those that have been skipped wait until there is no other, or the app is closed."""
        practice, skipped = self.practice(self.sailor, game), self._skipped[self.sailor.id]
        if not (puzzle := practice.next_puzzle(self.today(), skipped)):
            skipped.clear()
        return puzzle or practice.next_puzzle(self.today())

    def skip(self, puzzle: Puzzle) -> None:
        self._skipped[self.sailor.id].add(puzzle.id)

    def _at_table(self) -> Player:
        self.choose(sailor := self.sailor)
        return sailor.player

    # Entries that no saved game makes

    def pass_lesson(self, stop: Stop) -> None:
        self._enter(new_id(), self.sailor.player, STOP, stop.name, {WON: 1})

    def keep_mistake(self, player: Player, puzzle: Puzzle) -> None:
        player = player._replace(person=player.person or id_by_name(player.name))
        id = id_for(MISTAKE, player.person, puzzle.text)
        self._enter(id, player, MISTAKE, puzzle.id, {}, "", detail_of(puzzle))

    def _enter(
        self,
        id: str,
        player: Player,
        kind: str,
        subject: str,
        figures: Mapping[str, int],
        day: str = "",
        detail: Mapping[str, str] | None = None,
    ) -> None:
        now = self.now().isoformat(" ", "seconds")
        attempt = Attempt(
            id, player.person, player.name, now, kind, subject, figures, day, detail or {}
        )
        self._attempts.setdefault(id, attempt)
        self._home.writer.do(partial(self._write, attempt))

    def _write(self, attempt: Attempt) -> None:
        try:
            self._logbook.enter(attempt)
        except OSError as error:
            notice = _("Your progress cannot be kept in {file}: {reason}.")
            self._home.warn_once(notice.format(file=self._home.logbook, reason=error.strerror))
