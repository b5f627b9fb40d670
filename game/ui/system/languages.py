"""Which language the window speaks: the one in the settings, or else the system's."""

import os
import re

import pygame

from game.core import language
from game.storage.settings import Settings

SETTING, SYSTEMS = "language", ""


def chosen_in(settings: Settings) -> str:
    code = settings.get(SETTING, SYSTEMS)
    return code if code in language.languages() else SYSTEMS


def follow(settings: Settings) -> None:
    language.use(chosen_in(settings) or of_system())


def of_system() -> str:
    """The first that we have of those that it prefers."""
    # SDL puts LANG before these, or does not read them.
    stated = ":".join(os.environ.get(name, "") for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"))
    found = (each["language"] for each in pygame.system.get_pref_locales())
    codes = (re.split("[-_.@]", each.lower())[0] for each in (*stated.split(":"), *found))
    return next(filter(language.languages().__contains__, codes), language.ENGLISH)
