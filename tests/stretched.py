"""A pseudo-language: English with accents on its vowels, and a third longer."""

import gettext
import re
from itertools import cycle

from game.core import language

CODE = "zz"
_ACCENTS = str.maketrans("aeiouyAEIOUY", "àéîöûÿÀÉÎÖÛÝ")


def stretch(english):
    parts = re.split(r"(\{\w+\})", english)
    doubled = cycle([True] * 7 + [False])  # vowels are nearly two letters in five
    parts[::2] = (
        re.sub("[aeiouy]", lambda vowel: vowel[0] * (1 + next(doubled)), part).translate(_ACCENTS)
        for part in parts[::2]
    )
    return "".join(parts)


class Stretched(gettext.NullTranslations):
    def gettext(self, message):
        return stretch(message)

    def ngettext(self, one, many, count):
        return stretch(one if count == 1 else many)

    def pgettext(self, context, message):
        return stretch(message)


def add_to_languages(monkeypatch):
    codes, real = [*language.languages(), CODE], language._catalogue_of
    monkeypatch.setattr(language, "languages", lambda: codes)
    monkeypatch.setattr(
        language, "_catalogue_of", lambda code: Stretched() if code == CODE else real(code)
    )
