"""What a pointer can learn at a table, a keyboard can hear."""

import pygame

from game.core.grid import square_named as sq
from game.match.match import Match
from game.rules.robinson.cards import NAMES
from game.ui.games.pirates.odds import ODDS
from game.ui.table.cursor import OnTable
from tests.rules.pirates_scripts import at_sea
from tests.rules.robinson_scripts import siege
from tests.support import match_at, play_on, setup_for
from tests.ui.by_keys import listen, press_by_keys

SMALL = 640, 360


def tab_round(app, heard):
    """What is said at each spot that Tab comes to."""
    said = {}
    for _ in list(app.app.controls.on_screen):
        app.key(pygame.K_TAB)
        said[app.play.cursor.spot] = heard[-1]
    return said


def test_the_camp_is_spoken_as_it_is_made(drive):
    app = drive(Match(setup_for("robinson")), size=SMALL)
    heard, camp = listen(app), app.play.table.camp

    def news(*keys):
        for key in keys[:-1]:
            press_by_keys(app, key)
        while app.app.controls.focus != keys[-1]:
            app.key(pygame.K_TAB)
        heard.clear()
        app.key(pygame.K_RETURN)
        app.settle()
        assert app.app.controls.focus not in app.app.controls.on_screen  # or it would interrupt
        return [each for each in heard if " is on " in each]

    assert news(OnTable(sq("c2"))) == ["Father is on c2."]
    assert news(OnTable(sq("c2")), OnTable(sq("d1"))) == ["Father is on d1."]
    app.key(pygame.K_p)
    assert heard[-1].startswith("Father is on d1. Pirates are on")
    rest = news("rest")
    assert rest == [f"{NAMES[each]} is on {at}." for each, at in camp.squares.items()][1:]
    swapped = news(OnTable(sq("d1")), OnTable(there := camp.squares["jenny"]))
    assert swapped == [f"Father is on {there}.", "Jenny is on d1."]


def test_tab_reaches_the_hand_and_the_piles_and_p_gives_a_cards_terms(drive):
    position = siege("move", {"father": "d2"}, ["d7"], {"fisticuffs": 2})
    app = drive(match_at("robinson", position), size=SMALL)
    heard = listen(app)
    said = tab_round(app, heard)
    card = position.state.held("fisticuffs")
    terms = f"{card.range_rule(False)} {card.user_rule()}"
    assert terms in said["fisticuffs", 0] and ("fisticuffs", 1) not in said
    assert said["deck"].startswith("Deck: 2 Grapple") and "hits exactly 2" in said["deck"]
    assert said["discard"].startswith("Discards: empty. These") and "spent" in said
    app.key(pygame.K_p)
    assert f"Your hand: 2 Fisticuffs. {terms}" in heard[-1]


def test_a_card_that_can_be_discarded_still_has_its_terms_spoken(drive):
    position = siege("discard", {"father": "d2"}, ["d7"], {"rifle-shot": 4, "grapple": 2})
    app = drive(match_at("robinson", position), size=SMALL)
    assert "hits exactly 2" in tab_round(app, listen(app))["rifle-shot", 0]


def test_a_pile_that_was_clicked_closes_when_the_pointer_leaves_it(drive):
    app = drive(match_at("robinson", siege("move", {"father": "d2"}, ["d7"])), size=SMALL)
    app.click_spot("deck")
    assert "still to be drawn" in app.text
    app.hover(app.centre(sq("d4")))
    assert "still to be drawn" not in app.text


def test_the_odds_are_spoken_with_a_destination_while_they_are_on(drive):
    app = drive(match_at("pirates", at_sea("sail", [10, 8], dice=(2, 3))), size=SMALL)
    heard = listen(app)
    assert "before your next turn" not in tab_round(app, heard)[15]
    app.click(ODDS)
    said = tab_round(app, heard)
    assert said[15].startswith("Point 15. Both dice") and "% before your next turn" in said[15]
    assert "before your next turn" not in said[12]


def test_p_gives_the_sizes_of_the_chests_and_where_the_counters_lie(drive):
    app = drive(play_on(Match(setup_for("island", seed=8)), 30), size=SMALL)
    heard = listen(app)
    app.key(pygame.K_p)
    assert "Chests of 6 cards: h6, f7 and f9. Chests of 5 cards: f2, e4 and g4." in heard[-1]
    assert "A group of 5 lies between j6 and l8. 4 counters are on k3, k4, l4 and b11." in heard[-1]
