"""A table for each game, in the order of the shelf."""

from typing import Any

from game.ui.frame.table import Table
from game.ui.tables.pirates import PiratesTable
from game.ui.tables.robinson import RobinsonTable

TABLES: dict[str, type[Table[Any]]] = {
    table.rules.name: table for table in [PiratesTable, RobinsonTable]
}
