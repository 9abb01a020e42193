// Answers one request at a time, off the page's thread. Null means that the module broke down.

import { type Call, instantiate } from "./instance";
import type { Bytes } from "./protocol";

export interface Order {
  module: WebAssembly.Module;
  parts: Bytes[];
}

let call: Call | undefined;

onmessage = async ({ data }: MessageEvent<Order>) => {
  try {
    call ??= await instantiate(data.module);
    const reply = call(data.parts);
    postMessage(reply, { transfer: reply });
  } catch {
    postMessage(null);
  }
};
