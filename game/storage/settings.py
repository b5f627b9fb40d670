"""What the app remembers between runs, in `settings.json`."""

from typing import Any, TypeVar

from game.storage.home import Home
from game.storage.jsonfile import JsonFile

FORMAT = 1
T = TypeVar("T", bool, int, str, list[Any], dict[str, Any])


class Settings:
    """Never raises for a bad or unwritable file: what went wrong is put in `notices`."""

    def __init__(self, home: Home) -> None:
        self.path = home.settings
        self.notices = home.notices
        self._file = JsonFile(home, self.path, FORMAT)
        self._values = self._file.read()

    def get(self, key: str, default: T) -> T:
        """The stored value if it is of the default's type; otherwise the default."""
        value: Any = self._values.get(key)
        stored: T = value
        return stored if type(value) is type(default) else default

    def set(self, key: str, value: object) -> None:
        self.update({key: value})

    def update(self, values: dict[str, object]) -> None:
        # Another copy of the app may have changed other keys since.
        self._values |= self._file.read() | values | {"format": FORMAT}
        self._file.write(self._values)
