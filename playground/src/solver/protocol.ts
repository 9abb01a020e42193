// The questions that the Rust in crates/plankwalk-web answers.

export type Language = "en" | "zh";
export type Place = readonly [row: number, col: number];
export type Piece = readonly [row: number, col: number, height: number, width: number];
export type Kind = "planks" | "disjoint" | "rectangles";
export type Show = "counts" | "ones" | "shares";
export type Bytes = Uint8Array<ArrayBuffer>;

export interface Size {
  readonly rows: number;
  readonly cols: number;
}

export interface Field extends Size {
  readonly kind: Kind;
}

export interface Position extends Size {
  readonly target: Place;
  readonly knight: Place | null;
}

export interface PlotRequest {
  name: string;
  format: string;
  width: number | null;
  pens: number | null;
  join: string;
  findPixels: boolean;
  crop: boolean;
  overpaint: boolean;
}

export interface BoxesRequest {
  /** The level first, and then any tilesets. */
  names: string[];
  format: string;
  level: string | null;
  layers: string[];
  byValue: boolean;
  outline: boolean;
}

export interface Written {
  count: number;
  summary: string;
  notes: string[];
}

/** Each question, with the JSON of its reply. The comments list the reply's arrays. */
export interface Questions {
  say: [{ id: string; values: Record<string, string> }, { text: string }];
  /** The cells. */
  paste: [{ problem: string; text: string }, Position & { hasMore: boolean }];
  /** The pieces, and the proof. */
  cover: [Field, { count: number }];
  /** The bare cells. */
  attempt: [{ field: Field; pieces: readonly Piece[] }, { fewest: number; fouls: (string | null)[] }];
  explainCover: [Field, { page: string }];
  /** The marks, the values, and the path. */
  table: [
    { position: Position; show: Show; seed: number | null },
    { count: string; last: string | null; over32: Place | null; over64: Place | null; blocks: Place[] },
  ];
  count: [Position, { count: string }];
  explainPaths: [Position, { page: string }];
  /** The file, and a picture of it in SVG. */
  plot: [PlotRequest, Written];
  /** As for a plot. */
  boxes: [BoxesRequest, Written];
  contents: [{ names: string[] }, { levels: string[]; layers: string[] }];
}

export interface Reply<Name extends keyof Questions> {
  head: Questions[Name][1];
  /** One of the arrays that follow the JSON, counted from 0. */
  array: (index: number) => ArrayBuffer;
}

/** A refusal by the Rust, in the user's language. */
export class Refusal extends Error {}

export function encode<Name extends keyof Questions>(
  language: Language,
  name: Name,
  request: Questions[Name][0],
  arrays: readonly Bytes[],
): Bytes[] {
  return [new TextEncoder().encode(JSON.stringify({ language, question: { [name]: request } })), ...arrays];
}

export function decode<Name extends keyof Questions>([json, ...arrays]: ArrayBuffer[]): Reply<Name> {
  const head = JSON.parse(new TextDecoder().decode(json)) as Questions[Name][1] | { error: string };
  if ("error" in head) throw new Refusal(head.error);
  return { head, array: (index) => arrays[index] ?? new ArrayBuffer(0) };
}
