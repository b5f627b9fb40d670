"""A table for each game, in the order of the shelf."""

from typing import Any

from game.ui.frame.table import Table
from game.ui.tables.flag import FlagTable
from game.ui.tables.island import IslandTable
from game.ui.tables.pirates import PiratesTable
from game.ui.tables.robinson import RobinsonTable

_TABLES: list[type[Table[Any]]] = [PiratesTable, RobinsonTable, IslandTable, FlagTable]
TABLES = {table.rules.name: table for table in _TABLES}
