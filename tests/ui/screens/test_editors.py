"""Drawing each game's boards and setting up its positions, by mouse."""

import pygame
import pytest

import game
from game.core import boards
from game.rules import GAMES
from game.ui.screens.workshop.trying import TryScreen
from tests.ui.workshop import answer, begin, causes, dab, faulty, paint, plan_of, reword, step


def written(app):
    sketch = app.screen.sketch
    return boards.write(sketch.rules, sketch.board)


def rows(text):
    return [row.replace(" ", "") for row in text.splitlines()]


def stands(app, text):
    """The position on the bench is the one that somebody would have typed."""
    assert not causes(app)
    assert app.screen.sketch.subject == game.position(f"position: 1\n{text}\nend: of position")


# Treasure Island


@pytest.fixture
def cay(drive):
    """Three ranks of land in a sea of four by four."""
    app = drive()
    begin(app, "island")
    step(app, "files", -8)
    step(app, "ranks", -8)
    paint(app, "land", "a1", "d1", "d2", "a2", "a3", "d3")
    return app


def test_an_island_is_drawn_with_every_kind_of_mark(cay, home):
    app = cay
    assert causes(app) == ["An island needs at least one anchorage."] and not app.has("try")
    paint(app, "4", "a1", "d1")
    dab(app, "sea", "d3")
    dab(app, "lake", "b2")
    dab(app, "anchorage", "a1", "c3")
    dab(app, "chest", "d1")
    dab(app, "name", "d1")
    answer(app, "Grandpa: no")
    paint(app, "river", "c1-c2", "d1-d2")
    dab(app, "ford", "a1-b1")
    reword(app, "name", "Little Cay")
    app.click("save")
    [path] = (home / "boards").iterdir()
    board = boards.write(GAMES["island"], game.start("island", board=path).state.board)
    top, third, second, first = rows(board["map"])
    assert (top, third[3], second[1], first) == ("~~~~", "~", "o", "4444")
    assert (board["anchorages"], board["chests"]) == (["a1", "c3"], {"d1": "Grandpa: no"})
    assert (board["rivers"], board["fords"]) == (["c1-c2", "d1-d2"], ["a1-b1"])
    assert path.name == "island Little Cay.yaml" and "cards" not in path.read_text("utf-8")


def test_new_land_has_no_number_beside_its_like(cay):
    terrain = cay.screen.sketch.board.terrain
    assert terrain.land.bit_count() == 12
    assert all(bits and not terrain.neighbours(bits) & bits for bits in terrain.numbered)


def test_land_that_a_river_cuts_off_is_marked_as_it_is_drawn(cay):
    dab(cay, "anchorage", "a1")
    paint(cay, "river", "c1-d1", "c3-d3")
    assert faulty(cay) == {"d1", "d2", "d3"} and "cannot be reached" in cay.text
    dab(cay, "river", "c2-d2")
    assert not causes(cay) and written(cay)["rivers"] == ["c1-d1", "c3-d3"]


def test_a_river_that_is_dragged_from_corner_to_corner_has_no_stray_side(cay):
    cay.click(("tool", "river"))
    sides = plan_of(cay).places
    first, *later = sides["b3-c3"].midbottom, sides["b2-c2"].midbottom, sides["b1-b2"].midleft
    cay.press((first[0] + 3, first[1] + 1))
    for point in later:
        cay.hover(point)
    cay.release(later[-1])
    assert written(cay)["rivers"] == ["b1-b2", "b2-c2"]


def test_a_river_in_the_sea_is_refused_by_the_reader(cay):
    before = cay.screen.sketch
    dab(cay, "river", "a3-a4")
    assert cay.screen.sketch is before and "a4 is water, not land." in cay.text


def test_what_loses_its_ground_goes_and_the_island_can_be_moved(cay):
    dab(cay, "anchorage", "a1", "b2")
    dab(cay, "chest", "d3")
    dab(cay, "river", "a1-a2")
    dab(cay, "sea", "a1")
    cay.click(("shift", "up"))
    board = written(cay)
    assert (board["anchorages"], list(board["chests"]), board["rivers"]) == (["b3"], ["d4"], [])
    step(cay, "files", -1)
    assert not written(cay)["chests"]


def test_the_treasures_are_edited(drive):
    app = drive()
    begin(app, "island", "bundled")
    app.click(("page", "cards"))
    for key, by in ((("copies", "rum"), -2), (("points", "silk"), 3), (("copies", "legacy"), 1)):
        step(app, key, by)
    step(app, "bonus", -1)
    step(app, ("copies", "held"), -2)
    step(app, "bonus", 2)
    step(app, "players", 1)
    step(app, "limit", -3)
    cards = written(app)["cards"]
    assert (cards["treasures"]["rum"]["cards"], cards["treasures"]["silk"]["points"]) == (6, 5)
    assert (cards["legacy"], cards["limits"][3]) == (5, 5)
    assert cards["bonuses"] == {3: 2, 6: 3, 7: 7, 8: 15}


def test_an_island_position(drive):
    app = drive()
    begin(app, "island", "bundled", "Parrot Key", "position")
    app.click("terms")
    step(app, "players", 1)
    app.click("close")
    paint(app, "counter 1", "a5", "c5")
    dab(app, "counter 3", "i3", "b5")
    app.click(("turn", 3))
    app.click(("phase", "place"))
    step(app, ("die", 1), 2)
    app.click(("page", "cards"))
    step(app, ("copies", "rum"), 2)
    app.click(("protected", "rum"))
    app.click(("whose", 0))
    step(app, ("copies", "gold-cannon"), 1)
    step(app, ("fired", "gold-cannon"), 2)
    stands(
        app,
        """game: island\nplayers: 3\nphase: place\nseat: 3\ndice: [1, 4]\nboard: quick
seats: {1: {counters: [a5, c5], treasure: {rum: 2}, protected: [rum]}, 3: {counters: [b5, i3]}}
locker: {gold-cannon: 1}\nfired: {gold-cannon: 2}""",
    )


# Capture the Flag


@pytest.mark.parametrize(
    ("symmetry", "theirs", "holes"),
    [("mirror", ["c7"], ["b2", "b5"]), ("turn", ["g7"], ["b2", "h5"]), ("none", [], ["b2"])],
)
def test_changes_go_to_both_sides(drive, symmetry, theirs, holes):
    app = drive()
    begin(app, "flag")
    assert faulty(app) == {"e1", "e9"}
    app.click(("symmetry", symmetry))
    dab(app, "pyramid 1 3", "c1")
    dab(app, "hole", "b2")
    board = written(app)
    assert [seat["large"] for seat in board["seats"]] == [["c1"], theirs]
    assert board["removed"] == holes and faulty(app) == (set() if theirs else {"e9"})


def test_the_published_board_for_three_follows_from_that_for_two(drive):
    app = drive()
    begin(app, "flag", "bundled", "Two Flags")
    step(app, "size", 1)
    app.click(("seats", 3))
    assert app.screen.sketch.board.starts == game.start("flag", 3).state.board.starts
    dab(app, "pyramid 2 1", "f5")
    assert sum(len(seat["small"]) for seat in written(app)["seats"]) == 18


def test_a_home_is_moved_and_complained_of_in_a_hole(drive):
    app = drive()
    begin(app, "flag", "bundled", "Quick Raid")
    dab(app, "home 1", "c2")
    assert [seat["home"] for seat in written(app)["seats"]] == ["c2", "c5"]
    dab(app, "hole", "c2")
    assert faulty(app) == {"c2", "c5"} and "so it cannot be a home" in app.text
    dab(app, "hole", "c2")
    assert not causes(app)


def test_a_flag_position_and_its_hint(drive, home):
    app = drive()
    editor = begin(app, "flag", "bundled", "Two Flags", "position")
    app.click("clear")
    assert causes(app) == ["For the player in turn, no action is possible."]
    dab(app, "pyramid 1 2", "a1")
    dab(app, "pyramid 2 2", "e1")
    assert "e1" in faulty(app) and "phase" not in app.text
    dab(app, "pyramid 2 2", "e1", "e3")
    dab(app, "hole", "e5")
    app.click(("turn", 2))
    seats = "seats: {1: {medium: [a1]}, 2: {medium: [e3]}}"
    stands(app, f"game: flag\nseat: 2\nremoved: [e5]\n{seats}\nboard: two-flags")
    app.click("hint")
    app.wait(0.2)
    assert isinstance(app.screen, TryScreen) and "The captain’s advice" in app.text
    assert app.sitting.hints.advice.action == "move e3 e1"
    app.click("workshop")
    assert app.screen is editor
    app.click("play")
    app.click("start")
    assert app.match.position == editor.sketch.subject and app.save_path.exists()


def test_one_of_three_can_be_out(drive):
    app = drive()
    begin(app, "flag", "bundled", "Three Flags", "position")
    app.click(("out", 1))
    stands(app, "game: flag\nseat: 2\nout: [1]\nboard: three-flags")


# Swiss Family Robinson


def test_a_siege_is_drawn(drive):
    app = drive()
    begin(app, "robinson")
    assert len(causes(app)) == 2
    step(app, "files", -2)
    paint(app, "pirate", "a8", "c8")
    paint(app, "camp", "a1", "e1")
    assert faulty(app) == {"a1", "b1", "c1", "d1", "e1"}
    dab(app, "camp", "f1")
    dab(app, "franz", "a2")
    step(app, "ranks", -3)
    step(app, ("pace", 1), 2)
    step(app, "three", 3)
    board = written(app)
    assert rows(board["field"]) == ["PPP...", "......", "......", "F.....", "FFFFFF"]
    assert (board["suggested"]["franz"], board["pace"]) == ("a2", [2, 0, 0, 1, 1, 2])
    assert board["stars"] == {"three": 12, "two": 12} and app.has("try")
    dab(app, "eraser", "a2")
    assert app.screen.sketch.board.suggested[-1] in app.screen.sketch.board.camp


def test_the_deck_is_edited(drive):
    app = drive()
    begin(app, "robinson", "bundled")
    app.click(("page", "cards"))
    app.click(("card", "tiger-pit"))
    for key in (("range", -1), "single", ("who", 0)):
        app.click(key)
    step(app, ("copies", "tiger-pit"), -1)
    assert "tiger-pit" not in written(app)["deck"]
    step(app, ("copies", "tiger-pit"), 2)
    card = {"copies": 2, "range": "knight", "who": ["women", "child"], "single-use": False}
    assert written(app)["deck"]["tiger-pit"] == card
    for key in (("who", 1), ("who", 2)):
        app.click(key)
    assert "Somebody must be able to play this card." in app.text
    assert written(app)["deck"]["tiger-pit"]["who"] == ["child"]


def test_a_siege_position(drive):
    app = drive()
    begin(app, "robinson", "bundled", "The Redoubt", "position")
    dab(app, "pirate", "d4")
    assert "the board has only 16" in app.text
    app.click("clear")
    assert causes(app)
    dab(app, "pirate", "d4", "g4")
    dab(app, "eraser", "c1", "c2", "f2")
    dab(app, "franz", "f2")
    app.click(("phase", "attack"))
    app.click(("page", "cards"))
    step(app, ("copies", "rifle-shot"), 1)
    app.click(("pile", "spent"))
    assert not app.has((("copies", "rifle-shot"), "plus"))
    step(app, ("copies", "tiger-pit"), 1)
    stands(
        app,
        """game: robinson\nphase: attack\nfamily: {father: d2, mother: e1, franz: f2}
pirates: [d4, g4]\nhand: {rifle-shot: 1}\nspent: {tiger-pit: 1}\nboard: redoubt""",
    )


# Pirates Backgammon


def test_the_seas_are_named_lengthened_and_turned(drive):
    app = drive()
    begin(app, "pirates")
    reword(app, ("sea", 0), "No")
    dab(app, "name", "0")
    answer(app, "1715")
    step(app, ("points", 1), 2)
    dab(app, "start", "15")
    board = written(app)
    assert board["bar"] == "1715" and board["seas"][0]["name"] == "No"
    assert [(sea["points"], sea["corner"]) for sea in board["seas"]] == [
        (6, "top left"), (8, "top right"), (6, "bottom right"), (6, "bottom left"),
    ]  # fmt: skip


def test_a_pirates_position(drive):
    app = drive()
    begin(app, "pirates", "bundled", "The Four Seas", "position")
    app.click("hint")
    assert "There is nothing to choose" in app.text
    dab(app, "pirate 1", "10")
    step(app, "hold", 4)
    dab(app, "pirate 2", "13")
    app.click(("whose", 2))
    step(app, "chest", 2)
    dab(app, "man-o-war", "13")
    assert faulty(app) == {"13"} and "would have been sunk" in app.text
    dab(app, "pirate 2", "18")
    app.click("still")
    step(app, "gold", 2)
    dab(app, "merchant", "15")
    step(app, ("die", 0), 3)
    step(app, ("die", 1), 5)
    app.click("terms")
    step(app, "goal", -5)
    app.key(pygame.K_ESCAPE)
    stands(
        app,
        """game: pirates\noptions: {goal: 20}\nphase: sail\ndice: [3, 5]\norder: []
board: four-seas
seats: {1: {point: 10, hold: 4}, 2: {point: 18, chest: 2}}
ships: [{kind: man-o-war, point: 13}, {kind: merchant, point: 15, gold: 5}]""",
    )
