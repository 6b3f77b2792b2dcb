// The page's end of the worker, which stands where the server would.

/** @typedef {{status: number, headers: [string, string][], body: Uint8Array<ArrayBuffer>}} Reply */

const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });

/**
 * As `fetch` does for a POST.
 * @param {string} path
 * @param {URLSearchParams | FormData} fields
 * @returns {Promise<Response>}
 */
export async function send(path, fields) {
  const encoded = new Response(fields);
  const type = encoded.headers.get("Content-Type");
  const body = await encoded.arrayBuffer();
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ path, type, body }, [port2, body]);
  /** @type {Reply | null} */
  const reply = await new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
  port1.close();
  if (!reply) throw new Error("The worker could not answer.");
  return new Response(reply.body, reply);
}
