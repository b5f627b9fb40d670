"""The catalogues in `assets/locale`, and the glossary in the manual."""

import ast
import gettext
import re
from functools import cache
from io import BytesIO

import pytest
from babel.messages import Catalog

from game.core import language, letters
from game.core.resources import DOCS
from game.ui.screens.books import markdown
from tools.translations import catalogues, english

CODES = sorted(path.stem for path in language.LOCALE.glob("*.po"))


@cache
def catalogue_of(code):
    return catalogues.read(language.LOCALE / f"{code}.po")


def words_of(code):
    forms = (
        [m.string] if isinstance(m.string, str) else m.string for m in catalogue_of(code) if m.id
    )
    return "\n".join(form for each in forms for form in each)


def test_every_catalogue_is_whole_and_has_been_compiled():
    template = english.template()
    assert language.languages() == ["en", *CODES] and {"de", "es", "fr"} <= set(CODES)
    for code in CODES:
        assert [*catalogues.faults(catalogue_of(code), template)] == []
        compiled = (language.LOCALE / f"{code}.mo").read_bytes()
        assert compiled == catalogues.compiled(catalogue_of(code)), "run tools.translations"


@pytest.mark.parametrize(
    ("given", "fault"),
    [
        (None, "is missing"),
        (("", ""), "is not translated"),
        (("{name}: ein Stern", "{name}: Sterne"), "lacks {count}"),
        (("{nom}{name}: ein Stern", "{name}: {count} Sterne"), "has the unknown placeholder {nom}"),
        (("{name: ein Stern", "{name}: {count} Sterne"), "has an unmatched brace"),
        (("**{name}: ein Stern", "{name}: {count} Sterne"), "has other bold marks"),
    ],
)
def test_a_faulty_message_is_reported_and_shown_in_english(given, fault):
    source = "{name} has a star", "{name} has {count} stars"
    template, catalogue = Catalog(), Catalog("de")
    template.add(source)
    if given:
        catalogue.add(source, given)
    [found] = catalogues.faults(catalogue, template)
    assert fault in found
    assert (
        gettext.GNUTranslations(BytesIO(catalogues.compiled(catalogue))).ngettext(*source, 2)
        == source[1]
    )


@pytest.mark.parametrize(("code", "none_is_plural"), [("de", True), ("es", True), ("fr", False)])
def test_each_language_counts_in_its_own_way(code, none_is_plural):
    language.use(code)
    none, one, two = (language.ngettext("{count} board", "{count} boards", n) for n in range(3))
    assert one != two and none == (two if none_is_plural else one)


@pytest.mark.parametrize("code", ["de", "es", "fr"])
def test_our_own_fonts_have_all_the_letters(code):
    assert set(letters.PLAIN.sub("", words_of(code))) == set()


@pytest.mark.parametrize("code", CODES)
def test_the_books_keep_their_rulings_and_their_numbers(code):
    def outline():
        for path in [*sorted((DOCS / "rules").glob("*.md")), DOCS / "credits.md"]:
            for section in markdown.read(path.read_text("utf-8")):
                yield [getattr(block, "mark", None) for block in section.blocks]

    original = [*outline()]
    language.use(code)
    assert [*outline()] == original
    for message in catalogue_of(code):
        if message.context == "book":
            theirs, ours = (set(re.findall(r"\d+", each)) for each in (message.string, message.id))
            assert ours <= theirs, message.id


@pytest.mark.parametrize(("code", "column"), [("de", 1), ("fr", 2), ("es", 3)])
def test_the_glossary_has_the_words_that_are_used(code, column):
    glossary = (DOCS / "languages.md").read_text("utf-8").split("## Glossary")[1]
    rows = [line.strip("|").split("|") for line in glossary.splitlines() if line.startswith("| ")]
    terms = {
        row[column].strip().lower() for row in rows if row[0].strip() not in ("English", "---")
    }
    words = words_of(code).lower()
    assert len(terms) > 50 and {each for each in terms if each not in words} == set()


@pytest.mark.parametrize(
    ("join", "items", "words"),
    [
        (language.listed, ["Ana", "Inés"], "Ana e Inés"),
        (language.listed, ["Ana", "Hilda"], "Ana e Hilda"),
        (language.listed, ["Inés", "Iago"], "Inés y Iago"),
        (language.alternatives, [5, 7, 8], "5, 7 u 8"),
        (language.alternatives, [8, 11], "8 u 11"),
        (language.alternatives, [11, 12], "11 o 12"),
    ],
)
def test_a_spanish_list_suits_its_last_word(speak, join, items, words):
    speak("es")
    assert join(items) == words


def test_no_message_hides_in_an_f_string():
    """Before Python 3.12, Babel does not find it there."""
    for path in (english.ROOT / "game").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.FormattedValue):
                assert not re.search(r"\b(_|[np]gettext|Phrase)\(", ast.unparse(node)), path
