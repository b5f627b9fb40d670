"""Games made of scripted scenes, one after another."""

from dataclasses import replace

from game.match.match import Match
from game.match.moment import Moment
from game.match.setup import Setup
from game.progress.facts import facts_of


def facts_from(*scenes):
    """A scene is a position and its actions, where a number stands for that die."""
    now = None
    for position, *actions in scenes:
        now = replace(now, position=position) if now else Moment(position)
        now = now.after(*(f"die {each}" if isinstance(each, int) else each for each in actions))
    match = Match(Setup.at(scenes[-1][0], seed=1), now)
    return facts_of(match, "f" * 16, "", "")._replace(from_position=False)
