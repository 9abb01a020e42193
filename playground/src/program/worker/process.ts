// What runs in C and in Python share: their limits, and the ways in which they end.

import type { Built, Code, Job, Ran, Stop } from "../orders";

export interface Program {
  built: Built;
  run?: (job: Job) => Ran;
}

export type Compiler = (code: Code) => Program;
export type Write = (stream: number, parts: number, count: number, written: number) => number;

const MOST_LOG_BYTES = 8 << 20;
const KEPT_STDERR = 16 << 10;

/** Thrown through a program to end it. */
export class Stopped extends Error {
  constructor(
    readonly stop: Stop,
    /** What a sanitizer would say. */
    readonly report = "",
  ) {
    super();
  }
}

/** Why a program that threw this has ended. */
export function stopOf(error: unknown): Stopped {
  if (error instanceof Stopped) return error;
  const said = String(error);
  if (/call stack|too much recursion/.test(said))
    return new Stopped("stack", "ERROR: AddressSanitizer: stack-overflow");
  if (!(error instanceof WebAssembly.RuntimeError)) return new Stopped({ lack: said });
  // Each browser has its own words for a trap.
  const [number, name] = /unreachable/i.test(said)
    ? [6, "ABRT"]
    : /zero|overflow/.test(said)
      ? [8, "FPE"]
      : [11, "SEGV"];
  return new Stopped({ signal: [number, `SIG${name}`] }, `ERROR: AddressSanitizer: ${name}`);
}

/** WASI's `fd_write`, which stops a program that writes too much. */
export function metered(write: Write, memory: () => WebAssembly.Memory, { mostOutput }: Job): Write {
  const limits = [mostOutput + (1 << 20), mostOutput, MOST_LOG_BYTES];
  const totals = [0, 0, 0];
  return (stream, parts, count, written) => {
    const failure = write(stream, parts, count, written);
    const sink = stream > 2 ? 0 : stream;
    const [total = 0, limit = 0] = [totals[sink], limits[sink]];
    totals[sink] = total + (failure ? 0 : new DataView(memory().buffer).getUint32(written, true));
    if (totals[sink] > limit) throw new Stopped({ flood: [sink, limit] });
    return failure;
  };
}

/** A byte order mark is part of an output. */
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** The outputs of a run, as text. `read` gives the bytes of a file, if there is one. */
export function outputs(
  job: Job,
  stdout: Uint8Array,
  stderr: Uint8Array,
  read: (name: string) => Uint8Array | undefined,
) {
  const text = (bytes: Uint8Array) => decoder.decode(bytes.subarray(0, job.mostOutput));
  const files = job.outputFiles.flatMap((name): Ran["files"] => {
    const bytes = read(name);
    return bytes ? [[name, text(bytes)]] : [];
  });
  return { stdout: text(stdout), stderr: decoder.decode(stderr.subarray(-KEPT_STDERR)), files };
}

/** The files of a pack. It starts with a line of JSON that lists their paths and sizes. */
export async function unpacked(pack: Blob): Promise<Map<string, Uint8Array<ArrayBuffer>>> {
  const bytes = new Uint8Array(await pack.arrayBuffer());
  let at = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const listed = JSON.parse(decoder.decode(bytes.subarray(0, at))) as [path: string, size: number][];
  return new Map(listed.map(([path, size]) => [path, bytes.subarray(at, (at += size))]));
}
