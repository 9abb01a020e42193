"""Exact answers to two questions about a grid: the fewest planks, and the number of paths.

>>> import plankwalk
>>> plankwalk.cover(["*.*.", ".***", "***.", "..*."]).count
4
>>> plankwalk.count_paths(to=(20, 20), knights=[(4, 0)])
56477364570

Cells are ``(row, col)``, from 0 at the top left. Options have the names of the command line's
flags. Bad input raises `ValueError` or `TypeError`. Solvers release the GIL and stop on Ctrl-C;
``threads`` limits their threads, and no count, piece or path depends on it.
"""

from ._boxes import Colliders, Group, Level, Tally, boxes, list_levels
from ._cover import Cover, Layer, count_pieces, cover, read_solution, verify
from ._grids import Grid, ValueGrid, read
from ._kolmogorov import KsResult, ks_2samp
from ._matching import Matching, matching
from ._native import VERSION, Rejection
from ._paths import Path, count_paths, list_paths, nth_path, rank_path, sample_paths
from ._plot import Pen, Plot, plot
from ._shares import path_share, path_table

__version__ = VERSION
__all__ = [
    "Colliders",
    "Cover",
    "Grid",
    "Group",
    "KsResult",
    "Layer",
    "Level",
    "Matching",
    "Path",
    "Pen",
    "Plot",
    "Rejection",
    "Tally",
    "ValueGrid",
    "boxes",
    "count_paths",
    "count_pieces",
    "cover",
    "ks_2samp",
    "list_levels",
    "list_paths",
    "matching",
    "nth_path",
    "path_share",
    "path_table",
    "plot",
    "rank_path",
    "read",
    "read_solution",
    "sample_paths",
    "verify",
]

# Pickles name a class by its module, and only this one is promised.
for _name in __all__:
    globals()[_name].__module__ = __name__
del VERSION, _name
