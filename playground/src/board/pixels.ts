// Paints cells and small marks straight into the canvas's pixels.
// A call to the canvas costs several microseconds, and a field of 50 × 50 would need thousands.

import type { Frame } from "./frame";

/** `#rrggbb`, as one pixel of an ImageData. */
export function pixel(colour: string): number {
  const channel = (at: number) => parseInt(colour.slice(at, at + 2), 16);
  return channel(1) | (channel(3) << 8) | (channel(5) << 16) | (255 << 24);
}

/** The pixel that is `share` of the way from one to another. */
export function blend(from: number, to: number, share: number): number {
  const weight = Math.round(share * 256);
  // Every other channel has room to be weighted in the same word.
  const mixed = (a: number, b: number) => (a & 0xff00ff) * (256 - weight) + (b & 0xff00ff) * weight;
  return ((mixed(from, to) >>> 8) & 0xff00ff) | (mixed(from >> 8, to >> 8) & 0xff00ff00);
}

const mean = (a: number, b: number) => ((a & b) + (((a ^ b) & 0xfefefefe) >>> 1)) | 0;

/** Writes the pixel of each of a row's visible cells at its column. */
export type RowPainter = (row: number, colours: Int32Array) => void;

/** It is kept between frames, since fresh memory is slow to touch. */
let image = new ImageData(1, 1);

/** Places are measured in cells, and lengths in the screen's own pixels. */
export class Pixels {
  /** A cell's side. */
  readonly side: number;
  private readonly width: number;
  private readonly height: number;
  private readonly origin: { x: number; y: number };
  private readonly data: Int32Array;

  constructor(private readonly frame: Frame) {
    ({ width: this.width, height: this.height } = frame.pen.canvas);
    if (image.width !== this.width || image.height !== this.height) image = new ImageData(this.width, this.height);
    this.data = new Int32Array(image.data.buffer).fill(0);
    this.side = frame.side * devicePixelRatio;
    this.origin = { x: frame.x(0) * devicePixelRatio, y: frame.y(0) * devicePixelRatio };
  }

  x(col: number): number {
    return Math.round(this.origin.x + col * this.side);
  }

  y(row: number): number {
    return Math.round(this.origin.y + row * this.side);
  }

  /** Replaces all that is on the canvas. */
  show(): void {
    this.frame.pen.putImageData(image, 0, 0);
  }

  /** Fills the visible cells. Where they are smaller than a pixel, it is the mean of four. */
  flood(paintRow: RowPainter): void {
    const { frame, data, width } = this;
    const down = this.samples(this.origin.y, frame.top, frame.bottom, this.height);
    const across = this.samples(this.origin.x, frame.left, frame.right, width);
    const [upper, lower] = [new Int32Array(frame.right), new Int32Array(frame.right)];
    for (let y = 0; y < down.first.length; y++) {
      const start = (down.start + y) * width + across.start;
      const [first = 0, second = 0] = [down.first[y], down.second[y]];
      if (first === down.first[y - 1] && second === down.second[y - 1]) {
        data.copyWithin(start, start - width, start - width + across.first.length);
        continue;
      }
      paintRow(first, upper);
      if (second !== first) paintRow(second, lower);
      sampleRows(data.subarray(start), upper, second === first ? upper : lower, across.first, across.second);
    }
  }

  /** Draws the lines between the cells, in `#rrggbb` or `#rrggbbaa`. */
  rule(colour: string): void {
    const { top, left, bottom, right } = this.frame;
    const [paint, opacity] = [pixel(colour), parseInt(colour.slice(7) || "ff", 16) / 255];
    const [x, y, thickness] = [this.x(left), this.y(top), Math.ceil(devicePixelRatio - 0.5) || 1];
    const [across, down] = [this.x(right) - x, this.y(bottom) - y];
    for (let row = top; row <= bottom; row++) this.box(x, this.y(row), across, thickness, paint, opacity);
    for (let col = left; col <= right; col++) this.box(this.x(col), y, thickness, down, paint, opacity);
  }

  /** Fills a rectangle of whole pixels. */
  box(x: number, y: number, across: number, down: number, paint: number, opacity = 1): void {
    const { data, width } = this;
    const left = Math.max(x, 0);
    const length = Math.min(x + across, width) - left;
    const end = Math.min(y + down, this.height) * width;
    for (let start = Math.max(y, 0) * width + left; length > 0 && start < end; start += width) {
      if (opacity === 1) for (let at = start; at < start + length; at++) data[at] = paint;
      else for (let at = start; at < start + length; at++) data[at] = blend(data[at] ?? 0, paint, opacity);
    }
  }

  /** Fills a circle, with a smooth edge. */
  disc(row: number, col: number, radius: number, paint: number): void {
    const { data, width } = this;
    const middleX = this.origin.x + col * this.side - 0.5;
    const middleY = this.origin.y + row * this.side - 0.5;
    const reach = radius + 0.5;
    for (let y = Math.max(Math.ceil(middleY - reach), 0); y < middleY + reach && y < this.height; y++) {
      for (let x = Math.max(Math.ceil(middleX - reach), 0); x < middleX + reach && x < width; x++) {
        const share = reach - Math.sqrt((x - middleX) ** 2 + (y - middleY) ** 2);
        if (share > 0) data[y * width + x] = share >= 1 ? paint : blend(data[y * width + x] ?? 0, paint, share);
      }
    }
  }

  /** Along one axis: the first pixel of the cells `from` to `to`, and the two cells that each pixel shows. */
  private samples(origin: number, from: number, to: number, most: number) {
    const start = Math.max(0, Math.round(origin + from * this.side));
    const end = Math.min(most, Math.max(start + 1, Math.round(origin + to * this.side)));
    const cells = (within: number) =>
      new Int32Array(from < to ? Math.max(0, end - start) : 0).map((_, at) =>
        Math.max(from, Math.min(Math.floor((start + at + within - origin) / this.side), to - 1)),
      );
    const spread = this.side < 1 ? 0.25 : 0;
    return { start, first: cells(0.5 - spread), second: cells(0.5 + spread) };
  }
}

function sampleRows(out: Int32Array, upper: Int32Array, lower: Int32Array, lefts: Int32Array, rights: Int32Array) {
  for (let x = 0; x < lefts.length; x++) {
    const left = lefts[x] ?? 0;
    const right = rights[x] ?? 0;
    out[x] = mean(mean(upper[left] ?? 0, upper[right] ?? 0), mean(lower[left] ?? 0, lower[right] ?? 0));
  }
}
