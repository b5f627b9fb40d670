"""Each rule and ruling of Swiss Family Robinson, from a scripted position."""

import pytest

import game
from tests.rules.robinson_scripts import siege
from tests.support import play, refusal, staged

FATHER = {"father": "d2"}
CLIMB = {"steep-climb": 1}


def pirates(position):
    return position.snapshot()["pirates"]


def piles(position):
    return position.snapshot()["hand"], position.snapshot()["discard"]


def targets(position, start):
    return {action.split()[-1] for action in position.legal() if action.startswith(start)}


class TestSetUp:
    def test_the_family_is_placed_in_order_on_empty_squares_of_ranks_1_and_2(self):
        position = game.start("robinson")
        free = {file + rank for file in "abcdefgh" for rank in "12"}
        for member in ("father", "fritz", "ernest", "mother", "jenny", "franz"):
            assert set(position.legal()) == {f"place {member} {square}" for square in free}
            position = position.after(f"place {member} {min(free)}")
            free.remove(min(free))
        assert (position.phase, position.state.turn, piles(position)) == ("pace", 1, ({}, {}))


class TestMarch:
    @pytest.mark.parametrize(("die", "rank"), list(enumerate("888776", 1)))
    def test_the_die_gives_the_steps(self, die, rank):
        assert pirates(play(siege("pace", FATHER, ["d8"]), die)) == ["d" + rank]

    def test_the_order_is_smallest_gap_then_lowest_rank_then_file(self):
        state = siege("pace", FATHER, ["a1", "d5", "f3", "b3", "g2", "d4"]).state
        order = [str(state.pirates[pirate]) for pirate in state.marchers]
        assert order == ["d4", "g2", "b3", "f3", "d5", "a1"]

    def test_all_roll_before_any_moves_and_the_leader_makes_room(self):
        position = play(siege("pace", FATHER, ["d8", "d7"]), 6)
        assert pirates(position) == ["d8", "d7"]
        assert pirates(play(position, 4)) == ["d7", "d5"]

    @pytest.mark.parametrize(
        ("family", "step"),
        [("d1 a4 g4 d7", "d3"), ("a4 g4 d7", "c4"), ("g4 d7", "e4"), ("d7", "d5"), ("d1 f4", "e4")],
    )
    def test_a_step_nears_the_nearest_member_south_west_east_or_north(self, family, step):
        camp = dict(zip(("father", "fritz", "mother", "franz"), family.split(), strict=False))
        assert pirates(play(siege("pace", camp, ["d4"]), 4)) == [step]

    def test_a_pirate_goes_round_another_only_by_steps_that_close_the_gap(self):
        assert pirates(play(siege("pace", FATHER, ["f5", "f6"]), 1, 6)) == ["f5", "e5"]
        assert pirates(play(siege("pace", FATHER, ["d5", "d6"]), 1, 6)) == ["d5", "d6"]

    def test_any_capture_loses_and_ends_the_march(self):
        position = play(siege("pace", {"father": "a1", "franz": "d2"}, ["d3", "h8"]), 6, 6)
        assert (position.over, position.winners, pirates(position)) == (True, (), ["d2", "h8"])
        assert position.snapshot()["family"] == {"father": "a1"}


class TestDefeatAll:
    def test_a_capture_ends_the_move_and_the_rest_turn_on_who_is_left(self):
        position = siege("pace", {"father": "d2", "mother": "e2"}, ["d3", "d5"], defeat="all")
        assert pirates(play(position, 6, 1)) == ["d2", "d5"]
        position = siege("pace", {"father": "d2", "mother": "h5"}, ["d3", "d5"], defeat="all")
        position = play(position, 4, 4)
        assert (position.phase, pirates(position)) == ("move", ["d2", "e5"])

    def test_the_game_is_lost_with_the_last_adult(self):
        position = siege("pace", {"jenny": "d2", "franz": "a1"}, ["d3"], defeat="all")
        assert (play(position, 4).over, play(position, 4).winners) == (True, ())


class TestSteepClimb:
    def test_it_cancels_a_whole_move_and_is_discarded(self):
        position = play(siege("pace", FATHER, ["d4", "h8"], CLIMB), 6, 4, "climb d4")
        assert (position.phase, pirates(position)) == ("move", ["d4", "h7"])
        assert piles(position) == ({}, CLIMB)

    def test_it_is_offered_for_each_pirate_that_rolled_to_move_even_if_boxed_in(self):
        position = play(siege("pace", FATHER, ["d5", "d6", "h8"], {"steep-climb": 3}), 3, 4, 6)
        assert position.legal() == ["climb d6", "climb h8", "done"]
        assert play(position, "climb h8").legal() == ["climb d6", "done"]
        assert play(position, "climb h8", "climb d6").phase == "move"

    def test_it_is_not_offered_when_nobody_moves(self):
        assert play(siege("pace", FATHER, ["d8"], CLIMB), 3).phase == "move"

    def test_it_may_be_kept(self):
        position = play(siege("pace", FATHER, ["d8"], CLIMB), 4, "done")
        assert (pirates(position), piles(position)) == (["d7"], (CLIMB, {}))

    def test_it_lasts_one_turn(self):
        position = play(siege("pace", FATHER, ["d8"], CLIMB), 4, "climb d8", "done")
        assert pirates(play(position, "card grapple", "card grapple", "done", 4)) == ["d7"]


class TestFamilyMoves:
    def test_an_adult_steps_to_any_empty_neighbour(self):
        position = siege("move", {"father": "d2", "mother": "c2"}, ["e3"])
        assert targets(position, "move d2") == {"c1", "d1", "e1", "e2", "c3", "d3"}

    def test_the_child_takes_two_steps_may_turn_and_cannot_end_where_it_started(self):
        position = siege("move", {"franz": "a1"}, ["h8"])
        assert targets(position, "move") == {"a2", "a3", "b1", "b2", "b3", "c1", "c2", "c3"}

    def test_the_child_must_pass_through_an_empty_square(self):
        position = siege("move", {"franz": "a1", "father": "a2"}, ["b2"])
        assert targets(position, "move a1") == {"b1", "c1", "c2"}

    def test_each_moves_once_in_any_order_and_the_phase_waits_for_done(self):
        position = siege("move", {"father": "d2", "franz": "c2"}, ["h8"])
        position = play(position, "move c2 c3", "move d2 c2")
        assert position.legal() == ["done"]
        position = play(position, "done", "card grapple", "card grapple", "done", 1)
        assert targets(position, "move c2") and targets(position, "move c3")


class TestDraw:
    def test_two_cards_are_drawn_in_proportion_to_the_copies(self):
        position = play(siege("move"), "done")
        assert position.odds()["card rifle-shot"] == pytest.approx(4 / 30)
        position = play(position, "card tiger-pit")
        assert "card tiger-pit" not in position.legal()
        position = play(position, "card grapple")
        assert (position.phase, piles(position)[0]) == ("attack", {"grapple": 1, "tiger-pit": 1})

    @pytest.mark.parametrize("left", [1, 2])
    def test_the_discards_are_shuffled_only_when_a_card_is_due_from_an_empty_deck(self, left):
        position = staged(siege("move", discard=CLIMB), "move", deck=(left, *[0] * 12))
        snapshot = play(position, "done", *["card grapple"] * left).snapshot()
        assert (snapshot["deck"], snapshot["discard"]) == ((CLIMB, {}), ({}, CLIMB))[left - 1]


def reached(card, member="father", **options):
    """What a member on a1 can hit on a board full of pirates."""
    others = [file + rank for file in "abcdefgh" for rank in "12345678"][1:]
    return targets(siege("attack", {member: "a1"}, others, {card: 1}, **options), "attack")


class TestAttack:
    @pytest.mark.parametrize(
        ("card", "squares"),
        [
            ("grapple", {"a2", "b2", "b1"}),
            ("rifle-shot", {"a3", "c3", "c1"}),
            ("collapsing-bridge", {"a6", "f6", "f1"}),
            ("coconut-bomb", {"b3", "c2"}),
            ("steep-climb", set()),
        ],
    )
    def test_a_range_is_exact_and_nothing_blocks_it(self, card, squares):
        assert reached(card) == squares

    def test_up_to_reaches_nearer_on_the_same_lines_but_leaves_the_knight_alone(self):
        assert reached("rifle-shot", range="up-to") == {"a2", "a3", "b2", "c3", "b1", "c1"}
        assert reached("coconut-bomb", range="up-to") == {"b3", "c2"}

    def test_a_card_is_only_for_those_it_names(self):
        cards = ("grapple", "rifle-shot", "coconut-bomb", "tiger-pit")
        assert [card for card in cards if reached(card, "jenny")] == ["rifle-shot", "tiger-pit"]
        assert [card for card in cards if reached(card, "franz")] == ["coconut-bomb", "tiger-pit"]

    def test_a_member_may_attack_twice_and_a_single_use_card_leaves_the_game(self):
        start = siege("attack", FATHER, ["d1", "d6", "h8"], {"grapple": 1, "tiger-pit": 1})
        position = play(start, "attack grapple d2 d1", "attack tiger-pit d2 d6")
        assert (pirates(position), piles(position)) == (["h8"], ({}, {"grapple": 1}))
        assert position.snapshot()["deck"] == start.snapshot()["deck"]
        assert position.legal() == ["done"]

    def test_driving_off_the_last_pirate_wins_at_once(self):
        position = play(siege("attack", FATHER, ["d3"], {"grapple": 2}), "attack grapple d2 d3")
        assert (position.over, position.winners) == (True, (1,))


class TestEnd:
    def test_five_cards_may_be_kept(self):
        position = play(siege("attack", hand={"rifle-shot": 4, "grapple": 1}), "done")
        assert (position.phase, position.state.turn) == ("pace", 2)

    def test_more_are_discarded_one_at_a_time_and_single_use_cards_come_back(self):
        position = play(siege("attack", hand={"rifle-shot": 4, "coconut-bomb": 3}), "done")
        assert position.legal() == ["discard rifle-shot", "discard coconut-bomb"]
        position = play(position, "discard coconut-bomb", "discard coconut-bomb")
        assert (position.phase, piles(position)[1]) == ("pace", {"coconut-bomb": 2})


CAMPING = play(game.start("robinson"), "place father d2")
CLIMBING = play(siege("pace", FATHER, ["d5", "d6", "h8"], {"steep-climb": 2}), 1, 4, 4, "climb d6")
CORNER = {"father": "a2", "fritz": "b3", "mother": "a1", "jenny": "b1", "franz": "h1"}
MOVING = play(siege("move", CORNER, ["b2"]), "move b3 b4")
HAND = {"grapple": 1, "rifle-shot": 1, "coconut-bomb": 1, "steep-climb": 1}
ATTACKING = siege("attack", {"father": "d2", "franz": "a1"}, ["a3", "h8"], HAND)
UP_TO = siege("attack", FATHER, ["h8"], HAND, range="up-to")
DISCARDING = siege("discard", hand={"rifle-shot": 4, "grapple": 2})


@pytest.mark.parametrize(
    ("position", "action", "reason"),
    [
        (CAMPING, "place mother a1", "Fritz is next"),
        (CAMPING, "place fritz d2", "Father stands on d2"),
        (CAMPING, "place fritz d3", "must start inside its camp"),
        (CLIMBING, "move d2 d3", "The pirates move first"),
        (CLIMBING, "climb a1", "Stop one with a Steep Climb"),
        (CLIMBING, "climb d5", "d5 threw too low"),
        (CLIMBING, "climb d6", "already stopped the pirate on d6"),
        (MOVING, "attack grapple a2 b2", "Attacks come after"),
        (MOVING, "move b2 c2", "Pick a member"),
        (MOVING, "move b4 b5", "Fritz has already moved"),
        (MOVING, "move a1 a3", "Mother is hemmed in"),
        (MOVING, "move a2 b2", "A pirate stands on b2"),
        (MOVING, "move a2 b1", "Jenny stands on b1"),
        (MOVING, "move a2 a4", "Father moves one square"),
        (MOVING, "move h1 h4", "Franz takes one or two steps"),
        (MOVING, "move h1 h1", "to a new place"),
        (ATTACKING, "move d2 d3", "has finished moving"),
        (ATTACKING, "discard grapple", "Pick a card"),
        (ATTACKING, "attack ? ? h8", "No card in your hand reaches the pirate on h8"),
        (ATTACKING, "attack tiger-pit d2 h8", "You do not hold that card"),
        (ATTACKING, "attack steep-climb d2 h8", "is no attack"),
        (ATTACKING, "attack grapple d2 d3", "no pirate on d3"),
        (ATTACKING, "attack rifle-shot a1 a3", "It can be played by a man or a woman"),
        (ATTACKING, "attack rifle-shot d2 h8", "out of range. Rifle Shot hits exactly 2 squares"),
        (ATTACKING, "attack coconut-bomb d2 h8", "a knight’s move"),
        (ATTACKING, "attack grapple ? ?", "No pirate is in range. Grapple hits a pirate on a"),
        (UP_TO, "attack rifle-shot d2 h8", "hits up to 2 squares"),
        (DISCARDING, "done", "only 5 cards"),
        (DISCARDING, "discard tiger-pit", "one that you hold"),
    ],
    ids=lambda value: value if isinstance(value, str) else value.phase,
)
def test_a_refusal_names_its_rule(position, action, reason):
    assert reason in refusal(position, action)
