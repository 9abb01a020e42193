import dataclasses
import json
import pickle

import numpy as np
import pytest

import plankwalk

FIELD = ["*.*.", ".***", "***.", "..*."]
MASK = np.array([[cell == "*" for cell in row] for row in FIELD])


def noise(shape, density=0.7):
    return np.random.default_rng(1).random(shape) < density


@pytest.mark.parametrize(
    "grid",
    [
        FIELD,
        tuple(FIELD),
        np.array(FIELD),
        [row + "\r\n" for row in FIELD],
        [list(row) for row in FIELD],
        MASK.tolist(),
        MASK.astype(int).tolist(),
        list(MASK),
        *(MASK.astype(kind) for kind in ("?", "u1", "i1", ">i4", "i8", "u8", "f4", "f8")),
    ],
)
def test_every_form_of_the_sample(grid):
    assert plankwalk.cover(grid).pieces.tolist() == plankwalk.cover(MASK).pieces.tolist()
    assert plankwalk.count_pieces(grid) == 4


@pytest.mark.parametrize("kind", [bool, np.int16])
@pytest.mark.parametrize(
    "view",
    [
        lambda array: array.T,
        lambda array: array[::-1, ::-1],
        lambda array: array[3:60:2, 5::3],
        lambda array: np.broadcast_to(array[0], (4, 130)),
        np.asfortranarray,
    ],
)
def test_any_memory_order(view, kind):
    grid = view(noise((70, 130)).astype(kind))
    result = plankwalk.cover(grid)
    painted = np.zeros(grid.shape, dtype=bool)
    for row, col, height, width in result.pieces:
        painted[row : row + height, col : col + width] = True
    assert (painted == grid).all()
    assert result.count == plankwalk.count_pieces(grid.tolist())


def test_values_take_their_meaning_from_the_options():
    tiles = np.array([[-1, 0, 0], [7, 7, -1]], dtype=np.int8)
    assert plankwalk.cover(tiles, background=-1).count == 2
    assert plankwalk.cover(tiles, mark=[7]).pieces.tolist() == [[1, 0, 1, 2]]
    assert plankwalk.cover([[1, 2, 1]], optional=2).count == 1
    assert plankwalk.cover([[True, False, True]], invert=True).pieces.tolist() == [[0, 1, 1, 1]]
    layers = plankwalk.cover(tiles, each_value=True, background=-1, shape="rect").layers
    assert [(layer.value, layer.count) for layer in layers] == [("0", 1), ("7", 1)]


@pytest.mark.parametrize(
    "values", [np.int8([-128, 127]), np.int64([-(2**62), 2**62]), np.uint64([2**64 - 2, 2**64 - 1])]
)
def test_extreme_values_stay_apart(values):
    layers = plankwalk.cover(values[None], each_value=True).layers
    assert {layer.value for layer in layers} == {str(value) for value in values}


def test_a_cover_with_no_layers():
    result = plankwalk.cover([[0, 0]], each_value=True)
    assert (result.count, result.pieces.shape) == (0, (0, 4))
    assert plankwalk.verify([[0, 0]], result)


@pytest.mark.parametrize(
    "options",
    [{}, {"overlap": False}, {"shape": "rect"}, {"each_value": True, "overpaint": True}],
)
def test_results_verify_after_pickle_and_json(options):
    grid = noise((40, 70)).astype(int)
    if options.get("each_value"):
        grid[::3] *= 2
    result = plankwalk.cover(grid, **options)
    assert json.loads(result.to_bytes("json"))["count"] == result.count
    for copy in (
        pickle.loads(pickle.dumps(result)),
        plankwalk.read_solution(result.to_bytes("json")),
    ):
        assert plankwalk.verify(grid, copy)
        assert np.array_equal(copy.pieces, result.pieces)
    assert result._repr_png_().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    "forge",
    [
        lambda pieces: pieces[1:],
        lambda pieces: pieces - 1,
        lambda pieces: pieces + 2**32,
        lambda pieces: pieces + 1000,
        lambda pieces: pieces[:, :3],
    ],
)
def test_forged_pieces_are_rejected_and_never_panic(forge):
    result = plankwalk.cover(FIELD)
    forged = dataclasses.replace(
        result, layers=(plankwalk.Layer(None, forge(result.pieces), result.proof),)
    )
    with pytest.raises(plankwalk.Rejection):
        plankwalk.verify(FIELD, forged)
    for format in "png", "svg", "html", "csv":
        try:
            assert forged.to_bytes(format)
        except ValueError as refusal:
            assert "grid" in str(refusal)


@pytest.mark.parametrize(
    ("grid", "options", "error", "message"),
    [
        ([], {}, ValueError, "no cells"),
        (np.zeros((0, 3), dtype=bool), {}, ValueError, "no cells"),
        (["**", "*"], {}, ValueError, "row 1 has 1 cell"),
        ([[1, 0], [1]], {}, ValueError, "row 1 has 1 cell"),
        ([1, 0], {}, ValueError, "rows and columns"),
        (np.zeros((2, 2, 5)), {}, ValueError, "rows and columns"),
        (np.full((2, 2, 3), 300), {}, ValueError, "0 to 255"),
        ([[0, 2]], {}, ValueError, '^unknown cell value "2".*mark='),
        ([[0.5, np.nan]], {}, ValueError, "0.5"),
        (["*a"], {}, ValueError, '"a"'),
        (None, {}, TypeError, "array or a list"),
        ([[{}]], {}, TypeError, "not dict"),
        (FIELD, {"marks": 1}, TypeError, "marks"),
        ("field.txt", {}, TypeError, "read"),
        (np.ma.array([[1, 0]], mask=[[1, 0]]), {}, TypeError, "masked"),
        (FIELD, {"optional": MASK}, TypeError, "Grid"),
        (FIELD, {"shape": "disc"}, ValueError, "no shape"),
        (FIELD, {"shape": "rect", "overlap": True}, ValueError, "NP-hard"),
        (["*?"], {"shape": "rect"}, ValueError, "NP-hard"),
        (FIELD, {"overpaint": True}, ValueError, "each_value"),
        (FIELD, {"threads": -1}, ValueError, "threads"),
        (plankwalk.Grid(MASK), {"invert": True}, ValueError, "already read"),
        (np.arange(5000).reshape(50, 100), {"each_value": True}, ValueError, "palette"),
    ],
)
def test_bad_input(grid, options, error, message):
    with pytest.raises(error, match=message):
        plankwalk.cover(grid, **options)


def test_reading_files(tmp_path):
    file = tmp_path / "field.txt"
    file.write_text("A title\r\n4 4\r\n" + "\r\n".join(FIELD), encoding="utf-16")
    with pytest.warns(UserWarning, match="title"):
        assert np.array_equal(plankwalk.read(file).marked, MASK)
    with pytest.raises(FileNotFoundError, match="missing"):
        plankwalk.read(tmp_path / "missing.txt")
    with pytest.raises(ValueError, match="max_cells="):
        plankwalk.read(b"**\n**\n", max_cells=3)
