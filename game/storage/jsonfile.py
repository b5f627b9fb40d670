"""A JSON file of the user's, with a format number."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from game.core.language import _
from game.storage.home import Home, unused


class JsonFile:
    """Never raises for a bad or unwritable file: what went wrong is put in `notices`.

    A damaged file is set aside. One that is newer, or cannot be read or written, is left alone
    from then on.
    """

    def __init__(
        self,
        home: Home,
        path: Path,
        newest: int,
        check: Callable[[dict[str, Any]], object] = lambda values: None,
    ) -> None:
        """`check` raises `ValueError`, with the reason, for contents that make no sense."""
        self.path = path
        self._writer, self._notices = home.writer, home.notices
        self._newest, self._check = newest, check
        self._usable = True

    def read(self) -> dict[str, Any]:
        if not self._usable:
            return {}
        try:
            if self.path.exists() and not self.path.is_file():  # a pipe might never end
                self._give_up(_("{file} cannot be read: {reason}."), _("it is not a file"))
                return {}
            values = _parse(self._writer.read(self.path))
            if values["format"] <= self._newest:
                self._check(values)
                return values
            self._give_up(_("{file} comes from a newer Sandbar, so it is left as it is."))
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._give_up(_("{file} cannot be read: {reason}."), error.strerror)
        except ValueError as error:
            self._set_aside(str(error))
        return {}

    def write(self, values: dict[str, Any]) -> None:
        if not self._usable:
            return
        text = json.dumps({"format": self._newest} | values, ensure_ascii=False, indent=2)
        self._writer.write(self.path, text + "\n", self._written)

    def _written(self, error: OSError | None) -> None:
        if error:
            self._give_up(_("Nothing can be kept in {file}: {reason}."), error.strerror)

    def _set_aside(self, reason: str) -> None:
        aside = unused(self.path.with_stem(f"{self.path.stem}-damaged"))
        try:
            self.path.rename(aside)
        except OSError:
            self._give_up(_("{file} cannot be read: {reason}."), reason)
        else:
            notice = _("{file} cannot be read: {reason}. It is kept as {aside}.")
            self._notices.append(notice.format(file=self.path, reason=reason, aside=aside.name))

    def _give_up(self, message: str, reason: str | None = None) -> None:
        self._usable = False
        notice = message.format(file=self.path, reason=reason)
        if notice not in self._notices:
            self._notices.append(notice)


def _parse(data: bytes) -> dict[str, Any]:
    try:
        values = json.loads(data)
        json.dumps(values, ensure_ascii=False).encode()  # lone surrogates cannot be saved
    except json.JSONDecodeError as error:
        reason = _("it breaks off or is garbled at line {line}").format(line=error.lineno)
        raise ValueError(reason) from None
    except (ValueError, RecursionError):
        raise ValueError(_("it is not readable text")) from None
    if not isinstance(values, dict) or type(values.get("format")) is not int:
        raise ValueError(_("it has no format number"))
    return values
