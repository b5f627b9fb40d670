"""Choosing a siege, and its grade."""

from game.rules.robinson.generator import generate
from tools.sieges import read


def test_a_new_siege_is_of_the_grade_that_is_lit_and_is_the_one_played(drive):
    app = drive()
    app.click("robinson")
    app.click(("size", "storming-party"))
    assert "Storming Party" in app.text
    app.click("new board")
    assert "Hard: a simple player wins about 45%." in app.text
    app.click(("size", "redoubt"))
    seed = int(app.text.partition("Seed ")[2].partition(".")[0])
    app.click("start")
    assert app.match.setup.board == read(generate("redoubt", seed))
