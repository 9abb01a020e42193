// Runs a program that Clang built. It can call only what it is given here, and gets a fresh memory and folder.

import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import type { Job, Ran } from "../orders";
import { bytesIn, folderOf } from "./llvm";
import { Stopped, metered, outputs, stopOf } from "./process";

const PATTERN = 0xfe;
/** The deepest frames that are searched for a line of the source. */
const FRAMES = 10;

/** Reads the data of a failed check. It starts with a place in the source, and goes on with types. */
interface Data {
  type(index: number): string;
  /** An index, whose type is the second. */
  index(value: number): bigint | number;
}

const overflow = (data: Data) => `signed integer overflow: the result cannot be represented in type ${data.type(0)}`;

/** There is no sanitizer library for WebAssembly, so each check that fails calls the page. */
export const CHECKS: Record<string, (data: Data, value: number) => string> = {
  __ubsan_handle_out_of_bounds: (data, value) => `index ${data.index(value)} out of bounds for type ${data.type(0)}`,
  __ubsan_handle_add_overflow: overflow,
  __ubsan_handle_sub_overflow: overflow,
  __ubsan_handle_mul_overflow: overflow,
  __ubsan_handle_negate_overflow: overflow,
  __ubsan_handle_divrem_overflow: () => "division by zero",
  __ubsan_handle_shift_out_of_bounds: (data) => `shift exponent is negative or too large for type ${data.type(0)}`,
  __ubsan_handle_load_invalid_value: (data) => `load of a value which is not valid for type ${data.type(0)}`,
  __ubsan_handle_type_mismatch_v1: () => "use of a null pointer",
  __ubsan_handle_missing_return: () =>
    "execution reached the end of a value-returning function without returning a value",
};

/** `locate` gives the places in the source of offsets in the module. */
export function execute(module: WebAssembly.Module, job: Job, locate: (offsets: number[]) => string): Ran {
  const stdin = new OpenFile(new File(new TextEncoder().encode(job.input)));
  const [stdout, stderr]: [Uint8Array[], Uint8Array[]] = [[], []];
  const sinks = [stdout, stderr].map((parts) => new ConsoleStdout((bytes) => parts.push(bytes)));
  // As on a judge, the output is no terminal, so it is buffered.
  for (const sink of sinks) sink.fd_fdstat_get = () => stdin.fd_fdstat_get();
  const folder = folderOf(job.inputFiles.map((name) => [name, job.input]));
  const streams = [stdin, ...sinks, new PreopenDirectory("/", folder)];
  const wasi = new WASI(["submission"], ["ONLINE_JUDGE=luogu"], streams, { debug: false });
  const memory = () => wasi.inst.exports.memory;
  const calls = { ...wasi.wasiImport, fd_write: metered(wasi.wasiImport.fd_write as never, memory, job) };

  let stopped: Stopped;
  try {
    const instance = new WebAssembly.Instance(module, { wasi_snapshot_preview1: calls, env: runtime(job, memory) });
    stopped = new Stopped({ status: wasi.start(instance as never) & 0xff });
  } catch (error) {
    stopped = stopOf(error);
    if (stopped.report && !stopped.report.startsWith(job.code.name)) {
      const frames = [...((error as Error).stack ?? "").matchAll(/wasm-function\[\d+\]:(0x\w+)/g)].slice(0, FRAMES);
      const places = frames.length > 0 ? locate(frames.map(([, offset]) => Number(offset))) : "";
      stopped = new Stopped(stopped.stop, `${stopped.report}\n${places.replace(/.*:0:0\n/g, "")}`);
    }
  }
  const written = outputs(job, joined(stdout), joined(stderr), (name) => bytesIn(folder, name));
  if (stopped.report) written.stderr += `\n${stopped.report}`;
  return { ...written, stop: stopped.stop, isStdinUnread: stdin.file_pos === 0n };
}

function joined(parts: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}

/** What library/runtime.c and the checks call. */
function runtime(job: Job, memory: () => WebAssembly.Memory): WebAssembly.ModuleImports {
  const view = () => new DataView(memory().buffer);
  const word = (at: number) => view().getUint32(at, true);
  const text = (at: number) => new TextDecoder().decode(memory().buffer.slice(at, at + 400)).split("\0")[0] ?? "";
  const fail = (report: string) => {
    throw new Stopped({ status: 1 }, report);
  };
  const checks = Object.entries(CHECKS).map(([name, worded]) => {
    const check = (at: number, value: number) => {
      // A judge goes on, unless the processor stops it.
      if (!job.isChecked && name.includes("mismatch")) throw new WebAssembly.RuntimeError("null");
      if (!job.isChecked) return;
      const type = (index: number) => word(at + 12 + 4 * index);
      // A type gives twice the logarithm of its bits. A value of over 32 comes by its address.
      const isWide = () => view().getUint16(type(1) + 2, true) >> 1 > 5;
      const data = {
        type: (index: number) => text(type(index) + 4),
        index: (value: number) => (isWide() ? view().getBigInt64(value, true) : value),
      };
      fail(`${text(word(at))}:${word(at + 4)}: runtime error: ${worded(data, value)}`);
    };
    return [name, check] as const;
  });
  let heap = 0;
  return {
    ...Object.fromEntries(checks),
    library_check: (at: number) => job.isChecked && fail(`: runtime error: ${text(at).replace(/.*failed: /, "")}`),
    unset_byte: () => (job.isChecked && !job.code.isZeroed ? PATTERN : 0),
    take_memory: (bytes: number) => {
      if ((heap += bytes) > job.mostMemory) throw new Stopped({ memory: job.mostMemory });
    },
  };
}
