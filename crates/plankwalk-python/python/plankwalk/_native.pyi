from typing import Self, final

import numpy as np
from numpy.typing import NDArray

from ._arguments import Table
from ._boxes import Request
from ._cover import Cover, Shape
from ._grids import Indexed, Packed, Reading
from ._paths import Board
from ._plot import PlotRequest

_Words = NDArray[np.uint64]
_Fields = tuple[int, int, Shape, bool, bool, list[tuple[str | None, Table, Table]]]
_Steps = list[tuple[int, int]]

__all__ = [
    "Drawing",
    "Levels",
    "Listing",
    "Rejection",
    "VERSION",
    "boxes",
    "canonical_value",
    "count_paths",
    "cover",
    "cover_count",
    "draw_path",
    "is_out_of_reach",
    "list_levels",
    "list_paths",
    "main",
    "matching",
    "matching_csr",
    "nth_path",
    "plot",
    "rank_path",
    "read_grid",
    "read_solution",
    "read_values",
    "sample_paths",
    "verify",
    "write_cover",
]

VERSION: str

class Rejection(ValueError): ...

@final
class Drawing:
    def sizes(self) -> tuple[int, int, float, float]: ...
    def pens(self) -> list[tuple[str, int, float, float, float, Table, list[int]]]: ...
    def notes(self) -> list[str]: ...
    def summary(self) -> str: ...
    def write(self, format: str) -> bytes: ...

@final
class Listing:
    def __iter__(self) -> Self: ...
    def __next__(self) -> tuple[str, Table]: ...

@final
class Levels:
    def to_bytes(self, format: str) -> bytes: ...
    def tallies(self) -> list[tuple[list[int], list[int]]]: ...

def boxes(
    inputs: list[bytes | str], reading: Reading, request: Request, threads: int
) -> tuple[Levels, list[tuple[bytes, bool] | None], list[str]]: ...
def list_levels(input: bytes | str, reading: Reading) -> bytes: ...
def main(args: list[str]) -> int: ...
def canonical_value(value: str) -> str: ...
def read_grid(
    input: bytes | str | tuple[bytes], reading: Reading, threads: int
) -> tuple[int, int, _Words, _Words, list[str]]: ...
def read_values(
    input: bytes | str | tuple[bytes], reading: Reading, threads: int
) -> tuple[int, int, list[str], NDArray[np.uint16], list[str]]: ...
def cover(
    grid: Packed | Indexed,
    shape: str,
    overlap: bool | None,
    overpaint: bool,
    order: list[str],
    threads: int,
) -> _Fields: ...
def cover_count(grid: Packed, shape: str, overlap: bool | None, threads: int) -> int: ...
def verify(grid: Packed | Indexed, cover: Cover, threads: int) -> None: ...
def read_solution(input: bytes | str) -> _Fields: ...
def write_cover(
    cover: Cover, format: str, cell_size: float | None, pen_width: float | None, compact: bool
) -> bytes: ...
def plot(grid: Packed | Indexed, request: PlotRequest, threads: int) -> Drawing: ...
def matching(left: int, right: int, edges: Table, threads: int) -> tuple[Table, Table, Table]: ...
def matching_csr(
    starts: NDArray[np.uint32], neighbours: NDArray[np.uint32], threads: int
) -> tuple[Table, Table, Table]: ...
def count_paths(board: Board, modulus: int | None) -> bytes: ...
def is_out_of_reach(board: Board) -> bool: ...
def list_paths(board: Board) -> Listing: ...
def nth_path(board: Board, rank: bytes) -> tuple[str, Table]: ...
def rank_path(board: Board, steps: _Steps) -> bytes: ...
def sample_paths(board: Board, samples: int, seed: int) -> list[tuple[str, Table]]: ...
def draw_path(board: Board, steps: _Steps) -> bytes: ...
