"""Turns arrays and lists into grids.

What a value means is left to the command line's own reader: it is given the distinct values as
a grid of one row, and its answer is spread back over the cells.
"""

import json
import os
import re
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._grids import Grid, Reading, ValueGrid, legend, load

GridLike = ArrayLike | Grid | ValueGrid

DEFAULT = legend(None, None, None, invert=False)
# Integers in a range this short are told apart by a table, which is quicker than sorting.
SHORT_RANGE = 1 << 16


def as_marks(given: GridLike, reading: Reading) -> Grid:
    grid = as_grid(given, reading, each_value=False)
    if isinstance(grid, ValueGrid):
        raise TypeError("this needs marked and clear cells; read the grid without each_value")
    return grid


def as_grid(given: GridLike, reading: Reading, each_value: bool) -> Grid | ValueGrid:
    if isinstance(given, Grid | ValueGrid):
        if reading != DEFAULT or (each_value and isinstance(given, Grid)):
            raise ValueError("this grid is already read; give read() the options for its values")
        return given
    cells = as_array(given)
    if cells.dtype == bool and reading == DEFAULT and not each_value:
        return Grid(cells)

    values, indices = distinct(cells)
    row = json.dumps([[str(value) for value in values]]).encode()
    try:
        meanings = load(row, reading._replace(input_format="json"), each_value, threads=1)
    except ValueError as error:
        raise ValueError(re.sub(r"^the input\b.*?: ", "", str(error))) from None
    if isinstance(meanings, ValueGrid):
        return ValueGrid(meanings.values, meanings.cells[0][indices])
    optional = None if meanings.optional is None else meanings.optional[0][indices]
    return Grid(meanings.marked[0][indices], optional)


def as_array(given: ArrayLike) -> NDArray[Any]:
    if isinstance(given, str | bytes | os.PathLike):
        raise TypeError("a grid is an array or a list of rows; for a file, use plankwalk.read()")
    # NumPy imports `ma` on first use, which takes longer than solving most grids.
    if hasattr(given, "mask") and np.ma.is_masked(given):
        raise TypeError("the array has masked cells; give them a value with .filled()")
    cells = np.asarray(equal_rows(given) if isinstance(given, list | tuple) else given)
    if cells.ndim == 1 and cells.dtype.kind == "U":
        cells = np.asarray(equal_rows(cells.tolist()))
    if cells.dtype.kind not in "biufU" or cells.ndim == 0:
        raise TypeError("a grid is an array or a list of rows, of booleans, numbers or text")
    if cells.size == 0:
        raise ValueError("the grid has no cells; give at least one row and one column")
    if cells.ndim != 2:
        raise ValueError(f"a grid has rows and columns, but this array has shape {cells.shape}")
    return cells


def equal_rows(given: list[Any] | tuple[Any, ...]) -> list[Any]:
    """The rows, each string split into its cells."""
    rows = [list(row.rstrip("\r\n")) if isinstance(row, str) else row for row in given]
    lengths = [len(row) if hasattr(row, "__len__") else 1 for row in rows]
    for index, length in enumerate(lengths):
        if length != lengths[0]:
            raise ValueError(
                f"row {index} has {length} cells, but row 0 has {lengths[0]}; "
                "make the rows equally long"
            )
    return rows


def distinct(cells: NDArray[Any]) -> tuple[list[Any], NDArray[np.integer[Any]]]:
    """The values, and for each cell the index of its own."""
    if cells.dtype.kind in "iu" and int(cells.max()) - (least := int(cells.min())) < SHORT_RANGE:
        # Both casts wrap alike, so the difference is exact.
        offsets = cells.astype(np.uint16) - np.uint16(least % SHORT_RANGE)
        present = np.zeros(SHORT_RANGE, dtype=bool)
        present[offsets] = True
        ranks = (np.cumsum(present) - 1).astype(np.uint16)
        return [least + int(offset) for offset in np.flatnonzero(present)], ranks[offsets]
    values, indices = np.unique(cells, return_inverse=True)
    return list(values), indices.reshape(cells.shape)
