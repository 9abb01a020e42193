import math
import pickle
from fractions import Fraction

import numpy as np
import pytest

import plankwalk


def test_a_band_and_its_staircase_give_the_catalan_number():
    catalan = math.comb(600, 300) // 301
    assert plankwalk.count_paths(to=(300, 300), band=(0, 300)) == catalan
    staircase = np.arange(301, dtype=np.uint16), [300] * 301
    assert plankwalk.count_paths(to=(300, 300), between=staircase, modulus=97) == catalan % 97


def test_every_function_keeps_to_the_region():
    first, last = [0, 0, 1, 1, 3], [2, 3, 3, 5, 5]
    region = {"band": (-1, 2), "between": (first, last), "block_steps": [(1, 2, 1, 1)]}

    def is_kept(path):
        cells = path.cells.tolist()
        inside = all(-1 <= col - row <= 2 and first[row] <= col <= last[row] for row, col in cells)
        return inside and not ([1, 1] in cells and [1, 2] in cells)

    every = list(plankwalk.list_paths(to=(4, 5)))
    kept = list(filter(is_kept, every))
    board = {"to": (4, 5), **region}
    assert 0 < len(kept) == plankwalk.count_paths(**board) < len(every)
    assert list(plankwalk.list_paths(**board)) == kept
    assert [plankwalk.nth_path(rank, **board) for rank in range(len(kept))] == kept
    assert plankwalk.rank_path(kept[-1], **board) == len(kept) - 1
    assert set(plankwalk.sample_paths(500, seed=1, **board)) == set(kept)
    assert plankwalk.path_share(**board) == pytest.approx(len(kept) / len(every))
    assert plankwalk.path_share(lost=True, **board) == pytest.approx(1 - len(kept) / len(every))
    assert plankwalk.path_table(**board)[4, 5] == len(kept)
    visits = np.zeros((5, 6))
    for path in kept:
        visits[tuple(path.cells.T)] += 1 / len(kept)
    assert plankwalk.path_table(shares=True, **board) == pytest.approx(visits)
    drawn = pickle.loads(pickle.dumps(plankwalk.nth_path(0, **board)))._repr_png_()
    assert drawn.startswith(b"\x89PNG") and drawn != kept[0]._repr_png_()


def test_a_blocked_step_as_two_cells():
    assert plankwalk.count_paths(to=(1, 1), block_steps=[((0, 0), (0, 1))]) == 1


def test_a_tiny_lost_share_does_not_cancel():
    board = {"to": (400, 410), "band": (-380, 395)}
    lost = 1 - Fraction(plankwalk.count_paths(**board), math.comb(810, 400))
    assert lost < 1e-150
    assert plankwalk.path_share(lost=True, **board) == pytest.approx(float(lost), rel=1e-9, abs=0)


def test_a_share_too_small_for_a_float_warns():
    with pytest.warns(UserWarning, match="upper bound"):
        assert plankwalk.path_share(to=(2000, 2000), band=(0, 1)) == 1e-300


def test_tables_of_large_counts():
    exact = plankwalk.path_table(to=(70, 60))
    assert exact.shape == (71, 61) and exact[70, 60] == math.comb(130, 60)
    assert (plankwalk.path_table(to=(70, 60), modulus=2**63) == exact % 2**63).all()


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ({"band": (2, 1)}, ValueError),
        ({"band": 3}, TypeError),
        ({"between": ([0], [1])}, ValueError),
        ({"between": ([0, 0], [1])}, ValueError),
        ({"between": ([0, 0.5], [1, 1])}, TypeError),
        ({"between": ([0, 0], np.full(2, 2**63, np.uint64))}, ValueError),
        ({"between": 4}, TypeError),
        ({"block_steps": [(0, 0)]}, TypeError),
        ({"block_steps": [(0, 0, 0, 9)]}, ValueError),
        ({"shares": True, "modulus": 7}, ValueError),
    ],
)
def test_bad_regions(options, error):
    with pytest.raises(error):
        plankwalk.path_table(to=(1, 1), **options)
