// The site's large files, which the build has compressed. This runs in the worker.
import contents from "./contents.js";
import { ARRIVALS, RELEASE, SITE } from "./names.js";
import { tell } from "./news.js";

const LONGEST_WAIT_FOR_A_TURN_MS = 20_000;

export class FailedDownload extends Error {}

const failures = new EventTarget();
// What failed may have left an error page in the browser's HTTP cache.
let hasFailed = self.name === "again";

/**
 * Pyodide and HiGHS swallow some errors of their downloads, and would wait for ever.
 * @template Result
 * @param {Promise<Result>} work
 * @returns {Promise<Result>}
 */
export function unlessADownloadFails(work) {
  return new Promise((resolve, reject) => {
    failures.addEventListener("failure", () => reject(new FailedDownload()), { once: true });
    work.then(resolve, reject);
  });
}

/** @param {unknown} cause */
function failure(cause) {
  hasFailed = true;
  failures.dispatchEvent(new Event("failure"));
  return new FailedDownload("A download failed.", { cause });
}

/** @param {string} address */
async function fetched(address) {
  const response = await fetch(address, { cache: hasFailed ? "reload" : "default" });
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response;
}

/**
 * The service worker takes the same lock, so that only one of the two downloads a part.
 * @param {string} address
 * @returns {Promise<() => void>}  Ends the turn.
 */
function turnAt(address) {
  return new Promise((begin) => {
    const goAhead = () => begin(() => {});
    if (!navigator.locks) return goAhead();
    const signal = AbortSignal.timeout(LONGEST_WAIT_FOR_A_TURN_MS);
    const hold = () => new Promise((end) => begin(() => end(null)));
    navigator.locks.request(address, { signal }, hold).catch(goAhead);
  });
}

/** @param {string} address */
async function keptCopy(address) {
  return globalThis.caches?.match(address).catch(() => undefined);
}

/**
 * @param {string} address
 * @param {Uint8Array<ArrayBuffer>[]} chunks
 */
async function leaveForTheServiceWorker(address, chunks) {
  try {
    await (await caches.open(ARRIVALS)).put(address, new Response(new Blob(chunks)));
  } catch {
    // Storage is blocked or full, so the site works only with a network.
  }
}

/**
 * @param {string} part
 * @param {Uint8Array<ArrayBuffer>[]} chunks  Gains all that passes.
 */
function counter(part, chunks) {
  const { bytes } = contents.parts[part];
  let arrived = 0;
  tell({ kind: "progress", part, arrived, bytes });
  return new TransformStream({
    transform(chunk, onward) {
      chunks.push(chunk);
      arrived += chunk.length;
      tell({ kind: "progress", part, arrived, bytes });
      onward.enqueue(chunk);
    },
  });
}

/**
 * Unpacking checks the part too: one that is cut short, or is an error page, fails.
 * @param {ReadableStream} packed
 * @param {ReadableStreamDefaultController} reader
 */
async function unpack(packed, reader) {
  const onward = new WritableStream({ write: (chunk) => reader.enqueue(chunk) });
  await packed.pipeThrough(new DecompressionStream("gzip")).pipeTo(onward);
  reader.close();
}

/**
 * @param {string} part
 * @param {string} address
 * @param {ReadableStreamDefaultController} reader
 */
async function deliver(part, address, reader) {
  const kept = await keptCopy(address);
  if (kept?.body) return unpack(kept.body, reader);
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const chunks = [];
  const counted = counter(part, chunks);
  const body = /** @type {ReadableStream} */ ((await fetched(address)).body);
  await unpack(body.pipeThrough(counted), reader);
  await leaveForTheServiceWorker(address, chunks);
}

/**
 * @param {string} part
 * @returns {Promise<ReadableStream<Uint8Array<ArrayBuffer>>>}
 */
export async function download(part) {
  const address = SITE + contents.parts[part].path;
  const endTurn = await turnAt(address);
  return new ReadableStream({
    async start(reader) {
      try {
        await deliver(part, address, reader);
      } catch (error) {
        throw failure(error);
      } finally {
        endTurn();
      }
    },
  });
}

/** @param {string} part */
export async function bytesOf(part) {
  return new Response(await download(part)).arrayBuffer();
}

/** @param {string} path  Of a file in the release's folder, which is not compressed. */
export async function fileOf(path) {
  try {
    const response = await fetched(RELEASE + path);
    if (response.headers.get("Content-Type")?.startsWith("text/html")) throw new Error(path);
    return await response.arrayBuffer();
  } catch (error) {
    throw failure(error);
  }
}
