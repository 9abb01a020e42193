// The page's way to the Rust: at once for small questions, and through a worker for the rest.

import { type Call, instantiate } from "./instance";
import { type Bytes, type Language, type Questions, type Reply, decode, encode } from "./protocol";
import type { Order } from "./worker";

/** The text of worker.ts, put in by the build. */
declare const WORKER_SCRIPT: string;

/** The user stopped the work. */
export class Cancelled extends Error {}
/** The module stopped short, as it does when the browser gives it no more memory. */
export class Breakdown extends Error {}

interface Job {
  name: string;
  parts: Bytes[];
  resolve: (reply: ArrayBuffer[]) => void;
  reject: (error: Error) => void;
}

export class Solver {
  language: Language = "en";
  onBusy: (isBusy: boolean) => void = () => undefined;
  private readonly script = URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: "text/javascript" }));
  private worker: Worker | undefined;
  /** The first is running. */
  private jobs: Job[] = [];

  private constructor(
    private readonly module: WebAssembly.Module,
    private readonly call: Call,
  ) {}

  /** Starts from the module, gzipped and in base 64. */
  static async load(text: string): Promise<Solver> {
    const packed = new Blob([Uint8Array.from(atob(text), (char) => char.charCodeAt(0))]);
    const unpacked = new Response(packed.stream().pipeThrough(new DecompressionStream("gzip")));
    const module = await WebAssembly.compile(await unpacked.arrayBuffer());
    return new Solver(module, await instantiate(module));
  }

  now<Name extends keyof Questions>(name: Name, request: Questions[Name][0], ...arrays: Bytes[]): Reply<Name> {
    return decode(this.call(encode(this.language, name, request, arrays)));
  }

  /** A question that is still waiting gives way to a newer one of its name, and never settles. */
  async later<Name extends keyof Questions>(name: Name, request: Questions[Name][0], ...arrays: Bytes[]) {
    const parts = encode(this.language, name, request, arrays);
    const reply = await new Promise<ArrayBuffer[]>((resolve, reject) => {
      this.jobs = this.jobs.filter((job, index) => index === 0 || job.name !== name);
      if (this.jobs.push({ name, parts, resolve, reject }) === 1) this.startNext();
    });
    return decode<Name>(reply);
  }

  /** WebAssembly cannot be interrupted, so its worker is thrown away. */
  cancel(): void {
    this.dropWorker();
    for (const job of this.jobs.splice(0)) job.reject(new Cancelled());
    this.onBusy(false);
  }

  private dropWorker(): void {
    if (this.worker) this.worker.onmessage = this.worker.onerror = null;
    this.worker?.terminate();
    this.worker = undefined;
  }

  private startNext(): void {
    const [job] = this.jobs;
    this.onBusy(job !== undefined);
    if (!job) return;
    const finish = (reply: ArrayBuffer[] | null) => {
      this.jobs.shift();
      if (reply) {
        job.resolve(reply);
      } else {
        this.dropWorker();
        job.reject(new Breakdown());
      }
      this.startNext();
    };
    this.worker ??= new Worker(this.script);
    this.worker.onmessage = ({ data }: MessageEvent<ArrayBuffer[] | null>) => finish(data);
    this.worker.onerror = () => finish(null);
    this.worker.postMessage({ module: this.module, parts: job.parts } satisfies Order);
  }
}
