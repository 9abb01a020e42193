import pickle

import numpy as np
import pandas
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


def reversed_rows(matrix):
    """The same matrix, with each row's entries stored backwards and 64-bit indices."""
    flipped = sparse.csr_array(matrix[:, ::-1])
    columns = matrix.shape[1] - 1 - flipped.indices.astype(np.int64)
    return sparse.csr_array((flipped.data, columns, flipped.indptr.astype(np.int64)), matrix.shape)


FORMS = [
    *(np.asarray, np.asfortranarray, np.ndarray.tolist, pandas.DataFrame, lambda dense: dense != 0),
    *(sparse.csr_array, sparse.csr_matrix, sparse.csc_array, sparse.lil_array, reversed_rows),
]


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("shape", [(1, 1), (2, 2), (40, 7), (7, 40), (60, 60)])
def test_mates_and_the_independent_set(form, shape):
    rng = np.random.default_rng(2)
    dense = rng.normal(size=shape) * (rng.random(shape) < 2 / max(shape))
    result = plankwalk.matching(matrix=form(dense))
    by_scipy = sparse.csgraph.maximum_bipartite_matching(sparse.csr_array(dense))
    assert result.count == (by_scipy >= 0).sum()
    assert (len(result.left_mates), len(result.right_mates)) == shape
    rows = np.flatnonzero(result.left_mates >= 0)
    assert len(rows) == (result.right_mates >= 0).sum() == result.count
    assert dense[rows, result.left_mates[rows]].all()
    assert (result.right_mates[result.left_mates[rows]] == rows).all()
    assert not dense[np.ix_(result.left_independent, result.right_independent)].any()
    assert len(result.left_independent) + len(result.right_independent) == sum(shape) - len(rows)


def test_zeroes_in_a_csr_matrix_are_no_edges_and_stay_stored():
    matrix = sparse.csr_array(([0, 1, -1, 5], [0, 1, 1, 2], [0, 1, 3, 4]))
    assert plankwalk.matching(matrix=matrix).pairs.tolist() == [[2, 2]]
    assert matrix.data.tolist() == [0, 1, -1, 5]
    # The guide says that SciPy differs.
    assert (sparse.csgraph.maximum_bipartite_matching(matrix) >= 0).all()


def test_masked_entries_are_no_edges():
    assert plankwalk.matching(matrix=np.ma.masked_equal([[1, 2], [2, 2]], 2)).count == 1


def test_a_sparse_matrix_as_edges_takes_sizes():
    assert len(plankwalk.matching(sparse.eye_array(2), left=5).left_mates) == 5


@pytest.mark.parametrize("ones", [np.ones((2, 2), int), [[1, 1], [1, 1]]])
def test_zeroes_and_ones_read_as_edges_warn(ones, recwarn):
    assert plankwalk.matching(matrix=ones).count == 2
    assert plankwalk.matching([(1, 1), (1, 1)]).count == 1
    assert plankwalk.matching(np.array([[0, 2], [1, 1]])).count == 2
    assert not recwarn
    with pytest.warns(UserWarning, match="read as edges.*matrix="):
        assert plankwalk.matching(ones).count == 1


@pytest.mark.parametrize("shape", [(0, 0), (0, 3), (3, 0)])
def test_an_empty_matrix(shape):
    result = plankwalk.matching(matrix=np.zeros(shape))
    assert (result.count, len(result.left_mates), len(result.right_independent)) == (0, *shape)


@pytest.mark.parametrize(
    ("options", "error", "words"),
    [
        ({}, TypeError, "either"),
        ({"edges": [(0, 0)], "matrix": [[1]]}, TypeError, "either"),
        ({"edges": np.eye(3)}, TypeError, "matrix="),
        ({"matrix": [[1]], "left": 3}, TypeError, "shape"),
        ({"matrix": [1, 0]}, ValueError, "two dimensions"),
        ({"matrix": [["0"]]}, TypeError, "numbers"),
        ({"matrix": sparse.csr_array(([1], [2**32], [0, 1]))}, ValueError, "too large"),
    ],
)
def test_bad_matrices(options, error, words):
    with pytest.raises(error, match=words):
        plankwalk.matching(**options)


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
