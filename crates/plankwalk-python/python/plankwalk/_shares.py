"""Shares of a board's paths, and tables with an entry for each cell."""

import warnings
from typing import Any, Unpack

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._arguments import whole
from ._cells import GridLike
from ._paths import BoardOptions, describe


def warn_of_bound(what: str) -> None:
    message = f"{what} below {_native.MIN_SHARE} is given as that upper bound"
    warnings.warn(message, stacklevel=3)


def path_share(
    grid: GridLike | None = None, *, lost: bool = False, **board: Unpack[BoardOptions]
) -> float:
    """The share of the open board's paths that avoid everything, or with `lost` those that do not.
    The board is as in `count_paths`.

    The relative error is under 10⁻⁹, for a tiny lost share too. A share between 0 and 10⁻³⁰⁰ comes
    back as 10⁻³⁰⁰, with a warning.

    >>> round(plankwalk.path_share(to=(3, 3), band=(0, 3)), 9)
    0.25
    """
    share = _native.path_share(describe(grid, board), bool(lost))
    if share == _native.MIN_SHARE:
        warn_of_bound("a share")
    return share


def path_table(
    grid: GridLike | None = None,
    *,
    shares: bool = False,
    modulus: int | None = None,
    **board: Unpack[BoardOptions],
) -> NDArray[Any]:
    """For each cell, the paths to it from the start: an array of Python's integers, or of 64-bit
    ones under a `modulus`. With `shares`, it is the share of all paths that pass through the cell,
    as accurate as in `path_share`. The board is as in `count_paths`.

    >>> plankwalk.path_table(to=(2, 2), blocks=[(1, 1)]).tolist()
    [[1, 1, 1], [1, 0, 1], [1, 1, 2]]
    >>> plankwalk.path_table(to=(1, 1), shares=True).tolist()
    [[1.0, 0.5], [0.5, 1.0]]
    """
    if shares and modulus is not None:
        raise ValueError("a modulus applies to counts, not to shares")
    described = describe(grid, board)
    entries: NDArray[Any]
    if shares:
        entries = _native.share_table(described)
        if (entries == _native.MIN_SHARE).any():
            warn_of_bound("a share")
    elif modulus is None:
        counts = _native.count_table(described)
        entries = np.array([int.from_bytes(count, "little") for count in counts], dtype=object)
    else:
        checked = whole("the modulus", modulus, 1, 2**63)
        entries = _native.count_table_mod(described, checked).view(np.int64)
    return entries.reshape(_native.board_shape(described))
