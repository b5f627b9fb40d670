"""A table for each game, in the order of the shelf."""

from typing import Any

from game.ui.games.flag import FlagTable
from game.ui.games.island import IslandTable
from game.ui.games.pirates import PiratesTable
from game.ui.games.robinson import RobinsonTable
from game.ui.table.table import Table

_TABLES: list[type[Table[Any]]] = [PiratesTable, RobinsonTable, IslandTable, FlagTable]
TABLES = {table.rules.name: table for table in _TABLES}
