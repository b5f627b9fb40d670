"""How a day's first tries are told. Nothing here names a move, so nothing is spoilt."""

from datetime import date

from game.core.language import _, labelled, ngettext
from game.progress.attempts import HELPED, LEAD, TURNS, WON, Attempt
from game.progress.days import FirstTries
from game.rules import GAMES


def puzzle_result(attempt: Attempt) -> str:
    if attempt.figure(WON):
        # Translators: this and “Missed” are said of a puzzle.
        return _("Solved")
    return _("Took a hint") if attempt.figure(HELPED) else _("Missed")


def game_result(attempt: Attempt) -> str:
    solo, won = _is_solo(attempt), attempt.figure(WON)
    count = attempt.figure(TURNS) if solo else abs(attempt.figure(LEAD))
    if solo and won:
        words = ngettext("Won in {count} turn", "Won in {count} turns", count)
    elif solo:
        words = ngettext("Lost after {count} turn", "Lost after {count} turns", count)
    elif count and won:
        # Translators: the lead at the end, in whatever the game counts.
        words = ngettext("Won by {count}", "Won by {count}", count)
    elif count:
        words = ngettext("Lost by {count}", "Lost by {count}", count)
    else:
        words = _("Won on a tie-break") if won else _("Lost on a tie-break")
    words = words.format(count=count)
    # Translators: {result} is such as “Won in 9 turns”.
    return _("{result}, with help").format(result=words) if attempt.figure(HELPED) else words


def results(tries: FirstTries) -> str:
    # Translators: of the puzzle.
    puzzle = puzzle_result(tries.puzzle) if tries.puzzle else _("not tried")
    # Translators: of the game.
    game = game_result(tries.game) if tries.game else _("not played")
    return _("Puzzle: {puzzle}. Game: {game}.").format(puzzle=puzzle, game=game)


def _is_solo(attempt: Attempt) -> bool:
    return attempt.subject in GAMES and GAMES[attempt.subject].seats[-1] == 1


def merit(tries: FirstTries) -> tuple[int, ...]:
    """The greater is the better day: a win, no help, the margin, and then the puzzle."""
    puzzle, game = tries
    solved = puzzle.figure(WON) if puzzle else -1
    if not game:
        return 0, 0, solved
    turns = -game.figure(TURNS) if game.figure(WON) else game.figure(TURNS)
    return (
        1 + game.figure(WON),
        -game.figure(HELPED),
        turns if _is_solo(game) else game.figure(LEAD),
        solved,
    )


def days_running(streak: int) -> str:
    return ngettext("{count}-day streak", "{count}-day streak", streak).format(count=streak)


def best_streak(days: int) -> str:
    if not days:
        return _("Play each day to make a streak. You may skip a day, or catch up on the calendar.")
    # Translators: the longest streak, in days.
    return ngettext(
        "Your best is {count}. You may skip a day and keep it, or catch up on the calendar.",
        "Your best is {count}. You may skip a day and keep it, or catch up on the calendar.",
        days,
    ).format(count=days)


def to_share(day: date, tries: FirstTries, board: str, streak: int) -> str:
    parts = [f"Sandbar {day}"]
    if tries.puzzle:
        parts.append(_("Puzzle: {result}").format(result=puzzle_result(tries.puzzle)))
    if tries.game:
        parts.append(labelled(board, game_result(tries.game)))
    return " · ".join([*parts, *[days_running(streak)] * (streak > 1)])
