"""Boards and saves of every game: as people save them, mutated, and past the limits."""

import random
import re
import textwrap
import unicodedata

import pytest

from game.cli.check import summary_of
from game.core import boards, document
from game.core.document import FileError
from game.match.match import Match
from game.rules import GAMES, read_any_board
from game.rules.island import generator
from game.storage import record
from tests.support import DATA, EVERY_BOARD, saved, setup_for

FORMATS = DATA / "formats"
SAMPLES = sorted([*FORMATS.glob("*.yaml"), *FORMATS.glob("*.sandbar")])
ISLAND = (FORMATS / "board-1-island.yaml").read_text("utf-8")
SAVE = (FORMATS / "save-1-flag.sandbar").read_text("utf-8")
every_sample = pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)


def keys_reversed(text):
    return "".join(reversed(re.split(r"(?m)^(?=[a-z])", text)))


HARMLESS = {
    **{
        encoding: lambda text, encoding=encoding: text.encode(encoding)
        for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
    },
    "Windows line ends": lambda text: text.replace("\n", "\r\n"),
    "stray spaces": lambda text: text.replace("\n", " \t\n"),
    "tabs": lambda text: text.replace("  ", "\t").replace(": ", ":\t"),
    "non-breaking spaces": lambda text: text.replace(" ", "\xa0"),
    "zero-width spaces": lambda text: text.replace("\n", "\u200b\n"),
    "capitals": lambda text: re.sub(r"[\w-]+:", lambda key: key[0].upper(), text),
    "comments between lines": lambda text: text.replace("\n", "\n# note\n\n"),
    "comments after lines": lambda text: text.replace("\n", "  # note\n"),
    "document markers": lambda text: f"---\n{text}...\n",
    "indented": lambda text: textwrap.indent(text, "    "),
    "indented markers": lambda text: textwrap.indent(f"---\n{text}...\n", "\t"),
    "dashes for bullets": lambda text: re.sub(r"(?m)^( *)- ", r"\1– ", text),
    "dashes in actions": lambda text: re.sub(
        r"(?m)^- [^{]*$", lambda m: m[0].replace("-", "–"), text
    ),
    "dashes in keys": lambda text: re.sub(r"(?m)^(\w+)-(\w+:)", r"\1—\2", text),
    "dashes in dates": lambda text: re.sub(r"(\d{4})-(\d\d)-", r"\1–\2–", text),
    "a chat's fence": lambda text: f"```yaml\n{text}```\n",
    "a reply's marks": lambda text: re.sub(r"(?m)^(?=.)", "> > ", text),
    "a full stop": lambda text: re.sub(r"(?m)^game: .*", r"\g<0>.", text),
    "uneven actions": lambda text: re.sub(r"(?m)^- (die 3|move)", r"  -\1", text),
    "another order": keys_reversed,
}


@pytest.fixture
def check(tmp_path):
    def summary(content):
        path = tmp_path / "mine.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return summary_of(path)

    return summary


@pytest.mark.parametrize(("name", "board"), EVERY_BOARD)
def test_a_bundled_board_survives_writing_and_reading(name, board):
    rules = GAMES[name]
    chosen = boards.choose(rules, board, None)
    text = document.write(boards.write(rules, chosen))
    assert read_any_board(document.parse(text, "copy")) == (rules, chosen)


@every_sample
def test_harmless_differences_give_the_same_summary(check, sample):
    text = sample.read_text("utf-8")
    expected = summary_of(sample)
    for name, change in HARMLESS.items():
        assert check(change(text)) == expected, name


def test_a_save_with_its_keys_in_another_order_is_listed(tmp_path):
    (tmp_path / "sorted.sandbar").write_text(keys_reversed(SAVE), "utf-8")
    assert record.peek(tmp_path / "sorted.sandbar").rules is GAMES["flag"]


def test_a_map_may_be_unevenly_indented(check):
    assert check(re.sub(r"(map:.*\n)", r"\1   ", ISLAND)) == check(ISLAND)


def test_accents_may_be_composed_or_not(check):
    text = ISLAND.replace("Tiny", "Île")
    assert check(unicodedata.normalize("NFD", text)) == check(text)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("game:", "gmae:", "line 2: The key “game” is missing. Is “gmae” meant for it?"),
        ("name: Tiny Cay", "", "line 1: The key “name” is missing.$"),
        ("name: Tiny", "name:Tiny", "line 3: .*“name:Tiny Cay”"),
        ("Tiny Cay", '"Tiny Cay', "line 3: This is not valid YAML"),
        ("Tiny Cay", '"\\UFFFFFFFF"', "line 3: .*character code"),
        ("Tiny Cay", "&Co Cay", "line 3: Tags and anchors such as “&Co”"),
        ("Tiny Cay", "!include other.yaml", "line 3: Tags and anchors such as “!include”"),
        ("Tiny Cay", "!!python/object/apply:os.getcwd []", "line 3: Tags and anchors"),
        ("format: 1", "cards: other.yaml\nformat: 1", "line 1: Expected keys.*“other.yaml”"),
        ("format: 1", "cards: {bonuses: {3: 1, 03: 2}}\nformat: 1", "line 1: .*“03” is repeated"),
    ],
)
def test_a_mistake_is_named(check, old, new, message):
    with pytest.raises(FileError, match=r"mine\.txt, " + message):
        check(re.sub(r"(?ms)^cards:.*", "", ISLAND).replace(old, new))


@pytest.mark.parametrize(
    "mail", [f"Hi Dad, here is our game:\n\n{SAVE}", f"{SAVE}\nSent from my phone\n"], ids=range(2)
)
def test_a_greeting_or_a_signature_is_named(check, mail):
    with pytest.raises(FileError, match=r"(Hi Dad|Sent from).*a greeting or a signature"):
        check(mail)


PAST_LIMITS = {
    "limit of 64000 bytes": ISLAND + "#" * 64_000,
    "limit of 4000000 bytes": SAVE + "#" * 4_000_000,
    "limit of 256000 characters": "#" * 256_000 + "\n" + SAVE,
    "more than 12 levels": "a: " + "[" * 60_000,
    "Aliases are not allowed": "a: [*b, *b]",
    "more than 6000 values": "a: [" + "1," * 30_000 + "]",
    "more than 100000 actions": SAVE + "- roll\n" * 100_000,
    "limit is 48": re.sub(r"map:.*\n( .*\n)+", "map: |\n" + f"  {'1' * 240}\n" * 240, ISLAND),
}


@pytest.mark.parametrize("message", PAST_LIMITS)
def test_a_file_past_a_limit_is_refused(check, message):
    with pytest.raises(FileError, match=message):
        check(PAST_LIMITS[message])


def test_the_largest_island_passes_as_a_board_and_in_a_save(check, tmp_path):
    summary = check(generator.generate(48, 1))
    match = Match(setup_for("island", 6, tmp_path / "mine.txt"))
    assert check(saved(match)).endswith(summary)


SCRAPS = [
    *(bytes([each]) for each in b"[]{}:,-#|>&*!%?'\"\\\n\t\0\xff09"),
    *(each.encode() for each in ("", "[]", "{}", "-1", "9" * 30, "²", "a1", "zz99", "no", "\x85")),
]


def mutated(data, rng):
    parts = data.splitlines(True) if rng.random() < 0.3 else re.findall(rb"\w+|\W", data)
    here, there = rng.randrange(len(parts)), rng.randrange(len(parts))
    match rng.randrange(5):
        case 0:
            del parts[here : rng.choice([here + 1, len(parts)])]
        case 1:
            parts.insert(here, parts[there])
        case 2:
            parts[here], parts[there] = parts[there], parts[here]
        case _:
            parts[here] = rng.choice(SCRAPS)
    return b"".join(parts)


@every_sample
def test_a_mutated_file_loads_or_is_clearly_refused(check, sample):
    rng, refused = random.Random(sample.name), 0
    for _ in range(100):
        try:
            assert "Fingerprint" in check(mutated(sample.read_bytes(), rng))
        except FileError as error:
            assert re.search(r"mine\.txt(, line \d+)?: \S.{10,400}$", str(error))
            refused += 1
    assert 0 < refused < 100
