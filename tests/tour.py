"""A walk past every screen, in its most crowded state.

Each leg begins on the shelf of a new home, and yields whenever there is something new to see.
"""

from dataclasses import replace
from functools import partial
from itertools import pairwise, repeat
from random import Random

import pygame

from game.bots.trial import Trial
from game.core.resources import BOARDS
from game.match import lesson
from game.match.match import Match
from game.match.setup import ALL_DICE, LONGEST_NAME, Player
from game.match.voyage import stops
from game.rules import GAMES
from game.ui.screens.crew.transfer import Progress
from game.ui.screens.playing.parley import Parley
from tests.play.alone import recorded_start, replay, wrong_action
from tests.play.evening import InlineWorker, beat, join, play_out
from tests.support import SHORT, play_on, setup_for
from tests.ui import workshop

LONG_NAME = "W" * LONGEST_NAME
ESCAPE = object()


def crowded(name, **choices):
    setup = setup_for(name, 2 if choices and name == "flag" else GAMES[name].seats[-1], **choices)
    return Match(
        replace(setup, players=tuple(Player(LONG_NAME, each.colour) for each in setup.players))
    )


def short_trial(opening, seed):
    """To stand in for the workshop's, which would start processes."""
    return Trial(opening, 2, seed, [InlineWorker()])


def press(app, *keys):
    for key in keys:
        app.key(pygame.K_ESCAPE) if key is ESCAPE else app.click(key)
    app.wait(0)


def each_of(app, *keys):
    """A list of keys is passed through without a stop."""
    for key in keys:
        press(app, *key if isinstance(key, list) else [key])
        yield


def sit(app, match):
    app.navigator.begin(match)
    app.wait(0)
    app.settle()


def catch_up(app):
    app.play.director.catch_up()
    app.settle()
    app.frame(1)


def page_through(app):
    while True:
        yield
        if not app.has("next"):
            return
        press(app, "next")


def shelf(app):
    pygame.scrap.put_text("No code")
    app.host.settings.set("flag.lesson offered", False)
    yield from each_of(app, [], "paste", [ESCAPE, "library"], [ESCAPE, "flag"], "no")
    for match in (play_on(crowded("pirates", **SHORT["pirates"]), 9999), crowded("island")):
        assert app.host.begin(match).keeper.secure()
    yield from each_of(app, "back", "settings", [ESCAPE, "keys"], [ESCAPE, "library"])
    for deed in ("rename", "delete"):
        press(app, next(key for key in app.app.controls.on_screen if deed in key))
        yield
        press(app, ESCAPE)
    press(app, ESCAPE, "credits")
    yield from page_through(app)


def set_up(name, app):
    press(app, name)
    for _board in range(5):
        yield
        press(app, ("board", "right"))
    while app.has("add"):
        press(app, "add")
    yield from each_of(app, [], "seed", [ESCAPE, ("level", 0)])


def table(name, app):
    sit(app, crowded(name))
    rng, phases = Random(1), set()
    for _move in range(60):
        if (phase := app.match.position.phase) not in phases:
            phases.add(phase)
            catch_up(app)
            yield
            if app.has("hint"):
                yield from each_of(app, "hint", "hint")
        app.sitting.stop_thinking()  # which takes the hint away, as a move at the table would
        if play_on(app.match, 1, rng.random()).over:
            sit(app, crowded(name))
            break
    catch_up(app)
    yield from each_of(app, "menu", "seats", [ESCAPE, "menu", "share"], [ESCAPE, "menu", "replay"])
    press(app, ESCAPE)
    if name == "pirates":
        yield from each_of(app, ["menu", "dice"])
        app.app.stack.push(Parley(app.app.stack, app.match.setup, 2, print))
        yield from each_of(app, [])
        sit(app, Match(replace(crowded(name).setup, real_dice=ALL_DICE)))
        yield


def ending(name, app):
    sit(app, play_on(crowded(name, **SHORT[name]), 9999))
    yield from each_of(app, [], "share", [ESCAPE, "review"])
    app.wait(0.1)
    if app.has("try again"):
        yield from each_of(app, [], "try again")


def learning(name, app):
    press(app, ("learn", name))
    for step in lesson.load(name).steps:
        yield
        app.match.play(*step.play)
        catch_up(app)
        if app.has("read"):
            yield
            press(app, "read")
    yield from each_of(app, [], "menu")
    press(app, "rules")
    app.key(pygame.K_HOME)
    yield from page_through(app)


def crew(app):
    yield from each_of(app, "wall", [ESCAPE, "night"], ESCAPE)
    people = join(app.host, *[LONG_NAME] * 13)
    for winner, loser in pairwise([*people, people[0]._replace(id="f" * 16)]):
        beat(app.host, winner, loser)
    yield from each_of(
        app, "wall", "outsiders", [("other", 0), ("face", "pearls")], ["no", "transfer"], "path",
        [ESCAPE, "close", ("person", 0)], ("rank", "flag"), ("rank", "robinson"),
        ("tab", "played"), "merge", ["close", "back", "back", "island"],
        [("person", n) for n in range(6)], [("head start", n) for n in (1, 2)], ["back", "night"],
        [*(("person", n) for n in range(6)), ("add", "robinson"), ("add", "flag")], "begin",
    )  # fmt: skip
    press(app, "play")
    play_out(app.sitting)
    catch_up(app)
    assert app.has(("earned", 0))
    yield from each_of(app, [], "night", "stop", "yes")
    app.app.stack.push(Progress(app.app.stack, LONG_NAME, repeat(0.5), print))
    yield from each_of(app, [], "stop")


def voyage(app):
    sailor, *_others = join(app.host, *[LONG_NAME] * 7)
    yield from each_of(app, "voyage", "sailor", ESCAPE)
    for name in stops():
        if name != app.screen.chosen.name:
            yield from each_of(app, ("stop", name))
    for stop in stops().values():
        if stop.start:
            app.navigator.resume(app.host.solo.try_at(stop))
            app.settle()
            yield
    match, moves = recorded_start("warehouse", sailor.player)
    sit(app, match)
    replay(app.sitting, moves)
    catch_up(app)
    yield from each_of(app, [], "look")


def puzzles(app):
    yield from each_of(app, "day", ("room", "puzzles"))
    for name in GAMES:
        yield from each_of(app, ("solve", name))
        app.act(wrong_action(app.play.solving.puzzle))
        for _answer in range(3):
            app.settle()
            app.frame(1)
        yield from each_of(app, [], "again", "hint", ESCAPE)


def drawing(name, app):
    board = "Three Flags" if name == "flag" else None
    yield from each_of(app, ["workshop", ("game", name)])
    press(app, ("edit", workshop.specimen(app, "bundled", board)))
    workshop.reword(app, "name", LONG_NAME)
    yield
    if app.has(("page", "cards")):
        yield from each_of(app, ("page", "cards"))
    yield from each_of(app, "share", ["close", "trial"])
    app.wait(0.1)
    yield from each_of(app, [], "try", "menu")
    app.navigator.workroom.show_gallery(GAMES[name])
    yield from each_of(app, [])
    yield from each_of(app, ("position", workshop.specimen(app, "bundled", board)), "terms")
    while app.has(("players", "plus")):
        press(app, ("players", "plus"))
    yield from each_of(app, "close")
    if app.has(("page", "cards")):
        yield from each_of(app, ("page", "cards"))


def rewriting(app):
    (folder := app.host.home.boards).mkdir(parents=True)
    text = (BOARDS / "flag" / "quick-raid.yaml").read_text("utf-8")
    (folder / "raid.yaml").write_text(f"{text}# An idea\n", "utf-8")
    workshop.begin(app, "flag", "own")
    workshop.dab(app, "hole", "d4")
    yield from each_of(app, "save")


LEGS = {leg.__name__: leg for leg in (shelf, crew, voyage, puzzles, rewriting)} | {
    f"{leg.__name__} {name}": partial(leg, name)
    for leg in (set_up, table, ending, learning, drawing)
    for name in GAMES
}
SHOWS = {
    "shelf": "Shelf Message LibraryScreen Question SettingsCard KeysCard TextQuestion Credits",
    "crew": "Wall PlanScreen OutsiderPicker PersonCard TransferCard CareerScreen MergePicker "
    "ScoreScreen Progress",
    "voyage": "VoyageChart SailorPicker StopScreen StopResult",
    "puzzles": "DayScreen Bottles PuzzleScreen",
    "rewriting": "RewriteQuestion",
    "set_up pirates": "SetupScreen LineUp",
    "table pirates": "PlayScreen Menu Seats ShareCard ReplayScreen DiceChart Parley",
    "ending pirates": "ResultScene ReviewScreen RetryScreen",
    "learning pirates": "LessonScreen RuleBook",
    "drawing pirates": "Gallery EditorScreen TryScreen TermsCard",
}
"""A leg for each kind of screen."""
