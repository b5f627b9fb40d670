"""What all the editors share: strokes, the keyboard, drafts, files, trying and the trial."""

import errno
import random
from dataclasses import replace

import pygame
import pytest

from game.bots.trial import Trial
from game.core import boards
from game.core.resources import BOARDS
from game.rules import GAMES
from game.ui.editor.easel import CURSOR
from game.ui.screens.shelf.setup import SetupScreen
from game.ui.screens.workshop.gallery import Gallery
from game.ui.screens.workshop.trying import TryScreen
from tests.play.evening import InlineWorker, play_out
from tests.soak.monkey import Monkey
from tests.support import EVERY_BOARD, failing
from tests.ui.by_keys import listen, press_by_keys
from tests.ui.proofs import check
from tests.ui.workshop import begin, causes, chord, dab, paint, plan_of, reword, step

COMMENTED = (BOARDS / "flag" / "quick-raid.yaml").read_text("utf-8") + "# Mum’s idea\n"


@pytest.fixture(autouse=True)
def short_trials(monkeypatch):
    def trial(opening, seed):
        return Trial(opening, 2 if opening.rules.name != "flag" else 30, seed, [InlineWorker()])

    monkeypatch.setattr("game.ui.screens.workshop.trial.Trial", trial)


def holes(app):
    return boards.write(GAMES["flag"], app.screen.sketch.board)["removed"]


def own_files(home):
    return sorted(path.name for path in (home / "boards").glob("*"))


@pytest.mark.parametrize(("game", "name"), EVERY_BOARD)
def test_every_bundled_board_passes_through_unchanged_in_meaning(drive, home, game, name):
    path, app = BOARDS / game / f"{name}.yaml", drive(size=(640, 360))
    content, board = path.read_bytes(), boards.choose(GAMES[game], name, None)
    app.click("workshop")
    app.post(pygame.DROPFILE, file=str(path))
    app.click("save")
    [saved] = (home / "boards").iterdir()
    copy = boards.choose(GAMES[game], saved, None)
    assert copy.name != board.name and path.read_bytes() == content
    assert replace(copy, name=board.name, about=board.about) == board


# Strokes and keys


def test_a_stroke_is_one_step_and_a_right_click_breaks_it_off(drive):
    app = drive()
    begin(app, "flag")
    paint(app, "hole", "a1", "a2")
    assert holes(app) == ["a1", "a2", "a4", "a5"]
    app.press(plan_of(app).places["c1"].center)
    app.mouse(pygame.MOUSEBUTTONDOWN, (0, 0), button=3)
    app.hover(plan_of(app).places["c3"].center)
    assert holes(app) == ["a1", "a2", "a4", "a5"]
    app.click("undo")
    assert not holes(app) and not app.has("undo")
    chord(app, pygame.K_y)
    assert len(holes(app)) == 4


def test_an_undo_in_mid_stroke_ends_the_stroke(drive):
    app = drive()
    begin(app, "flag")
    dab(app, "hole", "a3")
    app.press(plan_of(app).places["c1"].center)
    chord(app, pygame.K_z)
    app.hover(plan_of(app).places["c3"].center)
    assert holes(app) == ["a3"]


def test_a_map_is_typed_in_and_marked_by_keyboard_with_speech(drive):
    app = drive()
    heard = listen(app)
    for key in ("workshop", ("game", "island"), ("edit", 0)):
        press_by_keys(app, key)
    assert "needs at least one anchorage" in " ".join(heard)
    for key in ("files", "ranks"):
        for _ in range(9):
            press_by_keys(app, (key, "minus"))
    app.key(pygame.K_ESCAPE)
    app.key(pygame.K_RIGHT)
    assert app.app.controls.focus == CURSOR and heard[-1] == "a3: Sea."
    for digit in "012394560":
        app.key(ord(digit), unicode=digit)
    app.key(pygame.K_BACKSPACE)
    app.key(pygame.K_6, unicode="6")
    app.key(pygame.K_PAGEDOWN)
    app.wait(0)
    assert app.screen.easel.tool.key == "anchorage" and "come ashore" in heard[-1]
    app.key(pygame.K_UP)
    app.key(pygame.K_RETURN)
    assert causes(app) == ["The land on a1 cannot be reached from any anchorage."]
    app.key(pygame.K_RETURN)
    assert causes(app) == ["An island needs at least one anchorage."]
    for arrow in (pygame.K_DOWN, pygame.K_LEFT):
        app.key(arrow)
    app.key(pygame.K_LEFT, pygame.KMOD_SHIFT)
    assert "a1: 5, Anchorage." in heard
    board = boards.write(GAMES["island"], app.screen.sketch.board)
    assert (board["map"], board["anchorages"]) == ("~ 1 2\n3 o 4\n5 6 ~\n", ["a1", "b1"])


def test_the_arrows_reach_every_place_of_every_tool(drive):
    app = drive()
    for game, tool in [("island", "river"), ("flag", "hole"), ("pirates", "start")]:
        begin(app, game)
        app.click(("tool", tool))
        plan = plan_of(app)
        reached = [plan.in_reading_order()[0]]
        for place in reached:
            steps = {plan.step(place, way) for way in ((0, 1), (0, -1), (1, 0), (-1, 0))}
            reached += steps - set(reached)
        assert set(reached) == set(plan.places)
        app.navigator.show_shelf()
        app.wait(0)


# Drafts and files


def test_an_unfinished_draft_is_there_after_a_kill_until_it_is_saved(drive, home):
    app = drive()
    begin(app, "flag")
    dab(app, "hole", "e1")
    sketch = app.screen.sketch
    app = drive()  # the first is never closed
    begin(app, "flag", "draft")
    assert app.screen.sketch == sketch and causes(app)
    dab(app, "pyramid 1 3", "e1")
    app.click("save")
    assert "This board is saved" in app.text and not [*(home / "drafts").iterdir()]
    app.click("back")
    assert [each.kind for each in app.screen.specimens[:2]] == ["own", "blank"]
    app.click(("delete", 0))
    app.click("yes")
    assert not own_files(home)


def test_only_looking_leaves_no_draft(drive, home):
    app = drive()
    begin(app, "robinson", "fresh")
    step(app, "files", 1)
    app.click("undo")
    app.click("back")
    assert "draft" not in [each.kind for each in app.screen.specimens]


@pytest.mark.parametrize("answer", ["no", "as new", "rewrite"])
def test_a_file_with_comments_is_rewritten_only_on_request(drive, home, answer):
    (home / "boards").mkdir(parents=True)
    (path := home / "boards" / "raid.yaml").write_text(COMMENTED, "utf-8")
    app = drive()
    begin(app, "flag", "own")
    dab(app, "hole", "d4")
    app = drive()
    begin(app, "flag", "draft")
    chord(app, pygame.K_s)
    assert "“raid.yaml” has comments" in app.text
    check(app, "question")
    app.click(answer)
    assert (path.read_text("utf-8") == COMMENTED) == (answer != "rewrite")
    assert len(own_files(home)) == 1 + (answer == "as new") and app.has("save") == (answer == "no")


def test_a_file_with_a_mistake_is_dropped_in_and_mended(drive, tmp_path):
    (path := tmp_path / "raid.yaml").write_text(COMMENTED + "removed: [d4]\n", "utf-8")
    path.write_text(path.read_text("utf-8").replace("home: d1", "home: d4"), "utf-8")
    app = drive()
    app.click("workshop")
    app.post(pygame.DROPFILE, file=str(path))
    assert causes(app) == ["“d4” is removed, so it cannot be a home."]
    path.write_text("format: 1\ngame: flag\nname: x\nradius: 99\nseats: []", "utf-8")
    app.post(pygame.DROPFILE, file=str(path))
    assert "line 4" in app.text


def test_a_full_disk_loses_nothing_unasked(drive, monkeypatch):
    app = drive()
    editor = begin(app, "pirates")
    monkeypatch.setattr("os.fsync", failing(errno.ENOSPC))
    step(app, ("points", 0), 1)
    assert "Your draft cannot be kept" in app.text
    app.click("dismiss")
    app.click("save")
    assert "The board is not saved" in app.text
    app.click("close")
    app.click("back")
    assert "Your draft could not be kept" in app.text
    app.click("no")
    monkeypatch.undo()
    app.click("back")
    assert app.screen.specimens[0].sketch == editor.sketch


def test_the_set_up_leads_to_the_workshop_and_offers_what_is_saved(drive):
    app = drive()
    app.click("island")
    app.click("new board")
    board = app.screen.draft.board
    app.click("edit")
    assert app.screen.sketch.board == (board := replace(board, about=""))
    app.click("save")
    for key in ("back", "back", "island"):
        app.click(key)
    assert isinstance(app.screen, SetupScreen)
    app.click("own boards")
    assert app.screen.draft.board == board and "One of your own boards." in app.text


# Trying, and the trial


def test_a_try_plays_at_once_leaves_no_trace_and_comes_back(drive, home):
    app = drive()
    editor = begin(app, "flag", "bundled", "Quick Raid")
    dab(app, "hole", "d4")
    app.click("try")
    assert isinstance(app.screen, TryScreen) and app.match.setup.board == editor.sketch.board
    assert list(app.match.levels) == [2]
    play_out(app.sitting)
    app.sitting.undo()
    play_out(app.sitting, 1)
    app.play.director.rush()
    app.wait(0.1)
    app.click("workshop")
    assert app.screen is editor and app.has("undo")
    assert not (home / "games").exists() and not app.host.logbook.games()


def test_the_trial_finds_a_fault_and_goes_with_the_next_change(drive):
    app = drive()
    heard = listen(app)
    begin(app, "flag")
    dab(app, "pyramid 1 3", "e6")
    app.click("trial")
    app.wait_for("30 of 30 games")
    assert "The first player wins" in app.text and "100%" in app.text
    assert any("The first player wins" in each for each in heard)
    check(app, "trial")
    reword(app, "name", "Ambush")
    assert "30 of 30 games" in app.text
    for _ in range(2):
        chord(app, pygame.K_z)
    assert app.has(("tool", "hole")) and app.screen.trial.running is None


def test_a_trial_is_stopped_and_says_that_it_has_too_few_games(drive, monkeypatch):
    monkeypatch.setattr("game.ui.screens.workshop.trial.Trial", Trial)
    app = drive()
    editor = begin(app, "flag", "bundled")
    app.click("trial")
    app.click("run")
    assert editor.trial.running.done and "too few games to tell" in app.text
    app.click("run")
    assert not editor.trial.running.done
    app.click("back")
    assert editor.trial.running.done


# All over


@pytest.mark.parametrize("way", ["edit", "position"])
@pytest.mark.parametrize("game", GAMES)
def test_random_input_leaves_a_draft_that_opens_as_it_was(drive, game, way):
    app = drive(size=(320, 180))
    editor = meddle(app, game, way, seed=1, events=150)
    assert editor.bench.can_undo or editor.bench.can_redo


def meddle(app, game, way, seed, events):
    """It stays in the editor, and mostly paints."""
    rng = random.Random(seed)
    editor = begin(app, game, "blank" if way == "edit" and seed % 2 else "bundled", way=way)
    monkey, start = Monkey(app, seed), app.inputs
    while app.inputs < start + events:
        if app.play is not editor:
            app.app.stack.open(editor)
            app.wait(0)
        if "map" in app.app.controls.on_screen and rng.random() < 0.3:
            tool = rng.choice(
                [each for row in editor.easel.page.tools(editor.sketch.subject) for each in row]
            )
            app.click(("tool", tool.key))
            if "map" in app.app.controls.on_screen:
                paint(app, tool.key, *rng.choices([*plan_of(app).places], k=rng.randint(1, 2)))
        else:
            monkey.act()
    app.navigator.workroom.show_gallery(GAMES[game])
    assert isinstance(app.screen, Gallery)
    drafts = [each.sketch.subject for each in app.screen.specimens if each.kind == "draft"]
    assert (editor.sketch.subject in drafts) or not editor.bench.is_draft
    return editor
