"""Share codes: what they hold, what they survive, and what they refuse."""

import json
import random
import textwrap
import tracemalloc
import zlib
from base64 import b32encode
from hashlib import sha256

import pytest

import game
from game.core import boards
from game.core.machine import Position
from game.core.resources import ASSETS, BOARDS
from game.match.match import Match
from game.match.puzzle import Puzzle
from game.rules import GAMES
from game.storage import codes, record
from game.storage.codes import contents, wrapping
from game.storage.files import GameBoard
from tests.support import DATA, EVERY_BOARD, SHORT, play_on, saved, setup_for

ISLAND = GameBoard(
    GAMES["island"], GAMES["island"].new_board.board(GAMES["island"], "quick", seed=1)
)
CODE = codes.pack(ISLAND)


def loaded(match, title=""):
    return record.parse(saved(match, title), "game")


def text_of(thing):
    if isinstance(thing, record.Loaded):
        return record.write(thing.match, thing.label)
    if isinstance(thing, Puzzle):
        return json.dumps([thing.text, thing.lines, thing.turns, thing.slip])
    return thing.text() if isinstance(thing, Position) else json.dumps(boards.write(*thing))


def refusal(message):
    with pytest.raises(codes.BadCode) as raised:
        codes.unpack(message)
    return str(raised.value)


def samples():
    """One of each kind, for each game."""
    for name, rules in GAMES.items():
        match = play_on(Match(setup_for(name, **SHORT[name])), 6)
        puzzle = game.puzzles(name)[0]
        slip = next(each for each in puzzle.position.legal() if each not in puzzle.answers)
        own = Puzzle(name, puzzle.text, ((puzzle.answers[0],),), slip=slip)
        yield from (GameBoard(rules, match.setup.board), match.position, puzzle, own, loaded(match))


@pytest.mark.parametrize(("name", "board"), EVERY_BOARD)
def test_a_bundled_board_comes_back_from_a_short_code(name, board):
    sent = GameBoard(GAMES[name], boards.choose(GAMES[name], board, None))
    assert codes.unpack(code := codes.pack(sent)) == sent and len(code) < 300


def test_every_kind_comes_back_whole():
    for thing in samples():
        assert text_of(codes.unpack(codes.pack(thing))) == text_of(thing)


@pytest.mark.parametrize("name", GAMES)
def test_a_whole_game_comes_back_with_its_title(name):
    sent = loaded(play_on(Match(setup_for(name)), 9999), "actions:\u2028 ❤️")
    assert text_of(codes.unpack(code := codes.pack(sent))) == text_of(sent) and len(code) < 1000


def test_a_resignation_comes_back():
    (match := Match(setup_for("flag"))).play("resign")
    assert codes.unpack(codes.pack(loaded(match))).match.position.winners == (2,)


def test_codes_of_format_1_always_open():
    dictionary = (ASSETS / "codes" / "dictionary-1.txt").read_bytes()
    assert sha256(dictionary).hexdigest()[:16] == "b3b3a120e14e9e58"
    for row in (DATA / "formats" / "code-1.jsonl").read_text("utf-8").splitlines():
        sample = json.loads(row)
        thing = codes.unpack(sample["code"])
        position = thing.match.position if isinstance(thing, record.Loaded) else thing
        position = thing.position if isinstance(thing, Puzzle) else position
        position = (
            thing.rules.start(thing.board, None, None) if isinstance(thing, GameBoard) else position
        )
        assert position == game.position(sample["position"])


def lines(text, width, before=""):
    return "".join(f"{before}{text[at : at + width]}\r\n" for at in range(0, len(text), width))


@pytest.mark.parametrize(
    "message",
    [
        f"Here is my Sandbar 1 board: {CODE} Is it fair? See you at 10:00",
        f"Sandbar 2 game night! “{CODE}”.",
        f"```\n{CODE}\n```",
        f"*{CODE}*",
        lines(CODE, 72, "> > "),
        lines(CODE, 5),
        " ".join(CODE),
        CODE.upper(),
        CODE.capitalize().replace("-", "–"),
        "\u200b\xad\xa0".join(textwrap.wrap(CODE, 20)),
        "".join(chr(ord(each) + 0xFEE0) for each in CODE),
        f"{CODE[:50]}\nSorry, here is all of it:\n{CODE}",
        f"{CODE}1 more thing",
    ],
    ids=range(13),
)
def test_a_code_survives_a_chat(message):
    assert codes.unpack(message) == ISLAND


@pytest.mark.parametrize("after", ["", "… Read more", "\nSent from my phone at 10:00"])
def test_every_cut_says_so(after):
    for length in range(len("sandbar1-"), len(CODE)):
        assert "cut off" in refusal(CODE[:length] + after)
    for length in range(1, len(CODE) - 12):
        assert "cut off" in refusal(CODE[length:] + after)


def test_every_changed_letter_and_a_lost_line_are_noticed():
    for at in range(len("sandbar1-board-"), len(CODE) - 5):
        changed = CODE[:at] + ("b" if CODE[at] == "a" else "a") + CODE[at + 1 :]
        assert "has been changed" in refusal(changed)
    assert "is missing" in refusal(CODE[:72] + CODE[144:])
    assert "has been changed" in refusal(CODE.replace("board", "position"))


def test_what_is_newer_says_so():
    assert "format 2, which needs a newer" in refusal(CODE.replace("sandbar1", "sandbar2"))
    assert "needs a newer" in refusal(wrapping.wrap("puzzle", "flag-00000000"))
    assert "needs a newer" in refusal(wrapping.wrap("puzzle", "../../boards/flag-x"))


def test_the_text_of_a_file_is_taken_too():
    text = (BOARDS / "flag" / "two-flags.yaml").read_text("utf-8")
    assert codes.unpack(f"```yaml\n{text}```").board.name == "Two Flags"
    assert "line 5" in refusal(text.replace("radius: 4", "radius: 44"))
    assert codes.unpack(game.start("flag").text()) == game.start("flag")


def test_a_bomb_is_refused_in_little_memory():
    packer = zlib.compressobj(9, wbits=-15)
    packed = b"1234" + packer.compress(bytes(30_000_000)) + packer.flush()
    code = f"sandbar1-game-{b32encode(packed).decode().rstrip('=')}-00"
    tracemalloc.start()
    try:
        assert "more than the limit of 300000 bytes" in refusal(code)
        assert tracemalloc.get_traced_memory()[1] < 3_000_000
    finally:
        tracemalloc.stop()


def test_the_limits(monkeypatch):
    assert "longer than the limit" in refusal("a" * 400_001)
    assert "larger than the limit" in refusal(wrapping.wrap("board", "format: 1\n" + "#" * 64_000))
    assert "cut off" in refusal("sandbar1-board-" * 20_000)
    accents = "\u0301\u0316" * 60_000
    assert "First copy" in refusal(accents)
    overloaded = game.start("flag").text().replace("Two Flags", f"a{accents}")
    assert "more than 1000 accents" in refusal(wrapping.wrap("position", overloaded))
    code = codes.pack(sent := loaded(play_on(Match(setup_for("flag")), 6)))
    monkeypatch.setattr(contents, "MOST_ACTIONS", 5)
    assert "more than 5 actions" in refusal(code)
    with pytest.raises(codes.BadCode, match="too long for a code"):
        codes.pack(sent)


def mangled(text, rng, alphabet):
    for _ in range(rng.choice([1, 1, 2, 6])):
        at, span = rng.randrange(len(text) + 1), rng.choice([0, 1, 1, 3, 40])
        scrap = text[(start := rng.randrange(len(text) + 1)) : start + rng.randrange(30)]
        text = text[:at] + rng.choice(["", rng.choice(alphabet), scrap]) + text[at + span :]
    return text


def fuzz(seed, count):
    """Both the code, and what it holds under a true checksum. Returns how many opened."""
    rng, opened = random.Random(seed), 0
    sound = [codes.pack(each) for each in samples()]
    for _ in range(count):
        code = rng.choice(sound)
        if rng.random() < 0.25:
            message = mangled(code, rng, "abz270189- \n“\ud800é")
        else:
            kind, text = wrapping.unwrap(code)
            kind = rng.choice(wrapping.KINDS) if rng.random() < 0.05 else kind
            message = wrapping.wrap(kind, mangled(text, rng, "0123456789az:,-[]{}&*!|# \n\0李"))
        try:
            thing = codes.unpack(message)
        except codes.BadCode as error:
            assert str(error).endswith((".", "?", "”")), error
        else:
            opened += 1
            assert text_of(codes.unpack(codes.pack(thing))) == text_of(thing)
    return opened


def test_a_mangled_code_opens_or_is_refused_in_words():
    assert 20 < fuzz(seed=1, count=600) < 400
