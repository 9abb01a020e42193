// Grids to start from. Each has a message named "preset-" and its key.

import { CLEAR, type Grid, MARKED, type Mud, type Pawn, gridOf } from "./drawing";
import type { Kind, Place } from "./solver/protocol";

function drawn(picture: string): Grid {
  const lines = picture.trim().split(/\s+/);
  return gridOf(lines.length, lines[0]?.length ?? 0, (row, col) => ".*?".indexOf(lines[row]?.[col] ?? "."));
}

const scattered = (side: number, share: number) => gridOf(side, side, () => (Math.random() < share ? MARKED : CLEAR));
const mud = (grid: Grid, kind: Kind = "planks"): Mud => ({ ...grid, kind, laid: [] });
const pawn = (grid: Grid, knight: Place | null): Pawn => ({ ...grid, knight, target: [grid.rows - 1, grid.cols - 1] });

export const MUD_PRESETS = {
  farm: () =>
    mud(
      drawn(`
        ..*......**.
        .*****...*..
        ..*.*..*****
        ..*.****.*..
        ***.*..*.*..
        .*..*.******
        .******..*.*
        ....*....*..`),
    ),
  poj2226: () => mud(drawn("*.*. .*** ***. ..*.")),
  paving: () => mud(drawn("*??*.*. .?.?.?. *??*??* .*.?.*. ...*...")),
  rooms: () => mud(drawn("***..***** ***..***** ********** ..***..**. .*****.**. .********."), "rectangles"),
  "field-50": () => mud(scattered(50, 0.7)),
  "field-1000": () => mud(scattered(1000, 0.9)),
};

function withOpenEnds(grid: Grid): Grid {
  const isNearEnd = (row: number, col: number) => row + col < 8 || row + col > grid.rows + grid.cols - 10;
  return gridOf(grid.rows, grid.cols, (row, col) =>
    isNearEnd(row, col) ? CLEAR : (grid.cells[row * grid.cols + col] ?? CLEAR),
  );
}

export const PAWN_PRESETS = {
  p1002: () => pawn(gridOf(7, 7), [3, 3]),
  edge: () => pawn(gridOf(9, 7), [0, 4]),
  "over-32": () => pawn(gridOf(21, 21), [4, 0]),
  "over-64": () => pawn(gridOf(40, 40), [12, 14]),
  "board-1000": () => pawn(withOpenEnds(scattered(1000, 0.05)), [500, 500]),
};
