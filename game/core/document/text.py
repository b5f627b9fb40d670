"""Text files as people really save them."""

import json
import os
import re
from pathlib import Path
from textwrap import dedent

from game.core.document.node import DASHES, FileError, Unreadable
from game.core.language import _

# What word processors and web pages leave in text that is copied from them.
_ODD_SPACE = re.compile(r"[\xa0\u2000-\u200a\u202f\u205f\u3000]")
_INVISIBLE = re.compile(r"[\u200b\u2060\ufeff]")
_QUOTED, _UNQUOTED = re.compile(r"^ *+>(?: ?>)*+", re.M), re.compile(r"^ *+[^>\n]", re.M)
_FENCE = re.compile(r"^ *+```\w* *$", re.M)
_BULLET = re.compile(rf"^( *+)[{DASHES}•](?= )", re.M)


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        if path.exists() and not path.is_file():  # a pipe or a device might never end
            raise Unreadable(str(path), None, _("This is not a file."))
        with path.open("rb") as file:
            # `read` first sets aside all the room that it is asked for.
            data = file.read(min(limit, os.fstat(file.fileno()).st_size) + 1)
    except OSError as error:
        cause = _("The file cannot be read: {reason}.").format(reason=error.strerror)
        raise Unreadable(str(path), None, cause) from None
    if len(data) > limit:
        raise too_large(str(path), limit)
    return data


def too_large(source: str, limit: int) -> FileError:
    cause = _("The file is larger than the limit of {limit} bytes.")
    return FileError(source, None, cause.format(limit=limit))


def read_text(path: Path, limit: int) -> str:
    return decode(read_bytes(path, limit), str(path))


def decode(data: bytes, source: str) -> str:
    """Bytes that are not UTF-8 are left for `parse` to refuse, so that a save's start is usable."""
    try:
        return data.decode(json.detect_encoding(data), "surrogateescape").removesuffix("\x1a")
    except UnicodeDecodeError as error:
        cause = _("This is not UTF-8 text. Save the file again as UTF-8.")
        raise FileError(source, data.count(b"\n", 0, error.start) + 1, cause) from None


def tidy(text: str) -> str:
    """Undoes what editors, word processors and chats do to text. Lines keep their numbers."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    text = _FENCE.sub("", _INVISIBLE.sub("", _ODD_SPACE.sub(" ", text)).expandtabs(2))
    if not _UNQUOTED.search(text):
        text = _QUOTED.sub("", text)
    return _BULLET.sub(r"\1-", dedent(text))


def escape_odd_spaces(text: str) -> str:
    """Within YAML's double quotes, an escape keeps them from `tidy`."""
    for pattern in (_ODD_SPACE, _INVISIBLE):
        text = pattern.sub(lambda found: f"\\u{ord(found[0]):04x}", text)
    return text
