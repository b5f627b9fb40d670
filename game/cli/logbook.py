"""What `sandbar logbook` prints. Scripts read it, so it is the same in every language."""

import csv
import io
import json
import re
from collections.abc import Iterator, Sequence

from game.progress.amendments import Amendments
from game.progress.facts import GameFacts, SeatFacts

_COLUMNS = "number ended game board seat name played_as level won assisted score stars head_start"
# A spreadsheet runs these, or reads them as numbers, dates or truths. Some split at a semicolon.
_NOT_TEXT = re.compile(
    r"^(?=[\W\d_]|(true|false)\s*$|[a-z]{3,9}[ ./-]*\d+\s*$)|(?<=[;\t\r\n])(?=[\s\"]*[=+@-])", re.I
)


def lines(games: Sequence[GameFacts]) -> Iterator[str]:
    for game in games:
        seats = ", ".join(_seat_in_words(game, seat) for seat in game.seats)
        board = game.board + ", from a position" * game.from_position
        line = f"{game.ended[:16]}  {game.game:<8}  {board}: {seats}"
        # A name must not be able to steer the terminal, or to pass for another line.
        yield "".join("?" if each < " " or "\x7f" <= each < "\xa0" else each for each in line)


def as_json(games: Sequence[GameFacts], amendments: Amendments) -> str:
    return json.dumps([_game_as_data(game, amendments) for game in games], indent=2)


def as_csv(games: Sequence[GameFacts], amendments: Amendments) -> bytes:
    """A row for each seat. Without the mark at its start, Excel would not take it for UTF-8."""
    text = io.StringIO()
    table = csv.writer(text)
    table.writerow(_COLUMNS.split())
    for number, game in enumerate(games, 1):
        for place, seat in enumerate(game.seats, 1):
            person = amendments.people.get(amendments.holder(seat))
            names = [_text((person or seat).name), _text(seat.name), _text(seat.level)]
            outcome = ["yes" if each else "no" for each in (seat.won, game.assisted(seat))]
            ended = game.ended if re.fullmatch(r"\d[-\d :]*", game.ended) else _text(game.ended)
            where = [number, ended, _text(game.game), _text(game.board), place]
            table.writerow([*where, *names, *outcome, seat.score, game.stars, seat.head_start])
    return text.getvalue().encode("utf-8-sig")


def _text(typed: str) -> str:
    return _NOT_TEXT.sub("'", typed)


def _seat_in_words(game: GameFacts, seat: SeatFacts) -> str:
    notes = [seat.level, "won" * seat.won, "assisted" * game.assisted(seat)]
    notes.append("head start" * bool(seat.head_start))
    return f"{seat.name} ({', '.join(filter(None, notes))})" if any(notes) else seat.name


def _game_as_data(game: GameFacts, amendments: Amendments) -> dict[str, object]:
    return {
        "game": game.game,
        "ended": game.ended,
        "started": game.started,
        "board": game.board,
        "options": game.options,
        "from_position": game.from_position,
        "stars": game.stars,
        "seats": [
            {
                "name": seat.name,
                "level": seat.level or None,
                "won": seat.won,
                "assisted": game.assisted(seat),
                "colour": seat.colour,
                "score": seat.score,
                "hints": seat.hints,
                "take_backs": seat.take_backs,
                "held_by": [holder.level or None for holder in seat.holders],
                "tallies": seat.tallies,
                "feats": seat.feats,
                "person": None if seat.level else amendments.holder(seat),
                "head_start": seat.head_start,
            }
            for seat in game.seats
        ],
    }
