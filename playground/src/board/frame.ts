// The visible part of a grid, and the strokes that both views draw it with.

import type { Piece, Place, Size } from "../solver/protocol";

/** Under this many pixels, a cell is one flat colour. */
export const DETAILED = 9;

/** A colour of style.css, so that the canvas follows dark mode and matches the key. */
export function colours<Name extends string>(...names: Name[]): Record<Name, string> {
  const style = getComputedStyle(document.documentElement);
  const entries = names.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]);
  return Object.fromEntries(entries) as Record<Name, string>;
}

/** `#rrggbb`, or a share of the way from it to another, as one pixel of an ImageData. */
export function pixel(colour: string, other = colour, share = 0): number {
  const channel = (at: number) => {
    const [from, to] = [parseInt(colour.slice(at, at + 2), 16), parseInt(other.slice(at, at + 2), 16)];
    return Math.round(from + (to - from) * share);
  };
  return (channel(1) | (channel(3) << 8) | (channel(5) << 16) | (255 << 24)) >>> 0;
}

const scratch = document.createElement("canvas");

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

  /** Fills each visible cell with its pixel, which is quick enough for millions. */
  flood(colour: (row: number, col: number) => number): void {
    const [width, height] = [this.right - this.left, this.bottom - this.top];
    if (width <= 0 || height <= 0) return;
    const image = new ImageData(width, height);
    const pixels = new Uint32Array(image.data.buffer);
    let next = 0;
    this.eachCell((row, col) => (pixels[next++] = colour(row, col)));
    Object.assign(scratch, { width, height }).getContext("2d")?.putImageData(image, 0, 0);
    this.pen.imageSmoothingEnabled = this.side * devicePixelRatio < 1;
    this.pen.drawImage(scratch, this.x(this.left), this.y(this.top), width * this.side, height * this.side);
  }

  /** Draws the lines between the cells. */
  rule(colour: string): void {
    const [x, y] = [this.x(this.left), this.y(this.top)];
    this.pen.fillStyle = colour;
    for (let row = this.top; row <= this.bottom; row++) this.pen.fillRect(x, this.y(row), this.x(this.right) - x, 1);
    for (let col = this.left; col <= this.right; col++) this.pen.fillRect(this.x(col), y, 1, this.y(this.bottom) - y);
  }

  /** Starts a path round a block of cells, `inset` of a cell inside it. */
  outline([row, col, height, width]: Piece, inset: number): void {
    const [across, down] = [(width - 2 * inset) * this.side, (height - 2 * inset) * this.side];
    this.pen.beginPath();
    this.pen.roundRect(this.x(col + inset), this.y(row + inset), across, down, this.side < 20 ? 0 : this.side * 0.1);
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

/** The numbers of an array, `width` at a time. */
export function* entries<Entry extends readonly number[]>(numbers: Uint32Array, width: Entry["length"]) {
  for (let at = 0; at < numbers.length; at += width) {
    yield [numbers[at], numbers[at + 1], numbers[at + 2], numbers[at + 3]].slice(0, width) as unknown as Entry;
  }
}
