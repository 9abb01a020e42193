"""Draws uniform down-and-right paths across a text grid from a table of Python integers.

Usage: sample_table.py FILE N. Prints the paths, then on standard error the seconds taken.
"""

import random
import sys
import time
from pathlib import Path


def paths_to_target(lines: list[str]) -> list[list[int]]:
    """The paths from each cell, with a row and a column of zeroes beyond the grid."""
    cols = len(lines[0])
    below = [0] * (cols - 1) + [1, 0]
    table = [[0] * (cols + 1)]
    for line in reversed(lines):
        row, right = [0] * (cols + 1), 0
        for col in range(cols - 1, -1, -1):
            row[col] = right = right + below[col] if line[col] == "." else 0
        table.append(row)
        below = row
    table.reverse()
    return table


def path_of_rank(table: list[list[int]], rank: int, length: int) -> str:
    row, col, below = 1, 0, table[1]
    letters = []
    for _ in range(length):
        downward = below[col]
        if rank < downward:
            letters.append("D")
            row += 1
            below = table[row]
        else:
            letters.append("R")
            rank -= downward
            col += 1
    return "".join(letters)


def main() -> None:
    start = time.perf_counter()
    lines = Path(sys.argv[1]).read_text().splitlines()[1:]
    table = paths_to_target(lines)
    length = len(lines) + len(lines[0]) - 2
    ranks = random.Random(1)
    for _ in range(int(sys.argv[2])):
        print(path_of_rank(table, ranks.randrange(table[0][0]), length))
    sys.stdout.flush()
    print(time.perf_counter() - start, file=sys.stderr)


if __name__ == "__main__":
    main()
