// The page's end of the worker, which stands where the server would.
import { Refusal } from "../script/refusal.js";
import { encoded } from "./encoding.js";
import { Running } from "./running.js";
import { failureOf, offerToTryAgain, partOnOffer } from "./status.js";

const MOST_DEATHS = 2; // for one request, which may be what kills the worker

/** @type {Running | undefined} */
let running;
let hasDownloadFailed = false;

function worker() {
  running ??= new Running(hasDownloadFailed, async ({ missing }) => {
    running = undefined;
    hasDownloadFailed = Boolean(missing);
    if (missing && (await offerToTryAgain(missing))) worker();
  });
  return running;
}

/** @type {Running["ask"]} */
async function ask(request) {
  // No download begins behind the player's back while he is being asked about it.
  if (partOnOffer && !running) return { missing: partOnOffer };
  return worker().ask(request);
}

/**
 * As `fetch` does for a POST. The worker keeps nothing, so a request can be made again. It waits
 * while the player is asked about a failed download, so that his press, link or file is not lost.
 * @param {string} path
 * @param {URLSearchParams | FormData} fields
 * @returns {Promise<Response>}
 */
export async function send(path, fields) {
  const { type, body } = await encoded(fields);
  let deaths = 0;
  while (deaths < MOST_DEATHS) {
    const outcome = await ask({ path, type, body });
    if ("status" in outcome) return new Response(outcome.body, outcome);
    if (!outcome.missing) deaths += 1;
    else if (!(await offerToTryAgain(outcome.missing))) {
      throw new Refusal(failureOf(outcome.missing), "Try again when you have a connection.");
    }
  }
  throw new Refusal(
    "Battalia stopped before it had finished. Your forces are safe.",
    "Close other tabs to free some memory, or bring this browser up to date, and try again.",
  );
}

worker();
