"""A picture as lines for a pen plotter."""

import warnings
from copy import deepcopy
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import Literal, NamedTuple, Unpack

from . import _native
from ._arguments import Table, Values, thread_limit, value_names
from ._cells import GridLike, as_grid
from ._grids import Indexed, Packed, ValueOptions, legend

Join = Literal["none", "edge", "corner"]


class PlotRequest(NamedTuple):
    width: float | None
    cell_size: float | None
    pen_width: float | None
    join: str
    overlap: bool
    overpaint: bool
    order: list[str]


@dataclass(frozen=True, eq=False, repr=False)
class Pen:
    """The lines of one colour, in drawing order. Each is the ``row, col`` of the cells where it
    starts, turns and ends. `strokes` is the fewest that cover the colour's cells. `ink` and
    `travel` are the millimetres with the pen down and up, and `seconds` is an estimate.

    >>> pen = plankwalk.plot(["r.", "rr"]).pens[0]
    >>> pen.strokes, pen.ink, [line.tolist() for line in pen.lines]
    (2, 2.0, [[[0, 0], [1, 0], [1, 1]]])
    """

    value: str
    strokes: int
    ink: float
    travel: float
    seconds: float
    lines: tuple[Table, ...]

    @property
    def count(self) -> int:
        """The number of lines."""
        return len(self.lines)

    def __repr__(self) -> str:
        return f"Pen(value={self.value!r}, count={self.count})"


class Plot:
    """What `plot` gives. Its attributes are the keys of the plot's JSON, and `pens` come in
    drawing order. It prints as the command line's summary, pickles, and draws itself in a notebook.

    >>> print(plankwalk.plot(["rrb", "r.b"], width=90))
    90 × 60 mm: 2 lines from 3 strokes
    pen  lines     ink  travel  time
    1 r      1  0.06 m  0.03 m   3 s
    2 b      1  0.03 m  0.06 m   2 s
    all      2  0.09 m  0.09 m   6 s
    """

    def __init__(self, grid: Packed | Indexed, request: PlotRequest, threads: int) -> None:
        self._arguments = grid, request, threads
        self._drawing = _native.plot(grid, request, threads)
        self.rows, self.cols, self.cell_size, self.pen_width = self._drawing.sizes()
        self.join, self.overlap, self.overpaint = request.join, request.overlap, request.overpaint
        self.pens = tuple(
            Pen(value, strokes, ink, travel, seconds, split(corners, lengths))
            for value, strokes, ink, travel, seconds, corners, lengths in self._drawing.pens()
        )

    @property
    def count(self) -> int:
        """The number of lines of all pens."""
        return sum(pen.count for pen in self.pens)

    @property
    def strokes(self) -> int:
        """The fewest strokes of all pens."""
        return sum(pen.strokes for pen in self.pens)

    @property
    def seconds(self) -> float:
        """The estimated time to draw, without the time to change pens."""
        return sum(pen.seconds for pen in self.pens)

    def to_bytes(self, format: str) -> bytes:
        """What the command line writes in this `format`: text, json, svg, dxf, png or html."""
        return self._drawing.write(format)

    def __reduce__(self) -> tuple[type["Plot"], tuple[Packed | Indexed, PlotRequest, int]]:
        # The same arguments always give the same lines.
        return Plot, self._arguments

    def _repr_png_(self) -> bytes:
        return self.to_bytes("png")

    def __str__(self) -> str:
        return self._drawing.summary()

    def __repr__(self) -> str:
        return f"Plot(count={self.count}, rows={self.rows}, cols={self.cols})"


def split(corners: Table, lengths: list[int]) -> tuple[Table, ...]:
    return tuple(corners[start:end] for start, end in pairwise(accumulate(lengths, initial=0)))


def plot(
    picture: GridLike,
    *,
    width: float | None = None,
    cell_size: float | None = None,
    pen_width: float | None = None,
    join: Join = "edge",
    overlap: bool = True,
    overpaint: bool = False,
    order: Values | None = None,
    threads: int | None = None,
    **values: Unpack[ValueOptions],
) -> Plot:
    """Turns a picture into lines for a pen plotter, with a pen for each colour.

    `picture` and the options for its values, such as `pens`, are as in `cover` with `each_value`.
    Lengths are in millimetres: the drawing's `width` or a `cell_size`, 1 by default, and a
    `pen_width`, by default 0.9 of a cell.

    Strokes are joined across the edges of cells, with ``join="corner"`` diagonally too, or with
    ``"none"`` not at all. Unless `overlap` is False, a pen may go back over its own ink. With
    `overpaint` it may run under the pens that are later in `order`, where that saves time.

    The strokes are the fewest; joining and ordering them are heuristics. Up to 256 pens and 2²⁴
    cells, in time and memory about O(cells).

    >>> drawing = plankwalk.plot(["###", "#.#", "###"], width=30)
    >>> drawing.strokes, drawing.count, drawing.to_bytes("svg")[:4]
    (4, 1, b'<svg')
    """
    # A pickle plots the grid again, so the caller must not be able to change it.
    grid = deepcopy(as_grid(picture, legend(**values), each_value=True)._packed())
    names = [_native.canonical_value(value) for value in value_names(order)]
    request = PlotRequest(width, cell_size, pen_width, join, overlap, overpaint, names)
    result = Plot(grid, request, thread_limit(threads))
    for note in result._drawing.notes():
        warnings.warn(note, stacklevel=2)
    return result
