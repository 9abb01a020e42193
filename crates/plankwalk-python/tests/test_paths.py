import itertools
import math
import pickle
import subprocess
import sys

import numpy as np
import pytest

import plankwalk


def test_huge_counts_are_exact_ints():
    assert plankwalk.count_paths(to=(30_000, 20_000)) == math.comb(50_000, 20_000)


@pytest.mark.parametrize("modulus", [1, 7, 10**9 + 7, 2**63])
def test_a_grid_against_a_table(modulus):
    blocked = np.random.default_rng(3).random((90, 70)) < 0.1
    blocked[:3, :3] = blocked[-3:, -3:] = False
    counts = [1] + [0] * 69
    for row in blocked:
        for col, is_blocked in enumerate(row):
            counts[col] = 0 if is_blocked else counts[col] + (counts[col - 1] if col else 0)
    assert plankwalk.count_paths(blocked.T) == counts[-1] > 2**64
    assert plankwalk.count_paths(blocked, modulus=modulus) == counts[-1] % modulus


@pytest.mark.parametrize("steps", [None, [(0, 1), (1, 0), (2, 1)]])
def test_rank_undoes_nth(steps):
    board = {"to": (70, 60), "from_": (1, 2), "knights": [(-1, 5), (9, 9)], "steps": steps}
    rank = plankwalk.count_paths(**board) // 3
    path = pickle.loads(pickle.dumps(plankwalk.nth_path(rank, **board)))
    for form in path, str(path), path.steps:
        assert plankwalk.rank_path(form, **board) == rank
    assert path._repr_png_().startswith(b"\x89PNG")


def test_a_seed_gives_the_paths_of_the_command_line():
    arguments = ["paths", "--to", "9,9", "--knight", "4,4", "--sample", "5", "--seed", "7"]
    printed = subprocess.check_output([sys.executable, "-m", "plankwalk", *arguments], text=True)
    drawn = plankwalk.sample_paths(5, to=(9, 9), knights=[(4, 4)], seed=7)
    assert [str(path) for path in drawn] == printed.split()


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({}, ValueError, "no board"),
        ({"to": (2, 2), "modulus": 0}, ValueError, "modulus"),
        ({"to": (2, 2), "modulus": 2**64}, ValueError, "modulus"),
        ({"to": (2, 2), "modulus": 1e9 + 7}, TypeError, "integer"),
        ({"to": (-1, 2)}, ValueError, "to must be from 0"),
        ({"to": (10**30, 2)}, ValueError, "to must be from 0"),
        ({"to": 5}, TypeError, "pair"),
        ({"to": (2, 2), "knights": (1, 1)}, TypeError, "pair"),
        ({"to": (2, 2), "knight": [(1, 1)]}, TypeError, "knights"),
        ({"to": (2, 2), "blocks": [(3, 0)]}, ValueError, "off the board"),
        ({"to": (2, 2), "steps": [(0, 1), (0, -1)]}, ValueError, "loop"),
        ({"to": (10**15, 10**15)}, ValueError, "limit.*modulus="),
    ],
)
def test_bad_boards(options, error, message):
    with pytest.raises(error, match=message):
        plankwalk.count_paths(**options)


def test_a_rank_out_of_range_gives_the_count():
    with pytest.raises(ValueError, match="6"):
        plankwalk.nth_path(99, to=(2, 2))


def test_listing_gives_each_path_in_rank_order():
    board = {"to": (4, 5), "blocks": [(2, 2)], "steps": [(0, 1), (1, 0), (1, 1)]}
    ranks = range(plankwalk.count_paths(**board))
    assert list(plankwalk.list_paths(**board)) == [plankwalk.nth_path(k, **board) for k in ranks]
    assert list(plankwalk.list_paths([".#", "#."])) == []


def test_listing_is_lazy_but_refuses_a_bad_board_at_once():
    first = itertools.islice(plankwalk.list_paths(to=(500, 500)), 2)
    assert [str(path).index("R") for path in first] == [500, 499]
    with pytest.raises(ValueError, match="off the board"):
        plankwalk.list_paths(to=(1, 1), blocks=[(5, 5)])
    with pytest.raises(ValueError, match="limit"):
        next(plankwalk.list_paths(to=(10**15, 10**15)))


def test_an_open_board_spans_both_ends():
    assert plankwalk.count_paths(from_=(2, 2), to=(0, 0), steps=[(-1, 0), (0, -1)]) == 6
    with pytest.warns(UserWarning, match="cannot lead"):
        assert plankwalk.count_paths(from_=(2, 0), to=(0, 2)) == 0
