"""A whole home in one file, to take to another computer."""

from game.storage.archive.contents import SUFFIX, is_archive
from game.storage.archive.export import export, new_path
from game.storage.archive.merge import Arrivals, Import, nearby

__all__ = ["SUFFIX", "Arrivals", "Import", "export", "is_archive", "nearby", "new_path"]
