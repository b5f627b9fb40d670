"""Text as `sandbar1-KIND-letters-00`, and back again from whatever a chat has made of that.

The letters are Base32, of a checksum and the deflated text. Base32 has no 0 or 1, so the two ends
can be found once everything but letters and digits has been thrown away.
"""

import re
import zlib
from base64 import b32decode, b32encode
from functools import cache

from game.core.language import _
from game.core.resources import ASSETS

FORMAT = 1
BOARD, POSITION, PUZZLE, GAME = KINDS = "board", "position", "puzzle", "game"
LONGEST_MESSAGE, MOST_BYTES, MOST_TRIES = 400_000, 300_000, 20
_CODE = re.compile(rf"sandbar([1-9][0-9]{{0,3}})({'|'.join(KINDS)})(?=([a-z2-7]*+)(00)?)")
_START = re.compile(r"sandbar[1-9][0-9]{0,3}-", re.I)
_END = re.compile(r"[a-z2-7]{8}-00\b", re.I)
_NARROW = {code + 0xFEE0: code for code in range(ord("!"), ord("~"))}
"""From the wide letters of East Asian keyboards."""


class BadCode(ValueError):
    """The message gives the cause."""


class NoCode(BadCode):
    """There is not even part of one."""


def wrap(kind: str, text: str) -> str:
    """Raises `BadCode` for more than `unwrap` would take."""
    data, packer = text.encode(), zlib.compressobj(9, wbits=-15, zdict=_dictionary())
    packed = _checksum(kind, data) + packer.compress(data) + packer.flush()
    code = f"sandbar{FORMAT}-{kind}-{b32encode(packed).decode().rstrip('=').lower()}-00"
    if len(data) > MOST_BYTES or len(code) > LONGEST_MESSAGE:
        raise BadCode(_("This is too large for a code."))
    return code


def unwrap(message: str) -> tuple[str, str]:
    """The kind and the text of the first sound code in a message."""
    if len(message) > LONGEST_MESSAGE:
        cause = _("The text is longer than the limit of {limit} characters.")
        raise BadCode(cause.format(limit=LONGEST_MESSAGE))
    message = message.translate(_NARROW)
    bare, faults = re.sub(r"[^a-z0-9]+", "", message.lower()), []
    for _try, found in zip(range(MOST_TRIES), _CODE.finditer(bare), strict=False):
        try:
            return found[2], _opened(int(found[1]), found[2], found[3], bool(found[4]))
        except BadCode as fault:
            faults.append((len(found[3]), fault))
    if faults:  # of the longest, since words such as “Sandbar 2 game” only look like a code
        raise max(faults, key=lambda each: each[0])[1]
    if _END.search(message):
        raise BadCode(_("The start of this code is cut off. Copy all of it, from “sandbar” on."))
    if _START.search(message):
        raise _cut_off()
    raise NoCode(_("First copy a code. It begins with “sandbar1-” and ends with “-00”."))


def _opened(version: int, kind: str, letters: str, ended: bool) -> str:
    if version > FORMAT:
        cause = _("This code is in format {format}, which needs a newer Sandbar.")
        raise BadCode(cause.format(format=version))
    if not ended:
        raise _cut_off()
    unpacker = zlib.decompressobj(-15, _dictionary())
    try:
        packed = b32decode(letters + "=" * (-len(letters) % 8), casefold=True)
        data = unpacker.decompress(packed[4:], MOST_BYTES + 1)
        text = data.decode() if packed[:4] == _checksum(kind, data) else None
    except (ValueError, zlib.error):
        raise damaged() from None
    if len(data) > MOST_BYTES:
        raise BadCode(
            _("This code holds more than the limit of {limit} bytes.").format(limit=MOST_BYTES)
        )
    if text is None:
        raise damaged()
    return text


def damaged() -> BadCode:
    return BadCode(_("Part of this code is missing, or has been changed. Ask for it again."))


def _cut_off() -> BadCode:
    return BadCode(_("This code is cut off. Copy all of it, up to the “-00” at its end."))


def _checksum(kind: str, data: bytes) -> bytes:
    return zlib.crc32(kind.encode() + data).to_bytes(4)


@cache
def _dictionary() -> bytes:
    """Text that codes often hold, and so need only point at. It is part of the format."""
    return (ASSETS / "codes" / f"dictionary-{FORMAT}.txt").read_bytes()
