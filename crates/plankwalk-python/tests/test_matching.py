import pickle

import numpy as np
import pytest
from scipy import sparse

import plankwalk


@pytest.mark.parametrize("form", [sparse.csr_array, sparse.csc_matrix, sparse.coo_array])
def test_a_sparse_matrix_against_scipy(form):
    matrix = sparse.random_array((300, 200), density=0.01, rng=1, format="csr")
    result = pickle.loads(pickle.dumps(plankwalk.matching(form(matrix))))
    assert result.count == (sparse.csgraph.maximum_bipartite_matching(matrix) >= 0).sum()
    assert result.count == len(result.left_cover) + len(result.right_cover)
    lefts, rights = matrix.nonzero()
    assert (np.isin(lefts, result.left_cover) | np.isin(rights, result.right_cover)).all()


def test_stored_zeroes_are_no_edges():
    assert plankwalk.matching(sparse.coo_array(([0, 1], ([0, 1], [0, 1])))).count == 1


def test_no_edges():
    assert plankwalk.matching([]).count == 0


@pytest.mark.parametrize(
    ("edges", "options", "error"),
    [
        ([(0, -1)], {}, ValueError),
        ([(0, 2**40)], {}, ValueError),
        ([(0, 5)], {"right": 5}, ValueError),
        ([(0, 1, 2)], {}, ValueError),
        ([(0.5, 1)], {}, TypeError),
    ],
)
def test_bad_edges(edges, options, error):
    with pytest.raises(error):
        plankwalk.matching(edges, **options)
