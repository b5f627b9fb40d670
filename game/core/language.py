"""Player-facing text: whole sentences with named placeholders, passed through gettext."""

import gettext
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from game.core.resources import ASSETS

_catalogue = gettext.translation("sandbar", ASSETS / "locale", fallback=True)


def _(english: str) -> str:
    return _catalogue.gettext(english)


def ngettext(one: str, many: str, count: int) -> str:
    return _catalogue.ngettext(one, many, count)


@contextmanager
def in_english() -> Iterator[None]:
    """For what scripts read, which is the same in every language."""
    global _catalogue
    chosen, _catalogue = _catalogue, gettext.NullTranslations()
    try:
        yield
    finally:
        _catalogue = chosen


def language() -> str:
    """The heading of the catalogue in use. Empty for English."""
    return str(_catalogue.info() or "")


@dataclass(frozen=True, slots=True)
class Phrase:
    """Text in a constant. `str` and `format` translate it, so it follows the language in use."""

    english: str

    def __str__(self) -> str:
        return _catalogue.gettext(self.english)


def listed(items: Iterable[object]) -> str:
    """'a, b and c'."""
    *most, last = map(str, items)
    return _("{most} and {last}").format(most=", ".join(most), last=last) if most else last


def alternatives(items: Iterable[object]) -> str:
    """'a, b or c'."""
    *most, last = map(str, items)
    return _("{most} or {last}").format(most=", ".join(most), last=last) if most else last


def suggest(wrong: object, choices: Iterable[str]) -> str:
    """A sentence that offers the near miss, or else all the choices."""
    from difflib import get_close_matches  # only mistakes pay for the import

    choices = list(choices)
    if near := get_close_matches(str(wrong).lower(), choices, n=1):
        return _("Did you mean “{choice}”?").format(choice=near[0])
    return _("Use {choices}.").format(choices=alternatives(choices))
