"""Markdown that the bundled pages do not use yet, and what reading it costs a launch."""

import subprocess
import sys

from game.ui.paint import theme
from game.ui.paint.fonts import Run, plain
from game.ui.screens.books import markdown
from tests.support import ROOT


def blocks_of(body):
    (section,) = markdown.read(f"# Title\n\n{body}\n")
    return section.blocks


def test_any_spelling_of_bold_lists_and_links_is_read():
    first, second = blocks_of("* A __bold [link](<a (b).md>)__ here.\n* 2 \\* 3 &amp; `**`")
    assert first.text == (Run("A "), Run("bold link", theme.INK), Run(" here."))
    assert (plain(second.text), second.bullet) == ("2 * 3 & **", "-")


def test_a_cell_may_be_empty_or_hold_a_bar():
    (table,) = blocks_of("| | b |\n| - | - |\n| x \\| y | |")
    assert table.head.cells == ((), (Run("b"),))
    assert table.rows[0].cells == ((Run("X | y"),), ())


def test_other_comments_are_not_shown():
    (paragraph,) = blocks_of("<!-- -->\n\n<!-- To do -->\n\nOne <!-- or two --> word.")
    assert plain(paragraph.text) == "One word."


def test_the_parser_is_not_loaded_until_a_book_is_opened(tmp_path):
    script = """
import sys
from pathlib import Path
from tests.driver import Driver
from tools.games import GAMES, new_match
for match in None, *(new_match(name, rules.seats[0], 1) for name, rules in GAMES.items()):
    driver = Driver(Path(sys.argv[1]), match, size=(320, 180))
assert "markdown_it" not in sys.modules
driver.navigator.show_credits()
assert driver.screen.sections and "markdown_it" in sys.modules
"""
    subprocess.run([sys.executable, "-c", script, tmp_path], cwd=ROOT, check=True)
