"""The trial of a board: many games between equal computer players, and what they show."""

from game.bots.trial.report import Report
from game.bots.trial.running import Trial

__all__ = ["Report", "Trial"]
