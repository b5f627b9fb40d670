"""What would make an even game, by the ratings."""

from collections.abc import Sequence

from game.core import boards
from game.play.crew import Crew
from game.play.draft import Draft
from game.play.seating import Chair
from game.progress.games import honours_of

ENOUGH_GAMES = 2
"""With fewer rated games than this, nobody is said to need a head start, or to owe one."""


def lone_player(draft: Draft) -> int | None:
    """The index of the only person who has taken a seat."""
    seating = draft.seating
    taken = [i for i, each in enumerate(seating.chairs) if not (each.level or seating.is_vacant(i))]
    return taken[0] if len(taken) == 1 else None


def even_level(draft: Draft) -> str | None:
    """The opponent for someone who is alone at a game for several."""
    if (strength := _lone_strength(draft)) is None or not draft.seating.chairs[1:]:
        return None
    return honours_of(draft.rules.name).marks.even_level(strength)


def seat_even_rivals(draft: Draft, level: str) -> None:
    """In every seat but that of the one person, who then needs no head start."""
    lone = lone_player(draft)
    for index in range(len(draft.seating.chairs)):
        if index == lone:
            draft.seating.give_head_start(index, 0)
        else:
            draft.seating.seat(index, level)


def even_board(draft: Draft) -> str | None:
    """The name of the bundled board for someone at a game for one."""
    marks, strength = honours_of(draft.rules.name).marks, _lone_strength(draft)
    if strength is None or draft.start or not marks.boards:
        return None
    return boards.titles(draft.rules)[marks.even_board(strength)]


def head_starts(crew: Crew, game: str, chairs: Sequence[Chair]) -> list[int] | None:
    """Each seat's step. None until at least two of the players' strengths are known."""
    marks, strengths = honours_of(game).marks, dict[int, float]()
    for index, (player, level, _step) in enumerate(chairs):
        standing = crew.standings.of(crew.amendments.owner(player.person), game)
        if level or len(standing.course) >= ENOUGH_GAMES:
            strengths[index] = (marks.of(level) if level else standing.rating_on(marks)).strength
    if len(strengths) < 2:
        return None
    best = max(strengths.values())
    # Someone who has chosen a weak opponent would not thank us for helping it.
    return [
        0 if chair.level else marks.even_step(best - strengths.get(index, best))
        for index, chair in enumerate(chairs)
    ]


def _lone_strength(draft: Draft) -> float | None:
    if (index := lone_player(draft)) is None:
        return None
    crew, game = draft.crew, draft.rules.name
    id = crew.amendments.owner(draft.seating.chairs[index].player.person)
    return crew.standings.of(id, game).rating_on(honours_of(game).marks).strength
