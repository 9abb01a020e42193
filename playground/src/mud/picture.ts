// Draws a field, its pieces and their proof.

import { DETAILED, type Frame, colours, entries, pixel } from "../board/frame";
import { MARKED, type Mud, OPTIONAL } from "../drawing";
import type { Field, Kind, Piece, Place } from "../solver/protocol";

/** What lies on a field. The arrays hold their entries end to end. */
export interface Overlay extends Field {
  pieces: Uint32Array;
  proof?: Uint32Array;
  illegal?: readonly Piece[];
  bare?: Uint32Array;
}

const palette = () => colours("grass", "mud", "paving", "furrow", "across", "down", "grain", "proof", "halo", "alarm");
type Palette = ReturnType<typeof palette>;

export function drawField(frame: Frame, mud: Mud, overlay: Overlay | undefined, held: Piece | undefined): void {
  const paints = palette();
  const pixels = [paints.grass, paints.mud, paints.paving, paints.across, paints.down].map((paint) => pixel(paint));
  const isDetailed = frame.side >= DETAILED / 2;
  const cells = isDetailed || !overlay ? mud.cells : withPieces(mud, overlay.pieces);
  frame.flood((row, col) => pixels[cells[row * mud.cols + col] ?? 0] ?? 0);
  if (frame.side >= DETAILED) frame.rule(paints.furrow);

  if (overlay && isDetailed) {
    // Planks down go on top, so that every crossing looks alike.
    const pieces = visible(frame, overlay.pieces);
    for (const isDown of [false, true]) {
      for (const piece of pieces) {
        if (piece[2] > piece[3] === isDown) drawPiece(frame, piece, mud.kind, paints);
      }
    }
    if (overlay.proof) drawProof(frame, overlay.proof, mud.kind, paints);
    for (const [row, col] of entries<Place>(overlay.bare ?? new Uint32Array(), 2)) {
      if (!frame.shows(row, col) || mud.cells[row * mud.cols + col] !== MARKED) continue;
      frame.circle(row + 0.5, col + 0.5, frame.side * 0.14);
      frame.stroke(paints.halo, Math.max(1, frame.side * 0.05));
    }
  }
  frame.pen.setLineDash([frame.side * 0.12, frame.side * 0.12]);
  for (const piece of overlay?.illegal ?? []) {
    frame.outline(piece, 0.2);
    frame.fill(`${paints.alarm}bb`);
    frame.stroke(paints.halo, 2);
  }
  if (held) {
    frame.outline(held, 0.16);
    frame.fill(`${paints.across}aa`);
    frame.stroke(paints.grain, 2);
  }
  frame.pen.setLineDash([]);
}

function visible(frame: Frame, numbers: Uint32Array): Piece[] {
  const pieces: Piece[] = [];
  for (const piece of entries<Piece>(numbers, 4)) if (frame.shows(...piece)) pieces.push(piece);
  return pieces;
}

/** The cells, with the two values after OPTIONAL where a piece lies across or down. */
function withPieces({ cells, cols }: Mud, pieces: Uint32Array): Uint8Array {
  const covered = cells.slice();
  for (let at = 0; at < pieces.length; at += 4) {
    const [height, width] = [pieces[at + 2] ?? 0, pieces[at + 3] ?? 0];
    const first = (pieces[at] ?? 0) * cols + (pieces[at + 1] ?? 0);
    for (let start = first; start < first + height * cols; start += cols) {
      for (let cell = start; cell < start + width; cell++) covered[cell] = OPTIONAL + (height > width ? 2 : 1);
    }
  }
  return covered;
}

function drawPiece(frame: Frame, piece: Piece, kind: Kind, paints: Palette): void {
  const [row, col, height, width] = piece;
  const inset = kind === "rectangles" ? 0.12 : 0.22;
  const isLarge = frame.side >= 28;
  if (isLarge) {
    frame.outline([row + 0.05, col + 0.03, height, width], inset);
    frame.fill("#00000040");
  }
  frame.outline(piece, inset);
  frame.fill(height > width ? paints.down : paints.across);
  if (frame.side >= DETAILED) frame.stroke(paints.grain, Math.max(0.6, frame.side * 0.02));
  if (!isLarge) return;
  const nail = inset + 0.1;
  for (const y of [row + nail, row + height - nail]) {
    for (const x of [col + nail, col + width - nail]) {
      frame.circle(y, x, frame.side * 0.022);
      frame.fill(paints.grain);
    }
  }
}

function drawProof(frame: Frame, proof: Uint32Array, kind: Kind, paints: Palette): void {
  if (kind === "disjoint") {
    // A conflict is a link across and a link down that share a cell.
    for (const [row, col, top, left] of entries<Piece>(proof, 4)) {
      if (!frame.shows(row, col, 2, 2)) continue;
      const [down, right] = [top === row ? 0.42 : -0.42, left === col ? 0.42 : -0.42];
      const [y, x] = [row + down / 8, left + right / 8];
      frame.line([
        [row + down, x],
        [y, x],
        [y, left + right],
      ]);
      frame.stroke(paints.halo, frame.side * 0.14);
      frame.stroke(paints.proof, frame.side * 0.09);
    }
    return;
  }
  // The proof for planks names cells, and the one for rectangles names their corners.
  const offset = kind === "planks" ? 0.5 : 0;
  for (const [row, col] of entries<Place>(proof, 2)) {
    if (!frame.shows(row, col)) continue;
    frame.circle(row + offset, col + offset, Math.max(frame.side * 0.14, Math.min(frame.side * 0.25, 4)));
    frame.fill(paints.proof);
    if (frame.side >= 16) frame.stroke(paints.halo, frame.side * 0.04);
  }
}
