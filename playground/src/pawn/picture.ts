// Draws a board, its table and a path.

import { DETAILED, type Frame, colours, places } from "../board/frame";
import { Pixels, type RowPainter, blend, pixel } from "../board/pixels";
import { MARKED, type Pawn, samePlace } from "../drawing";
import type { Place, Show } from "../solver/protocol";

/** The bits of `play::Marks` in the Rust. */
export const Marks = { blocked: 1, over32: 2, over64: 4, wrong: 8 };

export interface Table {
  show: Show;
  /** The last cell of the table. */
  target: Place;
  marks: Uint8Array;
  values: Float64Array;
  /** The cells that the knight holds. */
  attacked: Place[];
  path: Uint32Array;
}

/** Where a cell is in a table's arrays, or -1. */
export function indexIn({ target }: Table, row: number, col: number): number {
  return row <= target[0] && col <= target[1] ? row * (target[1] + 1) + col : -1;
}

// Both figures are drawn in a square of 100.
const KNIGHT = new Path2D(
  "M27 84h50c3-30-2-56-27-63l-4-10-7 11c-8 5-14 18-22 30 1 7 8 10 13 6 5-5 11-5 17-10 0 14-18 19-20 36z",
);
const PAWN = new Path2D("M24 88c0-16 16-18 18-42a17 17 0 1 1 16 0c2 24 18 26 18 42z");
const SHADES = 64;
const SMALLEST_LABEL = 9;

const palette = () =>
  colours(
    "square",
    "beyond",
    "block",
    "attack",
    "over32",
    "over64",
    "wrong",
    "share",
    "line",
    "ink",
    "faint",
    "bad",
    "card",
    "path",
    "good",
  );
type Palette = ReturnType<typeof palette>;

export function drawBoard(frame: Frame, pawn: Pawn, table: Table | undefined): void {
  const paints = palette();
  const pixels = new Pixels(frame);
  pixels.flood(rowPainter(frame, pawn, table, paints));
  for (const [row, col] of table?.attacked ?? []) {
    const [x, y] = [pixels.x(col), pixels.y(row)];
    pixels.box(x, y, pixels.x(col + 1) - x, pixels.y(row + 1) - y, pixel(paints.attack));
  }
  if (frame.side >= DETAILED) pixels.rule(paints.line);
  pixels.show();
  if (table) {
    for (const [row, col] of frame.side >= DETAILED ? table.attacked : []) {
      if (!samePlace([row, col], pawn.knight)) frame.cross(row, col, paints.bad);
    }
    frame.line(places(table.path));
    frame.stroke(frame.side < 22 ? paints.path : `${paints.path}77`, Math.max(2.5, frame.side * 0.3));
    if (frame.side >= 18) drawLabels(frame, table, paints);
  }

  // The pieces keep a size that can be seen and grasped, however small the cells.
  const side = Math.max(frame.side, 18);
  const figure = (shape: Path2D, [row, col]: Place, size: number, shift: number) => {
    const { pen } = frame;
    pen.save();
    pen.translate(frame.x(col + 0.5 - shift) - size / 2, frame.y(row + 0.5 - shift) - size / 2);
    pen.scale(size / 100, size / 100);
    Object.assign(pen, { fillStyle: paints.ink, strokeStyle: paints.card, lineWidth: 8 }).stroke(shape);
    pen.fill(shape);
    pen.restore();
  };
  if (frame.side >= 30) figure(PAWN, [0, 0], side * 0.42, 0.3);
  if (pawn.knight) figure(KNIGHT, pawn.knight, side * 0.9, 0);
  frame.outline([...pawn.target, 1, 1], (1 - side / frame.side) / 2);
  frame.stroke(paints.good, Math.max(2.5, side * 0.07));
}

function rowPainter(frame: Frame, pawn: Pawn, table: Table | undefined, paints: Palette): RowPainter {
  const [square, beyond, block] = [pixel(paints.square), pixel(paints.beyond), pixel(paints.block)];
  const byShare = new Int32Array(SHADES + 1).map((_, shade) => blend(square, pixel(paints.share), shade / SHADES));
  const byMarks = new Int32Array(2 * Marks.wrong).map((_, marks) => {
    if (table?.show === "ones") return marks & Marks.wrong ? pixel(paints.wrong) : square;
    return marks & Marks.over64 ? pixel(paints.over64) : marks & Marks.over32 ? pixel(paints.over32) : square;
  });
  const { left, right } = frame;
  const { cells, cols, target } = pawn;
  return (row, colours) => {
    // The table may be for an earlier target.
    const within = row <= target[0] ? Math.min(right, target[1] + 1) : 0;
    colours.fill(square, left, within).fill(beyond, within);
    if (table && row <= table.target[0]) {
      const { marks, values } = table;
      const [start, end] = [indexIn(table, row, 0), Math.min(within, table.target[1] + 1)];
      if (table.show === "shares") {
        // The root keeps small shares visible.
        for (let col = left; col < end; col++) {
          colours[col] = byShare[(Math.sqrt(values[start + col] ?? 0) * SHADES + 0.5) | 0] ?? square;
        }
      } else {
        for (let col = left; col < end; col++) colours[col] = byMarks[marks[start + col] ?? 0] ?? square;
      }
    }
    for (let col = left; col < right; col++) if (cells[row * cols + col] === MARKED) colours[col] = block;
  };
}

function drawLabels(frame: Frame, table: Table, paints: Palette): void {
  // The size of font at which one digit would fill a cell.
  frame.font(100);
  const room = (frame.side * 0.86 * 100) / frame.pen.measureText("0").width;
  frame.eachCell((row, col) => {
    const index = indexIn(table, row, col);
    const value = table.values[index];
    if (value === undefined || (table.marks[index] ?? 0) & Marks.blocked) return;
    const forms = table.show === "shares" ? [percent(value), percent(value).slice(0, -1)] : countForms(value);
    const text = forms.find((form) => room / form.length >= SMALLEST_LABEL);
    if (!text) return;
    frame.font(Math.floor(Math.min(room / text.length, Math.max(frame.side * 0.3, 11))));
    frame.pen.fillStyle = value === 0 ? paints.faint : paints.ink;
    frame.pen.fillText(text, frame.x(col + 0.5), frame.y(row + 0.52));
  });
}

export function percent(share: number): string {
  if (share > 0 && share < 0.005) return "<1%";
  return share >= 0.995 && share < 0.999999 ? ">99%" : `${Math.round(share * 100)}%`;
}

/** Ways to write a count, from the exact one to the shortest. */
function countForms(count: number): string[] {
  if (count === Infinity) return [">1e38"];
  const rounded = [2, 1, 0].map((digits) => count.toExponential(digits).replace("+", ""));
  return Number.isSafeInteger(count) ? [String(count), ...rounded] : rounded;
}
