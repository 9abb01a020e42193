// The visible part of a grid, and the strokes that both views draw it with.

import type { Piece, Place, Size } from "../solver/protocol";

/** Under this many pixels, a cell is one flat colour. */
export const DETAILED = 9;
/** From this many pixels, a piece has round corners. */
export const FINE = 20;

/** A colour of style.css, so that the canvas follows dark mode and matches the key. */
export function colours<Name extends string>(...names: Name[]): Record<Name, string> {
  const style = getComputedStyle(document.documentElement);
  const entries = names.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]);
  return Object.fromEntries(entries) as Record<Name, string>;
}

export class Frame {
  /** The visible cells. Each end is one past the last. */
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;

  constructor(
    readonly pen: CanvasRenderingContext2D,
    grid: Size,
    /** A cell's side, in pixels. */
    readonly side: number,
    private readonly origin: { x: number; y: number },
    window: { width: number; height: number },
  ) {
    this.top = Math.max(0, Math.floor(-origin.y / side));
    this.left = Math.max(0, Math.floor(-origin.x / side));
    this.bottom = Math.min(grid.rows, Math.ceil((window.height - origin.y) / side));
    this.right = Math.min(grid.cols, Math.ceil((window.width - origin.x) / side));
  }

  x(col: number): number {
    return this.origin.x + col * this.side;
  }

  y(row: number): number {
    return this.origin.y + row * this.side;
  }

  /** Whether any of a block of cells is in sight, or just beside it. */
  shows(row: number, col: number, height = 1, width = 1): boolean {
    return row <= this.bottom && col <= this.right && row + height >= this.top && col + width >= this.left;
  }

  eachCell(visit: (row: number, col: number) => void): void {
    for (let row = this.top; row < this.bottom; row++) {
      for (let col = this.left; col < this.right; col++) visit(row, col);
    }
  }

  /** Visits those of the places, end to end in an array, that are in sight. */
  eachPlace(places: Uint32Array, visit: (row: number, col: number) => void): void {
    for (let at = 0; at < places.length; at += 2) {
      const row = places[at] ?? 0;
      const col = places[at + 1] ?? 0;
      if (this.shows(row, col)) visit(row, col);
    }
  }

  /** As for places. Those that lie down come last, so that every crossing looks alike. */
  eachPiece(pieces: Uint32Array, visit: (...piece: Piece) => void): void {
    for (const isDown of [false, true]) {
      for (let at = 0; at < pieces.length; at += 4) {
        const row = pieces[at] ?? 0;
        const col = pieces[at + 1] ?? 0;
        const height = pieces[at + 2] ?? 0;
        const width = pieces[at + 3] ?? 0;
        if (height > width === isDown && this.shows(row, col, height, width)) visit(row, col, height, width);
      }
    }
  }

  /** Starts a path round a block of cells, `inset` of a cell inside it. */
  outline([row, col, height, width]: Piece, inset: number): void {
    const [across, down] = [(width - 2 * inset) * this.side, (height - 2 * inset) * this.side];
    this.pen.beginPath();
    this.pen.roundRect(this.x(col + inset), this.y(row + inset), across, down, this.side < FINE ? 0 : this.side * 0.1);
  }

  /** Starts a circle about a point that is measured in cells. */
  circle(row: number, col: number, radius: number): void {
    this.pen.beginPath();
    this.pen.arc(this.x(col), this.y(row), radius, 0, 2 * Math.PI);
  }

  /** Starts a path through the middles of cells. */
  line(places: Iterable<Place>): void {
    this.pen.beginPath();
    for (const [row, col] of places) this.pen.lineTo(this.x(col + 0.5), this.y(row + 0.5));
  }

  fill(colour: string): void {
    this.pen.fillStyle = colour;
    this.pen.fill();
  }

  stroke(colour: string, width: number): void {
    Object.assign(this.pen, { strokeStyle: colour, lineWidth: width }).stroke();
  }

  cross(row: number, col: number, colour: string): void {
    this.line([
      [row - 0.17, col - 0.17],
      [row + 0.17, col + 0.17],
    ]);
    this.pen.moveTo(this.x(col + 0.67), this.y(row + 0.33));
    this.pen.lineTo(this.x(col + 0.33), this.y(row + 0.67));
    this.stroke(colour, Math.max(1.5, this.side * 0.07));
  }

  font(size: number): void {
    this.pen.font = `600 ${size}px system-ui, sans-serif`;
  }
}

/** The numbers of an array, two at a time. */
export function* places(numbers: Uint32Array): Generator<Place> {
  for (let at = 0; at < numbers.length; at += 2) {
    yield [numbers[at] ?? 0, numbers[at + 1] ?? 0];
  }
}
