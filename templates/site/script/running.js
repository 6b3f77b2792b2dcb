// One worker, from its start to its end, as the page sees it.
import { showProgress } from "./status.js";

/** @import { News, Trouble } from "./news.js" */
/** @typedef {{status: number, headers: [string, string][], body: Uint8Array<ArrayBuffer>}} Reply */

const LONGEST_SILENCE_MS = 45_000;
const LONGEST_START_MS = 180_000; // a slow phone says nothing meanwhile

export class Running {
  #worker;
  #onEnd;
  #isLoaded = false;
  #hasEnded = false;
  /** @type {Set<string>} */
  #awaited = new Set(["python"]);
  /** @type {Map<string, {arrived: number, bytes: number}>} By part. */
  #downloads = new Map();
  /** @type {Set<(trouble: Trouble) => void>} */
  #unanswered = new Set();
  /** @type {number | undefined} */
  #watch;

  /**
   * @param {boolean} isAgain  Whether a download failed in the last.
   * @param {(trouble: Trouble) => void} onEnd
   */
  constructor(isAgain, onEnd) {
    const name = isAgain ? "again" : "";
    this.#onEnd = onEnd;
    this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module", name });
    this.#worker.addEventListener("message", ({ data }) => this.#hear(data));
    this.#worker.addEventListener("error", (event) => {
      event.preventDefault();
      this.#end(this.#isLoaded ? {} : { missing: "python" });
    });
    this.#update();
  }

  /**
   * @param {{path: string, type: string | null, body: ArrayBuffer}} request
   * @returns {Promise<Reply | Trouble>}
   */
  ask(request) {
    const { port1, port2 } = new MessageChannel();
    return new Promise((resolve) => {
      this.#unanswered.add(resolve);
      port1.onmessage = ({ data }) => {
        this.#unanswered.delete(resolve);
        port1.close();
        resolve(data);
      };
      this.#worker.postMessage(request, [port2]);
    });
  }

  /** @param {News} news */
  #hear(news) {
    if (this.#hasEnded) return;
    switch (news.kind) {
      case "broken":
        return this.#end(news.trouble);
      case "holding":
        return this.#endWith(news.lock);
      case "loaded":
        this.#isLoaded = true;
        break;
      case "progress":
        this.#downloads.set(news.part, news);
        break;
      case "started":
        this.#awaited.delete("python");
        break;
      case "settled":
        document.documentElement.dataset.python = "settled";
        document.dispatchEvent(new Event("python-settled"));
        break;
      case "adding":
        this.#awaited.add(news.part);
        break;
      case "done-adding":
        this.#awaited.delete(news.part);
    }
    this.#update();
  }

  /** @param {string} lock  It comes free if the worker dies. */
  async #endWith(lock) {
    const { held = [] } = await navigator.locks.query();
    if (held.some(({ name }) => name === lock)) navigator.locks.request(lock, () => this.#end({}));
  }

  #update() {
    const [awaited] = this.#awaited;
    if (!awaited) this.#downloads.clear();
    const downloads = [...this.#downloads.values()];
    showProgress(awaited, downloads);
    // A connection that has gone dead gives no error.
    clearTimeout(this.#watch);
    if (!awaited) return;
    const hasAllArrived = downloads.every(({ arrived, bytes }) => arrived >= bytes);
    const isStarting = awaited === "python" && this.#isLoaded && hasAllArrived;
    const patience = isStarting ? LONGEST_START_MS : LONGEST_SILENCE_MS;
    this.#watch = setTimeout(() => this.#end({ missing: awaited }), patience);
  }

  /** @param {Trouble} trouble */
  #end(trouble) {
    if (this.#hasEnded) return;
    this.#hasEnded = true;
    this.#worker.terminate();
    this.#awaited.clear();
    this.#update();
    this.#onEnd(trouble);
    for (const resolve of this.#unanswered) resolve(trouble);
  }
}
