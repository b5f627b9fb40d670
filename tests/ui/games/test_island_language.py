"""Treasure Island in another language."""

import pickle

import pygame
import pytest

from game.core import boards
from game.core.grid import square_named as sq
from game.match.moment import Moment
from game.rules.island import RULES
from game.rules.island.generator import names
from game.ui.games.island import words
from game.ui.games.island.editor.board import IslandPage
from tests.rules.island_scripts import ashore
from tests.stretched import stretch
from tests.support import match_at, setup_for
from tests.ui.games.support import arranged_table


@pytest.mark.parametrize("size", RULES.new_board.sizes)
def test_a_new_island_is_english_in_its_file_and_is_retold(speak, size):
    maker = pickle.loads(pickle.dumps(RULES.new_board))
    text, board = maker.make(size, 7), maker.board(RULES, size, 7)
    assert maker.retell(board.about) == board.about
    speak()
    assert maker.make(size, 7) == text
    told = stretch("A {size} × {size} island with {count} chests, made from seed {seed}.")
    figures = {"size": board.grid.files, "count": len(board.chests), "seed": 7}
    assert boards.about(RULES, board) == told.format(**figures)


@pytest.mark.parametrize(
    "about", ["", "A small island.", "A 9 × 9 island with 8 chests, made from seed 7. Mine!"]
)
def test_nothing_else_is_retold(about):
    assert RULES.new_board.retell(about) == ""


def test_a_nickname_is_translated_and_a_plain_name_is_not(speak):
    speak()
    state = ashore("throw", "quick").state
    assert words.owner_of(state, sq("c3")) == stretch("Black Dog")
    assert words.owner_of(state, sq("g3")) == "Ben Gunn"
    assert names.known_as("Blackbeard") == stretch("Blackbeard")


def test_an_owner_who_is_not_renamed_stays_english_in_the_board(speak):
    speak()
    board = boards.choose(RULES, "quick", None)
    question = IslandPage().tools(board)[-1][-1].put("c3")
    assert question.text == stretch("Black Dog")
    assert question.change(question.text) == board
    assert dict(question.change("Rex").chests)[sq("c3")] == "Rex"


def test_the_subtitle_translates_the_islands_name(speak):
    speak()
    narration = arranged_table(setup_for("island")).narration
    assert stretch("Parrot Key") in narration.subtitle(Moment(ashore("throw", "quick")))


def test_a_gauge_with_no_room_for_words_shows_its_figure(drive, speak):
    speak()
    app = drive(match_at("island", ashore("throw", "small")), size=(1024, 640))
    app.app.settings.set("text size", 150)
    app.post(pygame.WINDOWEXPOSED)
    assert "109" in [text for text, _rect in app.app.canvas.written]
