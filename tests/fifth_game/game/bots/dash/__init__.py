"""The computer players of Dash."""

from game.bots.engine import Coach, Engine, Verdict
from game.core.language import _
from game.core.levels import LEVELS


def furthest(position, rng, budget):
    return position.legal()[-1]


def chances(position):
    weights = [1.3**place for place in position.state.places]
    return tuple(weight / sum(weights) for weight in weights)


def judge(position, action, budget):
    best, seat = position.legal()[-1], position.to_act - 1
    return Verdict(
        best, chances(position.after(best))[seat] - chances(position.after(action))[seat]
    )


ENGINE = Engine(
    dict.fromkeys(LEVELS, furthest),
    chances,
    judge,
    Coach(
        notice=lambda position, action: _("One step is longer than the rest."),
        reason=lambda position, action: _("It goes furthest."),
        tempting=lambda position, best: None,
        drawback=lambda position, action, best: _("That step is shorter."),
    ),
)
