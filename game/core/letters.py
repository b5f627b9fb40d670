"""Letters as a reader counts them: an accented vowel, a Hindi syllable or a flag is one."""

import re

PLAIN = re.compile(r"[\n -~\xa0-\xac\xae-\xb4\xb6-\xffŒœ‘’‚“”„–—…−•]*")
"""Text in which each character is a letter of our own fonts, as all of the app's own is."""


def split(text: str) -> list[str]:
    if PLAIN.fullmatch(text):
        return list(text)
    import regex  # not on the way to the first frame

    return regex.findall(r"\X", text)


def cut(text: str, longest: int) -> str:
    """The whole letters that fit in a number of characters."""
    return text if len(text) <= longest else "".join(split(text[: longest + 1])[:-1])
