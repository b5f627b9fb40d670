"""New sieges: that they are sound, varied, graded, and the same for everybody."""

import pickle
from hashlib import sha256
from itertools import groupby
from math import log

import pytest

from game.core import boards, language
from game.core.lots import Lots
from game.rules.robinson import RULES, raid
from game.rules.robinson.generator import caption, fitted, generate
from game.rules.robinson.generator.camps import CAMPS
from game.rules.robinson.generator.decks import DECKS
from game.rules.robinson.generator.formations import FORMATIONS
from game.rules.robinson.generator.grades import GRADES, plan_for
from game.rules.robinson.generator.model import UNIT
from game.rules.robinson.generator.plan import PACES
from tests.stretched import stretch
from tools import grades
from tools.sieges import read

SEEDS = range(40)


@pytest.fixture(scope="module", params=GRADES)
def sieges(request):
    return [read(generate(request.param, seed)) for seed in SEEDS]


def test_every_siege_is_sound(sieges):
    published = {card.name: card for card in boards.choose(RULES, "redoubt", 1).cards}
    # Ratings and honours know the bundled sieges by their names.
    endings = tuple(title.split()[-1] for title in boards.titles(RULES))
    for seed, board in zip(SEEDS, sieges, strict=True):
        assert all(raid.gap(pirate, board.camp) > max(board.pace) for pirate in board.pirates)
        assert min(square.rank for square in board.camp) == 0
        assert len(board.pirates) / 2 <= board.par[0] < board.par[1] <= 16
        assert all(published[card.name][2:] == card[2:] for card in board.cards)
        assert not board.name.endswith(endings)
        assert board.about.startswith(f"{len(board.pirates)} ")
        assert board.about.endswith(f"Seed {seed}.")


def test_sieges_of_one_grade_differ(sieges):
    assert len({(board.grid, board.pirates, board.camp) for board in sieges}) == len(sieges)
    for part, least in {"grid": 12, "camp": 18, "pace": 4, "cards": 8, "name": 35}.items():
        assert len({getattr(board, part) for board in sieges}) >= least, part


def test_every_kind_of_everything_is_used():
    plans = [plan_for(GRADES["redoubt"], fitted.MODEL, Lots(seed)) for seed in range(100)]
    used = zip(*((p.formation, p.camp.shape, p.pace, p.deck) for p in plans), strict=True)
    assert [*map(set, used)] == [*map(set, (FORMATIONS, CAMPS, PACES, DECKS))]


@pytest.mark.parametrize("seed", [-1, 2**64, 10**5000], ids=["negative", "wide", "huge"])
def test_any_seed_gives_a_siege_that_its_caption_gives_again(seed):
    text = generate("wet-powder", seed)
    assert generate("wet-powder", int(read(text).about.split()[-1].rstrip("."))) == text
    assert text != generate("wet-powder", 1)


def test_an_unknown_grade_is_refused():
    with pytest.raises(ValueError, match="or wet-powder, not “easy”"):
        generate("easy", 1)


def test_a_seed_always_gives_the_same_text_in_any_language(monkeypatch):
    """Players share seeds, so this changes only when every siege is meant to."""
    monkeypatch.setattr(language._catalogue, "gettext", str.upper)
    texts = "".join(generate(grade, seed) for grade in GRADES for seed in (0, 1, 7, 999_999_999))
    assert sha256(texts.encode()).hexdigest()[:16] == "ea0284f2117c9e14"


def test_every_caption_is_retold_in_the_language_in_use(speak):
    grade = GRADES["redoubt"]
    plan = plan_for(grade, fitted.MODEL, Lots(0))
    plans = [
        plan._replace(**{part: kind})
        for part, kinds in {"formation": FORMATIONS, "pace": PACES, "deck": DECKS}.items()
        for kind in kinds
    ]
    texts = [caption.write(plan, grade, 7) for plan in plans for grade in GRADES.values()]
    assert [*map(caption.retell, texts)] == texts
    speak()
    assert caption.write(plans[0], grade, 7) == texts[0]
    for text in texts:
        assert _letters(caption.retell(text)) == _letters(stretch(text))


def _letters(text):
    """Without the doubling, which depends on where a message begins."""
    return [letter for letter, _run in groupby(text)]


def test_only_a_caption_as_it_was_made_is_retold(speak):
    board = read(generate("wet-powder", 3))
    speak()
    assert boards.about(pickle.loads(pickle.dumps(RULES)), board) == caption.retell(board.about)
    for old, new in (("20%", "90%"), (" Seed", " Mind the tiger. Seed"), (" ", " sly ")):
        assert caption.retell(board.about.replace(old, new, 1)) == ""
    assert caption.retell("") == ""


def test_a_grades_log_odds_are_those_of_its_stated_rate():
    for _title, per_cent, log_odds in GRADES.values():
        assert log_odds == round(UNIT * log(per_cent / (100 - per_cent)))


def test_gentle_sieges_are_won_far_more_often_than_fierce_ones():
    gentle, fierce = (grades.measure(each, range(12), 1) for each in ("redoubt", "wet-powder"))
    assert len(gentle.turns) >= len(fierce.turns) + 5


def test_the_check_finds_a_grade_that_is_far_off_or_out_of_order():
    assert grades.faults([0.8, 0.6, 0.5, 0.3]) == []
    assert grades.faults([0.9, 0.7, 0.45, 0.04]) == ["Fierce is more than 15 points from 20%."]
    assert grades.faults([0.8, 0.82, 0.45, 0.2]) == ["The grades are out of order."]


def test_the_spread_between_sieges_leaves_out_luck():
    assert grades.spread([(4, 10), (6, 10)]) == 0
    assert grades.spread([(0, 10), (10, 10)]) == pytest.approx(0.5**0.5)
