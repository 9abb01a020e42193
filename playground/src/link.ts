// A drawing as the part of a link after "#", which a browser sends to no server.

import { type Grid, MARKED, type Mud, OPTIONAL, type Pawn, fits, gridOf, isSide, isWithin } from "./drawing";
import type { Kind, Piece, Place } from "./solver/protocol";

export type Linked = { view: "mud"; drawing: Mud } | { view: "pawn"; drawing: Pawn };

/** The link is cut off, or was never one of ours. */
export class BadLink extends Error {}

// A letter holds three cells of two bits each.
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const KINDS: readonly Kind[] = ["planks", "disjoint", "rectangles"];

function spelled({ cells }: Grid): string {
  const cell = (index: number) => cells[index] ?? 0;
  const letter = (_: unknown, at: number) => LETTERS[cell(3 * at) | (cell(3 * at + 1) << 2) | (cell(3 * at + 2) << 4)];
  return Array.from({ length: Math.ceil(cells.length / 3) }, letter).join("");
}

export function write({ view, drawing }: Linked): string {
  const fields = new URLSearchParams({ [view]: `${drawing.rows}.${drawing.cols}` });
  if (view === "mud") {
    fields.set("kind", drawing.kind);
    if (drawing.laid.length > 0) fields.set("laid", drawing.laid.map((piece) => piece.join(".")).join("_"));
  } else {
    fields.set("target", drawing.target.join("."));
    if (drawing.knight) fields.set("knight", drawing.knight.join("."));
  }
  // The cells come last, so a link that is cut off anywhere has too few.
  fields.set("cells", spelled(drawing));
  return fields.toString();
}

function check(condition: boolean): asserts condition {
  if (!condition) throw new BadLink();
}

function numbers(text: string | null, count: number): number[] {
  const words = (text ?? "").split(".");
  check(words.length === count && words.every((word) => /^\d{1,4}$/.test(word)));
  return words.map(Number);
}

function readGrid(size: string | null, letters: string | null, highest: number): Grid {
  const [rows = 0, cols = 0] = numbers(size, 2);
  check(isSide(rows) && isSide(cols) && letters?.length === Math.ceil((rows * cols) / 3));
  return gridOf(rows, cols, (row, col) => {
    const index = row * cols + col;
    const three = LETTERS.indexOf(letters.charAt(Math.floor(index / 3)));
    const cell = (three >> (2 * (index % 3))) & 3;
    check(three >= 0 && cell <= highest);
    return cell;
  });
}

export function read(fragment: string): Linked {
  const fields = new URLSearchParams(fragment);
  if (fields.has("mud")) {
    const grid = readGrid(fields.get("mud"), fields.get("cells"), OPTIONAL);
    const kind = KINDS.find((known) => known === fields.get("kind"));
    const laid = (fields.get("laid")?.split("_") ?? []).map((text) => numbers(text, 4) as unknown as Piece);
    check(kind !== undefined && laid.every((piece) => fits(piece, grid)));
    return { view: "mud", drawing: { ...grid, kind, laid } };
  }
  const grid = readGrid(fields.get("pawn"), fields.get("cells"), MARKED);
  const place = (name: string) => {
    const found = numbers(fields.get(name), 2) as unknown as Place;
    check(isWithin(found, grid));
    return found;
  };
  const knight = fields.has("knight") ? place("knight") : null;
  return { view: "pawn", drawing: { ...grid, target: place("target"), knight } };
}
