"""Player-facing text: whole sentences with named placeholders, passed through gettext.

It is English until the window chooses otherwise, so scripts read the same everywhere.
"""

import gettext
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from game.core.resources import ASSETS

ENGLISH = "en"
LOCALE = ASSETS / "locale"

_language, _catalogue = ENGLISH, gettext.NullTranslations()


def language() -> str:
    """The code of the one in use. Whatever keeps translated text must keep this with it."""
    return _language


def languages() -> list[str]:
    return [ENGLISH, *sorted(path.stem for path in LOCALE.glob("*.mo"))]


def use(code: str) -> None:
    global _language, _catalogue
    _language, _catalogue = code, _catalogue_of(code)


def own_name(code: str) -> str:
    """What a language calls itself."""
    # Translators: the name of your own language, as its speakers write it.
    return _catalogue_of(code).pgettext("this language", "English")


@cache
def _catalogue_of(code: str) -> gettext.NullTranslations:
    if code == ENGLISH:
        return gettext.NullTranslations()
    with (LOCALE / f"{code}.mo").open("rb") as file:
        return gettext.GNUTranslations(file)


def _(english: str) -> str:
    return _catalogue.gettext(english)


def ngettext(one: str, many: str, count: int) -> str:
    return _catalogue.ngettext(one, many, count)


def pgettext(context: str, english: str) -> str:
    """For words that mean two things, and for those of a data file, whose kind is the context."""
    return _catalogue.pgettext(context, english)


@dataclass(frozen=True, slots=True)
class Phrase:
    """Text in a constant. `str` and `format` translate it, so it follows the language in use."""

    english: str
    context: str = ""

    def __str__(self) -> str:
        return pgettext(self.context, self.english) if self.context else _(self.english)


def decimal(number: float) -> str:
    """To one place, unless that is a zero."""
    whole, tenths = f"{number:.1f}".split(".")
    if tenths == "0":
        return whole
    # Translators: a decimal fraction, such as 2.5.
    return _("{whole}.{tenths}").format(whole=whole, tenths=tenths)


def per_cent(number: float) -> str:
    return _("{number}%").format(number=decimal(number))


def labelled(label: object, value: object) -> str:
    return _("{label}: {value}").format(label=label, value=value)


def listed(items: Iterable[object]) -> str:
    """'a, b and c'."""
    *most, last = map(str, items)
    text = _("{most} and {last}")
    if re.match("(?i)h?[ií](?![aeou])", last):
        # Translators: for a language that changes the word there, as Spanish does: “Ana e Inés”.
        text = pgettext("before the sound i", "{most} and {last}")
    return text.format(most=", ".join(most), last=last) if most else last


def alternatives(items: Iterable[object]) -> str:
    """'a, b or c'."""
    *most, last = map(str, items)
    text = _("{most} or {last}")
    if re.match(r"(?i)h?[oó]|8|11\b", last):
        # Translators: for a language that changes the word there, as Spanish does: “7 u 8”.
        text = pgettext("before the sound o", "{most} or {last}")
    return text.format(most=", ".join(most), last=last) if most else last


def suggest(wrong: object, choices: Iterable[str]) -> str:
    """A sentence that offers the near miss, or else all the choices."""
    from difflib import get_close_matches  # only mistakes pay for the import

    choices = list(choices)
    if near := get_close_matches(str(wrong).lower(), choices, n=1):
        return _("Did you mean “{choice}”?").format(choice=near[0])
    return _("Use {choices}.").format(choices=alternatives(choices))
