"""Maximum matching and minimum vertex cover of any bipartite graph."""

from dataclasses import dataclass
from typing import Any, Protocol, runtime_checkable

import numpy as np
from numpy.typing import ArrayLike

from . import _native
from ._arguments import Table, table, thread_limit, whole


@runtime_checkable
class SparseMatrix(Protocol):
    def tocoo(self) -> Any: ...


@dataclass(frozen=True, eq=False)
class Matching:
    """A maximum matching and a minimum vertex cover. They have the same size, so each proves the
    other optimal. `pairs` has a ``left, right`` row for each matched edge, and the two arrays of
    the cover list vertices. `matching` has an example."""

    pairs: Table
    left_cover: Table
    right_cover: Table

    @property
    def count(self) -> int:
        """The number of pairs, which is the number of vertices in the cover."""
        return len(self.pairs)


def matching(
    edges: ArrayLike | SparseMatrix,
    *,
    left: int | None = None,
    right: int | None = None,
    threads: int | None = None,
) -> Matching:
    """Matches the graph with these ``(left, right)`` edges, which may repeat, or the graph whose
    edges are the non-zero entries of a SciPy sparse matrix.

    Each side is numbered from 0. `left` and `right` are their sizes, by default just enough. Up
    to 2³¹ vertices a side and 2³¹ edges; O(V + E) for each of a few tens of phases.

    >>> result = plankwalk.matching([(0, 0), (1, 0), (2, 0), (2, 1), (2, 2)])
    >>> result.count, result.left_cover.tolist(), result.right_cover.tolist()
    (2, [2], [0])
    """
    if isinstance(edges, SparseMatrix):
        matrix = edges.tocoo()
        if len(matrix.shape) != 2:
            raise ValueError(f"the matrix must have two dimensions, not the shape {matrix.shape}")
        edges = np.column_stack(matrix.tocsr().nonzero())
    ends = table("edges", edges, 2)
    if ends.shape[1] != 2:
        raise ValueError("each edge is a (left, right) pair; give a matrix in sparse form")
    most_left, most_right = ends.max(axis=0, initial=-1).tolist()
    sizes = (
        whole("left", most_left + 1 if left is None else left),
        whole("right", most_right + 1 if right is None else right),
    )
    pairs, left_cover, right_cover = _native.matching(*sizes, ends, thread_limit(threads))
    return Matching(pairs, left_cover.ravel(), right_cover.ravel())
