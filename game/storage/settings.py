"""What the app remembers between runs, in `settings.json`."""

import json
import os
from functools import partial
from typing import Any, TypeVar

from game.core import document
from game.core.document import FileError, Unreadable
from game.core.language import _
from game.storage import writer
from game.storage.home import Home

FORMAT = 1
MAX_BYTES = 4_000_000
OF_THIS_COMPUTER = (
    "format",
    "window",
    "window centre",
    "maximised",
    "full screen",
    "speech on trial",
)
T = TypeVar("T", bool, int, str, list[Any], dict[str, Any])


class Settings:
    """Never raises for a bad or unwritable file: what went wrong is put in `notices`."""

    def __init__(self, home: Home) -> None:
        self.path, self.notices = home.settings, home.notices
        self._home = home
        self._values = self._read() or {}
        self._unwritten: dict[str, object] = {}
        """Changes that have not reached the file. Only the writer's thread uses it."""

    def get(self, key: str, default: T) -> T:
        """The stored value if it is of the default's type; otherwise the default."""
        value: Any = self._values.get(key)
        stored: T = value
        return stored if type(value) is type(default) else default

    def portable(self) -> dict[str, Any]:
        """Those that would mean the same on another computer."""
        return {key: value for key, value in self._values.items() if key not in OF_THIS_COMPUTER}

    def set(self, key: str, value: object) -> None:
        self.update({key: value})

    def update(self, values: dict[str, object]) -> None:
        changes = json.loads(json.dumps(values))  # a copy, since it goes to another thread
        self._values = self._values | changes
        self._home.writer.do(partial(self._write, self._values, changes))

    def secure(self) -> None:
        """Waits until the changes so far have been written, or have failed."""
        self._home.writer.wait()

    def _write(self, values: dict[str, Any], changes: dict[str, object]) -> None:
        self._unwritten |= changes
        # Another copy of the app may have changed other keys since.
        if (stored := self._read()) is None:
            return
        merged = {"format": FORMAT} | values | stored | self._unwritten
        text = json.dumps(merged, ensure_ascii=False, indent=2)
        try:
            writer.write(self.path, f"{text}\n".encode())
            self._unwritten = {}
        except OSError as error:
            notice = _("Nothing can be kept in {file}: {reason}.")
            self._home.warn_once(notice.format(file=self.path, reason=error.strerror))

    def _read(self) -> dict[str, Any] | None:
        """None if there is a file that must not be overwritten."""
        try:
            if not os.path.exists(self.path):
                return {}
            values = parse(document.read_bytes(self.path, MAX_BYTES))
        except Unreadable as error:
            self._home.warn_once(str(error))
            return None
        except ValueError as error:
            reason = _("it is too large") if isinstance(error, FileError) else str(error)
            return {} if self._home.set_aside(self.path, reason) else None
        if values["format"] > FORMAT:
            notice = _("{file} comes from a newer Sandbar, so it is left as it is.")
            self._home.warn_once(notice.format(file=self.path))
            return None
        return values


def parse(data: bytes) -> dict[str, Any]:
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
