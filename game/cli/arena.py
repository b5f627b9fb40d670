"""What `sandbar arena` does. Scripts read what it prints, so that is the same in every language."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack, redirect_stdout

from game.bots.arena import interval
from game.bots.tournament import Tournament
from game.cli import visitors
from game.cli.printing import progress, wins_line
from game.core.levels import level_named
from game.rules import rules_named


def run(args: Namespace) -> str:
    rules = rules_named(args.game)
    # What a visitor prints must not get among the results.
    with redirect_stdout(sys.stderr), ExitStack() as visits:
        players = [
            visits.enter_context(visitors.load(word))
            if visitors.is_named(word)
            else level_named(word)
            for word in args.levels
        ]
        tournament = Tournament(rules, args.board, players, args.games, args.seed)
        with progress(args.games * len(players) // tournament.seats) as bar:
            for _game in tournament.play():
                bar.update()
    return _as_json(tournament) if args.json else "\n".join(_lines(tournament))


def _lines(tournament: Tournament) -> Iterator[str]:
    games = tournament.games
    width = max(9, *(len(each.name) for each in tournament.contenders))
    yield f"{tournament.rules.title.english}, {games} games: wins, with 95% intervals"
    for each in tournament.contenders:
        yield wins_line(each.name, sum(each.wins), games, width)
    if tournament.draws:
        yield wins_line("drawn", tournament.draws, games, width)
    if not tournament.solo:
        for seat, wins in enumerate(tournament.wins_by_seat, 1):
            yield wins_line(f"seat {seat}", wins, games, width)


def _as_json(tournament: Tournament) -> str:
    players = [
        {
            "name": each.name,
            "wins": sum(each.wins),
            "interval": interval(sum(each.wins), tournament.games),
            "games_by_seat": each.played,
            "wins_by_seat": each.wins,
        }
        for each in tournament.contenders
    ]
    results = {
        "game": tournament.rules.name,
        "board": tournament.board.name,
        "games": tournament.games,
        "seed": tournament.seed,
        "players": players,
        "wins_by_seat": tournament.wins_by_seat,
        "draws": tournament.draws,
    }
    return json.dumps(results, indent=2)
