"""Every sentence of Capture the Flag's coach, checked against the rules."""

import re
from functools import cache
from itertools import islice
from random import Random

import pytest

from game.bots import engine_for
from game.bots.arena import play_out
from game.bots.engine import Budget
from game.bots.flag import drawbacks, notices, reasons
from game.bots.flag.drawbacks import drawback, tempting
from game.bots.flag.notices import notice
from game.bots.flag.reasons import reason
from game.core import boards
from game.rules.flag import RULES
from game.rules.flag.board import SIZES
from tests.bots.flag_facts import PIPS, Played, Seen
from tests.bots.sentences import Kinds, check_manners, never_said
from tests.rules.flag_scripts import field, nowhere_to_remove

SIZED = re.compile("(small|medium|large) pyramid")


def strands(a):
    return a.end.won and not a.end.homes


def stops_other(a):
    return a.now.other_open and not a.end.other_open


def puts_out(a):
    return any(len(end.homes) < len(a.now.homes) for end in a.ends)


def heads_off(a):
    return a.now.raided() and not a.end.raided()


def backs_up(a, size):
    return any(a.end.backed(name) and not a.now.backed(name) for name in a.attacked(size))


def stands_up(a, size):
    return a.risked(size) and a.end.backed(a.to)


REASONS = Kinds(
    {
        "Takes the home on @ and wins.": lambda a, h: a.end.won and a.to == h in a.now.goals,
        "Leaves no opponent anything to play, and wins.": strands,
        "Draws the game, as the hundredth turn *": lambda a: (
            a.end.drawn and a.end.state.quiet == 100
        ),
        "Sets up a win on your next turn, *": lambda a: a.sure,
        "Stops a $ from taking your home.": lambda a, s: (
            a.now.names(a.now.state.threats_to(a.now.seat), s) and not a.end.open
        ),
        "Stops one opponent from winning at the other’s home.": stops_other,
        "Leaves an opponent nothing to play, which puts them out.": puts_out,
        "Captures a $, and threatens * on @.": lambda a, s, h: a.took == PIPS[s] and a.threatens(h),
        "Captures a $, and yours can be kept safe.": lambda a, s: (
            a.took == PIPS[s] and not a.risked()
        ),
        "Captures a $, though yours can then *": lambda a, s: a.took == PIPS[s] and a.risked(),
        "Stops an attack on your home now, before it is too late.": heads_off,
        "Threatens to take the home on @.": Played.threatens,
        "Turns a $ into a medium one, *": lambda a, s: a.moves(s) and a.end.size(a.to) == 2,
        "Takes your $ out of danger.": lambda a, s: a.now.risk(a.origin) and a.safe(s),
        "Cuts off the attack on your $.": lambda a, s: not all(map(a.end.risk, a.attacked(s))),
        "Backs up your $, ready to capture back if it is taken.": backs_up,
        "Attacks two pyramids at once, on @ and @.": Played.attacks,
        "Attacks the $ on @.": lambda a, s, name: a.attacks(name) and name in a.end.prey(s),
        "Takes away a space that # of your opponents’ *": lambda a, n: a.users() == n,
        "Leaves a gap # space~ from your home, *": lambda a, n: a.now.apart(a.to, a.now.home) == n,
        "Moves your $ into danger, but another of yours backs it up.": stands_up,
        "Offers your $, which can be captured there.": Played.risked,
        "Brings your $ safely forward, # space~ from the home on @.": lambda a, s, n, h: (
            a.safe(s) and a.advances() and h in a.now.homes.values() and a.now.apart(a.to, h) == n
        ),
        "Brings your $ safely back, nearer *": lambda a, s: a.safe(s) and a.returns(),
        "Makes room: * get # more move~ *": lambda a, n: a.end.moves() - a.now.moves() == n,
        "Keeps your $ where no opponent can capture it.": Played.safe,
    }
)
NOTICES = Kinds(
    {
        "An opponent’s home is within your reach.": lambda a: a.to in a.now.goals,
        "You can win now, by leaving no opponent anything to play.": strands,
        "One more turn without a capture *": lambda a: a.now.state.quiet == 99 and a.end.drawn,
        "You can set up a win that nobody can stop.": lambda a: a.sure,
        "Your home can be taken next turn.": lambda a: a.now.open and not a.end.open,
        "One opponent can take the other’s home next turn, and win.": stops_other,
        "An opponent can be left with nothing to play.": puts_out,
        "One of your captures also threatens a home.": lambda a: a.took and a.threatens(),
        "An opponent’s $ is within your reach.": lambda a, s: a.took == PIPS[s],
        "You can capture a $, if you will risk *": lambda a, s: a.took == PIPS[s] and a.risked(),
        "Your opponent is one move from an attack that wins your home.": lambda a: a.now.raided(),
        "You can get an opponent’s home within your reach.": Played.threatens,
        "You have no medium pyramid, *": lambda a: not a.now.names(a.now.own, "medium"),
        "A $ of yours can be captured next turn.": lambda a, s: a.now.names(
            a.now.own & a.now.theirs, s
        ),
        "A $ of yours is under attack, and nothing backs it up.": backs_up,
        "You can attack two pyramids at once.": lambda a: len(a.end.prey(None)) > 1,
        "You can get an opponent’s $ within your reach.": lambda a, s: any(
            map(a.attacks, a.end.prey(s))
        ),
        "Look at the empty spaces that an opponent could move to next.": Played.users,
        "Small and large pyramids cannot cross a gap, *": lambda a: a.verb == "remove",
        "A $ of yours can step into danger, if another backs it up.": stands_up,
        "A $ of yours can be offered as bait.": Played.risked,
        "A $ of yours can safely get nearer *": lambda a, s: a.safe(s) and a.advances(),
        "Moving a $ can give your side *": lambda a, s: (
            a.moves(s) and a.end.moves() > a.now.moves()
        ),
        "A $ of yours can safely come back *": lambda a, s: a.safe(s) and a.returns(),
        "A $ of yours has a quiet move, *": lambda a, s: a.safe(s) and not a.took,
    }
)


def exposed(a, b, size, name, alone=False):
    """Whatever is removed after `a`, the pyramid is worse off than it need be after `b`."""
    there = b.after(a.before(name))
    mine = name in a.end.names(a.end.own, size)
    worse = all(e.risk(name) and not (alone and e.backed(name)) for e in a.ends)
    helped = not any(e.backed(name) for e in a.ends) and any(e.backed(there) for e in b.ends)
    return mine and worse and (helped or not all(e.risk(there) for e in b.ends))


def in_range(end):
    return any(True for _ in end.threats(end.state.seat))


def forked(end):
    for action in end.position.legal():
        to = action.split()[-1]
        if action.startswith("move") and not end.size(to):
            after = Seen(end.position.after(action), end.seat)
            if (after.own & after.theirs & ~end.theirs).bit_count() > 1 and not after.hits(to):
                return True
    return False


def loosened(a, b, size, name):
    kept = name in a.now.names(a.now.own, size) and a.now.backed(name) and b.end.backed(name)
    return kept and not any(end.backed(name) for end in a.ends)


def rival_moves(a):
    return sum(ends.bit_count() for ends in a.end.rivals())


COSTS = Kinds(
    {
        "misses a chance to win at once.": lambda a, b: b.end.won and not a.end.won,
        "ends the game in a draw.": lambda a, b: a.end.drawn and not b.end.drawn,
        "misses a chance to draw the game.": lambda a, b: b.end.drawn and not a.end.drawn,
        "leaves your home open to be taken.": lambda a, b: a.end.open and not b.end.open,
        "leaves one opponent able *": lambda a, b: a.end.other_open and not b.end.other_open,
        "misses a sure win on your next turn.": lambda a, b: b.sure and not a.sure,
        "allows an attack on your home that you cannot stop.": lambda a, b: (
            all(map(Seen.raided, a.ends)) and any(e.position.over or not e.raided() for e in b.ends)
        ),
        "captures, but your $ can be captured back.": lambda a, b, s: (
            a.took and exposed(a, b, s, a.to)
        ),
        "puts your $ where it can be captured.": lambda a, b, s: exposed(a, b, s, a.to),
        "puts your $ in danger, with no backup.": lambda a, b, s: exposed(a, b, s, a.to, True),
        "makes a $ that can be captured at once.": lambda a, b, s: exposed(a, b, s, a.to),
        "leaves your $ on @ to be captured.": exposed,
        "leaves your $ on @ attacked, with no backup.": lambda *facts: exposed(*facts, True),
        "misses a chance to capture a $.": lambda a, b, s: a.took < b.took == PIPS[s],
        "misses a chance to threaten a home.": lambda a, b: b.threatens() and not a.threatens(),
        "misses a chance to attack a $.": lambda a, b, s: (
            b.end.prey(s) and not any(e.prey(s) for e in a.ends)
        ),
        "lets an opponent threaten your home *": lambda a, b: (
            in_range(a.end) and not in_range(b.end)
        ),
        "lets an opponent attack two more *": lambda a, b: forked(a.end) and not forked(b.end),
        "takes the backup from your $ on @.": loosened,
        "leaves you with no medium *": lambda a, b: (
            b.verb == "promote" and not a.end.names(a.end.own, "medium")
        ),
        "uses up a $, which can walk three steps.": lambda a, b, s: a.moves(s) and s == "large",
        "brings that pyramid no nearer *": lambda a, b: b.advances() and not a.advances(),
        "leaves your pyramids fewer moves *": lambda a, b: a.end.moves() < b.end.moves(),
        "blocks fewer of your opponents’ moves *": lambda a, b: rival_moves(a) > rival_moves(b),
        "makes a gap nearer to an opponent’s home *": lambda a, b: a.far() and not b.far(),
    }
)
NAMING = {"move": "Moving {} to {} ", "remove": "Removing {} ", "promote": "Promoting {} "}


def check(position, action, best):
    """The three sentences, once each has been found true."""
    played, better = Played(position, action), Played(position, best)
    said = notice(position, best), reason(position, best), drawback(position, action, best)
    check_manners(*said)
    assert NOTICES.holds(said[0], better), (said[0], best, position.text())
    assert REASONS.holds(said[1], better), (said[1], best, position.text())
    if said[2]:
        name = NAMING[played.verb].format(*played.spaces)
        assert said[2].startswith(name)
        cost = said[2].removeprefix(name)
        assert COSTS.holds(cost, played, better), (said[2], best, position.text())
    return said


def skirmish(random):
    """A few pyramids on 19 or 37 spaces, where the rare things happen often."""
    radius, homes = random.choice([(2, ("c1", "c5", "a2"))] * 2 + [(3, ("d1", "d7", "a3"))])
    homes, rows = homes[: random.choice([2, 2, 3])], range(2 * radius + 1)
    names = [f"{'abcdefg'[r]}{n + 1}" for r in rows for n in range(len(rows) - abs(radius - r))]
    names = [name for name in random.sample(names, len(names)) if name not in homes]
    sizes = [random.choices("SSMML", k=random.randint(1, radius + 1)) for _ in homes]
    sides = [" ".join(size + names.pop() for size in side) for side in sizes]
    options = {"promotion": random.choice(["forced", "optional"])}
    removed, quiet = " ".join(names[: random.randint(2, 4 * radius)]), random.choice([0] * 9 + [98])
    return field(*sides, removed=removed, radius=radius, homes=homes, quiet=quiet, **options)


def anything(position, random, budget=None):
    return random.choice(position.legal())


def positions(start, chooser, seed, most):
    later = play_out(start, [chooser] * len(start.state.sides), seed, lambda: Budget(0))
    return [position for position in [start, *islice(later, most)] if not position.over]


@cache
def skirmishes():
    random, said = Random(0), []
    while len(said) < 2000:
        for position in positions(skirmish(random), anything, len(said), 7):
            said.append(check(position, anything(position, random), anything(position, random)))
    return said


def test_every_sentence_is_true_in_skirmishes():
    assert len(skirmishes()) >= 2000


@pytest.mark.parametrize("board", boards.bundled(RULES))
def test_every_hint_is_true_on_the_bundled_boards(board):
    start = RULES.start(boards.choose(RULES, board, None), None, None)
    player = engine_for(start).levels["deckhand"]
    for position in positions(start, player, 1, 90)[::3]:
        best = player(position, Random(0), Budget(0))
        other = tempting(position, best)
        assert other != best and (other in position.legal() or position.legal() == [best])
        check(position, other or best, best)


def cornered():
    """Without c3, the pyramid on c5 has no move."""
    removed = "b4 a3 d4 e3 c4 c2 c1"
    return field("Me1", "Se2 Mc5", removed=removed, radius=2, homes=("a1", "c5")).after(
        "move e1 e2"
    )


def crowded():
    sides = "Mb4 La1 Sd3", "Ma3 Me2 Me3", "Mc4 Ld2"
    return field(*sides, removed="d1 e1 b1 c2", radius=2, homes=("c1", "c5", "a2")).after(
        "move d3 e2"
    )


def unpromoted():
    removed = "e1 g1 a2 f2 a4 f1 b2 f4"
    return field("Se5 Ld2", "Sg4 Lb1", removed=removed, radius=3, homes=("d1", "d7"))


def forkable():
    sides, removed = ("Sa2 Sd3 Sb3", "Le3 Ld2 Me2"), "c4 c3 a1 b2 d1 b1"
    start = field(*sides, removed=removed, radius=2, homes=("c1", "c5"), promotion="optional")
    return start.after("move d3 d2")


RARE = [
    (forkable(), "remove c2", "remove b4"),
    (nowhere_to_remove(), "move b1 b2", "move b1 b3"),
    (cornered(), "remove b1", "remove c3"),
    (crowded(), "remove b3", "remove c3"),
    (unpromoted(), "promote d2", "promote e5"),
    (field("Se3", "Se4 Ma5", quiet=99, promotion="optional"), "promote e3", "move e3 e4"),
]


def test_every_kind_of_sentence_is_tested():
    said = {text for hint in [*skirmishes(), *(check(*case) for case in RARE)] for text in hint}
    in_any_size = {SIZED.sub(f"{size} pyramid", text) for text in said for size in SIZES}
    assert never_said(said | in_any_size, notices, reasons, drawbacks) == []


def test_the_sentences_of_a_kind_differ_only_in_naming_their_own_size():
    tables = notices._SENTENCES, reasons._SENTENCES, *drawbacks._SENTENCES.values()
    kinds = [each for table in tables for each in table.values() if isinstance(each, dict)]
    assert kinds
    for kind in kinds:
        for name, size in SIZES.items():
            if size in kind:
                assert kind[size].english == SIZED.sub(f"{name} pyramid", kind[1].english)


def test_the_biggest_capture_tempts_and_then_the_longest_advance():
    position = field("Me3 Lb1", "Le4 Sd3 Ma5")
    assert tempting(position, "move e3 d3") == "move e3 e4"
    assert tempting(field("Sa1 Le1 Mi1", "Ma5"), "move a1 a2") == "move e1 e4"
    assert tempting(field("Se3", "Ma5"), "promote e3") is None


@pytest.mark.parametrize(
    ("position", "action", "words"),
    [
        (field("Me7", "Ma1"), "move e7 e9", "Takes the home on e9 and wins."),
        (field("Me5", "Ma1"), "move e5 e7", "Sets up a win on your next turn"),
        (field("Me5", "Ma1 Le9"), "move e5 e7", "Threatens to take the home on e9."),
        (field("Le1 Sd3 Mb4", "Me3 Le9 Mh6"), "move d3 e3", "Stops a medium pyramid"),
        (field("Sc4 Mh1", "Mi1 Si2", "Mc5 Mi5", homes=("e1", "c7", "i4")), "move c4 c5", "other’s"),
        (field("Me3", "Le4 Ma5"), "move e3 e4", "Captures a large pyramid, and"),
        (field("Me3", "Le4 Me6"), "move e3 e4", "can then be captured too"),
        # With their last medium pyramid gone, they must promote instead of capturing back.
        (field("Me3 Sa1", "Me4 Se5 Le9"), "move e3 e4", "yours can be kept safe"),
        (field("Me3", "Ma5"), "move e3 e4", "5 spaces from the home on e9."),
        (field("Se3", "Ma5"), "promote e3", "into a medium one"),
    ],
)
def test_reasons_give_facts_from_the_position(position, action, words):
    assert words in reason(position, action)
