import re
from importlib.metadata import distribution
from itertools import combinations
from types import SimpleNamespace

import pygame
import pytest

from game.core.resources import DOCS
from game.rules import GAMES
from game.ui.paint.fonts import Run, plain
from game.ui.screens.books import markdown
from game.ui.screens.books.diagram import Diagram
from game.ui.screens.books.markdown import Paragraph


def sections_of(name):
    return markdown.read((DOCS / "rules" / f"{name}.md").read_text("utf-8"))


def show(driver, name, phase=""):
    navigator = driver.navigator
    navigator.show_rules(GAMES[name], phase) if name in GAMES else navigator.show_credits()
    driver.wait(0)
    return driver.screen


def leaf_through(driver):
    yield
    while driver.has("next"):
        driver.key(pygame.K_PAGEDOWN)
        yield


def test_markdown_is_read_into_sections():
    (section,) = markdown.read(
        "# Title\n\n## One\n\n<!-- phases: a, b c -->\n\nA **bold** [link](x.md) to\n`e1`.\n\n"
        "1. First\n   step.\n2. Second.\n\n**Ruling:** so.\n\n"
        "| Kind | Cards |\n| --- | --- |\n| `rum` <!-- art: island/rum --> | 8 (ours) |\n\n"
        "<!-- programmers -->\n\n## Two\n\nHidden.\n\n<!-- /programmers -->\n"
    )
    prose, first, second, ruling, grid = section.blocks
    assert (section.title, section.phases) == ("One", ("a", "b c"))
    assert (plain(prose.text), prose.mark) == ("A bold link to e1.", None)
    assert (plain(first.text), first.bullet, second.bullet) == ("First step.", "1", "2")
    assert ruling.mark == markdown.RULING
    (row,) = grid.rows
    assert row.cells == ((Run("Rum"),), (Run("8 "), Run("(ours)", markdown.OURS)))
    assert row.art.name == "island/rum"


@pytest.mark.parametrize("name", GAMES)
def test_each_phase_has_one_section(name):
    named = [phase for section in sections_of(name) for phase in section.phases if phase != "over"]
    assert sorted(named) == sorted(GAMES[name].phases)


@pytest.mark.parametrize("name", GAMES)
def test_every_ruling_is_marked_and_the_diagrams_are_real_positions(name):
    sections = sections_of(name)
    blocks = [block for each in sections for block in each.blocks if isinstance(block, Paragraph)]
    page = (DOCS / "rules" / f"{name}.md").read_text("utf-8")
    assert sum(each.mark == markdown.RULING for each in blocks) == page.lower().count("**ruling:")
    diagrams = [Diagram(GAMES[name], each.diagram) for each in sections if each.diagram]
    assert len(diagrams) >= 3 and any(each.view.offers for each in diagrams)


@pytest.mark.parametrize("name", [*GAMES, "credits"])
def test_every_word_is_shown_and_fits_in_the_largest_text(drive, name):
    driver = drive(size=(1280, 720))  # the shape that leaves a page the least height
    driver.app.settings.set("text size", 150)
    book, shown = show(driver, name), ""
    for _ in leaf_through(driver):
        lines, controls = driver.app.canvas.written, driver.app.controls.on_screen
        leaf, foot = controls["leaf"].rect, controls["next"].rect
        assert not [(a, b) for (a, r), (b, s) in combinations(lines, 2) if r.colliderect(s)]
        for text, rect in lines:
            assert not leaf.colliderect(rect) or leaf.contains(rect), text
            assert rect.bottom < foot.top or abs(rect.centery - foot.centery) < 3 or rect.x < leaf.x
        shown += f" {driver.text}"
    assert not re.search(r"[*`|<…]|snapshot", shown)
    for block in (block for section in book.sections for block in section.blocks):
        cells = [block.text] if isinstance(block, Paragraph) else block.rows[-1].cells
        assert all(plain(cell) in shown for cell in cells)


def test_it_opens_at_the_phase_and_works_by_keys(drive):
    driver = drive()
    under, book = driver.screen, show(driver, "flag", "remove")
    assert "You then remove any empty space" in driver.text
    start = book.section
    for key, section in ((pygame.K_UP, start - 1), (pygame.K_RIGHT, start), (pygame.K_HOME, 0)):
        driver.key(key)
        assert book.section == section
    for key in (pygame.K_LEFT, pygame.K_TAB, pygame.K_TAB, pygame.K_TAB, pygame.K_RETURN):
        driver.key(key)
    assert book.section == 1
    driver.key(pygame.K_ESCAPE)
    assert driver.screen is under


def test_turning_back_reaches_the_last_page_of_the_section_before(drive):
    driver = drive()
    driver.app.settings.set("text size", 150)
    book = show(driver, "robinson", "climb")
    driver.click("previous")
    assert book.page > 0 and "ends the march" in driver.text


def test_each_page_is_spoken_once(drive):
    driver, said = drive(), []
    driver.app.settings.set("speech", True)
    driver.app.speech.voice = SimpleNamespace(
        trouble="", output=lambda text, interrupt: said.append(text)
    )
    show(driver, "pirates")
    driver.key(pygame.K_LEFT)
    driver.key(pygame.K_RIGHT)
    assert [text[:13] for text in said] == ["The aim You a", "The four seas"]


def test_the_credits_name_the_authors_and_agree_with_the_fonts_licences(drive):
    driver = drive()
    show(driver, "credits")
    shown = " ".join(driver.text for _ in leaf_through(driver))
    for words in ("unofficial adaptation", "Lloyd Krassner", "Burley Games", "Erik Oosterwal"):
        assert words in shown
    for package in ("fontpkg-spectral", "fontpkg-alegreya-sans"):
        licence = distribution(package).read_text("licenses/LICENSE")
        assert re.match(r"Copyright (.*) \(", licence)[1] in shown
        assert "SIL Open Font License, Version 1.1" in licence
    assert "SIL Open Font License, Version 1.1" in shown
