// Answers the page's requests, as the server would.
import { add, answer } from "./python.js";

/** @param {{path: string, type: string, body: ArrayBuffer}} request */
async function replyTo({ path, type, body }) {
  for (;;) {
    const { wanted, ...reply } = await answer(path, type, new Uint8Array(body));
    if (!wanted) return reply;
    await add(wanted);
  }
}

addEventListener("message", async ({ data, ports: [port] }) => {
  try {
    port.postMessage(await replyTo(data));
  } catch (error) {
    console.error(error);
    port.postMessage(null);
  }
});
