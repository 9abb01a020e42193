// Runs Python in Pyodide.
//
// Once Python has started, its WebAssembly loses every import but a few system calls. So whatever a
// program does, it cannot reach JavaScript. Each run starts from a copy of the same memory.

import { loadPyodide } from "pyodide";
import createModule from "pyodide/pyodide.asm.mjs";
import type { Job, Packs, Ran } from "../orders";
import harness from "./harness.py";
import { type Compiler, Stopped, type Write, metered, outputs, stopOf, unpacked } from "./process";

const HARMLESS = new RegExp(
  "^(fd_(read|seek|close|fdstat_get)|(environ|clock|random)_\\w+|_\\w+(time|tzset)_js|_tzset_js|_try_fcntl64" +
    "|__syscall_(openat|[fl]?stat64|newfstatat|fcntl64|ioctl|getcwd|getdents64|faccessat|readlinkat|dup3?|getuid32_js)" +
    "|emscripten_(date_now|get_now|get_heap_max)|_Py_CheckEmscriptenSignals_Helper|_PyEM_TrampolineCall_JS)$",
);
/** Modules that some judges have. */
const ABSENT = /No module named '(numpy|scipy|numba|networkx|sympy|sortedcontainers|atcoder|resource|fcntl|pwd)'/;
/** The one folder in which a program may write. Like all of its files, it is only in memory. */
const FOLDER = "pupil";
const PARSER_MEMORY = 1 << 29;
const STREAMS = ["stdin", "stdout", "stderr"];

type Call = (...values: number[]) => unknown;
type Imports = { env: Record<string, unknown> };
type Settings = { instantiateWasm: (imports: Imports, done: (...made: unknown[]) => void) => unknown };

interface Exports {
  memory: WebAssembly.Memory;
  __stack_pointer: WebAssembly.Global;
  emscripten_stack_get_end(): number;
  emscripten_stack_get_base(): number;
  sbrk(bytes: number): number;
  malloc(bytes: number): number;
  PyRun_SimpleString(text: number): number;
}

interface Node {
  mode: number;
  contents?: Record<string, Node>;
}

/** Emscripten's files, which are in memory. */
interface Files {
  root: Node;
  ignorePermissions: boolean;
  streams: ({ position: number } | null)[];
  isDir(mode: number): boolean;
  open(path: string, mode: string): { position: number };
  close(stream: unknown): void;
  readdir(path: string): string[];
  readFile(path: string): Uint8Array;
  writeFile(path: string, text: string): void;
  symlink(target: string, path: string): void;
  unlink(path: string): void;
}

/** Starts Python. `gate` may put another function in the place of an import, at each call. */
async function start(pack: Blob, gate: (name: string, real: Call) => Call) {
  const files = await unpacked(pack);
  const headers = { "content-type": "application/wasm" };
  globalThis.fetch = (url) =>
    Promise.resolve(new Response(files.get(new URL(url as string).pathname.slice(1)), { headers }));
  let exports: Exports | undefined;
  const gated = (settings: Settings): Settings => ({
    ...settings,
    instantiateWasm(imports, done) {
      const get = (env: Imports["env"], name: string) => {
        const real = env[name] as Call;
        const isGated = typeof real === "function" && !HARMLESS.test(name);
        return isGated ? (...values: number[]) => gate(name, real)(...values) : real;
      };
      const env = new Proxy(imports.env, { get });
      return settings.instantiateWasm({ ...imports, env, wasi_snapshot_preview1: env } as Imports, (...made) => {
        exports = (made[0] as { exports: Exports }).exports;
        done(...made);
      });
    },
  });
  const pyodide = await loadPyodide({
    indexURL: "pack:/",
    env: { HOME: `/${FOLDER}`, ONLINE_JUDGE: "luogu" },
    jsglobals: {},
    createPyodideModule: (settings) => createModule(gated(settings as unknown as Settings)),
  });
  pyodide.runPython(`${harness}\nprepare()`);
  return { exports: exports as Exports, files: pyodide.FS as unknown as Files };
}

export async function python(packs: Required<Packs>): Promise<Compiler> {
  let gate = (_name: string, real: Call) => real;
  const { exports, files } = await start(packs.python, (name, real) => gate(name, real));
  for (const name of STREAMS) {
    files.unlink(`/dev/${name}`);
    files.symlink(`/${FOLDER}/.${name}`, `/dev/${name}`);
  }
  const lock = (node: Node) => {
    node.mode &= ~0o222;
    if (files.isDir(node.mode))
      for (const [name, inner] of Object.entries(node.contents ?? {})) if (name !== FOLDER) lock(inner);
  };
  lock(files.root);
  files.ignorePermissions = false;

  const bytes = () => new Uint8Array(exports.memory.buffer);
  const [stackStart, stackEnd] = [exports.emscripten_stack_get_end(), exports.emscripten_stack_get_base()];
  const [statementAt, stackPointer] = [exports.malloc(1 << 12), exports.__stack_pointer.value as number];
  let snapshot = bytes().slice(0, exports.sbrk(0));
  let lastSource = "";

  function restore(source: string): void {
    // The stack and the free memory matter only for what they could tell of another source.
    if (source !== lastSource) bytes().fill(0, snapshot.length).set(snapshot);
    bytes().set(snapshot.subarray(0, stackStart));
    bytes().set(snapshot.subarray(stackEnd), stackEnd);
    exports.__stack_pointer.value = stackPointer;
    lastSource = source;
  }

  function execute(statement: string, job: Job): Ran {
    restore(job.code.text);
    const listed = () => files.readdir(`/${FOLDER}`).filter((name) => !/^\.\.?$/.test(name));
    for (const stream of files.streams) if (stream) files.close(stream);
    for (const name of listed()) files.unlink(`/${FOLDER}/${name}`);
    files.writeFile(`/${FOLDER}/${job.code.name}`, job.code.text);
    for (const name of [".stdin", ...job.inputFiles]) files.writeFile(`/${FOLDER}/${name}`, job.input);
    const [stdin] = STREAMS.map((name, number) => files.open(`/${FOLDER}/.${name}`, number ? "a" : "r"));

    let write: Write | undefined;
    gate = (name, real) => {
      if (name === "fd_write") return (write ??= metered(real as Write, () => exports.memory, job));
      return (value = 0) => {
        if (name === "emscripten_resize_heap" && value >>> 0 <= job.mostMemory) return real(value);
        if (name === "emscripten_resize_heap") throw new Stopped({ memory: job.mostMemory });
        throw new Stopped(name.endsWith("exit") ? { status: value } : { lack: name });
      };
    };
    let stopped: Stopped;
    try {
      bytes().set(new TextEncoder().encode(`${statement}\0`), statementAt);
      stopped = new Stopped({ status: exports.PyRun_SimpleString(statementAt) });
    } catch (error) {
      stopped = stopOf(error);
    }
    const read = (name: string) => files.readFile(`/${FOLDER}/${name}`);
    const written = outputs(job, read(".stdout"), read(".stderr"), (it) =>
      listed().includes(it) ? read(it) : undefined,
    );
    if (stopped.stop === "stack") written.stderr += `\n${stopped.report}`;
    const [lack] = ABSENT.exec(written.stderr) ?? [];
    const isHungry = written.stderr.endsWith("\nMemoryError\n");
    const stop = lack ? { lack } : isHungry ? { memory: job.mostMemory } : stopped.stop;
    return { ...written, stop, isStdinUnread: stdin?.position === 0 };
  }

  return (code) => {
    const idle = {
      code,
      input: "",
      inputFiles: [],
      outputFiles: [],
      mostOutput: 1 << 16,
      mostMemory: PARSER_MEMORY,
      seconds: 0,
      isChecked: false,
    };
    const { stop, stderr: log } = execute("run(only_check=True)", idle);
    if (typeof stop === "string" || !("status" in stop))
      return { built: { isBuilt: false, log, lack: "Python's parser" } };
    if (stop.status !== 0) return { built: { isBuilt: false, log } };
    const names = (code.text.match(/^\s*(from \w+|import .*)/gm) ?? []).join().match(/\w+/g) ?? [];
    const loaded = execute(`load("${names.join(" ").slice(0, 1000)}")`, { ...idle, code: { ...code, text: "" } });
    if (JSON.stringify(loaded.stop) === JSON.stringify(stop)) snapshot = bytes().slice(0, exports.sbrk(0));
    return { built: { isBuilt: true, log }, run: (job) => execute("run(only_check=False)", job) };
  };
}
