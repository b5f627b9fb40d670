"""What the app remembers between runs, in `settings.json`."""

import json
from typing import Any, TypeVar

from game.core.language import _
from game.match.home import Home, unused, write_atomically

FORMAT = 1
T = TypeVar("T", bool, int, str, list[Any], dict[str, Any])


class Settings:
    """Never raises for a bad or unwritable file: what went wrong is put in `notices`."""

    def __init__(self, home: Home) -> None:
        self.path = home.settings
        self.notices = home.notices
        self._writable = True
        self._values = self._load()

    def get(self, key: str, default: T) -> T:
        """The stored value if it is of the default's type; otherwise the default."""
        value: Any = self._values.get(key)
        stored: T = value
        return stored if type(value) is type(default) else default

    def set(self, key: str, value: object) -> None:
        # Another copy of the app may have changed other keys since.
        self._values |= (self._load() if self._writable else {}) | {key: value}
        if not self._writable:
            return
        try:
            text = json.dumps(self._values | {"format": FORMAT}, ensure_ascii=False, indent=2)
            write_atomically(self.path, text + "\n")
        except OSError as error:
            self._give_up(_("Your choices cannot be kept in {file}: {reason}."), error.strerror)

    def _load(self) -> dict[str, Any]:
        try:
            values = json.loads(self.path.read_bytes())
            json.dumps(values, ensure_ascii=False).encode()  # lone surrogates cannot be saved
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except OSError as error:
            self._give_up(_("The settings in {file} cannot be read: {reason}."), error.strerror)
            return {}
        except json.JSONDecodeError as error:
            self._set_aside(
                _("it breaks off or is garbled at line {line}").format(line=error.lineno)
            )
            return {}
        except (ValueError, RecursionError):
            self._set_aside(_("it is not readable text"))
            return {}
        if not isinstance(values, dict) or type(values.get("format")) is not int:
            self._set_aside(_("it has no format number"))
            return {}
        if values["format"] > FORMAT:
            self._give_up(_("{file} comes from a newer Sandbar, so it is left as it is."))
            return {}
        return values

    def _set_aside(self, reason: str) -> None:
        aside = unused(self.path.with_name("settings-damaged.json"))
        try:
            self.path.rename(aside)
        except OSError:
            self._give_up(_("The settings in {file} cannot be read: {reason}."), reason)
        else:
            self.notices.append(
                _("The settings in {file} cannot be read: {reason}. It is kept as {aside}.").format(
                    file=self.path, reason=reason, aside=aside.name
                )
            )

    def _give_up(self, message: str, reason: str | None = None) -> None:
        self._writable = False
        self.notices.append(message.format(file=self.path, reason=reason))
