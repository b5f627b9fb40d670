"""One true line for each player of a finished game, so that the losers have something too."""

from collections.abc import Collection

from game.core.language import _, ngettext
from game.progress.facts import MOVES, GameFacts, SeatFacts
from game.progress.games import honours_of
from game.progress.honours import Praise


def awards(game: GameFacts, conceded: Collection[int] = ()) -> list[str]:
    """By seat. Those who lead in something are praised first, each for a different thing.

    `conceded` has the seats that resigned or called the draw, which the facts count as a move.
    """
    claims = [
        (_leads(game, seat, praise), seat.figure(praise.figure) / praise.notable, index, praise)
        for index, seat in enumerate(game.seats)
        for praise in honours_of(game.game).praises
        if seat.figure(praise.figure)
    ]
    claims.sort(key=lambda claim: claim[:2], reverse=True)
    chosen: dict[int, Praise] = {}
    for may_repeat in (False, True):
        for _leading, _weight, index, praise in claims:
            if may_repeat or praise not in chosen.values():
                chosen.setdefault(index, praise)
    return [
        _line(game, seat, chosen.get(i), i + 1 in conceded) for i, seat in enumerate(game.seats)
    ]


def _leads(game: GameFacts, seat: SeatFacts, praise: Praise) -> bool:
    rivals = (each for each in game.seats if each is not seat)
    return all(each.figure(praise.figure) < seat.figure(praise.figure) for each in rivals)


def _line(game: GameFacts, seat: SeatFacts, praise: Praise | None, conceded: bool) -> str:
    count = seat.figure(praise.figure) if praise else seat.figure(MOVES) - conceded
    if not count:
        return _("Made no move.") if conceded else _("Stood ready, and never got a turn.")
    if not praise:
        return ngettext("Made {count} move.", "Made {count} moves.", count).format(count=count)
    sentence = praise.sentence(count).format(count=count)
    if not _leads(game, seat, praise):
        return sentence
    # Translators: a title, such as “Most captures”, and what the player did.
    return _("{award}: {sentence}").format(award=praise.title, sentence=sentence)
