import re
from collections import Counter
from dataclasses import replace
from itertools import chain, cycle, islice, product
from random import Random

import game
from game.bots import engine_for
from game.bots.arena import play_out
from game.bots.engine import Budget
from game.bots.robinson.drawbacks import drawback, tempting
from game.bots.robinson.notices import notice
from game.bots.robinson.reasons import reason
from game.core import boards
from game.rules.robinson import RULES
from game.rules.robinson.cards import MEMBERS
from tests.bots.robinson_claims import claims
from tests.bots.robinson_oracle import Field, Scene
from tests.rules.robinson_scripts import siege
from tests.support import staged

OPTIONS = [{}, {"range": "up-to"}, {"defeat": "all"}, {"range": "up-to", "defeat": "all"}]


def rolled(position, *faces):
    for face in faces:
        position = position.after(f"die {face}")
    return position


def scripts():
    """For the sentences that chance seldom brings."""
    yield (camp := game.start("robinson"))
    yield staged(camp, "camp", pirates=siege("move", pirates=["d3"]).state.pirates)
    yield rolled(siege("pace", {"father": "d2"}, ["d4", "d5"], {"steep-climb": 1}), 1, 4)
    yield siege("attack", {"father": "d2"}, ["d4", "e3"], {"rifle-shot": 1, "grapple": 1})
    yield siege("move", {"father": "d2"}, ["d4"], {"rifle-shot": 1})
    # At a pace of three, a pirate who captures nobody can clear the way for one who does.
    jam = siege("pace", {"father": "d2"}, ["c3", "d4", "c4"], {"steep-climb": 1})
    fast = replace(jam.state.board, pace=(0, 0, 0, 1, 1, 3))
    yield rolled(staged(jam, "pace", board=fast), 4, 1, 6)


def played():
    for seed, (board, options) in enumerate(cycle(product(boards.bundled(RULES), OPTIONS))):
        opening = game.start("robinson", board=board, options=options)
        player = engine_for(opening).levels[("deckhand", "mate")[seed % 3 == 0]]
        course = chain([opening], play_out(opening, [player], seed, lambda: Budget(0)))
        yield from islice((position for position in course if position.to_act), 55)


def composed(count):
    """Close fights with every sort of hand, whatever the players choose."""
    rng, board = Random(0), game.start("robinson").state.board
    for number in range(count):
        phase = ("move", "attack", "pace", "attack", "discard", "move")[number % 6]
        squares = rng.sample([str(at) for at in board.grid.squares() if max(at) < 6], 13)
        members = ["father", *rng.sample(MEMBERS[1:], rng.choice([0, 1, 2, 5]))]
        deck = [card.name for card in board.cards for _copy in range(card.copies)]
        rng.shuffle(deck)
        held = rng.randint(*{"discard": (6, 7), "attack": (2, 7)}.get(phase, (0, 4)))
        hand = Counter(deck[:held])
        hand["steep-climb"] = max(hand["steep-climb"], rng.randint(1, 2) * (phase == "pace"))
        rest = [name for name in deck[held:] if name != "steep-climb"]
        position = siege(
            phase,
            dict(zip(members, squares, strict=False)),
            squares[6 : 6 + rng.randint(1, 7)],
            hand,
            Counter(rest[: rng.choice([0, 10, 30])]),
            **rng.choice(OPTIONS),
        )
        while position.phase == "pace":
            position = rolled(position, rng.choice([1, 4, 6, 6]))
        if position.to_act:
            yield position


def squares_in(sentence):
    return re.findall(r"\b[a-z]\d+\b", sentence)


def check(position, actions, notices, reasons, drawbacks):
    now = Field(position)
    for best in actions:
        scene, why, first = Scene(now, best, best), reason(position, best), notice(position, best)
        notices.check(first, scene)
        reasons.check(why, scene)
        assert not squares_in(first)
        other = tempting(position, best)
        assert other is None or (other in now.legal and other != best)
        for action in dict.fromkeys([*actions, other or best]):
            if cost := drawback(position, action, best):
                drawbacks.check(cost, Scene(now, action, best))
                named = squares_in(f"{why} {cost}")
                assert len(named) == len(set(named)), (why, cost)
            assert cost or action != other


def check_some(positions, tables, count):
    rng = Random(1)
    for position in positions:
        *others, last = position.legal()
        check(position, [*rng.sample(others, min(count, len(others))), last], *tables)


def test_every_sentence_is_true_in_played_sieges():
    check_some(islice(played(), 900), claims(), 2)


def test_every_kind_of_sentence_is_said_and_true_in_composed_positions():
    positions, tables = list(composed(1250)), claims()
    assert len(positions) > 1100
    check_some(positions, tables, 2)
    check_some(scripts(), tables, 20)
    assert [text for table in tables for text in table.unseen()] == []


def test_a_reason_gives_the_risk():
    position = siege("attack", {"father": "d2"}, ["d4", "h8"], {"rifle-shot": 1})
    assert reason(position, "attack rifle-shot d2 d4") == (
        "Drives off the pirate on d4: the chance of any capture goes from 17% to 0%."
    )


def test_an_action_of_the_same_plan_does_not_tempt():
    cards = {"rifle-shot": 1, "grapple": 1}
    position = siege("attack", {"father": "d2"}, ["d4", "e3", "h8"], cards)
    assert tempting(position, "attack rifle-shot d2 d4") == "done"
    position = siege("move", {"father": "d2", "mother": "g2"}, ["d4", "g4"])
    assert not tempting(position, "move d2 d1").startswith("move g2")
    position = siege("pace", {"father": "d2", "mother": "g2"}, ["d4", "g4"], {"steep-climb": 2})
    assert tempting(rolled(position, 6, 6), "climb d4") == "done"
