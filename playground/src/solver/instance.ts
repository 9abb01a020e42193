// One running copy of the WebAssembly module.

import type { Bytes } from "./protocol";

interface Exports {
  memory: WebAssembly.Memory;
  clear_parts(): void;
  add_part(length: number): number;
  answer(): number;
  part_start(index: number): number;
  part_length(index: number): number;
}

/** Takes the parts of a request, and gives those of its reply. */
export type Call = (parts: readonly Bytes[]) => ArrayBuffer[];

export async function instantiate(module: WebAssembly.Module): Promise<Call> {
  const rust = (await WebAssembly.instantiate(module)).exports as unknown as Exports;
  // An address past 2 GB arrives negative, and memory that grows gets a new buffer.
  const bytes = (start: number, length: number) => new Uint8Array(rust.memory.buffer, start >>> 0, length >>> 0);
  return (parts) => {
    rust.clear_parts();
    for (const part of parts) {
      const start = rust.add_part(part.length);
      if (start === 0) throw new RangeError("out of memory");
      bytes(start, part.length).set(part);
    }
    const copy = (_: unknown, index: number) => bytes(rust.part_start(index), rust.part_length(index)).slice().buffer;
    return Array.from({ length: rust.answer() }, copy);
  };
}
