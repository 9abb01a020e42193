// What passes between the tab, its worker, and the Rust in crates/plankwalk-web/src/program.

import type { Language } from "../solver/protocol";

export type Tool = "c" | "cpp" | "python";

/** A source to build. */
export interface Code {
  tool: Tool;
  name: string;
  text: string;
  headers: [name: string, text: string][];
  /** Whether a variable that is not set holds 0, and not a pattern. */
  isZeroed: boolean;
}

export interface Built {
  isBuilt: boolean;
  log: string;
  seconds?: number;
  renamed?: string[];
  oldStandard?: [name: string, log: string];
  /** What the source needs and a browser lacks. */
  lack?: string;
}

export interface Job {
  code: Code;
  input: string;
  /** Each of these holds the input too. */
  inputFiles: string[];
  outputFiles: string[];
  mostOutput: number;
  mostMemory: number;
  seconds: number;
  /** Whether undefined behaviour stops the program. */
  isChecked: boolean;
}

/** Why a run ended. A flood's stream is 1, 2, or 0 for files. */
export type Stop =
  | { status: number }
  | { signal: [number: number, name: string] }
  | { flood: [stream: number, limit: number] }
  | { memory: number }
  | { lack: string }
  | "stack"
  | "time";

export interface Ran {
  stop: Stop;
  stdout: string;
  stderr: string;
  isStdinUnread: boolean;
  files: [name: string, text: string][];
}

export interface Progress {
  step: string;
  count: number;
  pupil: [index: number, total: number] | null;
}

/** What the Rust asks of the worker. */
export type Order = { build: Code } | { run: Job } | { progress: Progress };

export interface Work {
  job: "stress" | "grade";
  problem: string;
  /** Each is named by its path. */
  files: File[];
}

/** The files beside index.html, unpacked. */
export interface Packs {
  llvm?: WebAssembly.Module;
  library?: Blob;
  cpp?: Blob;
  python?: Blob;
}

/** What the tab asks of the worker. */
export interface Attempt {
  module: WebAssembly.Module;
  language: Language;
  work: Work;
  /** Those that are loaded so far. */
  packs: Packs;
  /** For each source, the answers that earlier attempts gave the Rust. */
  journal: string[][];
  /** The index of the source to start at. */
  first: number;
}

/** What the worker tells the tab. */
export type News =
  | { progress: Progress }
  /** Unless an answer comes within this time, the worker must be stopped and `otherwise` is the answer. */
  | { seconds: number; otherwise: string }
  | { answer: string }
  | { needs: (keyof Packs)[] }
  /** Null if the worker broke down. */
  | { reply: ArrayBuffer[] | null };

export interface Outcome {
  shown: Record<Language, { headline: string; hint: string | null; files: Record<string, string> }>;
  isGood?: boolean;
  /** The failing input, if a board can show it. */
  input?: string | null;
}
