"""Maximum matching and minimum vertex cover of any bipartite graph."""

import warnings
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Protocol, runtime_checkable

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arguments import Table, table, thread_limit, whole


@runtime_checkable
class SparseMatrix(Protocol):
    def tocoo(self) -> Any: ...


@dataclass(frozen=True, eq=False)
class Matching:
    """A maximum matching and a minimum vertex cover. They have the same size, so each proves the
    other optimal. `pairs` has a ``left, right`` row for each matched edge, and the two arrays of
    the cover list vertices. A matrix's rows are the left side. `matching` has an example."""

    pairs: Table
    left_cover: Table
    right_cover: Table
    _sizes: tuple[int, int] | None = field(default=None, repr=False)

    @property
    def count(self) -> int:
        """The number of pairs, which is the number of vertices in the cover."""
        return len(self.pairs)

    @cached_property
    def left_mates(self) -> Table:
        """For each left vertex, the right one that it is matched to, or -1."""
        return self._mates(0)

    @cached_property
    def right_mates(self) -> Table:
        """For each right vertex, the left one that it is matched to, or -1."""
        return self._mates(1)

    @cached_property
    def left_independent(self) -> Table:
        """The left vertices of a largest set that no edge joins: those outside the cover."""
        return np.delete(np.arange(self._size(0), dtype=np.int64), self.left_cover)

    @cached_property
    def right_independent(self) -> Table:
        """The right vertices of that set."""
        return np.delete(np.arange(self._size(1), dtype=np.int64), self.right_cover)

    def _size(self, side: int) -> int:
        if self._sizes is None:
            raise ValueError("this result does not hold its graph's size; call matching again")
        return self._sizes[side]

    def _mates(self, side: int) -> Table:
        mates = np.full(self._size(side), -1, dtype=np.int64)
        mates[self.pairs[:, side]] = self.pairs[:, 1 - side]
        return mates


def matching(
    edges: ArrayLike | SparseMatrix | None = None,
    *,
    matrix: ArrayLike | SparseMatrix | None = None,
    left: int | None = None,
    right: int | None = None,
    threads: int | None = None,
) -> Matching:
    """Matches the graph with these ``(left, right)`` edges, which may repeat, or the graph whose
    edges are the non-zero entries of a dense or sparse `matrix`. A stored zero is no edge. A SciPy
    sparse matrix may also be given in place of `edges`.

    Each side is numbered from 0. With edges, `left` and `right` are their sizes, by default just
    enough. Up to 2³¹ vertices a side and 2³¹ edges; O(V + E) for each of a few tens of phases.

    >>> result = plankwalk.matching([(0, 0), (1, 0), (2, 0), (2, 1), (2, 2)])
    >>> result.count, result.left_cover.tolist(), result.right_cover.tolist()
    (2, [2], [0])
    >>> plankwalk.matching(matrix=[[1, 1], [1, 0], [0, 0]]).left_mates.tolist()
    [1, 0, -1]
    """
    if (edges is None) == (matrix is None):
        raise TypeError("give either edges or matrix=")
    has_sizes = left is not None or right is not None
    if matrix is not None and has_sizes:
        raise TypeError("left= and right= are for edges; a matrix has its shape")
    if matrix is not None or (isinstance(edges, SparseMatrix) and not has_sizes):
        sizes, starts, neighbours = row_lists(edges if matrix is None else matrix)
        parts = _native.matching_csr(indices(starts), indices(neighbours), thread_limit(threads))
    else:
        ends = edge_table(edges)
        most_left, most_right = ends.max(axis=0, initial=-1).tolist()
        sizes = (
            whole("left", most_left + 1 if left is None else left),
            whole("right", most_right + 1 if right is None else right),
        )
        parts = _native.matching(*sizes, ends, thread_limit(threads))
    pairs, left_cover, right_cover = parts
    return Matching(pairs, left_cover.ravel(), right_cover.ravel(), sizes)


def edge_table(edges: Any) -> Table:
    if isinstance(edges, SparseMatrix):
        return table("edges", np.column_stack(as_csr(edges).nonzero()), 2)
    try:
        ends = table("edges", edges, 2)
    except TypeError as error:
        raise TypeError(f"{error}; give a matrix as matrix=") from None
    if ends.shape[1] != 2:
        raise ValueError("each edge is a (left, right) pair; give a matrix as matrix=")
    # Nobody writes the rows of a matrix as tuples in a list, but everybody writes edges so.
    are_tuples = isinstance(edges, list) and all(isinstance(edge, tuple) for edge in edges[:1])
    if ends.size and not are_tuples and ends.max() <= 1 and ends.min() >= 0:
        message = "an array of 0s and 1s was read as edges; if it is a matrix, give it as matrix="
        warnings.warn(message, stacklevel=3)
    return ends


def check_dimensions(matrix: Any) -> None:
    if len(matrix.shape) != 2:
        raise ValueError(f"the matrix must have two dimensions, not the shape {matrix.shape}")


def as_csr(matrix: Any) -> Any:
    """`matrix` with one stored entry for each non-zero. The caller's own is never changed."""
    check_dimensions(matrix)
    rows = (matrix if hasattr(matrix, "tocsr") else matrix.tocoo()).tocsr()
    # Entries stored at one place are added, so they may cancel.
    if not rows.has_canonical_format or (rows.data == 0).any():
        rows = rows.copy()
        rows.sum_duplicates()
        rows.eliminate_zeros()
    return rows


def row_lists(matrix: Any) -> tuple[tuple[int, int], NDArray[Any], NDArray[Any]]:
    """The shape, where each row's non-zeros start, and their columns."""
    if isinstance(matrix, SparseMatrix):
        rows = as_csr(matrix)
        return rows.shape, rows.indptr, rows.indices[: rows.nnz]
    dense = np.asarray(np.ma.filled(matrix, 0))
    if dense.dtype.kind not in "biufc":
        raise TypeError(f"the matrix must hold numbers or booleans, not {dense.dtype}")
    check_dimensions(dense)
    height, width = dense.shape
    places = np.flatnonzero(dense != 0)
    return (height, width), places.searchsorted(np.arange(height + 1) * width), places % width


def indices(numbers: NDArray[Any]) -> NDArray[np.uint32]:
    """`numbers` as the solver takes them. SciPy's usual 32-bit ones are not copied."""
    if numbers.dtype == np.int32:
        return np.ascontiguousarray(numbers).view(np.uint32)
    # What does not fit stays too large, so that the solver refuses it.
    return np.asarray(np.minimum(numbers, 2**32 - 1), dtype=np.uint32)
