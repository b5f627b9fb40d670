"""The built app's start. Opened by a double click it has no terminal, so it speaks in a box."""

import sys
from contextlib import redirect_stderr, redirect_stdout
from io import BytesIO, TextIOWrapper
from textwrap import wrap

from game import cli
from game.core.language import _

WINDOWS = sys.platform == "win32"
COLUMNS, MOST_LINES = 90, 30


def main() -> int:
    if not _is_unheard(sys.argv[1:]):
        return cli.main()
    output, errors = TextIOWrapper(BytesIO(), "utf-8"), TextIOWrapper(BytesIO(), "utf-8", "replace")
    with redirect_stdout(sys.stdout or output), redirect_stderr(errors):
        try:
            status = cli.main()
        except SystemExit as stop:  # argparse's way to end
            status = 2 if stop.code else 0
        except Exception as error:
            cause = f"{type(error).__name__}: {error}"
            print(_("Sandbar cannot start. {cause}").format(cause=cause), file=errors)
            status = 1
    said = errors if status else output
    said.seek(0)
    if text := said.read():
        if status and sys.stderr:
            sys.stderr.write(text)
        _show(text, failed=bool(status))
    return status


def _is_unheard(words: list[str]) -> bool:
    """Windows gives such an app no streams. Other systems lead them to a log that nobody reads."""
    if WINDOWS:
        return sys.stderr is None
    if sys.stderr and sys.stderr.isatty():
        return False
    if not words:
        return True
    from game.cli.commands import names_file

    return names_file(words)


def _show(text: str, failed: bool) -> None:
    from game.ui.system import window

    paragraphs = text.removeprefix("sandbar: ").splitlines()
    lines = [line for paragraph in paragraphs for line in wrap(paragraph, COLUMNS) or [""]]
    if len(lines) > MOST_LINES:
        lines[MOST_LINES:] = ["…"]
    window.show_message("\n".join(lines), failed)
