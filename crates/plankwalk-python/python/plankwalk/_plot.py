"""A picture as lines for a pen plotter."""

import io
import json
import os
import warnings
from copy import deepcopy
from dataclasses import dataclass
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any, Literal, TypedDict, Unpack

import numpy as np

from . import _native
from ._arguments import Table, Values, keywords, thread_limit
from ._cells import GridLike, as_array, as_file, as_grid
from ._grids import Grid, Indexed, Packed, Source, ValueGrid, legend

Join = Literal["none", "edge", "corner"]
Picture = Packed | Indexed | bytes


class PlotOptions(TypedDict, total=False):
    """The command's options. A number is in millimetres or seconds, and text may have a unit."""

    page: str | None
    margin: float | str | None
    width: float | str | None
    cell_size: float | str | None
    background: Values | None
    crop: bool
    pixel_size: int | Literal["auto"] | None
    palette: Values | None
    pens: int | None
    pen_width: float | str | None
    tone: Literal["auto", "flat", "lines"] | None
    order: Values | None
    draw_speed: float | str | None
    travel_speed: float | str | None
    lift_time: float | str | None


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

    >>> print(plankwalk.plot(["rrb", "r.b"], width=90, pen_width=27))
    90 × 60 mm: 2 lines from 3 strokes
    pen  lines     ink  travel  time
    1 r      1  0.06 m  0.03 m   3 s
    2 b      1  0.03 m  0.06 m   2 s
    all      2  0.09 m  0.09 m   6 s
    """

    def __init__(self, picture: Picture, request: dict[str, Any], threads: int) -> None:
        self._arguments = picture, request, threads
        self._drawing, self._remarks = _native.plot(picture, keywords(request), threads)
        self.rows, self.cols, self.cell_size, self.pen_width = self._drawing.sizes()
        placement = self._drawing.placement()
        self.page = placement[0] if placement else None
        self.origin = placement[1] if placement else None
        self.join: Join = request["join"]
        self.overlap: bool = not request["no_overlap"]
        self.overpaint: bool = request["overpaint"]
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

    def __reduce__(self) -> tuple[type["Plot"], tuple[Picture, dict[str, Any], int]]:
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


def as_picture(given: GridLike | Source, options: PlotOptions) -> Picture:
    """A copy that the caller cannot change, since a pickle plots it again."""
    if isinstance(given, str | os.PathLike):
        return Path(given).read_bytes()
    if (file := given if isinstance(given, bytes) else as_file(given, {})) is not None:
        return file
    if not isinstance(given, Grid | ValueGrid):
        np.save(array := io.BytesIO(), as_array(given, None))
        return array.getvalue()
    reading = legend(
        background=options.get("background"),
        crop=options.get("crop", False),
        pixel_size=options.get("pixel_size"),
    )
    return deepcopy(as_grid(given, reading, each_value=True)._packed())


def plot(
    picture: GridLike | Source,
    *,
    join: Join = "edge",
    overlap: bool = True,
    overpaint: bool = False,
    threads: int | None = None,
    **options: Unpack[PlotOptions],
) -> Plot:
    """Turns a picture into lines for a pen plotter, as `plankwalk plot` does.

    `picture` is a file, its contents, a Pillow image, an RGB or RGBA array, or a grid with a pen
    for each value. An array of ``uint8``, or of floats from 0 to 1, is a grey picture if it has
    over 16 values, or with `pens`, `palette` or `tone`. The `options` are the command's, such as
    ``page="a4"``, ``width="19cm"`` or ``palette=["black", "#d1361f"]``. Its notes come as warnings.

    Strokes are joined across the edges of cells, with ``join="corner"`` diagonally too, or with
    ``"none"`` not at all. Unless `overlap` is False, a pen may go back over its own ink. With
    `overpaint` it may run under the pens that are later in `order`, where that saves time.

    The strokes are the fewest; joining and ordering them are heuristics. Up to 256 pens and 2²⁴
    cells, in time and memory about O(pixels + cells).

    >>> drawing = plankwalk.plot(["###", "#.#", "###"])
    >>> drawing.strokes, drawing.count, drawing.to_bytes("svg")[:4]
    (4, 1, b'<svg')
    """
    route = {"join": join, "no_overlap": not overlap, "overpaint": bool(overpaint)}
    request = json.loads(keywords({**options, **route}))
    result = Plot(as_picture(picture, options), request, thread_limit(threads))
    for remark in result._remarks:
        warnings.warn(remark, stacklevel=2)
    return result
