"""Trying a table without a window."""

from pygame import FRect

from game.ui.games import table_of
from game.ui.motion.timeline import Timeline
from game.ui.table.view import View


def arranged_table(setup):
    table = table_of(setup.rules.name)(setup)
    table.arrange(table.layout_for(FRect(0, 0, 1280, 720)))
    return table


def check_steps(table, last):
    """Each step up to a moment has a clip that ends on its scene, and words that can be said."""
    first, *later = last.since(None)
    timeline = Timeline(first, table.painter.scene, table.animate)
    for moment in later:
        timeline.play_to(moment)
        while timeline.busy:
            assert timeline.sprites(timeline.scene)
            timeline.advance(0.3)
        assert timeline.scene == table.painter.scene(moment)
        assert all(line.text for line in table.narration.tell(moment))
        assert moment.position.over or table.narration.prompt(View(moment)).text
