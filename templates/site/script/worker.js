// Answers the page's requests, as the server would.
import { FailedDownload, unlessADownloadFails } from "./downloads.js";
import { tell } from "./news.js";
import { add, answer, settled, started } from "./python.js";

/** @type {Map<string, Promise<boolean>>} By part, since two requests may want the same. */
const additions = new Map();

/**
 * The page ends this worker on hearing of it.
 * @param {unknown} error
 * @param {string} [missing]
 * @returns {Promise<never>}
 */
function breakDown(error, missing) {
  console.error(error);
  tell({ kind: "broken", trouble: { missing } });
  return new Promise(() => {});
}

/** @param {string} part */
async function tryToAdd(part) {
  tell({ kind: "adding", part });
  try {
    await unlessADownloadFails(add(part));
    return true;
  } catch (error) {
    // A failed `import` is remembered, so only a new worker can try that again.
    if (!(error instanceof FailedDownload)) await breakDown(error, part);
    return false;
  } finally {
    additions.delete(part);
    tell({ kind: "done-adding", part });
  }
}

/** @param {{path: string, type: string, body: ArrayBuffer}} request */
async function replyTo({ path, type, body }) {
  for (;;) {
    const { wanted, ...reply } = await answer(path, type, new Uint8Array(body));
    if (!wanted) return reply;
    if (!additions.has(wanted)) additions.set(wanted, tryToAdd(wanted));
    if (!(await additions.get(wanted))) return { missing: wanted };
  }
}

/** No event says that a worker has been killed, but its locks come free. */
function holdALockForLife() {
  const lock = crypto.randomUUID();
  return navigator.locks.request(lock, () => {
    tell({ kind: "holding", lock });
    return new Promise(() => {});
  });
}

tell({ kind: "loaded" });
if (navigator.locks) holdALockForLife().catch(console.warn);

const ready = unlessADownloadFails(started).then(
  () => tell({ kind: "started" }),
  (error) => breakDown(error, error instanceof FailedDownload ? "python" : undefined),
);

// If a later part failed, the service worker has its own try.
Promise.allSettled([ready, unlessADownloadFails(settled)]).then(() => tell({ kind: "settled" }));

addEventListener("message", async ({ data, ports: [port] }) => {
  await ready;
  port.postMessage(await replyTo(data).catch(breakDown));
});
