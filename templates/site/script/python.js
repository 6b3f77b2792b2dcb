// Pyodide, with the product in it.
import { filesOf, write } from "./bundles.js";
import contents from "./contents.js";
import { download, unlessADownloadFails } from "./downloads.js";
import { lull, noteWork } from "./lull.js";
import { loadPyodide } from "./pyodide.js";
import createPyodideModule from "./pyodide-module.js";

// As in builder/site/parts.py.
const HOME = "/site";
const FIRST_PARTS = ["interpreter", "standard-library", "product"];

/** @type {Record<string, string>} The parts, by the addresses that Pyodide and HiGHS ask for. */
const ASKED_FOR = {
  "/pyodide.asm.wasm": "interpreter",
  "/python_stdlib.zip": "standard-library",
  "/highs.wasm": "solver",
};

// They can be given their files only through `fetch`.
const fetchFromHost = fetch;
globalThis.fetch = async (address, options) => {
  const part = ASKED_FOR[new URL(String(address), location.href).pathname];
  if (!part) return fetchFromHost(address, options);
  return new Response(await download(part), { headers: { "Content-Type": "application/wasm" } });
};

async function start() {
  const options = { indexURL: "/", lockFileContents: contents.lock, createPyodideModule };
  const [pyodide, product] = await Promise.all([loadPyodide(options), filesOf("product")]);
  write(pyodide.FS, HOME, product);
  // Imports leave almost no rubbish, so collecting it waits until the worker has started.
  pyodide.runPython(`import gc, sys; gc.disable(); sys.path.append("${HOME}")`);
  const ask = pyodide.pyimport("battalia.site.worker").start();
  noteWork();
  return { pyodide, ask };
}

export const started = start();

/** @param {string} part */
async function install(part) {
  const { pyodide } = await started;
  if (part === "solver") {
    const { default: loadHighs } = await import("./highs.js");
    const highs = await unlessADownloadFails(loadHighs({ locateFile: () => "/highs.wasm" }));
    pyodide.registerJsModule("highs_js", { highs });
  } else {
    write(pyodide.FS, HOME, await filesOf(part));
    pyodide.runPython("import importlib; importlib.invalidate_caches()");
  }
}

/** @type {Map<string, Promise<void>>} */
const added = new Map();

/** @param {string} part  One that comes after the first screen. If it fails, it may be tried again. */
export function add(part) {
  const adding = added.get(part) ?? install(part);
  added.set(part, adding);
  adding.catch(() => added.delete(part));
  return adding;
}

async function addTheRest() {
  await started;
  await lull();
  const later = Object.keys(contents.parts).filter((part) => !FIRST_PARTS.includes(part));
  const outcomes = await Promise.allSettled(later.map(add));
  return outcomes.every(({ status }) => status === "fulfilled");
}

/** Whether every part has come. One that has not is asked for again when a request wants it. */
export const settled = addTheRest().catch(() => false);

async function warm() {
  if (!(await settled)) return;
  const { pyodide } = await started;
  await lull();
  for (const _ of pyodide.pyimport("battalia.site.warming").steps()) await lull();
}

warm().catch(console.error);

/**
 * @param {string} path
 * @param {string} type
 * @param {Uint8Array} sent
 */
export async function answer(path, type, sent) {
  const { pyodide, ask } = await started;
  const bytes = pyodide.toPy(sent);
  const answered = ask(path, type, bytes);
  const [status, headers, body, wanted] = answered.toJs();
  answered.destroy();
  bytes.destroy();
  noteWork();
  return { status, headers, body, wanted };
}
