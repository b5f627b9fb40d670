"""The window follows the system's language or the setting. What scripts read follows neither."""

import pygame
import pytest

from game import cli
from game.match.match import Match
from game.ui.system import languages
from tests.support import DATA, setup_for


@pytest.mark.parametrize(
    ("variables", "preferred", "code"),
    [
        ({}, ["de", "en"], "de"),
        ({}, ["nl", "fr"], "fr"),
        ({}, ["nl"], "en"),
        ({}, [], "en"),
        ({"LANGUAGE": "nl:es_MX"}, ["de"], "es"),
        ({"LC_ALL": "fr_CA.UTF-8"}, ["de"], "fr"),
    ],
)
def test_the_first_known_language_of_the_system_is_taken(monkeypatch, variables, preferred, code):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.setenv(name, variables.get(name, ""))
    found = [{"language": each} for each in preferred]
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: found)
    assert languages.of_system() == code


def test_the_setting_comes_before_the_system_and_lasts(drive, speak):
    speak("de")
    app = drive()
    assert "Die Schatzinsel" in app.text
    for key in ("settings", ("language", "fr"), "close"):
        app.click(key)
    assert "L’Île au trésor" in app.text
    assert "L’Île au trésor" in drive().text


def test_a_game_is_saved_alike_in_any_language(drive, speak, tmp_path):
    def saved_in(code):
        speak(code)
        app = drive(Match(setup_for("robinson")), tmp_path / code)
        app.sitting.play(app.match.position.legal()[0])
        assert app.sitting.keeper.secure()
        lines = app.save_path.read_text("utf-8").splitlines()
        return [each for each in lines if not each.startswith(("id:", "started:", "played:"))]

    assert saved_in("de") == saved_in("en")


@pytest.mark.parametrize("sample", ["board-1-island.yaml", "board-1-robinson.yaml"])
def test_a_command_says_the_same_in_any_language(monkeypatch, capsys, sample):
    def said_in(code):
        monkeypatch.setenv("LANGUAGE", code)
        assert cli.main(["check", str(DATA / "formats" / sample)]) == 0
        return capsys.readouterr().out

    assert said_in("de") == said_in("en")
