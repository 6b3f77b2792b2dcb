// Pyodide, with the product in it.
import contents from "./contents.js";
import { bytesOf, download } from "./downloads.js";
import { loadPyodide } from "./pyodide.js";
import createPyodideModule from "./pyodide-module.js";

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

/**
 * @param {any} pyodide
 * @param {ArrayBuffer} archive
 */
function install(pyodide, archive) {
  pyodide.unpackArchive(archive, "zip", { extractDir: pyodide.sitePackages });
}

async function start() {
  const options = { indexURL: "/", lockFileContents: contents.lock, createPyodideModule };
  const [pyodide, product] = await Promise.all([loadPyodide(options), bytesOf("product")]);
  pyodide.sitePackages = pyodide.runPython("import site; site.getsitepackages()[0]");
  install(pyodide, product);
  return { pyodide, ask: pyodide.pyimport("battalia.site.worker").start() };
}

const started = start();

/** @param {string} part  One that comes after the first screen. */
export async function add(part) {
  const { pyodide } = await started;
  if (part !== "solver") return install(pyodide, await bytesOf(part));
  const { default: loadHighs } = await import("./highs.js");
  const highs = await loadHighs({ locateFile: () => "/highs.wasm" });
  pyodide.registerJsModule("highs_js", { highs });
}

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
  return { status, headers, body, wanted };
}
