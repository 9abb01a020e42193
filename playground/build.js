// Puts the page, its style, its script and the WebAssembly into one file.
// Usage: node build.js MODULE.wasm OUTPUT.html

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const MOST_BYTES = 4_000_000;
const [modulePath = "", output = ""] = process.argv.slice(2);

/** @param {string} name */
const source = (name) => join(fileURLToPath(new URL("src", import.meta.url)), name);

/**
 * @param {string} name
 * @param {import("esbuild").BuildOptions} options
 */
function bundled(name, options = {}) {
  const { outputFiles } = buildSync({
    ...options,
    entryPoints: [source(name)],
    bundle: true,
    minify: true,
    write: false,
  });
  return outputFiles.map((file) => file.text).join("");
}

/** @type {Record<string, string>} */
const parts = {
  style: bundled("style.css"),
  module: gzipSync(readFileSync(modulePath), { level: 9 }).toString("base64"),
  script: bundled("main.ts", {
    format: "esm",
    target: "es2022",
    loader: { ".png": "binary", ".tmx": "binary" },
    define: { WORKER_SCRIPT: JSON.stringify(bundled("solver/worker.ts")) },
  }),
};
const page = readFileSync(source("page.html"), "utf8").replace(/\{\{(\w+)\}\}/g, (_, name) => parts[name] ?? "");
const bytes = Buffer.byteLength(page);
if (bytes >= MOST_BYTES) throw new Error(`the page has ${bytes} bytes, and must stay under ${MOST_BYTES}`);
mkdirSync(dirname(output), { recursive: true });
writeFileSync(output, page);
console.log(`Wrote ${output}, ${(bytes / 1e6).toFixed(2)} MB`);
