"""Text files as people really save them."""

import codecs
import re
from pathlib import Path

from game.core.document.node import FileError, Unreadable
from game.core.language import _

# What word processors and web pages leave in text that is copied from them.
_ODD_SPACE = re.compile(r"[\xa0\u2000-\u200a\u202f\u205f\u3000]")
_INVISIBLE = re.compile(r"[\u200b\u2060\ufeff]")


def read_text(path: Path, limit: int) -> str:
    """Bytes that are not UTF-8 are left for `parse` to refuse, so that a save's start is usable."""
    try:
        if path.exists() and not path.is_file():  # a pipe or a device might never end
            raise Unreadable(str(path), None, _("This is not a file."))
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        cause = _("The file cannot be read: {reason}.").format(reason=error.strerror)
        raise Unreadable(str(path), None, cause) from None
    if len(data) > limit:
        cause = _("The file is larger than the limit of {limit} bytes.").format(limit=limit)
        raise FileError(str(path), None, cause)
    return _decode(data, str(path)).replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")


def plain_spaces(text: str) -> str:
    return _INVISIBLE.sub("", _ODD_SPACE.sub(" ", text))


def escape_odd_spaces(text: str) -> str:
    """Within YAML's double quotes, an escape keeps them from `plain_spaces`."""
    for pattern in (_ODD_SPACE, _INVISIBLE):
        text = pattern.sub(lambda found: f"\\u{ord(found[0]):04x}", text)
    return text


def _decode(data: bytes, source: str) -> str:
    # Without a byte-order mark, UTF-16 shows by the zero beside each of its first letters.
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif re.match(rb"([^\0]\0){2}|(\0[^\0]){2}", data):
        encoding = "utf-16-le" if data[0] else "utf-16-be"
    else:
        return data.decode("utf-8-sig", "surrogateescape")
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        cause = _("This is not UTF-8 text. Save the file again as UTF-8.")
        raise FileError(source, data.count(b"\n", 0, error.start) + 1, cause) from None
