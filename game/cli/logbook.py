"""What `sandbar logbook` prints. Scripts read it, so it is the same in every language."""

import json
from collections.abc import Iterator, Sequence

from game.progress.facts import GameFacts, SeatFacts


def lines(games: Sequence[GameFacts]) -> Iterator[str]:
    for game in games:
        seats = ", ".join(_seat_in_words(game, seat) for seat in game.seats)
        board = game.board + ", from a position" * game.from_position
        line = f"{game.ended[:16]}  {game.game:<8}  {board}: {seats}"
        # A name must not be able to steer the terminal, or to pass for another line.
        yield "".join("?" if each < " " or "\x7f" <= each < "\xa0" else each for each in line)


def as_json(games: Sequence[GameFacts]) -> str:
    return json.dumps([_game_as_data(game) for game in games], indent=2)


def _seat_in_words(game: GameFacts, seat: SeatFacts) -> str:
    notes = [seat.level, "won" * seat.won, "assisted" * game.assisted(seat)]
    return f"{seat.name} ({', '.join(filter(None, notes))})" if any(notes) else seat.name


def _game_as_data(game: GameFacts) -> dict[str, object]:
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
            }
            for seat in game.seats
        ],
    }
